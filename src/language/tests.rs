use std::collections::{BTreeMap, BTreeSet};

use fluent_syntax::ast::{Entry, Expression, InlineExpression, Pattern, PatternElement};
use strum::VariantArray;

use super::*;

/// What one catalogue entry uses: its arguments, its attributes, and the other entries that it
/// refers to.
#[derive(Default)]
struct Entered {
    arguments: BTreeSet<&'static str>,
    attributes: Vec<&'static str>,
    references: Vec<&'static str>,
}

impl Entered {
    fn pattern(&mut self, pattern: &Pattern<&'static str>) {
        for element in &pattern.elements {
            if let PatternElement::Placeable { expression } = element {
                self.expression(expression);
            }
        }
    }

    fn expression(&mut self, expression: &Expression<&'static str>) {
        match expression {
            Expression::Inline(inline) => self.inline(inline),
            Expression::Select { selector, variants } => {
                self.inline(selector);
                variants.iter().for_each(|variant| self.pattern(&variant.value));
            }
        }
    }

    fn inline(&mut self, inline: &InlineExpression<&'static str>) {
        match inline {
            InlineExpression::VariableReference { id } => drop(self.arguments.insert(id.name)),
            InlineExpression::MessageReference { id, .. }
            | InlineExpression::TermReference { id, .. } => self.references.push(id.name),
            InlineExpression::FunctionReference { arguments, .. } => {
                arguments.positional.iter().for_each(|it| self.inline(it));
            }
            InlineExpression::Placeable { expression } => self.expression(expression),
            InlineExpression::StringLiteral { .. } | InlineExpression::NumberLiteral { .. } => {}
        }
    }
}

fn entries(language: Language) -> BTreeMap<&'static str, Entered> {
    let (mut entries, mut terms) = (BTreeMap::new(), Vec::new());
    for &source in catalogue::SOURCES[language as usize] {
        let resource = fluent_syntax::parser::parse(source).unwrap_or_else(|(_, errors)| {
            panic!("{language}: {} in {:?}", errors[0], &source[errors[0].slice.clone().unwrap()])
        });
        for entry in resource.body {
            match entry {
                Entry::Term(term) => terms.push(term.id.name),
                Entry::Message(message) => {
                    let (code, mut entered) = (message.id.name, Entered::default());
                    entered.pattern(&message.value.expect(code));
                    for attribute in message.attributes {
                        entered.attributes.push(attribute.id.name);
                        entered.pattern(&attribute.value);
                    }
                    assert!(entries.insert(code, entered).is_none(), "{language}: {code} twice");
                }
                _ => {}
            }
        }
    }
    for reference in entries.values().flat_map(|it| &it.references) {
        assert!(entries.contains_key(reference) || terms.contains(reference), "{reference}");
    }
    entries
}

#[test]
fn every_message_is_in_both_languages_with_its_arguments() {
    let mut declared = BTreeMap::new();
    for it in inventory::iter::<Declared> {
        for (&code, &arguments) in it.codes.iter().zip(it.arguments) {
            let arguments: BTreeSet<&str> = arguments.iter().copied().collect();
            assert!(declared.insert(code, arguments).is_none(), "{code} is declared twice");
        }
    }
    let (english, mut wrong) = (entries(Language::English), Vec::new());
    for &language in Language::VARIANTS {
        let entries = entries(language);
        let unused = entries.keys().filter(|code| !declared.contains_key(*code));
        wrong.extend(unused.map(|code| format!("{language}: {code} is never said")));
        for (code, arguments) in &declared {
            let problem = match entries.get(code) {
                None => "is missing",
                Some(it) if it.arguments != *arguments => "has other arguments than its variant",
                Some(it) if english.get(code).is_some_and(|en| en.attributes != it.attributes) => {
                    "has a `.help` in one language only"
                }
                Some(_) => continue,
            };
            wrong.push(format!("{language}: {code} {problem}"));
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_locale_names_its_language() {
    let locales = ["ja", "ja_JP.UTF-8", "JA-jp", "en-GB", "jam", "C", ""].map(Language::of_locale);
    assert_eq!(locales.map(|it| it.to_string()), ["ja", "ja", "ja", "en", "en", "en", "en"]);
}

#[test]
fn json_has_the_words_of_nested_messages_and_no_direction_marks() {
    let message = Message::list([Message::verbatim("a"), did_you_mean("moves1", ["moves"])]);
    let json = to_json(&serde_json::json!({ "notes": [message] }), Language::Japanese);
    assert_eq!(json["notes"][0], "a、`moves` の間違いではありませんか。");
}

#[test]
fn carets_and_notes_line_up_after_wide_characters() {
    let diagnostic = Diagnostic {
        severity: Severity::Warning,
        title: Message::verbatim("t"),
        file: "a".to_owned(),
        place: Some(Place::of("\"黒石\" + x", 11..12)),
        advice: vec![Message::verbatim("one\ntwo")],
        notes: Vec::new(),
    };
    let text = diagnostic.render(Language::Japanese);
    assert!(text.contains("1 | \"黒石\" + x\n  |          ^\n"), "{text}");
    assert!(text.ends_with("  = ヒント: one\n            two"), "{text}");
}

#[test]
fn clauses_do_not_double_a_full_stop() {
    let clauses = super::Message::clauses([0, 1].map(|_| super::Message::translated("a.", "あ。")));
    assert_eq!(clauses.text(Language::English), "a; a.");
    assert_eq!(clauses.text(Language::Japanese), "あ。あ。");
}

//! Explains unknown functions and variables, and calls with the wrong arguments.

use super::advice::{Advice, Finding};
use super::foreign::{instead_of, instead_of_variable};
use super::kinds::RuntimeError;
use super::values::{Term, TypeName};
use crate::games::{Fault, GameFamily, Verdict};
use crate::language::{Message, did_you_mean, messages};
use crate::script::helpers::GameHelpers;
use crate::script::helpers::catalogue::Topic;
use crate::script::host::Host;
use crate::script::lexer::{self, Kind, Token};
use crate::script::syntax_tree::CHANGING_METHODS;
use crate::script::{Helper, Source};
use crate::text::nearest;

messages! {
    enum NameError in "name-" {
        UnknownFunction { name: String },
        ChanceInRules { name: String },
        HelperInRules { name: String },
        HelperOfJump { name: String },
        WithheldHelper { name: String },
        WrongArguments { name: String, given: Message },
        NoArguments { name: String },
        WrongCount { name: String, count: usize },
        WrongOperands { name: String, given: Message },
        UnknownVariable { name: String },
        TopLevelLet { name: String },
        WrongParameters { own: String, game: Message, call: String },
        MisspeltEntry { name: String, own: String, game: Message, call: String },
        NoEntry { names: Message },
        NoOwnFunction { name: String, arity: usize, near: Message },
    }
}

/// Splits Rhai's description of a failed call, `name (type, type)`, into the name and the types.
pub(super) fn parts_of(signature: &str) -> (&str, Option<Vec<TypeName>>) {
    let Some((name, types)) = signature.split_once(" (") else { return (signature, None) };
    let types = types.strip_suffix(')').unwrap_or(types).split(", ").filter(|it| !it.is_empty());
    (name, Some(types.map(TypeName::of).collect()))
}

pub fn failed_call(host: &Host, signature: &str) -> Finding {
    let (name, Some(types)) = parts_of(signature) else { return unknown_function(host, signature) };
    let given = Message::joined(types.iter().copied(), Term::TypesAnd);
    if !name.starts_with(lexer::is_word_character) {
        return Finding::new(NameError::WrongOperands { name: name.to_owned(), given })
            .advise(operator_advice(name, &types));
    }
    let refusal = Finding::new(match types.len() {
        0 => NameError::NoArguments { name: name.to_owned() },
        _ => NameError::WrongArguments { name: name.to_owned(), given },
    });
    let is_own = host.origins.contains_key(name);
    if !is_own && !host.native_names().iter().any(|native| native == name) {
        return unknown_function(host, name);
    }
    let is_nothing = types.contains(&TypeName::Nothing) && !is_own;
    let refusal = refusal.advise(is_nothing.then_some(Advice::WhereNothingComesFrom));
    if !is_own
        && Helper::named(name).is_none()
        && types.starts_with(&[TypeName::Map, TypeName::Integer])
    {
        return refusal.advise(Advice::StringKey);
    }
    refusal.advise(how_to_call(host, name, types.len()))
}

/// A call with a number of arguments that no function of that name takes. For a method, `count`
/// includes the object.
pub fn wrong_count(host: &Host, name: &str, count: usize) -> Finding {
    Finding::new(NameError::WrongCount { name: name.to_owned(), count })
        .advise(how_to_call(host, name, count))
}

fn how_to_call(host: &Host, name: &str, given: usize) -> Message {
    if let Some((_, parameters)) = host.signatures().iter().find(|(own, _)| own == name) {
        let call = format!("{name}({})", parameters.join(", "));
        return Message::from(match parameters.len() {
            count if count == given => Advice::WithoutADot { call },
            count => Advice::ArgumentCount { count, call },
        });
    }
    match Helper::named(name) {
        Some(helper) => {
            let calls = helper.calls().into_iter().map(|call| format!("`{call}`"));
            let example = helper.example.0.to_owned();
            Advice::HelperForms { calls: Message::joined(calls, Term::Or), example }.into()
        }
        None => instead_of(name).unwrap_or_else(|| Advice::CheckArguments.into()),
    }
}

/// A variable that is called as if it were a function: `board(0)`.
pub fn not_a_function(source: &Source, word: &str) -> Option<Finding> {
    let name = word.to_owned();
    if ["board", "history"].contains(&word) {
        return Some(RuntimeError::ArrayCalled { name }.into());
    }
    let words: Vec<&str> = lexer::code(&source.text).map(|token| token.text).collect();
    let holds_a_closure = words.windows(3).any(|three| three == [word, "=", "|"]);
    holds_a_closure.then(|| RuntimeError::ClosureCalledByName { name }.into())
}

fn operator_advice(operator: &str, types: &[TypeName]) -> Advice {
    let has = |wanted| types.contains(&wanted);
    match operator {
        _ if has(TypeName::Nothing) => Advice::WhereNothingComesFrom,
        "!" if has(TypeName::Array) => Advice::TestEmptiness,
        "!" => Advice::NegateAComparison,
        "*" if has(TypeName::Array) => Advice::FillAnArray,
        "*" if has(TypeName::Text) => Advice::RepeatText,
        "%" if types.first() == Some(&TypeName::Text) => Advice::FormatText,
        "&" | "|" | "^" if has(TypeName::Truth) => Advice::BitPrecedence,
        _ if has(TypeName::Truth) => Advice::TrueIsNotOne,
        _ if has(TypeName::Decimal) => Advice::ToInt,
        _ if has(TypeName::Character) => Advice::CharacterArithmetic,
        _ if has(TypeName::Text) => Advice::ParseInt,
        _ => Advice::PrintEachSide,
    }
}

pub fn unknown_function(host: &Host, name: &str) -> Finding {
    if host.conditions.withholds(name) {
        return NameError::WithheldHelper { name: name.to_owned() }.into();
    }
    if host.game.lacks_builtin(name) {
        let is_of_chance = Helper::named(name).is_some_and(|it| it.topic == Topic::Chance);
        let name = name.to_owned();
        return Finding::from(match host.game {
            GameHelpers::WithinRules(_) if is_of_chance => NameError::ChanceInRules { name },
            GameHelpers::WithinRules(_) => NameError::HelperInRules { name },
            _ => NameError::HelperOfJump { name },
        });
    }
    let own = host.signatures().into_iter().map(|(name, _)| name);
    let known: Vec<String> = own.chain(host.native_names()).collect();
    let near = did_you_mean(name, known.iter().map(String::as_str));
    let advice = match instead_of(name) {
        Some(advice) => advice,
        None if near.is_empty() => Advice::DefineFunction { name: name.to_owned() }.into(),
        None => near,
    };
    Finding::new(NameError::UnknownFunction { name: name.to_owned() }).advise(advice)
}

/// `offset` is the name's byte offset in the source, and `in_function` is whether that is inside a
/// function. `top_level` lists the variables that are known to be declared at the top level.
pub fn unknown_variable(
    source: &Source,
    name: &str,
    offset: usize,
    in_function: bool,
    top_level: &[String],
) -> Finding {
    let tokens: Vec<_> = lexer::code(&source.text).collect();
    let uses = Mentions::of(name, &tokens, &source.text);
    let owned = name.to_owned();
    if in_function && (uses.top_level_value.is_some() || top_level.contains(&owned)) {
        let summary = Finding::new(NameError::TopLevelLet { name: owned.clone() });
        let value = uses.top_level_value.filter(|it| it.len() < 40 && !it.contains('\n'));
        return summary.advise(match uses.is_changed_by_a_function {
            true => Advice::KeepItInThis { name: owned, value: value.unwrap_or("...").to_owned() },
            false => Advice::MakeItConstant { name: owned },
        });
    }
    let rest = source.text.get(offset + name.len()..).unwrap_or_default().trim_start();
    let words = tokens.iter().filter(|token| token.kind == Kind::Word).map(|token| token.text);
    let near = did_you_mean(name, words);
    let advice: Message = match instead_of_variable(name, rest).filter(|_| !uses.is_declared) {
        _ if rest.starts_with('=') && !rest.starts_with("==") && !uses.is_declared => {
            Advice::DeclareFirst { name: owned, near }.into()
        }
        Some(advice) => advice,
        None if Helper::named(name).is_some() => Advice::ItIsAFunction { name: owned }.into(),
        None if name == "board" && !in_function && source.name.starts_with('<') => {
            Advice::BoardAtThePrompt.into()
        }
        None if uses.is_declared || ["board", "width", "history"].contains(&name) => {
            Advice::OutOfScope.into()
        }
        None => Advice::Declare { name: owned, near }.into(),
    };
    Finding::new(NameError::UnknownVariable { name: name.to_owned() }).advise(advice)
}

/// What a script does with a variable's name, anywhere.
#[derive(Default)]
struct Mentions<'a> {
    is_declared: bool,
    /// The source text of the value that a top-level `let` gives the variable.
    top_level_value: Option<&'a str>,
    is_changed_by_a_function: bool,
}

impl<'a> Mentions<'a> {
    fn of(name: &str, tokens: &[Token], text: &'a str) -> Mentions<'a> {
        let (mut mentions, mut depth, mut in_function) = (Mentions::default(), 0, false);
        for (index, pair) in tokens.windows(2).enumerate() {
            let (before, token) = (pair[0].text, pair[1]);
            depth += i32::from(before == "{") - i32::from(before == "}");
            in_function = before == "fn" || in_function && (before != "}" || depth > 0);
            if token.text != name || before == "." {
                continue;
            }
            let declares = ["let", "for", "const"].contains(&before);
            mentions.is_declared |= declares;
            if before == "let" && depth == 0 && mentions.top_level_value.is_none() {
                let statement = text[token.start..].split(';').next().unwrap_or_default();
                mentions.top_level_value =
                    Some(statement.split_once('=').map_or("0", |it| it.1.trim()));
            }
            mentions.is_changed_by_a_function |=
                in_function && !declares && is_a_change(&tokens[index + 2..]);
        }
        mentions
    }
}

/// Whether these tokens, which follow a variable, assign to it or call a method that changes it.
fn is_a_change(after: &[Token]) -> bool {
    let words: Vec<&str> = after.iter().take(30).map(|token| token.text).collect();
    let mut rest = &words[..];
    loop {
        rest = match rest {
            ["=", next, ..] => return !["=", ">"].contains(next),
            ["+" | "-" | "*" | "/" | "%", "=", ..] => return true,
            [".", method, "(", ..] => {
                return CHANGING_METHODS.contains(method) || *method == "retain";
            }
            [".", _, further @ ..] => further,
            ["[", further @ ..] => match further.iter().position(|&word| word == "]") {
                Some(end) => &further[end + 1..],
                None => return false,
            },
            _ => return false,
        };
    }
}

/// How a game calls its function: `myplay(board, width)`.
pub(super) fn entry_call(game: GameFamily) -> String {
    let (name, parameters) = game.entry();
    format!("{name}({})", parameters.join(", "))
}

/// The fault for a script that defines the function of none of these games. `own` lists the
/// functions that it does define, with their parameters.
pub fn missing(source: &Source, own: &[(String, Vec<String>)], games: &[GameFamily]) -> Fault {
    let fault = |summary: NameError| Fault::new(Verdict::Missing, &source.name, summary);
    let names = Message::joined(games.iter().map(|game| format!("`{}`", game.entry().0)), Term::Or);
    if ["legal_moves", "start_board", "play"].iter().all(|name| own.iter().any(|it| it.0 == *name))
    {
        return fault(NameError::NoEntry { names })
            .advise(Advice::IsARulesFile { file: source.name.clone() });
    }
    for &game in games {
        let (name, call) = (game.entry().0, entry_call(game));
        if let Some((_, parameters)) = own.iter().find(|(own, _)| own == name) {
            let own = format!("{name}({})", parameters.join(", "));
            return fault(NameError::WrongParameters { own, game: game.into(), call });
        }
        if let Some(near) = nearest(name, own.iter().map(|(own, _)| own.as_str())) {
            let (name, own) = (name.to_owned(), near.to_owned());
            return fault(NameError::MisspeltEntry { name, own, game: game.into(), call });
        }
    }
    if source.text.lines().any(|line| line.starts_with("```")) {
        return fault(NameError::NoEntry { names }).advise(Advice::CodeFence);
    }
    games.iter().fold(fault(NameError::NoEntry { names }), |fault, &game| {
        fault.advise(Advice::DefineEntry { game: game.into(), call: entry_call(game) })
    })
}

/// The fault for a script that lacks a function that a test calls. `own` lists the functions that
/// it does define, with their parameters.
pub fn not_its_own(
    source: &Source,
    own: &[(String, Vec<String>)],
    name: &str,
    arity: usize,
) -> Fault {
    let near = crate::language::did_you_mean(name, own.iter().map(|(own, _)| own.as_str()));
    let summary = NameError::NoOwnFunction { name: name.to_owned(), arity, near };
    Fault::new(Verdict::Missing, &source.name, summary)
}

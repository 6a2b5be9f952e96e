//! Habits from C, C++ and Python that are not Rhai, recognised on a line that Rhai refuses.

use regex_lite::Captures;

use super::names::entry_call;
use crate::games::GameFamily;
use crate::language::{Message, messages};
use crate::script::lexer::is_word_character;
use crate::text::joined;

/// A line of this many bytes was not typed by hand, so it is not searched for habits.
pub(super) const MAX_TYPED_LINE: usize = 500;

messages! {
    pub enum Habit in "habit-" {
        TypedFunction { call: String },
        TypedParameters { call: String },
        Vector { name: String },
        Define { name: String, value: String },
        Import,
        ReversedComparison { word: String },
        Eval,
        HashComment,
        CFor,
        ForInParentheses,
        Comprehension,
        TwoLoopVariables,
        Static,
        TypedConstant { name: String, value: String },
        TypedArray { name: String, value: String, size: String },
        TypedVariable { name: String, value: String },
        LetMut { name: String, value: String },
        TypeAnnotation { name: String, value: String },
        SeveralVariables,
        Increment { name: String },
        Decrement { name: String },
        Elif { word: String },
        And,
        Or,
        NotIn,
        Is,
        Not,
        Lambda,
        OtherEquality { word: String },
        Null { word: String },
        Case,
        ConditionalExpression,
        Cast,
        Slice,
        BracedValues,
        Arrow,
        TypeDefinition { word: String },
        FString,
        AssignmentAsCondition,
        ColonBeforeBody,
        SemicolonBeforeBody,
        WhileOne,
        HalfCondition,
        Tuple,
        Pass,
        Goto,
        StreamOutput,
        FloorDivision,
        ArrowFunction,
        New,
        MissingFn { call: String },
        Docstring,
        ElseWithCondition,
        SemicolonBeforeElse,
        ThreeDots,
        Swap,
        ReversedAssignment { word: String, meant: String },
        PlainInterpolation,
        PastedPrompt { word: String },
        PastedText,
        KeywordArgument { word: String },
        PythonStatement { word: String, advice: Message },
        NumberKey,
    }
}

impl Habit {
    /// Whether its advice replaces the whole line, so that other habits on the line need no report.
    pub(super) fn rewrites_the_line(&self) -> bool {
        !matches!(
            self,
            Habit::And
                | Habit::Or
                | Habit::Not
                | Habit::NotIn
                | Habit::Is
                | Habit::Elif { .. }
                | Habit::Null { .. }
                | Habit::Increment { .. }
                | Habit::Decrement { .. }
                | Habit::ColonBeforeBody
        )
    }
}

/// What a pattern matched, in the student's own words.
pub(super) struct Matched<'a> {
    pub groups: Captures<'a>,
    /// The source from the start of the line, with strings and comments not blanked.
    pub original: &'a str,
}

impl Matched<'_> {
    fn group(&self, name: &str) -> Option<&str> {
        let text = self.original.get(self.groups.name(name)?.range())?;
        Some(text.trim()).filter(|text| !text.is_empty())
    }

    pub(super) fn or(&self, group: &str, otherwise: &str) -> String {
        self.group(group).unwrap_or(otherwise).to_owned()
    }

    pub(super) fn word(&self) -> String {
        self.or("at", "")
    }

    pub(super) fn name(&self) -> String {
        self.or("name", "x")
    }

    /// The first value that a declaration gives, or a zero of its type.
    pub(super) fn value(&self) -> String {
        let declared = self.word();
        let is_decimal = declared.contains("float") || declared.contains("double");
        let zero = if declared.starts_with("bool") { "false" } else { "0" };
        let Some(masked) = self.groups.name("value") else {
            return if is_decimal { "0.0" } else { zero }.to_owned();
        };
        let mut depth = 0;
        let end = masked.as_str().find(|c| {
            depth += i32::from("([{".contains(c)) - i32::from(")]}".contains(c));
            depth < 0 || depth == 0 && c == ','
        });
        let length = masked.as_str()[..end.unwrap_or(masked.len())].trim_end().len();
        let value = self.original.get(masked.start()..masked.start() + length).unwrap_or(zero);
        match value.strip_suffix('f').filter(|it| it.parse::<f64>().is_ok()).unwrap_or(value) {
            whole if is_decimal && whole.parse::<i64>().is_ok() => format!("{whole}.0"),
            list if list.starts_with('{') => list.replace('{', "[").replace('}', "]"),
            value => value.to_owned(),
        }
    }

    /// The function's name and parameters as they should be written in Rhai. For a function that a
    /// game calls, such as `myplay`, the standard parameters are used.
    pub(super) fn call(&self) -> String {
        let name = self.name();
        if let Some(game) = GameFamily::ALL.into_iter().find(|game| game.entry().0 == name) {
            return entry_call(game);
        }
        let parameters = self.group("parameters").unwrap_or_default().split(',');
        let names = parameters.filter_map(|parameter| {
            let untyped =
                parameter.split(['=', '[']).next()?.rsplit("::").next()?.split(':').next()?;
            untyped.rsplit(|c| !is_word_character(c)).find(|word| !word.is_empty())
        });
        format!("{name}({})", joined(names.filter(|name| !["void", "self"].contains(name)), ", "))
    }
}

//! The regular expressions that recognise each `Habit` on a line of code.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::foreign::instead_of;
use super::habits::{Habit, MAX_TYPED_LINE, Matched};

/// What `TYPE` stands for in a pattern.
const TYPE: &str = r"(?:(?:unsigned|signed|long|short|inline)\s+)*(?:int|long|short|unsigned|char|float|double|bool|boolean|void|auto|var|size_t|(?:std::)?string|String|(?:std::)?(?:vector|array|map|set|pair)\s*<.*>)[*&]?(?:\[\])?";

type Pattern = (&'static str, fn(&Matched) -> Habit);

/// Earlier patterns take priority. The error's caret points at the group `at`, if there is one.
#[rustfmt::skip]
const PATTERNS: &[Pattern] = &[
    (r"^\s*(?P<at>sakusen>|>>>|\$ )", |it| Habit::PastedPrompt { word: it.word() }),
    (r"^\s*#\s*define\s+(?P<name>\w+)\s*(?P<value>.+)?",
        |it| Habit::Define { name: it.name(), value: it.value() }),
    (r"^\s*(?:#\s*include|using|import|from\s+\w+\s+import|use)\b|^[^#]*\b(?P<at>import)\b",
        |_| Habit::Import),
    (r"^\s*(?P<at>#)(?:[^{]|$)", |_| Habit::HashComment),
    (r"^\s*(?:std::)?vector\s*<.*>\s+(?P<name>\w+)\s*(?:\(.*\))?;",
        |it| Habit::Vector { name: it.name() }),
    (r"^\s*(?:(?:def|function|func|pub fn|(?:(?:public|private|static)\s+)*TYPE)\s+(?:\w+::)?|fn\s+\w+::)(?P<name>\w+)\s*\((?P<parameters>[^)]*)",
        |it| Habit::TypedFunction { call: it.call() }),
    (r"\bfn\s+(?P<name>\w+)\s*\((?P<parameters>[^)]*(?::|\w[\s*&]+\w|\[|=|\bvoid\b)[^)]*)",
        |it| Habit::TypedParameters { call: it.call() }),
    (r"\bfn\s+(?P<name>\w+)\s*\((?P<parameters>[^)]*)\)\s*->",
        |it| Habit::TypedParameters { call: it.call() }),
    (r"\b(?:if|while)\b[^{]*(?P<at>=>|=<)[^{]*\{", |it| Habit::ReversedComparison { word: it.word() }),
    (r"[(,=]\s*(?:\w+|\([\w\s,]*\))\s*(?P<at>=>|->\s)[^{]*\)\s*[;.]", |_| Habit::ArrowFunction),
    (r"\b(?P<at>new)\s+\w", |_| Habit::New),
    (r"^\s*(?:Fn\s+|FN\s+)?(?P<name>myplay|make_guess|set_answer)\s*\((?P<parameters>[^)]*)\)\s*\{",
        |it| Habit::MissingFn { call: it.call() }),
    (r"\belse\s*(?P<at>\()", |_| Habit::ElseWithCondition),
    (r"\w(?P<at>\.\.\.)\w", |_| Habit::ThreeDots),
    (r"^\s*[\w\[\]]+\s*(?P<at>,)\s*[\w\[\]]+\s*=\s*[a-zA-Z][\w\[\]]*\s*,\s*[a-zA-Z][\w\[\]]*\s*;?\s*$", |_| Habit::Swap),
    (r"\b(?P<at>eval)\b", |_| Habit::Eval),
    (r"(?P<at>#)(?:[^{]|$)", |_| Habit::HashComment),
    (r"\b(?P<at>for)\s*\([^{]*;", |_| Habit::CFor),
    (r"\b(?P<at>for)\s*\([^)]*(?::|\bin\b|\bof\b)", |_| Habit::ForInParentheses),
    (r"\[[^\]]*\S\s+(?P<at>for)\b", |_| Habit::Comprehension),
    (r"\b(?P<at>for)\s+\w+\s*,", |_| Habit::TwoLoopVariables),
    (r"\b(?P<at>static)\b|^\s*(?:global|nonlocal)\s+\w", |_| Habit::Static),
    (r"(?:^|[;{}])\s*(?:const\s+)?(?P<at>TYPE|let)\s+(?P<name>\w+)\s*\[(?P<size>[^\]]*)[^=;]*(?:=\s*(?P<value>\{[^;]*,[^;]*\}))?",
        |it| Habit::TypedArray {
            name: it.name(),
            value: it.or("value", "[1, 2, 3]").replace('{', "[").replace('}', "]"),
            size: it.or("size", "n"),
        }),
    (r"\bconst\s+(?P<at>TYPE)\s+(?P<name>\w+)(?:\s*=\s*(?P<value>[^;]+))?",
        |it| Habit::TypedConstant { name: it.name(), value: it.value() }),
    (r"(?:^|[;{}])\s*(?P<at>TYPE)\s+[*&]?(?P<name>\w+)(?:\s*=\s*[*&]?(?P<value>[^;]+))?",
        |it| Habit::TypedVariable { name: it.name(), value: it.value() }),
    (r"\blet\s+(?P<at>mut)\s+(?P<name>\w+)(?:[^=;]*=\s*(?P<value>[^;]+))?",
        |it| Habit::LetMut { name: it.name(), value: it.value() }),
    (r"\blet\s+(?P<name>\w+)\s*:(?:[^=;]*=\s*(?P<value>[^;]+))?",
        |it| Habit::TypeAnnotation { name: it.name(), value: it.value() }),
    (r"(?:^|[;{])\s*(?:let\s+\(?)?[\w\[\]]+\s*(?P<at>,)\s*[\w\[\]]+\)?\s*=[^=>]|\blet\s+\w+\s*(?:=[^(\[{|;]*)?,",
        |_| Habit::SeveralVariables),
    (r"[(,]\s*(?P<at>key|reverse|default|end|sep)\s*=[^=]", |it| Habit::KeywordArgument { word: it.word() }),
    (r"(?:^|[;{}])\s*(?P<at>del|raise|assert|except)(?:\s+[\w\x22!]|\s*[:{])",
        |it| Habit::PythonStatement { advice: instead_of(&it.word()).into(), word: it.word() }),
    (r"#\{\s*(?P<at>\d+)\s*:", |_| Habit::NumberKey),
    (r"(?P<name>[\w\[\].]+)\s*(?P<at>\+\+)", |it| Habit::Increment { name: it.name() }),
    (r"(?P<at>\+\+)\s*(?P<name>[\w.]+)", |it| Habit::Increment { name: it.name() }),
    (r"(?P<name>[\w\[\].]+)\s*(?P<at>--)", |it| Habit::Decrement { name: it.name() }),
    (r"(?P<at>--)\s*(?P<name>[\w.]+)", |it| Habit::Decrement { name: it.name() }),
    (r"\b(?P<at>elif|elsif|elseif)\b", |it| Habit::Elif { word: it.word() }),
    (r"\b(?P<at>and)\b", |_| Habit::And),
    (r"\b(?P<at>or)\b", |_| Habit::Or),
    (r"\b(?P<at>not)\s+in\b", |_| Habit::NotIn),
    (r"\b(?P<at>is)\b", |_| Habit::Is),
    (r"\b(?P<at>not)\b", |_| Habit::Not),
    (r"\b(?P<at>lambda)\b", |_| Habit::Lambda),
    (r"(?P<at>===|!==|<>)", |it| Habit::OtherEquality { word: it.word() }),
    (r"\b(?P<at>null|nil)\b", |it| Habit::Null { word: it.word() }),
    (r"\b(?P<at>case|default)\b[^=]*:|\bmatch\s+\S.*[:{]", |_| Habit::Case),
    (r"(?:^|[^?])(?P<at>\?)[^.\[?].*:|[=\w)\]]\s+\S+\s+if\b[^{]*\belse\b",
        |_| Habit::ConditionalExpression),
    (r"\(\s*(?P<at>int|long|float|double)\s*\)", |_| Habit::Cast),
    (r"[\w)]\[[^\]{]*(?P<at>:)[^\]]*\]", |_| Habit::Slice),
    (r"(?:[=|(]|\breturn)\s*(?P<at>\{)\s*[-\w\x22]+\s*[,:]", |_| Habit::BracedValues),
    (r"(?P<at>->)", |_| Habit::Arrow),
    (r"^\s*(?P<at>class|struct|typedef|enum)\b", |it| Habit::TypeDefinition { word: it.word() }),
    (r"\b(?P<at>f)\x22", |_| Habit::FString),
    (r"\b(?:if|while)\b\s*(?:\([^{():]*|[^{(:]*)[\w\s\])](?P<at>=)[^=><]",
        |_| Habit::AssignmentAsCondition),
    (r"^\s*(?:\}\s*)?(?:if|elif|else|for|while|fn|try)\b[^{]*[^:{](?P<at>:)(?:[^:]|$)",
        |_| Habit::ColonBeforeBody),
    (r"\b(?:if|while|for)\b[^{;]*(?P<at>;)\s*\{", |_| Habit::SemicolonBeforeBody),
    (r"\bwhile\s*\(?\s*(?P<at>1)\s*\)?\s*(?:\{|$)", |_| Habit::WhileOne),
    (r"(?:\|\||&&)\s*(?P<at>\d+)\s*(?:[{)&|]|$)", |_| Habit::HalfCondition),
    (r"\breturn\s+[^(\[{|;]*(?P<at>,)|(?:=|\breturn)\s*\([^()\[]*,", |_| Habit::Tuple),
    (r"\w\((?:[^;{]*,)?\s*(?P<at>\w+)\s*=[^=>]", |it| Habit::KeywordArgument { word: it.word() }),
    (r"^\s*(?P<at>pass)\s*;?\s*$", |_| Habit::Pass),
    (r"\b(?P<at>goto)\b", |_| Habit::Goto),
];

/// The habits on a line, each with its byte offset. `line` has its comments and strings blanked,
/// and `original` is the unblanked source from the start of that line.
pub(super) fn on_line(line: &str, original: &str) -> Vec<(Habit, usize)> {
    static COMPILED: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let compile = |pattern: &str| Regex::new(&pattern.replace("TYPE", TYPE));
        PATTERNS.iter().map(|it| compile(it.0).expect("the pattern is valid")).collect()
    });
    let mut found: Vec<(Habit, usize)> = Vec::new();
    if line.len() >= MAX_TYPED_LINE {
        return found;
    }
    for (pattern, (_, habit_of)) in COMPILED.iter().zip(PATTERNS) {
        let Some(groups) = pattern.captures(line) else { continue };
        let marked = groups.name("at").unwrap_or(groups.get(0).expect("there is a match"));
        let start = marked.end() - marked.as_str().trim_start().len();
        let habit = habit_of(&Matched { groups, original });
        if !habit.rewrites_the_line() {
            let is_new = found.iter().all(|it| it.1 != start);
            found.extend(is_new.then_some((habit, start)));
        } else if found.is_empty() {
            return vec![(habit, start)];
        }
    }
    found
}

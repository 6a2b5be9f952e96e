//! Habits from C, C++ and Python that are not Rhai, recognised on the line that Rhai refuses.

use std::sync::LazyLock;

use regex_lite::Regex;

use super::Finding;

/// A pattern, what is wrong, and what to write; `$1` is a group of the pattern. The caret goes to
/// the group `at`, if there is one. `TYPE` stands for the name of a type. The first match wins.
const HABITS: &[(&str, &str, &str)] = &[
    (
        r"^\s*(?:std::)?vector\s*<.*>\s+(\w+)\s*(?:\(.*\))?;",
        "an array is declared with `let`, without a type",
        "write `let $1 = [];`, and fill it with `$1.push(x)` or `$1.pad(n, 0)`",
    ),
    (
        r"^\s*(?:(?:def|function|func|TYPE)\s+(?:\w+::)?|fn\s+\w+::)myplay\s*\(",
        "a function is declared with `fn`, and without types",
        "write `fn myplay(board, width) { ... }`",
    ),
    (
        r"^\s*(?:(?:def|function|func|TYPE)\s+(?:\w+::)?|fn\s+\w+::)make_guess\s*\(",
        "a function is declared with `fn`, and without types",
        "write `fn make_guess(history) { ... }`",
    ),
    (
        r"^\s*(?:def|function|func|pub fn|TYPE)\s+(?:\w+::)?(\w+)\s*\(",
        "a function is declared with `fn`, and without types",
        "write `fn $1(a, b) { ... }`",
    ),
    (
        r"\bfn\s+(\w+)\s*(?:\([^)]*(?::|\w[\s*&]+\w|\[|=|\bvoid\b)|\([^)]*\)\s*->)",
        "parameters have no types and no defaults",
        "write only their names: `fn $1(a, b) { ... }`",
    ),
    (r"^\s*#\s*define\s+(\w+)", "there is no `#define`", "write `const $1 = ...;`"),
    (
        r"^\s*(?:#\s*include|using|import|from\s+\w+\s+import|use)\b|\b(?P<at>import)\b",
        "a script cannot import anything",
        "delete this line: the helpers are always there, and all other code goes in this one file",
    ),
    (
        r"\b(?:if|while)\b[^{]*(?P<at>=>|=<)[^{]*\{",
        "`$1` is not a comparison",
        "the `=` comes last: `>=`, `<=`",
    ),
    (r"\b(?P<at>eval)\b", "scripts have no `eval`", "write the code itself"),
    (r"(?P<at>#)(?:[^{]|$)", "`#` does not start a comment", "write `//`"),
    (
        r"\b(?P<at>for)\s*\(.*;",
        "Rhai has no C-style `for`",
        "write `for i in 0..n { ... }`; to count down, `for i in range(n - 1, -1, -1) { ... }`",
    ),
    (
        r"\b(?P<at>for)\s*\([^)]*(?::|\bin\b|\bof\b)",
        "`for` takes no parentheses",
        "write `for x in array { ... }`, or `for i in 0..n { ... }`",
    ),
    (
        r"\[[^\]]*\S\s+(?P<at>for)\b",
        "Rhai has no list comprehensions",
        "write `a.filter(|x| ...).map(|x| ...)`, or a loop with `push`",
    ),
    (
        r"\b(?P<at>for)\s+\w+\s*,",
        "a loop has one variable, and perhaps a counter",
        "write `for (item, i) in array { ... }`",
    ),
    (
        r"\b(?P<at>static)\b|^\s*(?:global|nonlocal)\s+\w",
        "nothing can be kept from one call to the next",
        "use `let` inside a function, or a top-level `const`",
    ),
    (
        r"\bconst\s+(?P<at>TYPE)\s+(\w+)",
        "a constant is declared without a type",
        "write `const $2 = ...;`",
    ),
    (
        r"(?:^|[;{}])\s*(?P<at>TYPE)\s+(\w+)\s*\[",
        "an array is declared with `let`, without a type or a size",
        "write `let $2 = [1, 2, 3];`, or `let $2 = []; $2.pad(n, 0);`",
    ),
    (
        r"(?:^|[;{}])\s*(?P<at>TYPE)\s+[*&]?(\w+)",
        "a variable is declared with `let`, without a type",
        "write `let $2 = 0;`, with its first value",
    ),
    (r"\blet\s+(?P<at>mut)\s+(\w+)", "every variable can be changed", "write `let $2 = ...;`"),
    (r"\blet\s+(\w+)\s*:", "a variable has no declared type", "write `let $1 = ...;`"),
    (
        r"(?:^|[;{])\s*(?:let\s+\(?)?[\w\[\]]+\s*(?P<at>,)\s*[\w\[\]]+\)?\s*=[^=>]|\blet\s+\w+\s*(?:=[^(\[{|;]*)?,",
        "variables are set one at a time",
        "write `let a = 1; let b = 2;`",
    ),
    (r"([\w\[\].]+)\s*(?P<at>\+\+)|\+\+\s*(\w+)", "Rhai has no `++`", "write `$1$3 += 1`"),
    (r"([\w\[\].]+)\s*(?P<at>--)|--\s*(\w+)", "Rhai has no `--`", "write `$1$3 -= 1`"),
    (r"\b(?P<at>elif|elsif|elseif)\b", "Rhai has no `$1`", "write `else if`"),
    (r"\b(?P<at>and)\b", "Rhai has no `and`", "write `&&`"),
    (r"\b(?P<at>or)\b", "Rhai has no `or`", "write `||`"),
    (r"\b(?P<at>not)\s+in\b", "Rhai has no `not in`", "write `x !in array`"),
    (r"\b(?P<at>is)\b", "Rhai has no `is`", "write `==` or `!=`; the empty value is `()`"),
    (r"\b(?P<at>not)\b", "Rhai has no `not`", "write `!`, as in `!(a == b)`"),
    (r"\b(?P<at>lambda)\b", "Rhai has no `lambda`", "write `|x| x + 1`"),
    (r"(?P<at>===|!==|<>)", "Rhai has no `$1`", "write `==` or `!=`"),
    (r"\b(?P<at>null|nil)\b", "Rhai has no `$1`", "the empty value is `()`"),
    (
        r"\b(?P<at>case|default)\b[^=]*:|\bmatch\s+\S.*[:{]",
        "`switch` is written differently",
        "write `switch x { 1 => a, 2 => b, _ => c }`",
    ),
    (
        r"(?P<at>\?)[^.\[?].*:|[=\w)\]]\s+\S+\s+if\b[^{]*\belse\b",
        "a choice between two values is written with `if`",
        "write `if condition { a } else { b }`",
    ),
    (
        r"\(\s*(?P<at>int|long|float|double)\s*\)",
        "Rhai has no casts",
        "write `x.to_int()` or `x.to_float()`",
    ),
    (
        r"\w\[[^\]{]*(?P<at>:)[^\]]*\]",
        "Rhai has no slices",
        "write `a.extract(from..to)`; `let b = a;` copies the whole array",
    ),
    (
        r"=\s*(?P<at>\{)\s*[-\w\x22]+\s*[,:]",
        "braces do not make an array or a map",
        "write an array as `[1, 2, 3]`, and a map as `#{ a: 1, b: 2 }`",
    ),
    (r"(?P<at>->)", "Rhai has no `->`", "reach a field with a dot: `entry.guess`"),
    (
        r"^\s*(?P<at>class|struct|typedef|enum)\b",
        "Rhai has no `$1`",
        "keep related values in a map: `#{ cell: 2, score: 10 }`",
    ),
    (
        r"\b(?P<at>f)\x22",
        "Rhai has no f-strings",
        "put values in a string with backticks: `x is $${x}`",
    ),
    (
        r"\b(?:if|while)\b\s*(?:\([^{()]*|[^{(]*)[\w\s\])](?P<at>=)[^=><]",
        "`=` sets a variable; it does not compare",
        "write `==`",
    ),
    (
        r"^\s*(?:\}\s*)?(?:if|else|for|while|fn|try)\b[^{]*(?P<at>:)",
        "a body goes in braces, not after a colon",
        "write `if x > 0 { ... }`",
    ),
    (
        r"\b(?:if|while|for)\b[^{;]*(?P<at>;)\s*\{",
        "a `;` ends the statement before its body",
        "remove it",
    ),
    (r"\bwhile\s*\(?\s*(?P<at>1)\s*\)?\s*(?:\{|$)", "1 is not a condition", "write `loop { ... }`"),
    (
        r"(?:\|\||&&)\s*(?P<at>\d+)\s*(?:[{)&|]|$)",
        "each side of `||` and `&&` is a whole condition",
        "write `x == 1 || x == 2`",
    ),
    (
        r"\breturn\s+[^(\[{|;]*(?P<at>,)|(?:=|\breturn)\s*\([^()\[]*,",
        "Rhai has no tuples",
        "keep the values in an array, `[a, b]`, and read them as `pair[0]` and `pair[1]`",
    ),
    (r"^\s*(?P<at>pass)\s*;?\s*$", "Rhai has no `pass`", "leave the braces empty"),
    (
        r"\b(?P<at>goto)\b",
        "Rhai has no `goto`",
        "use a loop with `break`, or a function with `return`",
    ),
];

const TYPE: &str = r"(?:(?:unsigned|signed|long|short|inline)\s+)*(?:int|long|short|unsigned|char|float|double|bool|boolean|void|auto|var|size_t|(?:std::)?string|String|(?:std::)?(?:vector|array|map|set|pair)\s*<.*>)[*&]?(?:\[\])?";

/// The habit on this line, from which comments and strings have been blanked, and its byte.
pub fn recognise(line: &str) -> Option<(Finding, usize)> {
    static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
        let compile = |pattern: &str| Regex::new(&pattern.replace("TYPE", TYPE));
        HABITS.iter().map(|habit| compile(habit.0).expect("the pattern is valid")).collect()
    });
    PATTERNS.iter().zip(HABITS).find_map(|(pattern, &(_, summary, advice))| {
        let groups = pattern.captures(line)?;
        let expanded = |template: &str| {
            let mut text = String::new();
            groups.expand(template, &mut text);
            text
        };
        let marked = groups.name("at").or(groups.get(0))?;
        let start = marked.end() - marked.as_str().trim_start().len();
        Some(((expanded(summary), expanded(advice)), start))
    })
}

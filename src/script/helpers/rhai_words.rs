//! Rhai's keywords and common built-ins, each with an example that a test runs.

use crate::language::messages;

pub struct RhaiWord {
    pub name: &'static str,
    pub meaning: RhaiMeaning,
    /// A line of Rhai, and what the REPL shows for it.
    pub example: (&'static str, &'static str),
}

messages! {
    #[derive(Clone, Copy)]
    pub enum RhaiMeaning in "repl-rhai-" {
        Fn, Let, Const, If, Else, Switch, For, In, While, Loop, Do, Until, Break, Continue, Return,
        Throw, Try, Catch, True, False, This,
        Print, Len, IsEmpty, Push, Pop, Shift, Insert, Remove, Pad, Extract, Contains, IndexOf,
        Reverse, Sort, Map, Filter, Reduce, Some, All, Keys, Values, Range, Abs, Min, Max, Sqrt,
        ToInt, ToFloat, ToString, ParseInt, TypeOf,
    }
}

const fn word(
    name: &'static str,
    meaning: RhaiMeaning,
    typed: &'static str,
    shown: &'static str,
) -> RhaiWord {
    RhaiWord { name, meaning, example: (typed, shown) }
}

pub static KEYWORD_HELP: &[RhaiWord] = &[
    word("fn", RhaiMeaning::Fn, "fn twice(x) { x * 2 } twice(21)", "42"),
    word("let", RhaiMeaning::Let, "let x = 1; x += 2; x", "3"),
    word("const", RhaiMeaning::Const, "const N = 9; fn last() { N - 1 } last()", "8"),
    word("if", RhaiMeaning::If, r#"if 2 > 1 { "yes" } else { "no" }"#, "yes"),
    word("else", RhaiMeaning::Else, "if false { 1 } else if true { 2 } else { 3 }", "2"),
    word("switch", RhaiMeaning::Switch, "switch 2 { 1 => 10, 2 | 3 => 20, _ => 0 }", "20"),
    word("for", RhaiMeaning::For, "let sum = 0; for i in 0..4 { sum += i; } sum", "6"),
    word("in", RhaiMeaning::In, "11 in [2, 11]", "true"),
    word("while", RhaiMeaning::While, "let n = 1; while n < 100 { n *= 2; } n", "128"),
    word("loop", RhaiMeaning::Loop, "let n = 0; loop { n += 1; if n == 3 { break; } } n", "3"),
    word("do", RhaiMeaning::Do, "let n = 0; do { n += 1; } while n < 3; n", "3"),
    word("until", RhaiMeaning::Until, "let n = 0; do { n += 2; } until n > 5; n", "6"),
    word(
        "break",
        RhaiMeaning::Break,
        "let n = 0; for i in 0..9 { if i == 3 { break; } n += 1; } n",
        "3",
    ),
    word(
        "continue",
        RhaiMeaning::Continue,
        "let n = 0; for i in 0..9 { if i == 3 { continue; } n += 1; } n",
        "8",
    ),
    word("return", RhaiMeaning::Return, "fn sign(x) { if x < 0 { return -1; } 1 } sign(-5)", "-1"),
    word(
        "throw",
        RhaiMeaning::Throw,
        r#"let why = ""; try { throw "no move"; } catch (e) { why = e; } why"#,
        "no move",
    ),
    word("try", RhaiMeaning::Try, "let x = 0; try { x = [1][5]; } catch { x = -1; } x", "-1"),
    word("catch", RhaiMeaning::Catch, "let x = 0; try { throw 7; } catch (e) { x = e; } x", "7"),
    word("true", RhaiMeaning::True, "1 < 2", "true"),
    word("false", RhaiMeaning::False, "1 > 2", "false"),
    word("this", RhaiMeaning::This, "fn bump() { this += 1; } let n = 1; n.bump(); n", "2"),
];

pub static BUILT_IN_HELP: &[RhaiWord] = &[
    word("print", RhaiMeaning::Print, "print(`cell ${2 + 9}`)", "cell 11"),
    word("len", RhaiMeaning::Len, "[5, 6, 7].len()", "3"),
    word("is_empty", RhaiMeaning::IsEmpty, "[].is_empty()", "true"),
    word("push", RhaiMeaning::Push, "let a = [1]; a.push(2); a", "[1, 2]"),
    word("pop", RhaiMeaning::Pop, "let a = [1, 2]; a.pop()", "2"),
    word("shift", RhaiMeaning::Shift, "let a = [1, 2]; a.shift()", "1"),
    word("insert", RhaiMeaning::Insert, "let a = [1, 3]; a.insert(1, 2); a", "[1, 2, 3]"),
    word("remove", RhaiMeaning::Remove, "let a = [5, 6, 7]; a.remove(0); a", "[6, 7]"),
    word("pad", RhaiMeaning::Pad, "let a = []; a.pad(3, 0); a", "[0, 0, 0]"),
    word("extract", RhaiMeaning::Extract, "[5, 6, 7, 8].extract(1..3)", "[6, 7]"),
    word("contains", RhaiMeaning::Contains, "[2, 11].contains(11)", "true"),
    word("index_of", RhaiMeaning::IndexOf, "[5, 6, 7].index_of(7)", "2"),
    word("reverse", RhaiMeaning::Reverse, "let a = [1, 2, 3]; a.reverse(); a", "[3, 2, 1]"),
    word("sort", RhaiMeaning::Sort, "let a = [2, 3, 1]; a.sort(|x, y| y - x); a", "[3, 2, 1]"),
    word("map", RhaiMeaning::Map, "[1, 2, 3].map(|x| x * 10)", "[10, 20, 30]"),
    word("filter", RhaiMeaning::Filter, "[1, 2, 3].filter(|x| x % 2 == 1)", "[1, 3]"),
    word("reduce", RhaiMeaning::Reduce, "[1, 2, 3].reduce(|sum, x| sum + x, 0)", "6"),
    word("some", RhaiMeaning::Some, "[1, 2, 3].some(|x| x > 2)", "true"),
    word("all", RhaiMeaning::All, "[1, 2, 3].all(|x| x > 2)", "false"),
    word("keys", RhaiMeaning::Keys, "#{ hit: 1, miss: 2 }.keys()", r#"["hit", "miss"]"#),
    word("values", RhaiMeaning::Values, "#{ hit: 1, miss: 2 }.values()", "[1, 2]"),
    word(
        "range",
        RhaiMeaning::Range,
        "let a = []; for i in range(3, 0, -1) { a.push(i); } a",
        "[3, 2, 1]",
    ),
    word("abs", RhaiMeaning::Abs, "abs(-3)", "3"),
    word("min", RhaiMeaning::Min, "min(3, 5)", "3"),
    word("max", RhaiMeaning::Max, "max(3, 5)", "5"),
    word("sqrt", RhaiMeaning::Sqrt, "sqrt(9.0)", "3.0"),
    word("to_int", RhaiMeaning::ToInt, "to_int(2.9)", "2"),
    word("to_float", RhaiMeaning::ToFloat, "to_float(7) / 2", "3.5"),
    word("to_string", RhaiMeaning::ToString, r#"to_string(123) + "!""#, "123!"),
    word("parse_int", RhaiMeaning::ParseInt, r#"parse_int("0123")"#, "123"),
    word("type_of", RhaiMeaning::TypeOf, "type_of([1])", "array"),
];

#[cfg(test)]
#[test]
fn every_keyword_is_explained() {
    let explained: Vec<&str> = KEYWORD_HELP.iter().map(|word| word.name).collect();
    assert_eq!(explained, crate::script::lexer::KEYWORDS);
}

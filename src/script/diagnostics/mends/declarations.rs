//! Mends for declarations that have types, or another language's word for `fn`.

use super::{Mend, Site, find_outside_brackets, leading_word, trailing_word};
use crate::script::lexer::{self, Kind};

/// Whether the value that follows this type is the same without it. `double x = 0` would become an
/// integer, and `int x = 0.5` a decimal.
fn keeps_its_value(type_name: &str, value: &str) -> bool {
    let value = value.split(';').next().unwrap_or_default().trim();
    let is_decimal = ["float", "double", "f32", "f64"].iter().any(|it| type_name.contains(it));
    let has_a_point = value.contains('.') && value.parse::<f64>().is_ok();
    let is_one_value = !value.starts_with(['{', '&', '*'])
        && find_outside_brackets(value, |at| value[at..].starts_with(',')).is_none();
    is_one_value && (is_decimal == has_a_point || ["var ", "auto "].contains(&type_name))
}

/// `int x = 1;`. The type is replaced by `keyword`.
pub(super) fn typed(site: Site, keyword: &str) -> Option<Mend> {
    let (head, value) = site.rest().split_once('=')?;
    let name = trailing_word(head.trim_end());
    let type_name = head.trim_end().strip_suffix(name)?;
    let is_plain = !name.is_empty() && !type_name.contains([';', ',', '*', '&', '(']);
    (is_plain && keeps_its_value(type_name, value)).then(|| site.edit(type_name.len(), keyword))
}

/// `let x: i64 = 1;`
pub(super) fn annotated(site: Site) -> Option<Mend> {
    let (head, value) = site.rest().split_once('=')?;
    let (declared, type_name) = head.split_once(':')?;
    let bytes = site.at + declared.trim_end().len()..site.at + head.trim_end().len();
    (!head.contains(';') && keeps_its_value(type_name, value))
        .then(|| Mend { bytes, text: String::new() })
}

/// `int f(int a)`, `def f(a)` or `fn f(a: i64) -> i64`. `call` is the right name and parameters.
pub(super) fn function(site: Site, call: &str) -> Option<Mend> {
    let (named, inside) = site.rest().split_once('(')?;
    let parameters = &inside[..find_outside_brackets(inside, |_| false)?];
    let after = inside[parameters.len()..].strip_prefix(')')?;
    let result = after.split(['{', ':', ';']).next()?;
    // A prototype should go altogether. A default value would be lost, and a reference would become
    // a copy.
    if after[result.len()..].starts_with(';') || parameters.contains(['=', '&', '*']) {
        return None;
    }
    // For `myplay` the advice has the usual parameters, but the body uses the student's own.
    let own: Vec<&str> = lexer::code(parameters).map(|it| it.text).collect();
    let mut wanted = lexer::code(call).filter(|it| it.kind == Kind::Word).skip(1);
    let is_same = wanted.all(|it| own.contains(&it.text))
        && call.matches(',').count() == parameters.matches(',').count()
        && trailing_word(named.trim_end()) == leading_word(call);
    let length = site.rest().len() - after.len()
        + if result.trim_start().starts_with("->") { result.trim_end().len() } else { 0 };
    is_same.then(|| site.edit(length, format!("fn {call}")))
}

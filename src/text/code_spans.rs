//! Splits a message into prose and the code that it marks with backquotes, so that a page can style
//! the code and drop the backquotes.

#[derive(Debug, PartialEq)]
pub enum Span<'a> {
    Prose(&'a str),
    Code(&'a str),
}

/// The text's prose and code, in turn. If its backquotes do not pair up, it is all prose.
///
/// A Rhai template string, with `${...}` in it, keeps its backquotes, since they are part of its
/// syntax.
pub fn code_spans(text: &str) -> impl Iterator<Item = Span<'_>> {
    let is_paired = text.matches('`').count().is_multiple_of(2);
    let mut start = 0;
    text.split(move |c| is_paired && c == '`').enumerate().filter_map(move |(index, part)| {
        let end = start + part.len();
        let span = match index % 2 {
            0 => Span::Prose(part),
            _ if part.is_empty() || part.contains("${") && !part.starts_with("${...") => {
                Span::Code(&text[start - 1..=end])
            }
            _ => Span::Code(part),
        };
        start = end + 1;
        (span != Span::Prose("")).then_some(span)
    })
}

#[cfg(test)]
#[test]
fn a_template_keeps_its_backquotes() {
    let spans = Vec::from_iter(code_spans("`a` or `x is ${x}`"));
    assert_eq!(spans, [Span::Code("a"), Span::Prose(" or "), Span::Code("`x is ${x}`")]);
}

//! Numbers as gradebooks and spreadsheets write them.

use unicode_normalization::UnicodeNormalization;

/// The most that Moodle lets a site set as a maximum grade.
const LARGEST_GRADE: f64 = 10_000.0;

/// Formats a number with at most six decimal places. That is more than any gradebook keeps, and few
/// enough to hide floating-point noise.
pub fn show(value: f64) -> String {
    let text = format!("{value:.6}");
    match text.trim_end_matches('0').trim_end_matches('.') {
        "-0" => "0".into(),
        short => short.into(),
    }
}

/// Reads a grade with a decimal point or comma. `10.000` is ten, since Moodle writes no thousands
/// separator. `1,000` gives `None`, since a spreadsheet could mean one or a thousand.
pub fn parse(text: &str) -> Option<f64> {
    let text: String = text.nfkc().filter(|c| !c.is_whitespace() && *c != '\'').collect();
    // A spreadsheet saves a cell in scientific format as it is shown, such as `1,0E+03`.
    if text.contains(['E', 'e']) {
        return text.replace(',', ".").parse().ok().filter(|value: &f64| value.is_finite());
    }
    let (whole, fraction) = text.rsplit_once(['.', ',']).unwrap_or((&text, ""));
    let decimal_mark = text[whole.len()..].chars().next();
    let grouping = if decimal_mark == Some(',') { '.' } else { ',' };
    let digits = whole.replace(grouping, "");
    if !digits.bytes().chain(fraction.bytes()).all(|byte| byte.is_ascii_digit()) {
        return None;
    }
    let value: f64 = format!("{digits}.{fraction}").parse().ok()?;
    let could_be_thousands = decimal_mark == Some(',')
        && fraction.len() == 3
        && (1.0..=LARGEST_GRADE / 1000.0).contains(&value);
    (value.is_finite() && !could_be_thousands).then_some(value)
}

/// As [`parse`], in a sheet of a language that writes `10,000` for ten.
pub fn parse_decimal_comma(text: &str) -> Option<f64> {
    parse(text).or_else(|| parse(&text.replace(',', ".")))
}

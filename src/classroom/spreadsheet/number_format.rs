//! What a cell's number format says of its number: a percentage, or an id with leading zeros.

/// Excel's own limit on a format's length.
const LONGEST_FORMAT: usize = 255;
const LONGEST_ID: usize = 32;

/// A number as text, with the percent sign or leading zeros that its format adds. It keeps all its
/// digits, even if the format shows fewer.
pub fn number_as_shown(number: f64, format: &str) -> String {
    // Round to the 15 digits that Excel shows, which hides floating-point noise.
    let rounded = |number: f64| format!("{number:.14e}").parse().unwrap_or(number);
    let (codes, literal) = codes_and_literal_text(format);
    let for_positive = codes.split(';').next().unwrap_or_default().trim();
    if codes.contains('%') {
        format!("{}%", rounded(number * 100.0))
    } else if literal.contains(['%', '％']) || codes.contains('％') {
        format!("{}%", rounded(number))
    } else if for_positive.len() <= LONGEST_ID && for_positive.bytes().all(|byte| byte == b'0') {
        format!("{:0width$}", rounded(number), width = for_positive.len())
    } else {
        rounded(number).to_string()
    }
}

/// Splits a format into its codes and its literal text. Padding, colours and conditions are
/// dropped.
fn codes_and_literal_text(format: &str) -> (String, String) {
    let (mut codes, mut literal) = (String::new(), String::new());
    let mut signs = format.chars().take(LONGEST_FORMAT);
    while let Some(sign) = signs.next() {
        match sign {
            '"' => literal.extend(signs.by_ref().take_while(|&it| it != '"')),
            '\\' => literal.extend(signs.next()),
            // `_x` is a space as wide as `x`, and `*x` fills the cell with `x`. Both are skipped.
            '_' | '*' => _ = signs.next(),
            '[' => _ = signs.find(|&it| it == ']'),
            _ => codes.push(sign),
        }
    }
    (codes, literal)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_percentage_is_never_a_plain_number() {
        for (number, format, shown) in [
            (0.85, "0%", "85%"),
            (0.85, "0.00%_ ", "85%"),
            (0.85, "0.00%_);[Red]\\(0.00%\\)", "85%"),
            (-0.05, "0.00%;[Red]-0.00%", "-5%"),
            (0.85, "[Blue][>=0.6]0.0%;[Red]0.0%;\"not handed in\"", "85%"),
            (0.85, "0% \"of all\"", "85%"),
            (85.0, "0\\%", "85%"),
            (85.0, "0\"%\"", "85%"),
            (8.5, "0.0_%", "8.5"),
            (8.5, "0_ ", "8.5"),
            (8.0, "0\"点\"", "8"),
            (7.0, "0000_ ;[Red]-0000", "0007"),
            (7.0, "General", "7"),
        ] {
            assert_eq!(number_as_shown(number, format), shown, "{format}");
        }
    }
}

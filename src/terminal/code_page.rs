//! The text encoding of output that is piped on Windows.
//!
//! A console gets Unicode, and a file gets UTF-8. But `more`, `clip` and PowerShell (even for `>`)
//! read a program's output through a pipe, and decode it with the console's code page. In Japan
//! that is 932, or Shift JIS.

use encoding_rs::Encoding;

/// The encoding that the reader of standard output expects, unless UTF-8 will do.
#[cfg(windows)]
pub fn of_reader() -> Option<&'static Encoding> {
    use std::io::IsTerminal;

    use winapi_util::{HandleRef, file};

    // If standard error is captured too, the reader is probably another program rather than a
    // shell's pipeline, so keep UTF-8.
    let is_piped = file::typ(HandleRef::stdout()).is_ok_and(|it| it.is_pipe());
    if !is_piped || !std::io::stderr().is_terminal() {
        return None;
    }
    let page = win32console::console::WinConsole::get_output_code_page().ok()?;
    codepage::to_encoding(page.try_into().ok()?).filter(|&it| it != encoding_rs::UTF_8)
}

#[cfg(not(windows))]
pub fn of_reader() -> Option<&'static Encoding> {
    None
}

/// The text without its colours, and with `?` for what the encoding lacks.
pub fn encode(text: &str, encoding: &'static Encoding) -> Vec<u8> {
    let is_lacking = |c: char| encoding.encode(c.encode_utf8(&mut [0; 4])).2;
    let plain = anstream::adapter::strip_str(text).to_string().replace(is_lacking, "?");
    encoding.encode(&plain).0.into_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn japanese_survives_and_other_signs_become_question_marks() {
        let bytes = encode("\x1b[1m表\x1b[0m é\n", encoding_rs::SHIFT_JIS);
        assert_eq!(bytes, b"\x95\x5c ?\n");
    }
}

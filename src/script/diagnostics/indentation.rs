//! Which block lacks its `}`. Brackets alone would blame the outermost; the indentation shows
//! where its author ended it.

const TAB: usize = 4;

pub(super) struct UnclosedBlock {
    /// The byte of its `{`.
    pub opening: usize,
    /// The last line that is indented as a part of it.
    pub last_line: usize,
}

struct OpenBlock {
    opening: usize,
    /// Of the line that opens it.
    indent: usize,
    /// Whether its code starts on that line, or is indented further. If not, indents tell nothing.
    has_body: bool,
}

/// The first block that its indentation ends and no brace does, if a brace is missing at all.
/// `code` has its comments and strings blanked.
pub(super) fn unclosed_block(code: &str) -> Option<UnclosedBlock> {
    (code.matches('{').count() > code.matches('}').count()).then_some(())?;
    let (mut open, mut start, mut last_line) = (Vec::<OpenBlock>::new(), 0, 0);
    for (number, line) in (1..).zip(code.split_inclusive('\n')) {
        let (line_start, text) = (start, line.trim());
        start += line.len();
        // A string that began on an earlier line has its spaces blanked too.
        if text.is_empty() || line.starts_with('"') {
            continue;
        }
        let spaces = line.chars().take_while(|c| c.is_whitespace());
        let indent: usize = spaces.map(|c| if c == '\t' { TAB } else { 1 }).sum();
        if let Some(block) = open.last_mut() {
            let has_ended =
                if text.starts_with('}') { indent < block.indent } else { indent <= block.indent };
            if has_ended && block.has_body {
                return Some(UnclosedBlock { opening: block.opening, last_line });
            }
            block.has_body |= indent > block.indent;
        }
        for (at, brace) in line.match_indices(['{', '}']) {
            let has_body = !line[at + 1..].trim_start().is_empty();
            match brace {
                "{" => open.push(OpenBlock { opening: line_start + at, indent, has_body }),
                _ => drop(open.pop()),
            }
        }
        last_line = number;
    }
    open.pop().map(|block| UnclosedBlock { opening: block.opening, last_line })
}

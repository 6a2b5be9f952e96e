//! Finds which block lacks its `}`. Matching the braces would always blame the outermost block, but
//! the indentation shows where the author meant a block to end.

const TAB: usize = 4;

pub(super) struct UnclosedBlock {
    /// The byte of its `{`.
    pub opening: usize,
    /// The last line that is indented as a part of it.
    pub last_line: usize,
}

struct OpenBlock {
    opening: usize,
    /// The indentation, in columns, of the line that opens the block.
    indent: usize,
    /// Whether the block has code on its opening line, or code that is indented further. If not,
    /// the indentation cannot show where it ends.
    has_body: bool,
}

/// The first block that ends according to the indentation but has no `}` there. `None` if no brace
/// is missing. `code` has its comments and strings blanked.
pub(super) fn unclosed_block(code: &str) -> Option<UnclosedBlock> {
    (code.matches('{').count() > code.matches('}').count()).then_some(())?;
    let (mut open, mut start, mut last_line) = (Vec::<OpenBlock>::new(), 0, 0);
    for (number, line) in (1..).zip(code.split_inclusive('\n')) {
        let (line_start, text) = (start, line.trim());
        start += line.len();
        // Skip a line that continues a string: its leading spaces were blanked to `"`, so its
        // indentation is unknown.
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

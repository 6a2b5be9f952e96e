//! Explains a syntax error: the first mistake, and any habits from other languages that Rhai will
//! refuse further on.

use rhai::{Engine, LexError, ParseError, ParseErrorType as Error};

use super::advice::Advice;
use super::habit_patterns;
use super::habits::{self, Habit};
use super::indentation::unclosed_block;
use super::kinds::SyntaxError;
use super::parse_errors::meaning;
use super::pasted::surrounding_lines;
use super::stray::stray_character;
use crate::games::{Fault, Verdict};
use crate::language::Message;
use crate::script::{Source, lexer};
use crate::text::nearest;

/// How many lines are searched for further habits. A script that is typed by hand is shorter.
const MAX_LINES_AHEAD: usize = 1000;

const MAX_LINES_NAMED: usize = 20;

const TRIPLE_QUOTE: &str = "\"\"\"";

/// What is wrong, and at which byte.
type Mistyped = (Message, usize);

pub fn syntax(source: &Source, error: &ParseError) -> Fault {
    let code = lexer::masked(&source.text);
    let offset = source.offset(error.position()).unwrap_or(code.len());
    // Rhai reports a missing token just after the previous token. Skip the whitespace there, to
    // reach the token that it found instead.
    let offset = match error.err_type() {
        Error::BadInput(_) => offset,
        _ => code.len() - code[offset..].trim_start_matches([' ', '\t', '\r', '\n']).len(),
    };
    // Rhai often notices a mistake only at the first word of the next line.
    let previous_end = code[..offset].trim_end().len();
    let line_start = |at: usize| code[..at].rfind('\n').map_or(0, |newline| newline + 1);
    let first_on_line = |at: usize| on_line(source, &code, line_start(at)).into_iter().next();
    if let Some(fault) = pasted_text(source, offset) {
        return fault;
    }
    let (summary, offset) = first_on_line(offset)
        .or_else(|| first_on_line(previous_end))
        .or_else(|| misspelt_keyword(&code, previous_end))
        .or_else(|| swallowed(source, offset, previous_end))
        .unwrap_or_else(|| in_context(source, error.err_type(), offset, previous_end));
    let mut told = vec![summary.code().map(str::to_owned)];
    let (mut fault, offset) = placed(source, &code, summary, offset);
    // Report each kind of mistake only once, since the student needs to learn of it only once.
    for (summary, offset) in refused_from(source, &code, line_start(offset)) {
        let kind = summary.code().map(str::to_owned);
        if !told.contains(&kind) {
            told.push(kind);
            let number = source.place(offset).line as i64;
            fault =
                fault.advise(Advice::Also { number, finding: summary.advice(), cause: summary });
        }
    }
    fault
}

/// The fault for prose pasted around the script, if that prose starts at or before Rhai's error.
fn pasted_text(source: &Source, offset: usize) -> Option<Fault> {
    let lines = surrounding_lines(&source.text);
    let (&(_, start), others) = lines.split_first().filter(|(first, _)| first.1 <= offset)?;
    let numbers = others.iter().take(MAX_LINES_NAMED).map(|it| Message::verbatim(it.0));
    let again = Advice::SameOnLines { count: numbers.len(), lines: Message::list(numbers) };
    let fault = Fault::new(Verdict::CompileError, &source.name, Habit::PastedText);
    Some(fault.advise((!others.is_empty()).then_some(again)).at(Some(source.place(start))))
}

/// The fault and its byte offset. If a missing `}` caused the error, the fault reports that
/// instead, at the block that lacks it.
fn placed(source: &Source, code: &str, summary: Message, offset: usize) -> (Fault, usize) {
    let fault = |summary, at| {
        Fault::new(Verdict::CompileError, &source.name, summary).at(Some(source.place(at)))
    };
    let unclosed =
        Message::from(SyntaxError::UnclosedBracket { opening: "{".into(), closing: "}".into() });
    let is_a_consequence = summary == SyntaxError::NestedFunction.into()
        || code[offset..].trim_start().starts_with("else");
    let is_the_cause = |opening| summary == unclosed || is_a_consequence && opening < offset;
    match unclosed_block(code).filter(|block| is_the_cause(block.opening)) {
        Some(block) => {
            let advice = Advice::CloseAfter { number: block.last_line as i64 };
            (fault(unclosed, block.opening).advise(advice), block.opening)
        }
        None => (fault(summary, offset), offset),
    }
}

/// The stray character or the habits on the line that starts here. `code` is the masked source.
fn on_line(source: &Source, code: &str, start: usize) -> Vec<Mistyped> {
    let line = code[start..].lines().next().unwrap_or_default();
    let found: Vec<Mistyped> = match stray_character(line) {
        Some((stray, at)) if !line.trim_start().starts_with('#') => vec![(stray.into(), at)],
        _ => {
            let habits = habit_patterns::on_line(line, &source.text[start..]);
            habits.into_iter().map(|(habit, at)| (habit.into(), at)).collect()
        }
    };
    found.into_iter().map(|(summary, at)| (summary, start + at)).collect()
}

/// The habits from this line on. A pattern may match sound code, so a line counts only if Rhai
/// also refuses it by itself.
fn refused_from(source: &Source, code: &str, mut start: usize) -> Vec<Mistyped> {
    let (engine, mut found) = (Engine::new_raw(), Vec::new());
    for line in code[start..].split_inclusive('\n').take(MAX_LINES_AHEAD) {
        let end = start + line.len();
        let by_itself = || engine.compile(completed(&source.text[start..end]));
        if line.len() < habits::MAX_TYPED_LINE
            && let Err(error) = by_itself()
        {
            let lacks_braces = matches!(error.err_type(), Error::MissingToken(it, _) if it == "{");
            if lacks_braces && line.trim_end().ends_with(';') {
                let indent = line.len() - line.trim_start().len();
                found.push((SyntaxError::MissingBraces.into(), start + indent));
            }
            found.extend(on_line(source, code, start));
        }
        start = end;
    }
    found
}

/// Completes a line so that it can be compiled alone: closes its open brackets, and puts an `if`
/// before a leading `else`.
fn completed(line: &str) -> String {
    let line = line.trim_start().trim_start_matches(['}', ' ']);
    let before = if line.starts_with("else") { "if true {} " } else { "" };
    let open = lexer::open_brackets(line);
    let after: String = open.iter().rev().map(|token| closing(token.text)).collect();
    format!("{before}{line}\n{after}")
}

fn closing(opening: &str) -> &'static str {
    match opening {
        "(" => ")",
        "[" => "]",
        _ => "}",
    }
}

/// `Return x`, `retrun x`, `If x`: a word that is nearly a keyword, just before the error.
fn misspelt_keyword(code: &str, end: usize) -> Option<Mistyped> {
    let start = code[..end].trim_end_matches(lexer::is_word_character).len();
    let before = code[..start].trim_end_matches([' ', '\t']);
    let starts_a_statement = before.is_empty() || before.ends_with(['\n', ';', '{', '}']);
    let goes_on = !code[end..].trim_start_matches([' ', '\t']).starts_with('\n');
    let word = &code[start..end];
    let is_suspect = starts_a_statement && goes_on && !lexer::KEYWORDS.contains(&word);
    let keyword = nearest(word, lexer::KEYWORDS).filter(|_| is_suspect)?.to_owned();
    Some((SyntaxError::MisspeltKeyword { word: word.to_owned(), keyword }.into(), start))
}

/// Detects code that was turned into a comment by mistake: by an unclosed `/*`, or by Python's
/// `//` for division.
fn swallowed(source: &Source, offset: usize, previous_end: usize) -> Option<Mistyped> {
    let mut comments =
        lexer::tokens(&source.text).filter(|token| token.kind == lexer::Kind::Comment);
    let follows_a_value =
        !source.text[..previous_end].ends_with([';', '{', '}', ',']) && previous_end > 0;
    comments.find_map(|comment| {
        let is_between = (previous_end..offset).contains(&comment.start);
        let ends_the_line = is_between && !source.text[previous_end..comment.start].contains('\n');
        let summary = match comment.text.trim_end() {
            _ if comment.unfinished => SyntaxError::UnclosedComment.into(),
            text if ends_the_line && follows_a_value && text.ends_with([';', '{']) => {
                Habit::FloorDivision.into()
            }
            _ => return None,
        };
        Some((summary, comment.start))
    })
}

/// Rhai's error, moved to its cause where the brackets and the lines around it show one.
fn in_context(source: &Source, error: &Error, offset: usize, previous_end: usize) -> Mistyped {
    let next = lexer::code(&source.text[offset..]).next().map(|token| token.text);
    let starts_a_line = source.text[previous_end..offset].contains('\n');
    let innermost = lexer::open_brackets(&source.text[..offset]).pop();
    let is_in_a_text =
        matches!(error, Error::BadInput(LexError::MalformedChar(_) | LexError::UnterminatedString));
    let is_unclosed = |open: &lexer::Token| match next {
        None => true,
        Some(next) => [";", "{", "}"].contains(&next) && open.text != "{",
    };
    if let Some(open) = innermost.filter(is_unclosed) {
        let (opening, closing) = (open.text.to_owned(), closing(open.text).to_owned());
        return (SyntaxError::UnclosedBracket { opening, closing }.into(), open.start);
    }
    let before = &source.text[..previous_end];
    if next == Some("else") && before.ends_with("};") {
        return (Habit::SemicolonBeforeElse.into(), previous_end - 1);
    }
    if let Some(quotes) = before.rfind(TRIPLE_QUOTE).filter(|_| before.ends_with('"')) {
        return (Habit::Docstring.into(), quotes);
    }
    match error {
        _ if next == Some("}") && innermost.is_none() && !is_in_a_text => {
            (SyntaxError::UnopenedBrace.into(), offset)
        }
        Error::MissingToken(token, _) if token == "{" && starts_a_line => {
            (SyntaxError::MissingBraces.into(), previous_end)
        }
        Error::MissingToken(token, _) if token == ";" && starts_a_line => {
            (SyntaxError::MissingSemicolon.into(), previous_end)
        }
        _ => (meaning(error), offset),
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::testing::seeded())]

        #[test]
        fn any_refused_text_is_explained(
            text in "\\PC{0,30}|(fn |let |for |if |int |x|1|[-+=:;,#?(){}\\[\\]\"'`]|\n| |；|//){0,20}",
        ) {
            let source = Source::new("a", &text);
            if let Err(error) = rhai::Engine::new_raw().compile(&source.text) {
                let fault = syntax(&source, &error);
                prop_assert!(fault.line().is_some() && fault.to_string().contains('^'));
            }
        }
    }
}

//! More specific advice for an error, chosen by looking at the code around it.

use rhai::EvalAltResult as Error;

use super::advice::Advice;
use super::habits::MAX_TYPED_LINE;
use super::names;
use super::values::TypeName;
use crate::games::GameFamily;
use crate::script::host::Host;
use crate::script::syntax_tree::is_closure;
use crate::script::{Source, lexer};

/// `function` is the innermost script function that was running, and `offset` is the error's byte
/// offset in `source`.
pub(super) fn better_advice(
    host: &Host,
    error: &Error,
    function: Option<&str>,
    source: &Source,
    offset: usize,
) -> Option<Advice> {
    let start = source.text[..offset].rfind('\n').map_or(0, |newline| newline + 1);
    let line = source.text[start..].lines().next().filter(|it| it.len() < MAX_TYPED_LINE)?;
    let words: Vec<&str> = lexer::code(line).map(|token| token.text).chain([";"]).collect();
    misread_history(host, error, &words)
        .or_else(|| misread_guess(error, source, &words))
        .or_else(|| about_this(error, function, &words))
}

fn about_this(error: &Error, function: Option<&str>, words: &[&str]) -> Option<Advice> {
    let field_used_as = |uses: &dyn Fn(&[&str]) -> bool| {
        let found = words.windows(5).find(|it| it[1..3] == ["this", "."] && uses(it));
        let at_the_start = words.get(..4).filter(|it| it[..2] == ["this", "."] && it[3] == "[");
        let name = found.map(|it| it[3]).or(at_the_start.map(|it| it[2]))?;
        Some(Advice::UnsetField { name: name.to_owned() })
    };
    match error {
        Error::ErrorUnboundThis(_) => match function? {
            name if is_closure(name) => Some(Advice::ThisInClosure),
            name @ ("myplay" | "make_guess" | "set_answer") => {
                Some(Advice::ThisAtThePrompt { name: name.to_owned() })
            }
            _ => None,
        },
        Error::ErrorIndexingType(types, _) if types.starts_with("()") => {
            field_used_as(&|it| it[4] == "[")
        }
        Error::ErrorFor(_) => field_used_as(&|it| it[0] == "in"),
        _ => None,
    }
}

/// Detects a guess, which is one integer, being used as an array of digits: looped
/// over, or indexed.
fn misread_guess(error: &Error, source: &Source, words: &[&str]) -> Option<Advice> {
    let is_misread = match error {
        Error::ErrorFor(_) => words.windows(3).any(|it| it == [".", "guess", "{"]),
        Error::ErrorFunctionNotFound(signature, _) => {
            let indexed = || words.windows(2).filter(|it| it[1] == "[").map(|it| it[0]);
            let holds_a_guess = |name| {
                let mut statements =
                    source.text.split(';').filter(|it| it.trim_end().ends_with(".guess"));
                name == "guess" || statements.any(|it| it.contains(&format!("let {name} =")))
            };
            names::parts_of(signature).1?.contains(&TypeName::Truth)
                && indexed().take(8).any(holds_a_guess)
        }
        _ => false,
    };
    is_misread.then_some(Advice::DigitsOfAGuess)
}

/// Detects two mistakes on this line: using the history as if it were the number of guesses so far,
/// or indexing its entries, which are maps, as if they were arrays.
fn misread_history(host: &Host, error: &Error, words: &[&str]) -> Option<Advice> {
    let types = match error {
        Error::ErrorMismatchDataType(wanted, found, _) => {
            vec![TypeName::of(wanted), TypeName::of(found)]
        }
        Error::ErrorFunctionNotFound(signature, _) => match names::parts_of(signature) {
            (name, types) if name == "range" || !name.starts_with(lexer::is_word_character) => {
                types?
            }
            _ => return None,
        },
        _ => return None,
    };
    let entry = host.signatures().into_iter().find(|it| it.0 == GameFamily::Numeron.entry().0)?;
    let [name] = <[String; 1]>::try_from(entry.1).ok()?;
    let followers = || words.windows(2).filter(|pair| pair[0] == name).map(|pair| pair[1]);
    let is_whole = followers().any(|next| ![".", "["].contains(&next));
    match types[..] {
        [TypeName::Text, TypeName::Integer]
            if followers().any(|next| next == "[")
                && words.windows(2).any(|pair| pair == ["]", "["]) =>
        {
            Some(Advice::ReadByName)
        }
        _ if is_whole && types.contains(&TypeName::Array) && types.contains(&TypeName::Integer) => {
            Some(Advice::HistoryLength { name })
        }
        _ => None,
    }
}

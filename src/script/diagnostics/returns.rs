//! Judges what a script returns.

use rhai::Dynamic;

use super::advice::{Advice, Finding};
use super::values::{Term, TypeName, described};
use crate::games::board::{self, Cell, Colour, Move};
use crate::games::jump::Board;
use crate::games::numeron::{Code, CodeError, Guess, Turn, candidates};
use crate::games::{Fault, Verdict};
use crate::language::{Message, messages};
use crate::script::helpers::values::{move_numbers, move_of};
use crate::text::joined;

messages! {
    enum Returned in "returned-" {
        Nothing { function: String },
        ImmovableCell { number: i64, cause: Message },
        NotLegal { value: Message },
        NotAMove { value: Message, found: Message },
        NotACell { value: Message, found: Message },
        IllegalNumber { function: String, value: Message, cause: Message },
        Characters { function: String, value: Message },
        GaveUp { count: usize, first: String },
    }
}

/// What is wrong with a returned value.
pub struct Illegal(Finding);

impl Illegal {
    pub fn in_file(self, file: &str) -> Fault {
        self.0.into_fault(Verdict::IllegalMove, file)
    }
}

#[inline]
pub fn legal_jump_move(value: &Dynamic, board: Board) -> Result<Cell, Illegal> {
    let cell = value.as_int().ok().and_then(|number| board.cell(number));
    cell.filter(|&cell| board.movable(Colour::Black).has(cell))
        .ok_or_else(|| illegal_move(value, board))
}

#[cold]
fn illegal_move(value: &Dynamic, board: Board) -> Illegal {
    let finding: Finding = match value.as_int().map_err(TypeName::of) {
        Ok(number) => {
            Returned::ImmovableCell { number, cause: board.obstacle_for_black(number).into() }
                .into()
        }
        Err(TypeName::Nothing) => Returned::Nothing { function: "myplay".to_owned() }.into(),
        Err(found) => {
            Finding::new(Returned::NotACell { value: described(value), found: found.into() })
                .advise(match found {
                    TypeName::Decimal => Advice::ToInt,
                    TypeName::Truth => Advice::ReturnTheCell,
                    TypeName::Text | TypeName::Character => Advice::ReturnWithoutQuotes,
                    _ => Advice::ReturnOneCell,
                })
        }
    };
    Illegal(
        finding.advise(Advice::MovableCells {
            cells: joined(board.movable(Colour::Black).cells(), ", "),
        }),
    )
}

/// For a game from a rules file. `legal` are the moves that the rules allow.
#[inline]
pub fn legal_move(
    value: &Dynamic,
    board: &board::Board,
    legal: impl Iterator<Item = Move> + Clone,
) -> Result<Move, Illegal> {
    move_of(value, board).filter(|&played| legal.clone().any(|it| it == played)).ok_or_else(|| {
        let finding = Finding::new(match TypeName::of(value.type_name()) {
            _ if move_numbers(value).is_some() => Returned::NotLegal { value: described(value) },
            TypeName::Nothing => Returned::Nothing { function: "myplay".to_owned() },
            found => Returned::NotAMove { value: described(value), found: found.into() },
        });
        let mut legal: Vec<Move> = legal.collect();
        legal.sort();
        Illegal(finding.advise(Advice::LegalMoves { moves: joined(legal, ", ") }))
    })
}

/// A code in any of its forms: `123`, `"0123"` or `[0, 1, 2, 3]`.
#[inline]
pub fn code_of(value: &Dynamic) -> Result<Code, CodeError> {
    if let Ok(number) = value.as_int() {
        return Code::from_number(number);
    }
    if let Ok(text) = value.as_immutable_string_ref() {
        return text.parse();
    }
    let array = value.as_array_ref().map_err(|_| CodeError::NotFourDigits)?;
    let digits = <&[Dynamic; 4]>::try_from(&array[..]).map_err(|_| CodeError::NotFourDigits)?;
    let digit = |value: &Dynamic| value.as_int().ok().and_then(|digit| u8::try_from(digit).ok());
    Code::from_digits(digits.each_ref().map(|value| digit(value).unwrap_or(u8::MAX)))
}

pub fn legal_guess(value: &Dynamic, history: &[Turn]) -> Result<Guess, Illegal> {
    if value.as_int() != Ok(-1) {
        return legal_code("make_guess", value).map(Guess::Code);
    }
    let left = candidates(history);
    let Some(first) = left.first() else { return Ok(Guess::Contradiction) };
    Err(Illegal(Returned::GaveUp { count: left.len(), first: first.to_string() }.into()))
}

pub fn legal_secret(value: &Dynamic) -> Result<Code, Illegal> {
    legal_code("set_answer", value)
}

fn legal_code(function: &str, value: &Dynamic) -> Result<Code, Illegal> {
    code_of(value)
        .map_err(|cause| Illegal(illegal_code(function, value, cause).advise(Advice::NumberForms)))
}

#[cold]
fn illegal_code(function: &str, value: &Dynamic, cause: CodeError) -> Finding {
    let function = function.to_owned();
    let holds = |test: fn(&Dynamic) -> bool| {
        value.as_array_ref().is_ok_and(|array| array.iter().take(4).any(test))
    };
    if value.is_unit() {
        return Returned::Nothing { function }.into();
    }
    if holds(|item| item.is_char() || item.is_string()) {
        return Returned::Characters { function, value: described(value) }.into();
    }
    let shown: Message = match value.as_int() {
        Ok(number @ 0..1000) => Term::Padded { number, padded: format!("{number:04}") }.into(),
        _ => described(value),
    };
    let is_character_code = |item: &Dynamic| matches!(item.as_int(), Ok(48..=57));
    Finding::new(Returned::IllegalNumber { function, value: shown, cause: cause.into() })
        .advise(holds(is_character_code).then_some(Advice::CharacterCodes))
        .advise(value.is_float().then_some(Advice::ToInt))
}

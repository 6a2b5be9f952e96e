//! Codes: secrets and guesses.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};

use crate::language::{Message, messages};

/// Four different digits: a secret or a guess. Codes are ordered as their numbers are.
///
/// ```
/// # use sakusen::numeron::*;
/// let code: Code = "0123".parse()?;
/// assert_eq!(code.to_string(), "0123");
/// # Ok::<(), CodeError>(())
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub struct Code(u16);

/// Why some text or number is not a [`Code`].
///
/// ```
/// # use sakusen::numeron::*;
/// assert_eq!("1123".parse::<Code>(), Err(CodeError::Repeats(1)));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}", Message::from(*self))]
#[non_exhaustive]
pub enum CodeError {
    /// It is not four digits.
    NotFourDigits,
    /// This digit occurs twice.
    Repeats(u8),
}

struct Tables {
    digits: [[u8; 4]; Code::COUNT],
    digit_set: [u16; Code::COUNT],
    index_of_number: [u16; 10_000],
    set_size: [u8; 1024],
}

const NOT_A_CODE: u16 = u16::MAX;

static TABLES: Tables = {
    let mut tables = Tables {
        digits: [[0; 4]; Code::COUNT],
        digit_set: [0; Code::COUNT],
        index_of_number: [NOT_A_CODE; 10_000],
        set_size: [0; 1024],
    };
    let (mut number, mut index) = (0, 0);
    while number < 10_000 {
        let digits = digits_of(number as u16);
        let set: u16 = 1 << digits[0] | 1 << digits[1] | 1 << digits[2] | 1 << digits[3];
        if set.count_ones() == 4 {
            tables.digits[index] = digits;
            tables.digit_set[index] = set;
            tables.index_of_number[number] = index as u16;
            index += 1;
        }
        if number < 1024 {
            tables.set_size[number] = number.count_ones() as u8;
        }
        number += 1;
    }
    tables
};

/// The four digits of a number below 10,000, leftmost first.
pub(crate) const fn digits_of(number: u16) -> [u8; 4] {
    [
        (number / 1000) as u8,
        (number / 100 % 10) as u8,
        (number / 10 % 10) as u8,
        (number % 10) as u8,
    ]
}

impl Code {
    /// How many codes there are.
    ///
    /// ```
    /// assert_eq!(sakusen::numeron::Code::COUNT, 10 * 9 * 8 * 7);
    /// ```
    pub const COUNT: usize = 5040;

    /// 0123, the smallest code.
    pub(crate) const FIRST: Code = Code(0);

    /// Every code, ascending.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Code::all().last().map(Code::number), Some(9876));
    /// ```
    pub fn all() -> impl ExactSizeIterator<Item = Code> + Clone {
        (0..Self::COUNT as u16).map(Code)
    }

    /// The code with this value: 123 is `0123`.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Code::from_number(123), "0123".parse());
    /// ```
    #[inline]
    pub fn from_number(number: i64) -> Result<Code, CodeError> {
        let index = usize::try_from(number).ok().and_then(|n| TABLES.index_of_number.get(n));
        match index {
            None => Err(CodeError::NotFourDigits),
            Some(&NOT_A_CODE) => Err(CodeError::repeat_in(digits_of(number as u16))),
            Some(&index) => Ok(Code(index)),
        }
    }

    pub(crate) fn from_digits(digits: [u8; 4]) -> Result<Code, CodeError> {
        if digits.iter().any(|&digit| digit > 9) {
            return Err(CodeError::NotFourDigits);
        }
        Self::from_number(number_of(digits))
    }

    /// The code at this place in ascending order.
    #[inline]
    pub(crate) fn from_index(index: usize) -> Code {
        assert!(index < Self::COUNT);
        Code(index as u16)
    }

    /// This code's place in ascending order.
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The code's value: `0123` is 123.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!("0123".parse::<Code>()?.number(), 123);
    /// # Ok::<(), CodeError>(())
    /// ```
    #[inline]
    pub fn number(self) -> i64 {
        number_of(self.digits())
    }

    /// The digits, leftmost first.
    #[inline]
    pub(crate) fn digits(self) -> [u8; 4] {
        TABLES.digits[self.index()]
    }

    /// Bit `d` is set if the code has digit `d`.
    #[inline]
    pub(crate) fn digit_set(self) -> u16 {
        TABLES.digit_set[self.index()]
    }

    /// How many digits the two codes have in common, in any place.
    #[inline]
    pub(super) fn shared_digits(self, other: Code) -> u8 {
        TABLES.set_size[usize::from(self.digit_set() & other.digit_set()) % 1024]
    }
}

fn number_of(digits: [u8; 4]) -> i64 {
    digits.iter().fold(0, |number, &digit| number * 10 + i64::from(digit))
}

impl CodeError {
    #[cold]
    fn repeat_in(digits: [u8; 4]) -> CodeError {
        let place = (1..4).find(|&place| digits[..place].contains(&digits[place]));
        place.map_or(CodeError::NotFourDigits, |place| CodeError::Repeats(digits[place]))
    }
}

messages! {
    enum CodeErrorText in "code-" {
        NotFourDigits,
        Repeats { digit: u8 },
    }
}

impl From<CodeError> for Message {
    fn from(error: CodeError) -> Message {
        Message::from(match error {
            CodeError::NotFourDigits => CodeErrorText::NotFourDigits,
            CodeError::Repeats(digit) => CodeErrorText::Repeats { digit },
        })
    }
}

impl fmt::Display for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{:04}", self.number())
    }
}

impl fmt::Debug for Code {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl FromStr for Code {
    type Err = CodeError;

    fn from_str(text: &str) -> Result<Code, CodeError> {
        let bytes = <[u8; 4]>::try_from(text.as_bytes()).map_err(|_| CodeError::NotFourDigits)?;
        Code::from_digits(bytes.map(|byte| byte.wrapping_sub(b'0')))
    }
}

crate::text::stored_as_text!(Code);

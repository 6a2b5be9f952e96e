//! The answer to a guess: its hits and misses.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::Code;
use crate::language::{Message, messages};

messages! {
    enum AnswerText in "answer-" { HitAndMiss { hit: u8, miss: u8 } }
}

/// One of the 14 pairs of hit and miss that a guess can be told.
///
/// ```
/// # use sakusen::numeron::*;
/// assert_eq!(Answer::new(1, 2).unwrap().to_string(), "hit 1, miss 2");
/// ```
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
#[serde(into = "HitAndMiss", try_from = "HitAndMiss")]
pub struct Answer(u8);

#[derive(Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Answer"))]
struct HitAndMiss {
    hit: u8,
    miss: u8,
}

crate::text::typescript_as!(Answer => HitAndMiss);

impl Answer {
    pub(crate) const COUNT: usize = 14;

    /// Four hits.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Answer::new(4, 0), Some(Answer::SOLVED));
    /// ```
    pub const SOLVED: Answer = Answer(13);

    const FIRST_WITH_HITS: [u8; 5] = [0, 5, 9, 12, 13];
    const SIMILARITY: [u8; Self::COUNT] = [0, 1, 2, 3, 4, 10, 11, 12, 13, 20, 21, 22, 30, 40];

    /// `None` if no guess can be told this, like three hits and a miss.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// assert_eq!(Answer::new(3, 1), None);
    /// ```
    pub fn new(hit: u8, miss: u8) -> Option<Answer> {
        Self::all().find(|answer| answer.hit() == hit && answer.miss() == miss)
    }

    /// The answer for two codes that have `shared` digits in common, `hit` of them in the same
    /// place.
    #[inline]
    pub(super) fn of_counts(hit: u8, shared: u8) -> Answer {
        Answer(Answer::FIRST_WITH_HITS[usize::from(hit)] + shared - hit)
    }

    /// Every answer, in ascending order of `hit * 10 + miss`.
    pub(crate) fn all() -> impl Iterator<Item = Answer> + Clone {
        (0..Self::COUNT as u8).map(Answer)
    }

    /// This answer's place in [`Answer::all`].
    #[inline]
    pub(crate) fn index(self) -> usize {
        usize::from(self.0)
    }

    /// Right digits in the right place.
    ///
    /// ```
    /// assert_eq!(sakusen::numeron::Answer::SOLVED.hit(), 4);
    /// ```
    pub fn hit(self) -> u8 {
        self.similarity() / 10
    }

    /// Right digits in the wrong place.
    ///
    /// ```
    /// assert_eq!(sakusen::numeron::Answer::SOLVED.miss(), 0);
    /// ```
    pub fn miss(self) -> u8 {
        self.similarity() % 10
    }

    /// `hit * 10 + miss`.
    #[inline]
    pub(crate) fn similarity(self) -> u8 {
        Self::SIMILARITY[self.index()]
    }
}

impl Code {
    /// What this guess is told when the secret is `secret`. The two may be swapped.
    ///
    /// ```
    /// # use sakusen::numeron::*;
    /// let answer = Code::from_number(5310)?.answer(Code::from_number(1357)?);
    /// assert_eq!(Some(answer), Answer::new(1, 2));
    /// # Ok::<(), CodeError>(())
    /// ```
    #[inline]
    pub fn answer(self, secret: Code) -> Answer {
        let (ours, theirs) = (self.digits(), secret.digits());
        let hit: u8 = (0..4).map(|place| u8::from(ours[place] == theirs[place])).sum();
        Answer::of_counts(hit, self.shared_digits(secret))
    }
}

impl fmt::Display for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "hit {}, miss {}", self.hit(), self.miss())
    }
}

/// `hit 1, miss 2`, in the reader's language.
impl From<Answer> for Message {
    fn from(answer: Answer) -> Message {
        AnswerText::HitAndMiss { hit: answer.hit(), miss: answer.miss() }.into()
    }
}

impl fmt::Debug for Answer {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

impl From<Answer> for HitAndMiss {
    fn from(answer: Answer) -> HitAndMiss {
        HitAndMiss { hit: answer.hit(), miss: answer.miss() }
    }
}

impl TryFrom<HitAndMiss> for Answer {
    type Error = String;

    fn try_from(HitAndMiss { hit, miss }: HitAndMiss) -> Result<Answer, String> {
        Answer::new(hit, miss).ok_or_else(|| format!("no guess gets hit {hit}, miss {miss}"))
    }
}

/// A guess and the answer that it received.
///
/// ```
/// # use sakusen::numeron::*;
/// let (guess, secret) = (Code::from_number(123)?, Code::from_number(4567)?);
/// let turn = Turn { guess, answer: guess.answer(secret) };
/// assert_eq!((turn.answer.hit(), turn.answer.miss()), (0, 0));
/// # Ok::<(), CodeError>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "NumeronTurn"))]
pub struct Turn {
    /// The guess.
    pub guess: Code,
    /// Its answer.
    #[serde(flatten)]
    pub answer: Answer,
}

impl Turn {
    /// The turn as a line such as `0123: hit 1, miss 2`, with `indent` before it.
    pub(crate) fn line(&self, indent: &str) -> Message {
        let guess = Message::verbatim(format!("{indent}{}: ", self.guess));
        Message::joined([guess, self.answer.into()], Message::default())
    }

    /// The turn in which `guess` is truthfully answered.
    pub(crate) fn against(guess: Code, secret: Code) -> Turn {
        Turn { guess, answer: guess.answer(secret) }
    }

    /// Whether `secret` would have given this answer.
    #[inline]
    pub(crate) fn allows(self, secret: Code) -> bool {
        self.guess.answer(secret) == self.answer
    }
}

//! A person's Numeron duel. They keep their secret in mind, and tell it only if their answers
//! contradict each other, or to have them checked at the end.

use std::cmp::Ordering;

use super::{PlayOpponent, PlayProblem};
use crate::app::{Activity, App};
use crate::games::chance::Stream;
use crate::games::numeron::{Answer, Code, MAX_GUESSES, NumeronPlay, Turn, candidates};
use crate::games::{Failure, Outcome, Side};
use crate::jobs::record::Record;
use crate::jobs::turns::{AskGuess, AskSecret, Reply};
use crate::language::{bail, ensure};

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum NumeronTurn {
    OpponentSetsSecret,
    PersonGuesses,
    OpponentGuesses,
    /// The person must answer this guess of the opponent's.
    PersonAnswers(Code),
    /// No number fits the person's answers, which must be mended.
    Contradiction,
    Over,
}

pub struct LiveDuel {
    opponent: PlayOpponent,
    first: Side,
    /// The random stream that picks the opponent's secret, if the opponent does not choose one.
    secrets: Stream,
    secret: Option<Code>,
    /// Each side's guesses with their answers, indexed by [`Side`].
    turns: [Vec<Turn>; 2],
    unanswered: Option<Code>,
    /// The opponent's stream before its secret, and then before each of its guesses.
    streams: Vec<Stream>,
}

impl LiveDuel {
    pub(super) fn new(opponent: PlayOpponent, first: Side, secrets: Stream) -> LiveDuel {
        let turns = Default::default();
        let streams = vec![opponent.stream];
        LiveDuel { streams, opponent, first, secrets, secret: None, turns, unanswered: None }
    }

    pub fn opponent(&self) -> &str {
        self.opponent.player.name()
    }

    /// This side's guesses, with their answers. The person is A.
    pub fn history(&self, side: Side) -> &[Turn] {
        &self.turns[side as usize]
    }

    /// The opponent's random stream before it set its secret, and then before each of its guesses,
    /// including the next guess.
    pub fn opponents_streams(&self) -> Vec<Stream> {
        self.streams.iter().copied().chain([self.opponent.stream]).collect()
    }

    /// The opponent's secret, once the game is over.
    pub fn revealed_secret(&self) -> Option<Code> {
        self.secret.filter(|_| self.turn() == NumeronTurn::Over)
    }

    pub fn turn(&self) -> NumeronTurn {
        match (self.unanswered, self.next_guesser()) {
            _ if self.opponent.forfeit.is_some() => NumeronTurn::Over,
            _ if self.secret.is_none() => NumeronTurn::OpponentSetsSecret,
            (Some(guess), _) => NumeronTurn::PersonAnswers(guess),
            _ if candidates(self.history(Side::B)).is_empty() => NumeronTurn::Contradiction,
            (_, Some(Side::A)) => NumeronTurn::PersonGuesses,
            (_, Some(Side::B)) => NumeronTurn::OpponentGuesses,
            (_, None) => NumeronTurn::Over,
        }
    }

    /// Has the opponent choose its secret. The returned reply does not reveal the secret.
    pub fn opponent_sets_secret(&mut self, app: &mut App) -> Result<Reply<()>, Failure> {
        self.expect(NumeronTurn::OpponentSetsSecret)?;
        let Reply { choice, stream, printed, operations } =
            self.opponent.consult(app, |player, stream| AskSecret { player, stream })?;
        if let Ok(chosen) = choice {
            self.secret =
                chosen.or_else(|| Some(Code::from_index(self.secrets.index(Code::COUNT))));
        }
        Ok(Reply { choice: choice.map(drop), stream, printed, operations })
    }

    pub fn person_guesses(&mut self, guess: Code) -> Result<Answer, Failure> {
        self.expect(NumeronTurn::PersonGuesses)?;
        let turn = Turn::against(guess, self.secret.ok_or(PlayProblem::OutOfTurn)?);
        self.turns[Side::A as usize].push(turn);
        Ok(turn.answer)
    }

    pub fn opponent_guesses(&mut self, app: &mut App) -> Result<Reply<Option<Code>>, Failure> {
        self.expect(NumeronTurn::OpponentGuesses)?;
        let history = self.history(Side::B).to_vec();
        let (earlier, before) = (self.streams.clone(), self.opponent.stream);
        let reply = self.opponent.consult(app, |player, stream| AskGuess {
            player,
            history,
            stream,
            earlier,
        })?;
        self.streams.push(before);
        self.unanswered = reply.choice.clone().ok().flatten();
        Ok(reply)
    }

    pub fn person_answers(&mut self, answer: Answer) -> Result<(), Failure> {
        let Some(guess) = self.unanswered.take() else { bail!(PlayProblem::OutOfTurn) };
        self.turns[Side::B as usize].push(Turn { guess, answer });
        Ok(())
    }

    /// Asks the opponent for a guess after answers that contradict each other. A choice of `None`
    /// means that it noticed and returned -1. The game is not changed, even if the opponent has a
    /// fault.
    pub fn opponent_on_contradiction(&self, app: &mut App) -> Result<Reply<Option<Code>>, Failure> {
        self.expect(NumeronTurn::Contradiction)?;
        let (player, history) = (self.opponent.player.clone(), self.history(Side::B).to_vec());
        let (stream, earlier) = (self.opponent.stream, self.streams.clone());
        app.job(Activity::Thinking, &AskGuess { player, history, stream, earlier })
    }

    /// The person's answers that are wrong for this secret of theirs, each with its index.
    pub fn wrong_answers(&self, secret: Code) -> Vec<(usize, Turn)> {
        let answered = self.history(Side::B).iter().copied().enumerate();
        answered.filter(|(_, turn)| !turn.allows(secret)).collect()
    }

    /// Corrects the person's first wrong answer, given their secret. The opponent's later guesses
    /// were based on that answer, so they are taken back.
    pub fn mend(&mut self, secret: Code) -> Result<(), Failure> {
        let can_mend = matches!(self.turn(), NumeronTurn::Contradiction | NumeronTurn::Over);
        ensure!(can_mend, PlayProblem::OutOfTurn);
        let Some(&(index, wrong)) = self.wrong_answers(secret).first() else { return Ok(()) };
        let turns = &mut self.turns[Side::B as usize];
        turns.truncate(index);
        turns.push(Turn::against(wrong.guess, secret));
        self.streams.truncate(1 + turns.len());
        Ok(())
    }

    /// `None` until the game is over.
    pub fn record(&self) -> Option<Record> {
        let [person, opponent] =
            [Side::A, Side::B].map(|side| self.solved_in(side).unwrap_or(usize::MAX));
        let outcome = match person.cmp(&opponent) {
            Ordering::Less => Outcome::Win,
            Ordering::Equal => Outcome::Draw,
            Ordering::Greater => Outcome::Loss,
        };
        let [a_turns, b_turns] = self.turns.clone();
        let play = NumeronPlay { a_secret: None, b_secret: self.secret, a_turns, b_turns };
        (self.turn() == NumeronTurn::Over)
            .then(|| self.opponent.record(self.first, play.into(), outcome))
    }

    fn expect(&self, turn: NumeronTurn) -> Result<(), Failure> {
        ensure!(self.turn() == turn, PlayProblem::OutOfTurn);
        Ok(())
    }

    fn solved_in(&self, side: Side) -> Option<usize> {
        let turns = self.history(side);
        turns.last().filter(|turn| turn.answer == Answer::SOLVED).map(|_| turns.len())
    }

    /// The side that has made fewer guesses or, on a tie, the side that goes first. `None` once the
    /// round in which a secret was hit is complete, or the guesses have run out.
    fn next_guesser(&self) -> Option<Side> {
        let last_round = [Side::A, Side::B].into_iter().filter_map(|it| self.solved_in(it)).min();
        let guesses = |side: &Side| self.history(*side).len();
        let behind = [self.first, self.first.other()].into_iter().min_by_key(guesses);
        behind.filter(|side| guesses(side) < last_round.unwrap_or(MAX_GUESSES))
    }
}

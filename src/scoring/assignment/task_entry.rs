//! From the keys of one `[[test]]` to what a script is asked to do.

use toml::Spanned;

use super::scripts::{ScriptFinder, TEACHERS_SCRIPT};
use super::written::{WrittenCase, WrittenTest};
use super::{Measure, materials};
use crate::games::jump::{JumpOpponent, Seat, Width};
use crate::games::numeron::variety::Varied;
use crate::games::{Conditions, GameFamily, Limits};
use crate::jobs::PlayerSpec;
use crate::jobs::calls::{Calls, Case};
use crate::jobs::imitation::{Imitation, Model};
use crate::jobs::trial::Task;
use crate::language::{Message, messages};
use crate::script::Source;
use crate::storage::versioned::{TomlError, likely_keyword, wrong};

const MOST_CASES: usize = 1000;

messages! {
    enum TaskError in "assignment-" {
        NeedsOpponent,
        NeedsWidth,
        NeedsSeat,
        NeedsReference,
        NeedsCases { most: usize },
        NeedsExpect,
        NotACall,
        CallOrDraw,
        DrawNeedsReference,
        TimesOutOfRange { most: usize },
        BadAnswer,
        UnknownOpponent { name: String, game: GameFamily, known: Message, near: Message },
    }
}

#[derive(Clone, Copy)]
pub struct TaskEntry<'a> {
    pub entry: &'a Spanned<WrittenTest>,
    pub finder: &'a ScriptFinder<'a>,
    pub limits: &'a Limits,
}

impl TaskEntry<'_> {
    /// The task, and the test's name if it is given none.
    pub fn task(self, measure: Measure, game: GameFamily) -> Result<(Task, String), TomlError> {
        let entry = self.entry.get_ref();
        let order = entry.seat.as_ref().map(|it| *it.get_ref());
        let seats = || self.width().map(|width| Seat::matching(Some(width), order));
        let on_seats = |what: &str, seats: &[Seat]| match seats {
            [] => what.to_owned(),
            [seat] => format!("{what}, {}", seat.stream_name()),
            [seat, ..] => format!("{what}, width {}", seat.width),
        };
        Ok(match (measure, game) {
            (Measure::Wins, _) => {
                let seat = Seat {
                    width: self.width()?,
                    order: order.ok_or_else(|| self.lacks(TaskError::NeedsSeat))?,
                };
                let opponent = self.opponent(game)?;
                let name = on_seats(opponent.name(), &[seat]);
                (Task::Jump { opponent, seat }, name)
            }
            (Measure::Duel, _) => {
                let opponent = self.opponent(game)?;
                let name = format!("duels against {}", opponent.name());
                (Task::Duel { opponent }, name)
            }
            (Measure::Legal, GameFamily::Board) => {
                let (seats, named) =
                    (seats()?, entry.opponent.as_ref().map(|_| self.opponent(game)));
                let (name, opponent) = (on_seats("legal moves", &seats), named.transpose()?);
                (
                    Task::Survival {
                        opponent: opponent.unwrap_or(PlayerSpec::Jump(JumpOpponent::Random)),
                        seats,
                    },
                    name,
                )
            }
            (Measure::Legal, GameFamily::Numeron) => (Task::Sweep, "legal guesses".to_owned()),
            (Measure::Mean, _) => (Task::Sweep, "mean guesses".to_owned()),
            (Measure::Worst, _) => (Task::Sweep, "worst case".to_owned()),
            (Measure::Contradictions, _) => {
                (Task::Contradictions, "contradictory answers".to_owned())
            }
            (Measure::SameMoves, GameFamily::Board) => {
                let name = on_seats("same moves", &seats()?);
                (Task::SameMoves(self.imitation(game, seats()?)?), name)
            }
            (Measure::SameMoves, GameFamily::Numeron) => {
                (Task::SameMoves(self.imitation(game, Vec::new())?), "same guesses".to_owned())
            }
            (Measure::Calls, _) => {
                let calls = self.calls(game)?;
                let name = calls
                    .function()
                    .map_or("drawn calls".to_owned(), |it| format!("calls of {it}"));
                (Task::Calls(calls), name)
            }
            (Measure::Varies, _) => {
                match entry.of.as_ref().map(|it| *it.get_ref()).unwrap_or_default() {
                    Varied::Guesses => (Task::Varies(Varied::Guesses), "varied guesses".to_owned()),
                    Varied::Secret => (Task::Varies(Varied::Secret), "varied secrets".to_owned()),
                }
            }
            (Measure::Manual, _) => unreachable!("it is a measure of no game"),
        })
    }

    fn lacks(self, key: TaskError) -> TomlError {
        TomlError::at(self.entry.span(), key)
    }

    fn width(self) -> Result<Width, TomlError> {
        let width = self.entry.get_ref().width.as_ref();
        width.map(|it| *it.get_ref()).ok_or_else(|| self.lacks(TaskError::NeedsWidth))
    }

    fn imitation(self, game: GameFamily, seats: Vec<Seat>) -> Result<Imitation, TomlError> {
        let answers = self.entry.get_ref().answers.as_deref().unwrap_or_default();
        let model = match self.reference()? {
            Some(reference) => Model::Reference(reference),
            None if answers.is_empty() => return Err(self.lacks(TaskError::NeedsReference)),
            None => Model::Answers(answers.iter().map(|it| it.get_ref().clone()).collect()),
        };
        let imitation = Imitation { game, seats, model };
        match answers.iter().find(|it| !imitation.can_read(it.get_ref())) {
            Some(answer) => wrong(answer, TaskError::BadAnswer),
            None => Ok(imitation),
        }
    }

    fn calls(self, game: GameFamily) -> Result<Calls, TomlError> {
        let (reference, cases) = (self.reference()?, self.entry.get_ref().cases.as_ref());
        let checked = |written| case(written, reference.is_some());
        let cases = cases.iter().flat_map(|it| it.get_ref()).map(checked);
        let cases: Vec<Case> = cases.collect::<Result<_, _>>()?;
        if !(1..=MOST_CASES).contains(&cases.iter().map(Case::count).sum()) {
            return Err(self.lacks(TaskError::NeedsCases { most: MOST_CASES }));
        }
        Ok(Calls { game, cases, reference })
    }

    fn reference(self) -> Result<Option<PlayerSpec>, TomlError> {
        let Some(name) = &self.entry.get_ref().reference else { return Ok(None) };
        Ok(Some(self.teachers(materials::script(name, self.finder)?)))
    }

    fn opponent(self, game: GameFamily) -> Result<PlayerSpec, TomlError> {
        let name = self
            .entry
            .get_ref()
            .opponent
            .as_ref()
            .ok_or_else(|| self.lacks(TaskError::NeedsOpponent))?;
        let word = name.get_ref();
        let builtins: Vec<PlayerSpec> =
            PlayerSpec::builtins().filter(|it| it.builtin_game() == Some(game)).collect();
        if let Some(builtin) = builtins.iter().find(|builtin| builtin.name() == word) {
            return Ok(builtin.clone());
        }
        match self.finder.find(name, &self.limits.at_least_default())? {
            Some(Ok(source)) => Ok(self.teachers(source)),
            Some(Err(fault)) => wrong(name, fault.summary().clone()),
            None => {
                let names = || builtins.iter().map(PlayerSpec::name);
                let (near, known) =
                    (likely_keyword(word, names()), Message::list(names().map(Message::verbatim)));
                wrong(name, TaskError::UnknownOpponent { name: word.clone(), game, known, near })
            }
        }
    }

    /// It gets every helper, and at least the default limits: tightening the students' must not break it.
    fn teachers(self, source: Source) -> PlayerSpec {
        let conditions =
            Conditions { limits: self.limits.at_least_default(), ..Conditions::default() };
        PlayerSpec::script(Source { name: TEACHERS_SCRIPT.to_owned(), ..source }, &conditions)
    }
}

fn case(written: &Spanned<WrittenCase>, has_reference: bool) -> Result<Case, TomlError> {
    let case = match written.get_ref().clone() {
        WrittenCase { call: Some(call), expect, draw: None, times: None } => {
            Case::Fixed { call, expect }
        }
        WrittenCase { draw: Some(draw), times, call: None, expect: None } => {
            Case::Drawn { draw, times: times.unwrap_or(1) }
        }
        _ => return wrong(written, TaskError::CallOrDraw),
    };
    let cause = match case {
        Case::Fixed { .. } if case.function().is_none() => TaskError::NotACall,
        Case::Fixed { expect: None, .. } if !has_reference => TaskError::NeedsExpect,
        Case::Drawn { .. } if !has_reference => TaskError::DrawNeedsReference,
        _ if !(1..=MOST_CASES).contains(&case.count()) => {
            TaskError::TimesOutOfRange { most: MOST_CASES }
        }
        _ => return Ok(case),
    };
    wrong(written, cause)
}

//! Builds the `Task` that a script must do from the keys of one `[[test]]`.

use toml::Spanned;

use super::scripts::{ScriptFinder, TEACHERS_SCRIPT};
use super::written::{WrittenCase, WrittenTest};
use super::{Measure, materials};
use crate::games::board::{BoardRules, Colour, Opponent, Seat};
use crate::games::jump::Jump;
use crate::games::numeron::variety::Varied;
use crate::games::{Conditions, GameFamily, Limits};
use crate::jobs::PlayerSpec;
use crate::jobs::board_games::parse_position;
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
        Width,
        StartOfOtherWidth,
        NeedsReference,
        NeedsCases { most: usize },
        NeedsExpect,
        NotACall,
        CallOrDraw,
        DrawNeedsReference,
        TimesOutOfRange { most: usize },
        BadAnswer,
        UnknownOpponent { name: String, game: Message, known: Message, near: Message },
    }
}

#[derive(Clone, Copy)]
pub struct TaskEntry<'a> {
    pub entry: &'a Spanned<WrittenTest>,
    pub finder: &'a ScriptFinder<'a>,
    pub limits: &'a Limits,
    pub rules: &'a BoardRules,
}

impl TaskEntry<'_> {
    /// Returns the task, and the default name for a test that has no `name` key.
    pub fn task(self, measure: Measure, game: GameFamily) -> Result<(Task, String), TomlError> {
        let entry = self.entry.get_ref();
        let seats = || self.seats();
        let on_seats = |what: &str, seats: &[Seat]| match seats {
            [] => what.to_owned(),
            [Seat { start: Some(board), order, .. }] => format!("{what}, from {board}, {order}"),
            [Seat { start: Some(board), .. }, ..] => format!("{what}, from {board}"),
            [seat] => format!("{what}, {}", seat.stream_name()),
            [seat, ..] => format!("{what}, width {}", seat.width),
        };
        Ok(match (measure, game) {
            (Measure::Wins, _) => {
                let [seat] = seats()?[..] else { return Err(self.lacks(TaskError::NeedsSeat)) };
                let opponent = self.opponent(game)?;
                let name = on_seats(opponent.name(), &[seat]);
                (Task::Wins { opponent, seat }, name)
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
                        opponent: opponent.unwrap_or(PlayerSpec::Board(Opponent::Random)),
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

    /// A rules file has to be run before its widths and boards can be checked, so that is left to
    /// [`check_teachers_scripts`](crate::scoring::teachers_scripts::check_teachers_scripts).
    fn seats(self) -> Result<Vec<Seat>, TomlError> {
        let (entry, jump) = (self.entry.get_ref(), self.rules.is_jump().then(Jump::info));
        let start = entry.start.as_ref().map(|text| {
            let board = match &jump {
                Some(jump) => {
                    parse_position(jump, text.get_ref(), Colour::Black).map(|it| it.board)
                }
                None => text.get_ref().parse(),
            };
            board.or_else(|cause| wrong(text, cause))
        });
        let start = start.transpose()?;
        let width = match (&entry.width, start) {
            (Some(width), _)
                if jump.is_some_and(|it| it.start(Some(*width.get_ref())).is_err()) =>
            {
                return wrong(width, TaskError::Width);
            }
            (Some(width), Some(board)) if board.width() != *width.get_ref() => {
                return wrong(width, TaskError::StartOfOtherWidth);
            }
            (Some(width), _) => *width.get_ref(),
            (None, Some(board)) => board.width(),
            (None, None) => return Err(self.lacks(TaskError::NeedsWidth)),
        };
        Ok(Seat::on(width, entry.seat.as_ref().map(|it| *it.get_ref()), start))
    }

    fn imitation(self, game: GameFamily, seats: Vec<Seat>) -> Result<Imitation, TomlError> {
        let answers = self.entry.get_ref().answers.as_deref().unwrap_or_default();
        let model = match self.reference()? {
            Some(reference) => Model::Reference(reference),
            None if answers.is_empty() => return Err(self.lacks(TaskError::NeedsReference)),
            None => Model::Answers(answers.iter().map(|it| it.get_ref().clone()).collect()),
        };
        let imitation = Imitation { game, seats, model };
        match answers.iter().find(|it| !imitation.can_read(it.get_ref(), self.rules)) {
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
        Ok(Calls { game, rules: self.rules.clone(), cases, reference })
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
        let builtins: Vec<PlayerSpec> = PlayerSpec::builtins()
            .filter(|it| it.builtin_game() == Some(game))
            .filter(|it| self.rules.is_jump() || *it != PlayerSpec::Board(Opponent::Greedy))
            .collect();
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
                wrong(
                    name,
                    TaskError::UnknownOpponent {
                        name: word.clone(),
                        game: self
                            .rules
                            .file()
                            .map_or(game.into(), |it| Message::verbatim(&it.name)),
                        known,
                        near,
                    },
                )
            }
        }
    }

    /// Makes a player of one of the teacher's scripts. It gets every helper and at least the
    /// default limits, so that tightening the students' limits cannot break it.
    fn teachers(self, source: Source) -> PlayerSpec {
        let conditions = Conditions {
            limits: self.limits.at_least_default(),
            rules: self.rules.clone(),
            ..Conditions::default()
        };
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

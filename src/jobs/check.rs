//! Whether a script loads and plays legally: games in every seat, up to the first fault.

use std::collections::BTreeSet;
use std::iter::repeat_n;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::board_games::{GameRequest, Solver, with_game};
use super::trial::Task;
use super::worker_state::{Job, WorkerState};
use crate::games::board::series::{BoardSeries, SeriesSetup};
use crate::games::board::{BoardGame, BoardScript, Diagram, GameInfo, Opponent, Seat, Width};
use crate::games::chance::Stream;
use crate::games::numeron::{self, NumeronPlayer, NumeronScript, Turn};
use crate::games::sampling::Spending;
use crate::games::{
    Conditions, Ending, Failure, Fault, GameFamily, GameMemory, Outcome, Player, Printout,
    Progress, Scripted, Side, Warning,
};
use crate::language::{Message, messages};
use crate::script::{Script, Source};

const SEED: u64 = 1;
/// The number of games against `random` in each seat or, in Numeron, the number of secrets. A fault
/// that occurs in one game out of ten is then missed only 3 times in 100,000.
const FULL_GAMES: u64 = 100;
/// These opponents lead to other positions than `random` does, so in Jump each seat also gets
/// `OTHER_GAMES` games against each of them.
const OTHER_OPPONENTS: [Opponent; 2] = [Opponent::Greedy, Opponent::Expert];
const OTHER_GAMES: u64 = 50;
/// This many games have a 99% chance of finding a fault that occurs in one game out of ten.
pub const ENOUGH_GAMES: u64 = 44;
/// Once the script has used this many operations, the check stops after `ENOUGH_GAMES` games in
/// each seat.
const QUICK_BUDGET: u64 = 40_000_000;
/// Once the script has used this many operations (a few seconds' worth), the check stops even if it
/// has not yet played `ENOUGH_GAMES` games in each seat.
const BUDGET: u64 = 300_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checked {
    pub fault: Option<Fault>,
    pub warnings: Vec<Warning>,
    pub rehearsals: Vec<Rehearsal>,
    pub top_level_operations: u64,
    pub top_level_limit: u64,
    /// The script's answer, if the check was of a single call rather than of whole games.
    pub reply: Option<Message>,
    pub printed: Printout,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rehearsal {
    /// The game's name, as given to `--game`.
    pub game: String,
    pub family: GameFamily,
    /// The title of a game from a rules file.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub title: Option<Message>,
    /// The number of games against `random` or, in Numeron, the number of secrets played.
    pub games: u64,
    pub won: u64,
    /// The number of games that every seat had, counting all `opponents`. In Numeron, the number of
    /// secrets played.
    pub games_in_each_seat: u64,
    pub opponents: Vec<String>,
    /// The board widths that were played. Empty for Numeron.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub widths: Vec<Width>,
    pub most_operations: u64,
    pub operation_limit: u64,
}

/// The games and seats in which a script is checked.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Coverage {
    /// The script must play at least one of these families, and is checked in each one that it
    /// plays. If the list is empty, the script only has to load.
    pub games: Vec<GameFamily>,
    /// The seats to check in the board game. An empty list means all of them.
    pub seats: Vec<Seat>,
}

impl Coverage {
    /// Every seat of the given family, or of both families if `only` is `None`.
    pub fn whole(only: Option<GameFamily>) -> Coverage {
        Coverage {
            games: only.map_or(GameFamily::ALL.into(), |game| vec![game]),
            seats: Vec::new(),
        }
    }

    /// The games and boards that these tests use, with each side moving first in turn.
    pub fn of_tasks(tasks: &[&Task]) -> Coverage {
        let is_played =
            |game: &GameFamily| tasks.iter().any(|it| it.is_played() && it.game() == *game);
        let boards = BTreeSet::from_iter(
            tasks.iter().flat_map(|it| it.seats()).map(|it| (it.width, it.start)),
        );
        Coverage {
            games: GameFamily::ALL.into_iter().filter(is_played).collect(),
            seats: boards
                .into_iter()
                .flat_map(|(width, start)| Seat::on(width, None, start))
                .collect(),
        }
    }
}

/// A single call that a script can be asked to answer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    /// Choose a move on this board, where black is to move and has a legal move.
    Move(Diagram),
    Guess(Vec<Turn>),
    Secret,
}

#[derive(Clone, Serialize, Deserialize)]
pub struct Check {
    pub source: Source,
    pub conditions: Conditions,
    pub coverage: Coverage,
    /// If set, the script is called once with this question and random stream, and plays no games.
    pub question: Option<(Question, Stream)>,
}

impl Job for Check {
    type Output = Checked;

    fn own_faults<'a>(&self, checked: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        checked.fault.iter_mut().collect()
    }

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Checked, Failure> {
        let info = state.games.info(&self.conditions.rules, state.scripts.evaluator)?;
        match (state.scripts.script(Side::A, &self.source, &self.conditions), self.question) {
            (Err(fault), _) => Ok(Checked { fault: Some(fault), ..Checked::default() }),
            (Ok(script), Some((question, stream))) => ask(&script, &question, stream, state),
            (Ok(script), None) => check(&script, &self.coverage, &info, state, progress),
        }
    }
}

pub(super) fn check(
    script: &Rc<Script>,
    coverage: &Coverage,
    info: &GameInfo,
    state: &mut WorkerState,
    progress: Progress,
) -> Result<Checked, Failure> {
    let wanted = &coverage.games;
    let mut checked = Checked {
        warnings: script.warnings(),
        top_level_operations: script.top_level_operations(),
        top_level_limit: script.conditions().limits.top_level_operations,
        ..Checked::default()
    };
    for family in wanted.iter().copied().filter(|&game| script.plays(game)) {
        script.begin_test();
        script.follow_printing_to_the_end();
        let (rehearsal, fault) = match family {
            GameFamily::Board => {
                let seats = if coverage.seats.is_empty() {
                    &info.seats(None, None)?
                } else {
                    &coverage.seats
                };
                let request = GameRequest::new(&info.rules, seats, Solver::Unneeded);
                with_game!(state, state.game(&request)?, |game| Ok(rehearse_on_a_board(
                    game, info, seats, script, progress
                )))?
            }
            GameFamily::Numeron => {
                let player: NumeronPlayer = Player::Script(script.clone());
                let play = |_, _, number, report: &dyn Fn()| {
                    numeron::rehearsal::play(&player, SEED, "check", number, report)
                };
                let (rehearsal, fault) = rehearse(script, family, 1, &[], progress, play);
                (Rehearsal { opponents: Vec::new(), ..rehearsal }, fault)
            }
        };
        checked.rehearsals.push(rehearsal);
        checked.printed.append(script.take_printed());
        if let Some(fault) = fault {
            return Ok(Checked { fault: Some((*fault).clone()), ..checked });
        }
    }
    if checked.rehearsals.is_empty() {
        checked.fault = (!wanted.is_empty()).then(|| script.missing(wanted));
        checked.printed = script.take_printed();
    }
    Ok(checked)
}

fn rehearse_on_a_board<G: BoardGame>(
    game: &G,
    info: &GameInfo,
    seats: &[Seat],
    script: &Rc<Script>,
    progress: Progress,
) -> (Rehearsal, Option<Rc<Fault>>)
where
    Script: BoardScript<G>,
{
    let play = |seat: usize, opponent, number, report: &dyn Fn()| {
        let players = [Player::Script(script.clone() as _), Player::Builtin(opponent)];
        let series = BoardSeries::new(game, &players, SeriesSetup::new(seats[seat], SEED, "check"));
        series.play_out(number, |_, _| report())
    };
    // A check is quick, so it does not wait for a rules file to be solved.
    let others = if info.rules.is_jump() { &OTHER_OPPONENTS[..] } else { &[] };
    let (rehearsal, fault) =
        rehearse(script, GameFamily::Board, seats.len(), others, progress, play);
    let mut widths = Vec::from_iter(seats.iter().map(|it| it.width));
    widths.dedup();
    let title = info.rules.file().map(|_| info.title.clone());
    (Rehearsal { game: info.rules.name().to_owned(), title, widths, ..rehearsal }, fault)
}

/// Plays rounds of one game in each seat. `play` is given the seat's index, the opponent, the
/// game's number, and a function that reports progress.
fn rehearse(
    script: &Script,
    family: GameFamily,
    seats: usize,
    others: &[Opponent],
    progress: Progress,
    play: impl Fn(usize, Opponent, u64, &dyn Fn()) -> Ending,
) -> (Rehearsal, Option<Rc<Fault>>) {
    let spending = Spending::new(Some(script));
    let first = repeat_n(Opponent::Random, FULL_GAMES as usize);
    let rounds = first.chain((0..OTHER_GAMES).flat_map(|_| others).copied());
    let all_rounds = FULL_GAMES + OTHER_GAMES * others.len() as u64;
    // Progress from 0 to 1, towards whichever stopping condition will be reached first.
    let done = |rounds: u64| {
        let share = |part: u64, whole: u64| part as f64 / whole as f64;
        let enough = share(rounds, ENOUGH_GAMES).min(share(spending.operations(), QUICK_BUDGET));
        enough.max(share(rounds, all_rounds)).max(share(spending.operations(), BUDGET)).min(0.99)
    };
    let mut rehearsal = Rehearsal {
        game: family.keyword().to_owned(),
        family,
        title: None,
        games: 0,
        won: 0,
        games_in_each_seat: 0,
        opponents: Vec::new(),
        widths: Vec::new(),
        most_operations: 0,
        operation_limit: script.conditions().limits.call(family).operations,
    };
    let (mut number, mut fault) = (0, None);
    'rounds: for opponent in rounds {
        let is_enough = rehearsal.games_in_each_seat >= ENOUGH_GAMES;
        if spending.operations() >= if is_enough { QUICK_BUDGET } else { BUDGET } {
            break;
        }
        if !rehearsal.opponents.iter().any(|it| it == opponent.name()) {
            rehearsal.opponents.push(opponent.name().to_owned());
        }
        let rounds_played = rehearsal.games_in_each_seat;
        for seat in 0..seats {
            let ending = play(seat, opponent, number, &|| progress(done(rounds_played)));
            number += 1;
            if opponent == Opponent::Random {
                rehearsal.games += 1;
                rehearsal.won += u64::from(ending.outcome == Outcome::Win);
            }
            if ending.fault.is_some() {
                fault = ending.fault;
                break 'rounds;
            }
        }
        rehearsal.games_in_each_seat += 1;
    }
    (Rehearsal { most_operations: script.usage().most_in_a_call, ..rehearsal }, fault)
}

messages! {
    enum Unasked in "unasked-" { NoSetAnswer }
}

/// Calls the script once. Fault messages suggest this form of `check` for reproducing a fault.
fn ask(
    script: &Script,
    question: &Question,
    mut stream: Stream,
    state: &mut WorkerState,
) -> Result<Checked, Failure> {
    let family = match question {
        Question::Move(_) => GameFamily::Board,
        Question::Guess(_) | Question::Secret => GameFamily::Numeron,
    };
    let reply = match question {
        _ if !script.plays(family) => Err(Rc::new(script.missing(&[family]))),
        Question::Move(diagram) => {
            let request = GameRequest::at(&script.conditions().rules, *diagram, Solver::Unneeded);
            with_game!(state, state.game(&request)?, |game| {
                let reply = script.choose_move(
                    game,
                    &game.position(*diagram),
                    &mut stream,
                    &mut GameMemory::default(),
                );
                Ok(reply.map(Message::verbatim))
            })?
        }
        Question::Guess(history) => script
            .guess(history, &mut stream)
            .map(|guess| guess.code().map_or("-1".to_owned(), String::from).into()),
        Question::Secret if script.has_set_answer() => {
            script.secret(&mut stream).map(Message::verbatim)
        }
        Question::Secret => Ok(Unasked::NoSetAnswer.into()),
    };
    let fault = reply.as_ref().err().map(|fault| (**fault).clone());
    Ok(Checked { fault, reply: reply.ok(), printed: script.take_printed(), ..Checked::default() })
}

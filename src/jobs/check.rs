//! Whether a script loads and plays legally: games in every seat, up to the first fault.

use std::iter::repeat_n;
use std::rc::Rc;

use serde::{Deserialize, Serialize};

use super::imitation::Imitation;
use super::trial::Task;
use crate::games::chance::Stream;
use crate::games::jump::bout::JumpBout;
use crate::games::jump::{Board, JumpOpponent, JumpPlayer, JumpScript, Seat, Width};
use crate::games::numeron::{self, NumeronPlayer, NumeronScript, Turn};
use crate::games::sampling::Spending;
use crate::games::{Fault, GameFamily, Outcome, Player, Printout, Progress, Scripted, Warning};
use crate::language::{Message, messages};
use crate::script::Script;

const SEED: u64 = 1;
/// Against `random` in each seat, or secrets. They miss a fault in a tenth of the games 3 times
/// in 100,000.
const FULL_GAMES: u64 = 100;
/// These lead to other positions, so each seat has this many games against each of them too.
const OTHER_OPPONENTS: [JumpOpponent; 2] = [JumpOpponent::Greedy, JumpOpponent::Expert];
const OTHER_GAMES: u64 = 50;
/// The games that find such a fault 99 times in 100.
pub const ENOUGH_GAMES: u64 = 44;
/// Operations after which no more than enough games are played.
const QUICK_BUDGET: u64 = 40_000_000;
/// Operations after which not even enough are: a few seconds' worth.
const BUDGET: u64 = 300_000_000;

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Checked {
    pub fault: Option<Fault>,
    pub warnings: Vec<Warning>,
    pub rehearsals: Vec<Rehearsal>,
    pub top_level_operations: u64,
    pub top_level_limit: u64,
    /// What the script returned, when it was asked one question.
    pub reply: Option<Message>,
    pub printed: Printout,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Rehearsal {
    pub game: GameFamily,
    /// Against `random`, or secrets.
    pub games: u64,
    pub won: u64,
    /// The fewest games that any seat had, against all `opponents`; in Numeron, the secrets.
    pub games_in_each_seat: u64,
    pub opponents: Vec<String>,
    /// In Jump.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub widths: Vec<Width>,
    pub most_operations: u64,
    pub operation_limit: u64,
}

/// What a script is asked to play.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Coverage {
    /// It must play one of these, and is tried in each that it plays. With none, it need only load.
    pub games: Vec<GameFamily>,
    pub widths: Vec<Width>,
}

impl Coverage {
    /// This game or both, on both widths.
    pub fn whole(only: Option<GameFamily>) -> Coverage {
        let games = only.map_or(GameFamily::ALL.into(), |game| vec![game]);
        Coverage { games, widths: Width::ALL.into() }
    }

    /// What these tests play.
    pub fn of_tasks(tasks: &[&Task]) -> Coverage {
        let is_played =
            |game: &GameFamily| tasks.iter().any(|it| it.is_played() && it.game() == *game);
        let is_used =
            |width: &Width| tasks.iter().flat_map(|it| seats_of(it)).any(|it| it.width == *width);
        Coverage {
            games: GameFamily::ALL.into_iter().filter(is_played).collect(),
            widths: Width::ALL.into_iter().filter(is_used).collect(),
        }
    }
}

fn seats_of(task: &Task) -> &[Seat] {
    match task {
        Task::Jump { seat, .. } => std::slice::from_ref(seat),
        Task::Survival { seats, .. } | Task::SameMoves(Imitation { seats, .. }) => seats,
        _ => &[],
    }
}

pub fn check(script: &Rc<Script>, coverage: &Coverage, progress: Progress) -> Checked {
    let wanted = &coverage.games;
    let mut checked = Checked {
        warnings: script.warnings(),
        top_level_operations: script.top_level_operations(),
        top_level_limit: script.conditions().limits.top_level_operations,
        ..Checked::default()
    };
    for game in wanted.iter().copied().filter(|&game| script.plays(game)) {
        script.begin_test();
        let (rehearsal, fault) = rehearse(script, game, &coverage.widths, progress);
        checked.rehearsals.push(rehearsal);
        checked.printed.append(script.take_printed());
        if let Some(fault) = fault {
            return Checked { fault: Some((*fault).clone()), ..checked };
        }
    }
    if checked.rehearsals.is_empty() {
        checked.fault = (!wanted.is_empty()).then(|| script.missing(wanted));
        checked.printed = script.take_printed();
    }
    checked
}

fn rehearse(
    script: &Rc<Script>,
    game: GameFamily,
    widths: &[Width],
    progress: Progress,
) -> (Rehearsal, Option<Rc<Fault>>) {
    let spending = Spending::new(Some(&**script));
    let (seats, others) = match game {
        GameFamily::Board => {
            let seats = widths.iter().flat_map(|&width| Seat::matching(Some(width), None));
            (seats.map(Some).collect(), &OTHER_OPPONENTS[..])
        }
        GameFamily::Numeron => (vec![None], &[][..]),
    };
    let first = repeat_n(JumpOpponent::Random, FULL_GAMES as usize);
    let rounds = first.chain((0..OTHER_GAMES).flat_map(|_| others).copied());
    let all_rounds = FULL_GAMES + OTHER_GAMES * others.len() as u64;
    // The share of the way to whichever end comes first.
    let done = |rounds: u64| {
        let share = |part: u64, whole: u64| part as f64 / whole as f64;
        let enough = share(rounds, ENOUGH_GAMES).min(share(spending.operations(), QUICK_BUDGET));
        enough.max(share(rounds, all_rounds)).max(share(spending.operations(), BUDGET)).min(0.99)
    };
    let mut rehearsal = Rehearsal {
        game,
        games: 0,
        won: 0,
        games_in_each_seat: 0,
        opponents: Vec::new(),
        widths: if game == GameFamily::Board { widths.to_vec() } else { Vec::new() },
        most_operations: 0,
        operation_limit: script.conditions().limits.of(game).call.operations,
    };
    let (mut number, mut fault) = (0, None);
    'rounds: for opponent in rounds {
        let is_enough = rehearsal.games_in_each_seat >= ENOUGH_GAMES;
        if spending.operations() >= if is_enough { QUICK_BUDGET } else { BUDGET } {
            break;
        }
        let name = <&str>::from(opponent);
        if game == GameFamily::Board && !rehearsal.opponents.iter().any(|it| it == name) {
            rehearsal.opponents.push(name.to_owned());
        }
        let rounds_played = rehearsal.games_in_each_seat;
        let report = || progress(done(rounds_played));
        for &seat in &seats {
            let ending = match seat {
                Some(seat) => {
                    let players: [JumpPlayer; 2] =
                        [Player::Script(script.clone()), Player::Builtin(opponent)];
                    JumpBout::new(&players, seat, SEED, "check").play_out(number, |_, _| report())
                }
                None => {
                    let player: NumeronPlayer = Player::Script(script.clone());
                    numeron::rehearsal::play(&player, SEED, "check", number, report)
                }
            };
            number += 1;
            if opponent == JumpOpponent::Random {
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

/// What a script can be asked.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Question {
    Move(Board),
    Guess(Vec<Turn>),
    Secret,
}

messages! {
    enum Unasked in "unasked-" { NoSetAnswer }
}

/// Asks one question, as a fault's message suggests.
pub fn ask(script: &Script, question: &Question, mut stream: Stream) -> Checked {
    let game =
        if matches!(question, Question::Move(_)) { GameFamily::Board } else { GameFamily::Numeron };
    let reply = match question {
        _ if !script.plays(game) => Err(Rc::new(script.missing(&[game]))),
        Question::Move(board) => script.choose_move(*board, &mut stream).map(Message::verbatim),
        Question::Guess(history) => script
            .guess(history, &mut stream)
            .map(|guess| guess.code().map_or("-1".to_owned(), String::from).into()),
        Question::Secret if script.has_set_answer() => {
            script.secret(&mut stream).map(Message::verbatim)
        }
        Question::Secret => Ok(Unasked::NoSetAnswer.into()),
    };
    let fault = reply.as_ref().err().map(|fault| (**fault).clone());
    Checked { fault, reply: reply.ok(), printed: script.take_printed(), ..Checked::default() }
}

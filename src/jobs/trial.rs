//! One test of one player, in either game.

use serde::{Deserialize, Serialize};

use super::PlayerSpec;
use super::board_games::{GameRequest, SharedSetup, Solver, with_game};
use super::calls::{AnsweredCall, Calls};
use super::fault_states::examples;
use super::imitation::{Imitation, Model};
use super::worker_state::{Job, WorkerState};
use crate::games::board::trial::{BoardTrial, LostGame};
use crate::games::board::{BoardGame, BoardPlayer, BoardRules, Seat};
use crate::games::numeron::sweep::{SecretResult, Sweep};
use crate::games::numeron::variety::{self, Varied};
use crate::games::numeron::{Code, NumeronScript, trial as numeron};
use crate::games::sampling::Plan;
use crate::games::trial::{Measured, Policy, Procedure};
use crate::games::{Failure, Fault, GameFamily, Limits, Progress, Results, Side, Verdict, part};
use crate::language::Message;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Task {
    /// Games on a board, from one seat.
    Wins {
        opponent: PlayerSpec,
        seat: Seat,
    },
    Sweep,
    Duel {
        opponent: PlayerSpec,
    },
    Contradictions,
    /// Games on a board from each of these seats, in which only faults matter.
    Survival {
        opponent: PlayerSpec,
        seats: Vec<Seat>,
    },
    SameMoves(Imitation),
    Calls(Calls),
    Varies(Varied),
}

impl Task {
    pub fn opponent(&self) -> Option<&PlayerSpec> {
        match self {
            Task::Wins { opponent, .. }
            | Task::Duel { opponent }
            | Task::Survival { opponent, .. } => Some(opponent),
            _ => None,
        }
    }

    /// The script that gives the right answers.
    pub fn reference(&self) -> Option<&PlayerSpec> {
        match self {
            Task::SameMoves(Imitation { model: Model::Reference(it), .. }) => Some(it),
            Task::Calls(calls) => calls.reference.as_ref(),
            _ => None,
        }
    }

    pub fn game(&self) -> GameFamily {
        match self {
            Task::Wins { .. } | Task::Survival { .. } => GameFamily::Board,
            Task::Sweep | Task::Duel { .. } | Task::Contradictions | Task::Varies(_) => {
                GameFamily::Numeron
            }
            Task::SameMoves(Imitation { game, .. }) | Task::Calls(Calls { game, .. }) => *game,
        }
    }

    /// The seats that the task is played from. Empty unless it is played on a board.
    pub fn seats(&self) -> &[Seat] {
        match self {
            Task::Wins { seat, .. } => std::slice::from_ref(seat),
            Task::Survival { seats, .. } | Task::SameMoves(Imitation { seats, .. }) => seats,
            _ => &[],
        }
    }

    /// Whether the task calls the script's main function (`myplay` or `make_guess`), so that the
    /// script must define it.
    pub fn is_played(&self) -> bool {
        !matches!(self, Task::Calls(_) | Task::Varies(Varied::Secret))
    }

    /// Whether the task can be run on a built-in player, and not only on a script.
    pub fn suits_builtins(&self) -> bool {
        matches!(self, Task::Wins { .. } | Task::Sweep | Task::Duel { .. } | Task::Survival { .. })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Trial {
    pub player: PlayerSpec,
    pub task: Task,
    /// The board game to play, if the task is on a board.
    pub rules: BoardRules,
    /// The test's name. All random streams of the trial are derived from it and `seed`.
    pub name: String,
    pub seed: u64,
    pub policy: Policy,
    pub limits: Limits,
}

/// Precomputed answers, which replace a test's reference script in the students' copy of the
/// assignment.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Answers {
    Games(Vec<String>),
    Calls(Vec<AnsweredCall>),
}

/// What a test can show besides its results.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub struct Evidence {
    /// In a sweep, the result for each secret.
    pub secret_results: Vec<(Code, SecretResult)>,
    /// In a `Task::Wins` test, an example of a lost game.
    pub lost: Option<LostGame>,
    /// The simplest example in which the script did not do what the test requires.
    pub difference: Option<Message>,
}

pub type Measurement = Measured<Evidence>;

impl Measurement {
    pub fn sweep(&self) -> Sweep {
        Sweep {
            results: self.results.clone(),
            secret_results: self.evidence.secret_results.clone(),
        }
    }
}

impl Trial {
    fn procedure(&self) -> Procedure<'_> {
        Procedure::new(&self.name, self.seed, self.policy, &self.limits.of(self.task.game()))
    }

    /// The player and its opponent. In a task without one, the second is never asked.
    pub fn pair(&self) -> [PlayerSpec; 2] {
        match self.task.opponent() {
            Some(opponent) => [self.player.clone(), opponent.clone()],
            None => self.player.alone(self.task.game()),
        }
    }

    /// What a task on a board needs of its game.
    pub fn request(&self) -> GameRequest {
        let solver =
            if self.policy == Policy::Sampled { Solver::Unneeded } else { Solver::Preferred };
        let players = [&self.player].into_iter().chain(self.task.opponent());
        GameRequest::new(&self.rules, self.task.seats(), solver).played_by(players)
    }

    /// The part of this trial that is played from the given seat.
    pub fn on_a_board<'a, G: BoardGame>(
        &'a self,
        game: &'a G,
        players: &'a [BoardPlayer<G>; 2],
        seat: Seat,
    ) -> BoardTrial<'a, G> {
        BoardTrial {
            game,
            players,
            procedure: shared_among(self.task.seats().len(), self.procedure()),
            seat,
        }
    }

    /// Measures each seat. If `shows_a_loss`, each result includes an example of a lost game.
    fn measure_seats(
        &self,
        shows_a_loss: bool,
        state: &mut WorkerState,
        progress: Progress,
    ) -> Result<Vec<Measurement>, Failure> {
        let (cores, specs, seats) = (state.spare_cores.clone(), self.pair(), self.task.seats());
        let loaded = state.game(&self.request())?;
        let scheduler = &SharedSetup::Board(self.request(), specs.clone()).scheduler(&*cores);
        let mut measure = |(index, &seat)| {
            let progress = &part(progress, index, seats.len());
            with_game!(
                state,
                loaded,
                |game| {
                    let players = &state.scripts.board_pair(game, &specs)?;
                    let trial = self.on_a_board(game, players, seat);
                    Ok(with_loss(&trial, trial.measure(scheduler, progress), shows_a_loss))
                },
                |game, _why| {
                    let players = &state.scripts.board_pair(game, &specs)?;
                    let trial = self.on_a_board(game, players, seat);
                    Ok(with_loss(&trial, trial.sample(scheduler, progress), shows_a_loss))
                }
            )
        };
        seats.iter().enumerate().map(&mut measure).collect()
    }
}

fn with_loss<G: BoardGame>(
    trial: &BoardTrial<G>,
    measured: Measured<()>,
    is_wanted: bool,
) -> Measurement {
    let lost = is_wanted.then(|| trial.lost_game(&measured)).flatten();
    measured.map(|()| Evidence { lost, ..Evidence::default() })
}

impl Job for Trial {
    type Output = Measurement;

    fn own_faults<'a>(&self, measured: &'a mut Self::Output) -> Vec<&'a mut Fault> {
        let mut faults = examples(&mut measured.results.faults, &measured.printed);
        // Leave out the variables of a call that ran out of time: where it was stopped depends on
        // the machine, and a grade's feedback must not.
        faults.retain(|it| it.verdict() != Verdict::TimeLimit);
        faults
    }

    fn run(self, state: &mut WorkerState, progress: Progress) -> Result<Measurement, Failure> {
        let (procedure, none, cores) =
            (self.procedure(), Evidence::default, state.spare_cores.clone());
        let numeron_scheduler = || SharedSetup::Numeron(self.pair()).scheduler(&*cores);
        let player = self.player.clone().under(self.rules.clone());
        let script = || player.as_script().ok_or_else(|| numeron::not_a_script(player.name()));
        let differing = |difference| Evidence { difference, ..none() };
        Ok(match &self.task {
            Task::Wins { .. } => self.measure_seats(true, state, progress)?.swap_remove(0),
            Task::Survival { .. } => {
                let mut each = self.measure_seats(false, state, progress)?;
                Measured {
                    results: Results::pooled(each.iter().map(|it| &it.results)),
                    ..each.swap_remove(0)
                }
            }
            Task::Sweep => {
                let player = state.scripts.numeron(Side::A, &player)?;
                numeron::sweep(procedure, &player, &numeron_scheduler(), progress)
                    .map(|secret_results| Evidence { secret_results, ..none() })
            }
            Task::Duel { .. } => {
                let players = state.scripts.numeron_pair(&self.pair())?;
                numeron::duels(procedure, &players, &numeron_scheduler(), progress).map(|()| none())
            }
            Task::Contradictions => {
                let player = state.scripts.numeron(Side::A, &player)?;
                numeron::contradictions(procedure, &player, progress)?.map(|()| none())
            }
            Task::SameMoves(it) => {
                it.measure(&player, &self.request(), procedure, state, progress)?.map(differing)
            }
            Task::Calls(calls) => {
                let (source, conditions) = script()?;
                state.scripts.note_wanted(Side::A, source, conditions);
                calls.measure((source, conditions), procedure, progress)?.map(differing)
            }
            Task::Varies(of) => {
                let (source, conditions) = script()?;
                let script = state.scripts.script(Side::A, source, conditions)?;
                if *of == Varied::Secret && !script.has_set_answer() {
                    return Ok(Measured::of(Results::lost_to(script.missing_set_answer()), none()));
                }
                variety::measure(&*script, *of, procedure, progress).map(differing)
            }
        })
    }
}

/// Computes the answers that replace a test's reference script in the students' copy of the
/// assignment. The trial's player is not run.
#[derive(Clone, Serialize, Deserialize)]
pub struct AnswerKey(pub Trial);

impl Job for AnswerKey {
    type Output = Answers;

    fn run(self, state: &mut WorkerState, _: Progress) -> Result<Answers, Failure> {
        let trial = &self.0;
        match &trial.task {
            Task::SameMoves(imitation) => {
                let request = GameRequest::new(&trial.rules, &imitation.seats, Solver::Unneeded);
                imitation.answers(&request, trial.procedure(), state).map(Answers::Games)
            }
            Task::Calls(calls) => calls.for_rehearsal(trial.procedure()).map(Answers::Calls),
            _ => Ok(Answers::Games(Vec::new())),
        }
    }
}

/// Divides the test's number of games equally among this many seats, rounding up.
fn shared_among(seats: usize, mut procedure: Procedure) -> Procedure {
    let Plan { games, min_games, .. } = procedure.plan;
    [procedure.plan.games, procedure.plan.min_games] =
        [games, min_games].map(|it| it.div_ceil(seats as u64));
    procedure
}

//! A Numeron player's sweep, its decision tree, and its game against one secret.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{JsonOnly, SEED, fixed_stream, player_of};
use crate::app::json::{FaultJson, FaultShareJson, faults};
use crate::app::{Activity, App, Command, PlayerChoice};
use crate::games::chance::Stream;
use crate::games::numeron::review::GuessReview;
use crate::games::numeron::{Answer, Code, Tree, Turn, candidates};
use crate::games::{Failure, GameFamily, Method, Printout, Side};
use crate::jobs::record::{Play, Record};
use crate::jobs::reviews::GameReview;
use crate::jobs::secrets::OpenBranch;
use crate::jobs::secrets::SweepAll;
use crate::jobs::secrets::Swept;
use crate::language::Message;
use crate::report;
use crate::text::typed;

const HARDEST_SHOWN: usize = 12;

/// A number as a person typed it.
pub(super) fn typed_code(text: &str) -> Result<Code, Failure> {
    Ok(typed(text).trim().parse().map_err(Message::from)?)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct HistogramRequest {
    pub player: PlayerChoice,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct HistogramAnswer {
    method: Method,
    own: Distribution,
    optimum: Distribution,
    /// How many secrets the player failed to find, among those that it played against.
    unsolved: usize,
    faults: Vec<FaultShareJson>,
    hardest: Vec<Code>,
    /// How many guesses each solved secret took.
    #[cfg_attr(test, ts(type = "Record<string, number>"))]
    guesses: BTreeMap<Code, usize>,
}

/// Statistics of the number of guesses needed, counting only the secrets that were found.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Distribution {
    histogram: Vec<u32>,
    total: u32,
    mean: Option<f64>,
}

impl Command for HistogramRequest {
    type Answer = JsonOnly<HistogramAnswer>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let job = SweepAll {
            player: player_of(GameFamily::Numeron, &self.player, app)?,
            seed: SEED,
            only: None,
        };
        let sweep = app.job(Activity::Sweeping, &job)?.sweep.expect("all secrets were asked for");
        let (mean, best) = (report::numeron::sweep::mean(&sweep), Tree::optimal());
        let solved =
            sweep.secret_results.iter().filter_map(|(secret, it)| Some((*secret, it.solved_in()?)));
        Ok(JsonOnly(HistogramAnswer {
            method: sweep.results.method(),
            own: Distribution { histogram: sweep.histogram(), total: sweep.total(), mean },
            optimum: Distribution {
                histogram: best.histogram(),
                total: best.total(),
                mean: Some(f64::from(best.total()) / Code::COUNT as f64),
            },
            unsolved: sweep.unsolved(),
            faults: faults(&sweep.results.faults),
            hardest: sweep.hardest(HARDEST_SHOWN).into_iter().map(|it| it.0).collect(),
            guesses: solved.collect(),
        }))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct BranchRequest {
    pub player: PlayerChoice,
    /// The answers to the player's guesses so far, in order.
    pub answers: Vec<Answer>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BranchAnswer {
    guess: Option<Code>,
    fault: Option<FaultJson>,
    uses_chance: bool,
    printed: Message,
    forks: Vec<Fork>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Fork {
    #[serde(flatten)]
    answer: Answer,
    solved: bool,
    secrets: Vec<Code>,
}

impl Command for BranchRequest {
    /// `None` if the player's game cannot continue after these answers.
    type Answer = JsonOnly<Option<BranchAnswer>>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let (player, answers) =
            (player_of(GameFamily::Numeron, &self.player, app)?, self.answers.clone());
        let job = OpenBranch { player, answers, stream: fixed_stream() };
        let fork = |(answer, secrets)| Fork { answer, solved: answer == Answer::SOLVED, secrets };
        Ok(JsonOnly(app.job(Activity::Thinking, &job)?.map(|branch| BranchAnswer {
            forks: branch.forks().into_iter().map(fork).collect(),
            fault: branch.guess.as_ref().err().map(Into::into),
            guess: branch.guess.ok(),
            uses_chance: branch.uses_chance,
            printed: Printout::in_words(&branch.printed),
        })))
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct SecretRequest {
    pub player: PlayerChoice,
    pub secret: String,
    /// Whether to compute the cost of each guess. That needs a search, which can take seconds.
    #[serde(default)]
    pub with_costs: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SecretAnswer {
    secret: Code,
    turns: Vec<CountedTurn>,
    solved: bool,
    fault: Option<Message>,
    printed: Message,
    costs: Option<Vec<GuessReview>>,
    /// The player's random stream at the start of the game.
    chance: Stream,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub(super) struct CountedTurn {
    #[serde(flatten)]
    turn: Turn,
    /// How many secrets are still possible after this turn.
    left: usize,
}

pub(super) fn with_counts(turns: &[Turn]) -> Vec<CountedTurn> {
    let mut fitting = candidates(&[]);
    let count = |&turn: &Turn| {
        fitting.retain(|&code| turn.allows(code));
        CountedTurn { turn, left: fitting.len() }
    };
    turns.iter().map(count).collect()
}

impl Command for SecretRequest {
    type Answer = JsonOnly<SecretAnswer>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let secret = typed_code(&self.secret)?;
        let job = SweepAll {
            player: player_of(GameFamily::Numeron, &self.player, app)?,
            seed: SEED,
            only: Some(secret),
        };
        let Swept { game, printed, .. } = app.job(Activity::Playing, &job)?;
        let Play::Numeron(play) = &game.play else { unreachable!("a sweep plays Numeron") };
        Ok(JsonOnly(SecretAnswer {
            secret,
            turns: with_counts(&play.a_turns),
            solved: !game.is_loss(),
            fault: game.forfeit.as_ref().map(|it| it.reason.clone()),
            printed: Printout::in_words(&printed.text()),
            chance: game.chance(Side::A),
            costs: self.with_costs.then(|| costs(app, game.clone())).transpose()?,
        }))
    }
}

/// The costs of side A's guesses in a game of Numeron.
fn costs(app: &mut App, game: Record) -> Result<Vec<GuessReview>, Failure> {
    match app.review_game(game)? {
        GameReview::Numeron(review) => Ok(review.guesses),
        GameReview::Board(_) => unreachable!("the game is Numeron"),
    }
}

//! A round robin, and the standings that come of it.

mod example_game;
mod journal;
mod names;
mod pair_result;
mod ranking;

use std::sync::atomic::{AtomicUsize, Ordering};

use serde::Serialize;

pub use self::example_game::ExampleGame;
use self::journal::Journal;
pub use self::names::{NamedPlayer, give_aliases, shown_alias};
use self::pair_result::PairResult;
pub use self::ranking::HeadToHead;
use self::ranking::{Crosstable, Standing, rank};
use super::store::Store;
use crate::games::{Failure, Fault, GameFamily, Verdict};
use crate::jobs::PlayerSpec;
use crate::jobs::matches::{Match, MatchGame};
use crate::jobs::runner::JobRunner;
use crate::jobs::scripts::Inspect;
use crate::language::{Message, ensure, messages};
use crate::storage::digest;

/// The format version of `tournament.json`.
const FORMAT: u32 = 1;

/// The most unplayed pairs that an error names.
const PAIRS_NAMED: usize = 3;

messages! {
    enum TournamentError in "tournament-" {
        TooFewPlayers { game: Message, players: usize },
        Unplayed { pairs: usize, examples: Message },
        CauseWithheld,
        UnplayedPair { a: String, b: String, cause: Message },
    }
}

pub struct Tournament {
    pub game: MatchGame,
    pub title: Message,
    pub players: Vec<NamedPlayer>,
    /// The number of games for each pair.
    pub games: u64,
    pub seed: u64,
    /// Whether players have aliases. Faults' messages are then hidden, since they name files.
    pub is_anonymous: bool,
}

struct Player<'a> {
    name: String,
    spec: &'a PlayerSpec,
    /// A digest of `spec`, used to look up the player's pairs in the journal.
    digest: u64,
}

/// A player that could not take part.
#[derive(Serialize)]
pub struct ExcludedPlayer {
    pub player: String,
    pub verdict: Verdict,
    pub code: Option<String>,
    pub message: Message,
    #[serde(skip)]
    pub summary: Message,
}

impl ExcludedPlayer {
    fn new(player: String, fault: &Fault) -> ExcludedPlayer {
        ExcludedPlayer {
            player,
            verdict: fault.verdict(),
            code: fault.code().map(str::to_owned),
            message: fault.explanation(),
            summary: fault.summary().clone(),
        }
    }
}

#[derive(Serialize)]
pub struct Standings {
    pub format: u32,
    pub version: &'static str,
    /// The game's name, as `--game` takes it.
    pub game: String,
    #[serde(skip)]
    pub family: GameFamily,
    #[serde(skip)]
    pub title: Message,
    pub seed: u64,
    pub games_per_pair: u64,
    pub standings: Vec<Standing>,
    pub crosstable: Crosstable,
    #[serde(skip)]
    pub head_to_head: Vec<Vec<HeadToHead>>,
    #[serde(skip)]
    has_aliases: bool,
    pub absent: Vec<ExcludedPlayer>,
    /// How many pairs met a time limit. The next run plays them again.
    pub pairs_to_retry: usize,
}

impl Standings {
    /// A player's name as a reader sees it.
    pub fn shown_name(&self, player: &str) -> Message {
        if self.has_aliases { shown_alias(player) } else { Message::verbatim(player) }
    }
}

impl Tournament {
    pub fn play(
        self,
        store: &Store,
        worker: &dyn JobRunner,
        jobs: usize,
        progress: &(dyn Fn(f64) + Sync),
    ) -> Result<Standings, Failure> {
        let (players, absent) = self.load_all(worker, jobs)?;
        ensure!(
            players.len() >= 2,
            TournamentError::TooFewPlayers { game: self.title.clone(), players: players.len() }
        );
        let pairs: Vec<[usize; 2]> =
            (0..players.len()).flat_map(|a| (a + 1..players.len()).map(move |b| [a, b])).collect();
        let (journal, done) = (Journal::open(store)?, AtomicUsize::new(0));
        let play_pair = |index: usize, worker: &mut dyn JobRunner| {
            let pair = pairs[index].map(|player| &players[player]);
            let key =
                store.key(&(&self.game, self.games, self.seed, pair.map(|player| player.digest)));
            let result = match journal.finished(&key) {
                Some(result) => result,
                None => match self.play_match(pair, worker)? {
                    Ok(result) => journal.add(&key, result)?,
                    Err(unplayed) => return Ok(Err(unplayed)),
                },
            };
            progress((done.fetch_add(1, Ordering::Relaxed) + 1) as f64 / pairs.len() as f64);
            Ok(Ok(result))
        };
        let mut attempts = worker.fork(jobs).map(pairs.len(), play_pair)?;
        // Retry failed pairs one at a time, in case they ran out of memory when run in parallel.
        for (index, attempt) in attempts.iter_mut().enumerate().filter(|it| it.1.is_err()) {
            *attempt = play_pair(index, &mut *worker.fork(1))?;
        }
        let results = all_played(attempts)?;
        let names: Vec<&str> = players.iter().map(|player| player.name.as_str()).collect();
        let (standings, crosstable, head_to_head) = rank(&names, &pairs, &results);
        Ok(Standings {
            format: FORMAT,
            version: env!("CARGO_PKG_VERSION"),
            game: self.game.name().to_owned(),
            family: self.game.family(),
            title: self.title.clone(),
            seed: self.seed,
            games_per_pair: self.games,
            standings,
            crosstable,
            head_to_head,
            has_aliases: self.is_anonymous,
            absent,
            pairs_to_retry: results.iter().filter(|result| result.retry).count(),
        })
    }

    fn load_all(
        &self,
        worker: &dyn JobRunner,
        jobs: usize,
    ) -> Result<(Vec<Player<'_>>, Vec<ExcludedPlayer>), Failure> {
        let loaded = worker.fork(jobs).map(self.players.len(), |index, worker| {
            Ok(match &self.players[index].spec {
                Ok(spec) => check_loads(spec, self.game.family(), worker)?.map(|()| spec),
                Err(fault) => Err(fault.clone()),
            })
        })?;
        let (mut players, mut absent) = (Vec::new(), Vec::new());
        for (name, spec) in names::distinct(&self.players).into_iter().zip(loaded) {
            match spec {
                Ok(spec) => players.push(Player { name, spec, digest: digest::word_of(spec) }),
                Err(fault) if self.is_anonymous => absent.push(ExcludedPlayer::new(
                    name,
                    &Fault::new(fault.verdict(), "", TournamentError::CauseWithheld),
                )),
                Err(fault) => absent.push(ExcludedPlayer::new(name, &fault)),
            }
        }
        Ok((players, absent))
    }

    /// The inner error is a failure of the machine, such as a lack of memory, and not of a script.
    fn play_match(
        &self,
        pair: [&Player; 2],
        worker: &mut dyn JobRunner,
    ) -> Result<Result<PairResult, Message>, Failure> {
        let specs = pair.map(|player| player.spec.clone());
        let mut job = Match::new(specs, self.game.clone(), Some(self.games), self.seed);
        job.schedule.in_tournament = true;
        let cause = match worker.run(&job, &|_| ()) {
            Ok(played) => return Ok(Ok(PairResult::of(&played, self.games))),
            Err(Failure::Internal(cause)) => cause,
            // Both scripts have loaded before, so this is not their fault.
            Err(Failure::Script(fault)) => fault.summary().clone(),
            Err(failure @ (Failure::Interrupted | Failure::Refused(_) | Failure::Rules(_))) => {
                return Err(failure);
            }
        };
        let [a, b] = pair.map(|player| player.name.clone());
        Ok(Err(TournamentError::UnplayedPair { a, b, cause }.into()))
    }
}

/// Fails if any pair could not be played, since standings without it would be unfair.
fn all_played(attempts: Vec<Result<PairResult, Message>>) -> Result<Vec<PairResult>, Failure> {
    let unplayed = || attempts.iter().filter_map(|attempt| attempt.as_ref().err());
    let (pairs, examples) =
        (unplayed().count(), Message::lines(unplayed().take(PAIRS_NAMED).cloned()));
    ensure!(pairs == 0, TournamentError::Unplayed { pairs, examples });
    Ok(attempts.into_iter().flatten().collect())
}

fn check_loads(
    spec: &PlayerSpec,
    game: GameFamily,
    worker: &mut dyn JobRunner,
) -> Result<Result<(), Fault>, Failure> {
    let PlayerSpec::Script(source, conditions) = spec else { return Ok(Ok(())) };
    match worker.run(&Inspect(source.clone(), (**conditions).clone()), &|_| ()) {
        Ok(inspection) => Ok(inspection.require(game)),
        Err(Failure::Script(fault)) => Ok(Err(crate::scoring::score::reproducible(&fault))),
        Err(error) => Err(error),
    }
}

//! `review`: the moves or guesses that lost a game, or a whole match.

mod findings;
mod json;

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::sweep::SweepAnswer;
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, records};
use crate::games::board::{Seat, Width};
use crate::games::numeron::Code;
use crate::games::trial::Policy;
use crate::games::{Conditions, Failure, GameFamily, Order, Side};
use crate::jobs::PlayerSpec;
use crate::jobs::matches::{Match, MatchGame};
use crate::jobs::record::{Play, Record};
use crate::jobs::reviews::GameReview;
use crate::jobs::reviews::{EstimateExactCost, ReviewGame, ReviewMatch};
use crate::jobs::secrets::SweepAll;
use crate::jobs::secrets::Swept;
use crate::jobs::trial::{Task, Trial};
use crate::language::{Message, bail, ensure, messages};
use crate::report::Document;
pub use findings::ReviewFindings;
pub(super) use json::GameReviewJson;

/// How many duels are played by default, in search of a lost one to review.
const USUAL_DUELS: u64 = 100;

messages! {
    enum ReviewNote in "app-review-" {
        NoSubject,
        IsTheSubject { path: PathBuf },
        Title { player: String },
        Wrote { path: PathBuf },
    }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct ReviewRequest {
    /// A record; or a player, and perhaps its opponent.
    pub subjects: Vec<PathBuf>,
    /// Whose play to review in a record. Defaults to side A.
    pub side: Option<Side>,
    pub secret: Option<Code>,
    /// If set, this many games are sampled in total over all seats, instead of computing exact
    /// odds.
    pub games: Option<u64>,
    pub markdown: Option<PathBuf>,
    pub html: Option<PathBuf>,
    pub width: Option<Width>,
    pub order: Option<Order>,
    pub seed: Option<u64>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct ReviewAnswer {
    pub findings: ReviewFindings,
    #[serde(skip)]
    pub written: Vec<PathBuf>,
}

impl Command for ReviewRequest {
    type Answer = ReviewAnswer;

    fn run(&self, app: &mut App) -> Result<ReviewAnswer, Failure> {
        for path in self.markdown.iter().chain(&self.html) {
            ensure!(
                !self.subjects.iter().any(|subject| app.files.same_file(subject, path)),
                ReviewNote::IsTheSubject { path: path.clone() }
            );
        }
        let (player, findings) = match self.record(app)? {
            Some(record) => (record.a.clone(), ReviewFindings::Game(app.review_game(record)?)),
            None => self.of_player(app)?,
        };
        self.write_pages(&findings, ReviewNote::Title { player }.into(), app)?;
        let written = self.markdown.iter().chain(&self.html).cloned().collect();
        Ok(ReviewAnswer { findings, written })
    }
}

impl CommandAnswer for ReviewAnswer {
    fn into_document(self) -> Document {
        let mut document = self.findings.document();
        self.written.into_iter().for_each(|path| document.aside(ReviewNote::Wrote { path }));
        document
    }

    fn figures(&self) -> Vec<Figure> {
        self.findings.figures()
    }
}

impl App {
    /// Reviews side A's play.
    pub fn review_game(&mut self, record: Record) -> Result<GameReview, Failure> {
        if let Play::Board(play) = &record.play {
            self.prepare(&ReviewGame::request(play))?;
        }
        self.job(Activity::Reviewing, &ReviewGame(record))
    }
}

impl ReviewRequest {
    /// The recorded game to review, or `None` if the request is to review a player.
    fn record(&self, app: &mut App) -> Result<Option<Record>, Failure> {
        // Under `:watch` (which pins the seed), review the script rather than the last lost game,
        // since that game would be the same after every save.
        let wants_player =
            self.secret.is_some() || self.games.is_some() || app.pinned_seed.is_some();
        let record = match &self.subjects[..] {
            [] if !wants_player => app.last_loss.clone(),
            [path] if records::is_record(&*app.files, path) => Some(records::read(path, app)?),
            _ => None,
        };
        Ok(record.map(|it| if self.side == Some(Side::B) { it.swapped() } else { it }))
    }

    fn of_player(&self, app: &mut App) -> Result<(String, ReviewFindings), Failure> {
        let (conditions, seed) =
            (app.conditions(self.assignment.as_deref(), self.game.as_ref())?, app.seed(self.seed));
        let wanted = app.family_of(self.game.as_ref()).or(self.secret.map(|_| GameFamily::Numeron));
        let is_builtin = |name: &Path| PlayerSpec::builtin(&name.to_string_lossy()).is_some();
        // If a script is loaded and only a built-in player is named, that player is the opponent.
        let has_opponent = match &self.subjects[..] {
            [] if app.loaded.is_empty() => bail!(ReviewNote::NoSubject),
            [] => false,
            [name] => !app.loaded.is_empty() && is_builtin(name),
            _ => true,
        };
        let choices = Vec::from_iter(self.subjects.iter().cloned().map(PlayerChoice::Named));
        let ([player, opponent], game) = if has_opponent {
            app.pair(&choices, wanted, &conditions)?
        } else {
            let player = app.player(choices.first(), wanted, &conditions)?;
            let game = app.game_of(&[&player], wanted)?;
            ([player, PlayerSpec::usual_opponent(game)], game)
        };
        let name = player.name().to_owned();
        let findings = match game {
            GameFamily::Board => self.match_review([player, opponent], &conditions, seed, app)?,
            GameFamily::Numeron
                if self.secret.is_none() && (has_opponent || self.games.is_some()) =>
            {
                self.duels([player, opponent], seed, app)?
            }
            GameFamily::Numeron => secrets(SweepAll { player, seed, only: self.secret }, app)?,
        };
        Ok((name, findings))
    }

    fn match_review(
        &self,
        players: [PlayerSpec; 2],
        conditions: &Conditions,
        seed: u64,
        app: &mut App,
    ) -> Result<ReviewFindings, Failure> {
        let (seats, mut limits) = (
            app.seats(&conditions.rules, self.width, self.order, None)?,
            conditions.limits.clone(),
        );
        if let Some(games) = self.games {
            limits.jump_games = games.div_ceil(seats.len() as u64);
            limits.jump_min_games = limits.jump_min_games.min(limits.jump_games);
        }
        let trial = |seat: Seat| Trial {
            player: players[0].clone(),
            task: Task::Wins { opponent: players[1].clone(), seat },
            // Use the same stream name as `match`, so that a seed gives the same games in both.
            name: seat.stream_name(),
            rules: conditions.rules.clone(),
            seed,
            policy: if self.games.is_some() { Policy::Sampled } else { Policy::ExactWithinBudget },
            limits: limits.clone(),
        };
        let job = ReviewMatch(seats.into_iter().map(trial).collect());
        app.prepare(&job.request())?;
        let is_too_slow = app.job(Activity::Reviewing, &EstimateExactCost(job.clone()))?;
        let activity = if is_too_slow { Activity::ReviewingSamples } else { Activity::Reviewing };
        let review = app.job(activity, &job)?;
        if let Some(lost) = &review.lost_game {
            app.last_loss = Some(lost.record.clone().widened());
        }
        let players = players.map(|player| player.name().to_owned());
        Ok(ReviewFindings::BoardMatch { players, rules: conditions.rules.clone(), seed, review })
    }

    fn duels(
        &self,
        players: [PlayerSpec; 2],
        seed: u64,
        app: &mut App,
    ) -> Result<ReviewFindings, Failure> {
        let mut job =
            Match::new(players, MatchGame::Numeron, self.games.or(Some(USUAL_DUELS)), seed);
        job.schedule.order = self.order;
        let report = app.job(Activity::Playing, &job)?;
        let lost = report.rows.iter().find_map(|row| row.lost.clone());
        let lost_game = lost.map(|(_, record)| app.review_game(record)).transpose()?;
        Ok(ReviewFindings::Duels { job: Box::new(job), report, lost_game })
    }

    fn write_pages(
        &self,
        findings: &ReviewFindings,
        title: Message,
        app: &App,
    ) -> Result<(), Failure> {
        let language = app.language();
        if let Some(path) = &self.markdown {
            app.files.write(path, findings.document().to_markdown(&title, language).as_bytes())?;
        }
        if let Some(path) = &self.html {
            app.files.write(
                path,
                findings.document().to_html(&title, &Message::default(), language).as_bytes(),
            )?;
        }
        Ok(())
    }
}

fn secrets(job: SweepAll, app: &mut App) -> Result<ReviewFindings, Failure> {
    let activity = if job.only.is_some() { Activity::Playing } else { Activity::Sweeping };
    let Swept { sweep, game, printed } = app.job(activity, &job)?;
    let (player, game) = (job.player.name().to_owned(), app.review_game(game)?);
    Ok(match sweep {
        None => ReviewFindings::OneSecret { player, printed, game },
        Some(sweep) => ReviewFindings::AllSecrets {
            swept: SweepAnswer { player, seed: job.seed, sweep, printed },
            hardest_game: game,
        },
    })
}

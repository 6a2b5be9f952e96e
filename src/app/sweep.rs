//! `sweep`: a Numeron player against every secret.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::{FaultShareJson, faults, serialize_as};
use super::{Activity, App, Command, CommandAnswer, Figure, PlayerChoice};
use crate::games::numeron::sweep::Sweep;
use crate::games::{EarlyStop, Failure, GameFamily, Method, Printout};
use crate::jobs::secrets::SweepAll;
use crate::jobs::secrets::Swept;
use crate::language::{Message, messages};
use crate::report::{self, Document};
use crate::script::settings::Setting;

messages! {
    enum SweepFigure in "app-sweep-" { Mean, NoMean, Worst, Unsolved }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct SweepRequest {
    pub player: Option<PlayerChoice>,
    pub settings: Vec<Setting>,
    pub seed: Option<u64>,
    pub assignment: Option<PathBuf>,
}

pub struct SweepAnswer {
    pub player: String,
    pub seed: u64,
    pub sweep: Sweep,
    pub printed: Printout,
}

impl Command for SweepRequest {
    type Answer = SweepAnswer;

    fn run(&self, app: &mut App) -> Result<SweepAnswer, Failure> {
        let conditions =
            app.conditions(self.assignment.as_deref(), Some(&GameFamily::Numeron.into()))?;
        let player = app.player(self.player.as_ref(), Some(GameFamily::Numeron), &conditions)?;
        let player = player.with_settings(&self.settings)?;
        let job = SweepAll { player, seed: app.seed(self.seed), only: None };
        let Swept { sweep, game, printed } = app.job(Activity::Sweeping, &job)?;
        app.last_loss = Some(game);
        let sweep = sweep.expect("all secrets were asked for");
        Ok(SweepAnswer { player: job.player.name().to_owned(), seed: job.seed, sweep, printed })
    }
}

impl CommandAnswer for SweepAnswer {
    fn into_document(self) -> Document {
        let mut document = Document::default();
        document.printout(&self.player, &self.printed);
        document.append(report::numeron::sweep::report(&self.player, &self.sweep, self.seed));
        document
    }

    fn figures(&self) -> Vec<Figure> {
        let mean = report::numeron::sweep::mean(&self.sweep);
        let shown = mean.map_or(SweepFigure::NoMean.into(), |it| Message::from(format!("{it:.4}")));
        vec![
            Figure::new(SweepFigure::Mean, shown, mean),
            Figure::count(SweepFigure::Worst, self.sweep.histogram().len() as u64),
            Figure::count(SweepFigure::Unsolved, self.sweep.unsolved() as u64),
        ]
    }
}

#[derive(Serialize)]
struct SweepJson {
    method: Method,
    seed: Option<u64>,
    secrets: usize,
    unsolved: usize,
    total: u32,
    mean: Option<f64>,
    worst: usize,
    histogram: Vec<u32>,
    stopped: Option<EarlyStop>,
    faults: Vec<FaultShareJson>,
    printed: String,
}

serialize_as!(SweepAnswer => SweepJson);

impl From<&SweepAnswer> for SweepJson {
    fn from(SweepAnswer { sweep, seed, printed, .. }: &SweepAnswer) -> Self {
        let histogram = sweep.histogram();
        SweepJson {
            method: sweep.results.method(),
            seed: sweep.results.games.map(|_| *seed),
            secrets: sweep.secret_results.len(),
            unsolved: sweep.unsolved(),
            total: sweep.total(),
            mean: report::numeron::sweep::mean(sweep),
            worst: histogram.len(),
            histogram,
            stopped: sweep.results.stopped,
            faults: faults(&sweep.results.faults),
            printed: printed.text(),
        }
    }
}

//! `refute`: a shortest line that beats a script on a board, from each seat.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::json::{FaultJson, PlyJson, plies, serialize_as};
use super::solve::BoardsOnly;
use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, records};
use crate::games::board::refute::Refutation;
use crate::games::board::{Board, BoardRecord, Seat, Width};
use crate::games::{Failure, Fault, GameFamily, Order, Outcome};
use crate::jobs::board_games::{GameRequest, Solver};
use crate::jobs::record::Record;
use crate::jobs::reviews::Refute;
use crate::language::{ensure, messages};
use crate::report::{self, Document};

messages! {
    enum RefuteFigure in "app-refute-" { NeverBeaten, BeatenIn { turns: usize } }
}

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct RefuteRequest {
    pub script: Option<PlayerChoice>,
    pub width: Option<Width>,
    pub order: Option<Order>,
    /// If set, the lines that are found are saved as game records in this folder.
    pub save: Option<PathBuf>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

pub struct RefuteAnswer {
    pub script: String,
    pub refutations: Vec<Refutation>,
    pub saved: Vec<String>,
}

impl Command for RefuteRequest {
    type Answer = RefuteAnswer;

    fn run(&self, app: &mut App) -> Result<RefuteAnswer, Failure> {
        ensure!(self.game != Some(GameFamily::Numeron.into()), BoardsOnly::OnlyOnABoard);
        let conditions = app.conditions(self.assignment.as_deref(), self.game.as_ref())?;
        let player = app.player(self.script.as_ref(), Some(GameFamily::Board), &conditions)?;
        let (rules, seats) =
            (&conditions.rules, app.seats(&conditions.rules, self.width, self.order, None)?);
        app.prepare(&GameRequest::new(rules, &seats, Solver::Required))?;
        let of_seat = |seat| Refute { rules: rules.clone(), player: player.clone(), seat };
        let jobs: Vec<Refute> = seats.into_iter().map(of_seat).collect();
        let (refutations, mut saved) = (app.jobs_together(Activity::Refuting, &jobs)?, Vec::new());
        for Refutation { seat, best_result, defeat, fault, .. } in &refutations {
            let lines = [("defeat", defeat.as_ref()), ("fault", fault.as_ref().map(|it| &it.0))];
            for (kind, line) in lines {
                let Some(line) = line else { continue };
                let record: Record = line.clone().widened();
                if let Some(folder) = &self.save {
                    let stem = format!("{kind}-{}-{}", seat.width, seat.order);
                    saved.push(records::save_in(folder, &stem, &record, app)?);
                }
                if *best_result != Some(Outcome::Loss) || refutations.len() == 1 {
                    app.last_loss = Some(record);
                }
            }
        }
        Ok(RefuteAnswer { script: player.name().to_owned(), refutations, saved })
    }
}

impl CommandAnswer for RefuteAnswer {
    fn into_document(self) -> Document {
        let mut document = report::board::refute::report(&self.script, &self.refutations);
        self.saved.into_iter().for_each(|path| document.aside(records::saved(path)));
        document
    }

    fn figures(&self) -> Vec<Figure> {
        let figure = |it: &Refutation| {
            let beaten = turns(it).map(|turns| RefuteFigure::BeatenIn { turns });
            Figure::new(it.seat, beaten.unwrap_or(RefuteFigure::NeverBeaten), None)
        };
        self.refutations.iter().map(figure).collect()
    }
}

fn turns(refutation: &Refutation) -> Option<usize> {
    Some(refutation.defeat.as_ref()?.play.line.plies.len())
}

#[derive(Serialize)]
struct RefuteJson<'a> {
    seats: Vec<RefutationJson>,
    saved: &'a [String],
}

#[derive(Serialize)]
struct RefutationJson {
    #[serde(flatten)]
    seat: Seat,
    unbeatable: bool,
    turns: Option<usize>,
    line: Option<Vec<PlyJson>>,
    fault: Option<FaultingLineJson>,
    positions: u64,
    faulting_positions: u64,
    complete: bool,
}

#[derive(Serialize)]
struct FaultingLineJson {
    #[serde(flatten)]
    fault: FaultJson,
    position: Board,
    after: Vec<PlyJson>,
}

serialize_as!(RefuteAnswer => RefuteJson);

impl<'a> From<&'a RefuteAnswer> for RefuteJson<'a> {
    fn from(answer: &'a RefuteAnswer) -> Self {
        let faulting = |(record, fault): &(BoardRecord, Fault)| {
            let line = &record.play.line;
            let (position, after) = (line.end.board, plies(&line.plies));
            FaultingLineJson { fault: fault.into(), position, after }
        };
        let seat = |it: &Refutation| RefutationJson {
            seat: it.seat,
            unbeatable: it.defeat.is_none() && it.fault.is_none(),
            turns: turns(it),
            line: it.defeat.as_ref().map(|record| plies(&record.play.line.plies)),
            fault: it.fault.as_ref().map(faulting),
            positions: it.positions,
            faulting_positions: it.faulting_positions,
            complete: it.complete,
        };
        RefuteJson { seats: answer.refutations.iter().map(seat).collect(), saved: &answer.saved }
    }
}

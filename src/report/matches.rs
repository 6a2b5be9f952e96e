//! A match's results.

use super::{Block, Document, Table, Tone, cells};
use crate::games::{EarlyStop, FaultShare, Outcome, Results};
use crate::jobs::matches::{Match, MatchReport};
use crate::language::{Message, messages};
use crate::text::{grouped, percent};

messages! {
    pub(super) enum MatchColumn in "match-column-" {
        Games, Positions, Win, Interval, Draw, Loss, Forfeit, BestPlay,
    }

    enum MatchAccount in "match-told-" {
        Sampled { a: String, b: String, games: u64, seed: String },
        Exact { a: String, b: String },
        Start { board: String },
        WonSeat,
        DrawnSeat,
        LostSeat,
        Duels,
        All,
        Stopped { cause: EarlyStop },
        FewGames { games: usize },
        AddOpenings,
        FirstLoss { number: String, seed: String },
        Faults { player: String, share: String, verdict: Message },
        RareFaults { player: String, share: String, verdict: Message },
    }
}

pub fn interval([low, high]: [f64; 2]) -> String {
    format!("{:.1} - {:.1}%", 100.0 * low, 100.0 * high)
}

pub fn report(job: &Match, report: &MatchReport) -> Document {
    let (names, total) = (job.players.each_ref().map(|player| player.name()), &report.total);
    let (mut document, seed) = (Document::default(), || job.schedule.seed.to_string());
    document.printout(names[0], &report.printed[0]);
    document.printout(names[1], &report.printed[1]);
    let [a, b] = names.map(str::to_owned);
    document.heading(match total.games {
        Some(games) => MatchAccount::Sampled { a, b, games, seed: seed() },
        None => MatchAccount::Exact { a, b },
    });
    let options = job.game.on_a_board();
    let start = options.and_then(|it| it.seats[0].start);
    if let Some(board) = start {
        document.text(MatchAccount::Start { board: board.into() });
    }
    document.table(table(job, report));
    early_stop(&mut document, total);
    if let Some(games) = report.few_games {
        let advice = options
            .is_some_and(|it| !it.openings && start.is_none())
            .then_some(MatchAccount::AddOpenings);
        document.text(Message::sentences([Some(MatchAccount::FewGames { games }), advice]));
    }
    faults(&mut document, names[0], &total.faults);
    faults(&mut document, names[1], &total.opponent_faults);
    let first_loss =
        report.rows.iter().filter_map(|row| row.lost.as_ref()).map(|lost| lost.0).min();
    if let Some(number) = first_loss.filter(|_| total.games.is_some()) {
        document.aside(MatchAccount::FirstLoss { number: number.to_string(), seed: seed() });
    }
    document
}

fn table(job: &Match, report: &MatchReport) -> Table {
    use MatchColumn::*;
    let mut table = Table::new(cells![
        String::new(),
        Games,
        Positions,
        Win,
        Interval,
        Draw,
        Loss,
        Forfeit,
        BestPlay
    ]);
    let mut add =
        |label: Message, results: &Results, positions: Option<u64>, best: Option<Outcome>| {
            let best_play = |best| match best {
                Outcome::Win => MatchAccount::WonSeat,
                Outcome::Draw => MatchAccount::DrawnSeat,
                Outcome::Loss => MatchAccount::LostSeat,
            };
            table.row(cells![
                label,
                results.games.map(grouped),
                positions.map(grouped),
                percent(results.win),
                results.games.map(|_| interval(results.interval(results.win))),
                (job.game.on_a_board().is_none() || report.total.draw > 0.0)
                    .then(|| percent(results.draw)),
                percent(results.loss),
                (!report.total.faults.is_empty()).then(|| percent(results.forfeit())),
                best.map(best_play),
            ]);
        };
    for row in &report.rows {
        match row.seat {
            Some(seat) => add(seat.into(), &row.results, row.positions, row.best_result),
            None => add(MatchAccount::Duels.into(), &row.results, None, None),
        }
    }
    if report.rows.len() > 1 {
        add(MatchAccount::All.into(), &report.total, None, None);
    }
    table
}

pub(super) fn early_stop(document: &mut Document, results: &Results) {
    if let Some(cause) = results.stopped {
        document.say(Tone::Bad, MatchAccount::Stopped { cause });
    }
}

pub fn faults(document: &mut Document, player: &str, faults: &[FaultShare]) {
    for &FaultShare { share, ref example } in faults {
        let (player, verdict) = (player.to_owned(), example.verdict().into());
        let account = match share < 1e-4 {
            true => MatchAccount::RareFaults { player, share: format!("{share:.1e}"), verdict },
            false => MatchAccount::Faults { player, share: percent(share), verdict },
        };
        document.say(Tone::Bad, account);
        document.add(Block::Fault(example.clone()));
    }
}

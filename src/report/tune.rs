//! The scores of a script with each combination of values.

use super::matches::interval;
use super::{Block, Document, Table, Tone, cells};
use crate::games::{Method, Verdict};
use crate::language::{Message, messages};
use crate::scoring::tuning::TunedRow;
use crate::script::settings::Setting;
use crate::text::percent;

/// What the score in a row of `tune` measures.
pub enum ScoreScale {
    /// The points earned in an assignment, out of this maximum.
    Points(f64),
    WinsAgainst(String),
}

messages! {
    enum TuneAccount in "tuned-" {
        ByPoints { script: String, most: String },
        ByWins { script: String, opponent: String },
        BestMark,
        TieMark,
        NoiseMark,
        Best { settings: Message, score: String },
        AllAlike,
        Noise { rows: usize },
        MoreGames,
        AllExact,
        Unchanged { script: String },
        Faults { settings: Message },
    }

    enum TuneColumn in "tuned-column-" { Score, Won, Interval, Verdict }
}

impl ScoreScale {
    fn show(&self, score: f64) -> String {
        match self {
            ScoreScale::Points(_) => format!("{score:.2}"),
            ScoreScale::WinsAgainst(_) => percent(score),
        }
    }

    fn show_interval(&self, [low, high]: [f64; 2]) -> String {
        match self {
            ScoreScale::Points(_) => format!("{low:.2} - {high:.2}"),
            ScoreScale::WinsAgainst(_) => interval([low, high]),
        }
    }
}

fn settings(row: &TunedRow) -> Message {
    Message::list(row.settings.iter().map(Setting::to_string))
}

pub fn report(script: &str, yardstick: &ScoreScale, rows: &[TunedRow], best: usize) -> Document {
    let (mut document, script) = (Document::default(), || script.to_owned());
    document.heading(match yardstick {
        ScoreScale::Points(most) => {
            TuneAccount::ByPoints { script: script(), most: most.to_string() }
        }
        ScoreScale::WinsAgainst(it) => {
            TuneAccount::ByWins { script: script(), opponent: it.clone() }
        }
    });
    document.table(table(yardstick, rows, best));
    let (best, doubtful) = (&rows[best], rows.iter().filter(|row| row.within_noise).count());
    if rows.len() > 1 && rows.iter().all(|row| row.ties_with(best)) {
        document.say(Tone::Bad, TuneAccount::AllAlike);
    } else {
        let score = yardstick.show(best.score);
        document.say(Tone::Good, TuneAccount::Best { settings: settings(best), score });
        if doubtful > 0 {
            let advice =
                matches!(yardstick, ScoreScale::WinsAgainst(_)).then_some(TuneAccount::MoreGames);
            let warning = Some(TuneAccount::Noise { rows: doubtful });
            document.say(Tone::Bad, Message::sentences([warning, advice]));
        }
    }
    let exact = rows.iter().all(|row| row.method == Method::Exact).then_some(TuneAccount::AllExact);
    document.aside(Message::sentences([exact, Some(TuneAccount::Unchanged { script: script() })]));
    if let Some((row, fault)) = rows.iter().find_map(|row| Some((row, row.fault.clone()?))) {
        document.say(Tone::Bad, TuneAccount::Faults { settings: settings(row) });
        document.add(Block::Fault(fault));
    }
    document
}

fn table(yardstick: &ScoreScale, rows: &[TunedRow], best: usize) -> Table {
    let names = rows[0].settings.iter().map(|it| Message::verbatim(&it.name));
    let score = match yardstick {
        ScoreScale::Points(_) => TuneColumn::Score,
        ScoreScale::WinsAgainst(_) => TuneColumn::Won,
    };
    let mut table = Table::new(names.chain(cells![
        score,
        TuneColumn::Interval,
        TuneColumn::Verdict,
        String::new()
    ]));
    for (index, row) in rows.iter().enumerate() {
        let mark = match index == best {
            true => Some(TuneAccount::BestMark),
            false if row.ties_with(&rows[best]) => Some(TuneAccount::TieMark),
            false => row.within_noise.then_some(TuneAccount::NoiseMark),
        };
        table.row(row.settings.iter().map(|it| Message::verbatim(&it.value)).chain(cells![
            yardstick.show(row.score),
            (row.method == Method::Sampled).then(|| yardstick.show_interval(row.interval)),
            (row.verdict != Verdict::Ok).then_some(row.verdict),
            mark,
        ]));
    }
    table
}

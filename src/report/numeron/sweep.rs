//! A Numeron player over all secrets.

use crate::games::numeron::sweep::{SecretResult, Sweep};
use crate::games::numeron::{Code, Tree};
use crate::language::{Message, messages};
use crate::report::{Bars, Block, Document, Tone, matches};

/// The histogram has at most this many bars for solved secrets. The last includes all longer games.
const MAX_BARS: usize = 12;

messages! {
    enum SweepAccount in "swept-" {
        Exact { player: String, secrets: usize },
        Sampled { player: String, secrets: usize, seed: String },
        Mean { mean: String, worst: usize, total: u32 },
        MeanOfSolved { mean: String, worst: usize, total: u32 },
        Optimum { mean: String, worst: usize, total: u32 },
        Unsolved { secrets: usize },
        Hardest { secrets: Message },
        SolvedSecret { secret: String, guesses: String },
        UnsolvedSecret { secret: String },
        FaultySecret { secret: String },
    }

    enum HistogramLabel in "histogram-" { Guesses, Optimum, Unsolved }
}

pub fn report(player: &str, sweep: &Sweep, seed: u64) -> Document {
    let (mut document, secrets) = (Document::default(), sweep.secret_results.len());
    document.heading(match (sweep.results.games, player.to_owned()) {
        (None, player) => SweepAccount::Exact { player, secrets },
        (Some(_), player) => SweepAccount::Sampled { player, secrets, seed: seed.to_string() },
    });
    let (counts, unsolved) = (sweep.histogram(), sweep.unsolved());
    let file_name = player.rsplit(['/', '\\']).next().unwrap_or(player);
    document.add(histogram(Message::verbatim(file_name), &counts, unsolved));
    if let Some(mean) = mean(sweep) {
        let (mean, worst, total) = (format!("{mean:.4}"), counts.len(), sweep.total());
        document.text(match unsolved {
            0 => SweepAccount::Mean { mean, worst, total },
            _ => SweepAccount::MeanOfSolved { mean, worst, total },
        });
        let (worst, total) = (Tree::optimal().histogram().len(), Tree::optimal().total());
        let mean = format!("{:.4}", f64::from(total) / Code::COUNT as f64);
        document.aside(SweepAccount::Optimum { mean, worst, total });
    }
    if unsolved > 0 {
        document.say(Tone::Bad, SweepAccount::Unsolved { secrets: unsolved });
    }
    matches::early_stop(&mut document, &sweep.results);
    matches::faults(&mut document, player, &sweep.results.faults);
    document
}

/// The mean number of guesses over the solved secrets. `None` if no secret was solved.
pub fn mean(sweep: &Sweep) -> Option<f64> {
    let solved = sweep.secret_results.len() - sweep.unsolved();
    (solved > 0).then(|| f64::from(sweep.total()) / solved as f64)
}

/// A bar chart of how many secrets took each number of guesses, beside the optimal strategy's
/// counts scaled to the same number of secrets.
pub fn histogram(player: impl Into<Message>, counts: &[u32], unsolved: usize) -> Block {
    let scale = f64::from(counts.iter().sum::<u32>() + unsolved as u32) / Code::COUNT as f64;
    let scaled = |&count: &u32| (f64::from(count) * scale).round() as u32;
    let best: Vec<u32> = Tree::optimal().histogram().iter().map(scaled).collect();
    let mut counts = counts.to_vec();
    counts.resize(counts.len().max(best.len()), 0);
    let mut labels: Vec<Message> =
        (1..=counts.len().min(MAX_BARS)).map(Message::verbatim).collect();
    if counts.len() > MAX_BARS {
        let longer = counts.drain(MAX_BARS - 1..).sum();
        counts.push(longer);
        labels[MAX_BARS - 1] = format!("{MAX_BARS}+").into();
    }
    if unsolved > 0 {
        counts.push(unsolved as u32);
        labels.push(HistogramLabel::Unsolved.into());
    }
    let series = vec![(player.into(), counts), (HistogramLabel::Optimum.into(), best)];
    Block::Bars(Bars { axis: HistogramLabel::Guesses.into(), labels, series })
}

pub fn hardest(secrets: &[(Code, SecretResult)]) -> Message {
    let show = |(secret, secret_result): &(Code, SecretResult)| match (
        secret.to_string(),
        secret_result,
    ) {
        (secret, SecretResult::Guesses(count)) => {
            SweepAccount::SolvedSecret { secret, guesses: count.to_string() }
        }
        (secret, SecretResult::Unsolved) => SweepAccount::UnsolvedSecret { secret },
        (secret, SecretResult::Fault) => SweepAccount::FaultySecret { secret },
    };
    SweepAccount::Hardest { secrets: Message::list(secrets.iter().map(show)) }.into()
}

//! The one-line explanation of a test's score.

use super::estimate::Estimate;
use crate::games::EarlyStop;
use crate::games::numeron::{Code, MAX_GUESSES};
use crate::jobs::trial::Measurement;
use crate::language::{Message, messages};
use crate::scoring::assignment::Measure;
use crate::text::percent;

messages! {
    pub enum Achieved in "achieved-" {
        Wins { result: String, basis: ScoreBasis },
        Legal { result: String, basis: ScoreBasis },
        Mean { result: String, basis: ScoreBasis },
        Worst { result: String, basis: ScoreBasis },
        Duel { result: String, basis: ScoreBasis },
        Contradictions { result: String, basis: ScoreBasis },
        SameMoves { result: String, basis: ScoreBasis },
        Calls { result: String },
        Varies { result: String },
        Manual,
    }

    pub enum ScoreBasis in "basis-" {
        Exact,
        Games { games: u64 },
        GamesBecause { games: u64, reason: Message },
        Questions { questions: u64 },
    }

    enum ScoreRemark in "remark-" {
        StoppedEarly { reason: EarlyStop },
        NeverHit { share: String, guesses: usize },
        OthersMayNeedMore,
        WorstUnknown { guesses: usize },
        WorseEnd { scored: String },
        UnaskedAreWrong,
        EndedInFault { share: String, verdict: Message },
        OutputDropped,
    }
}

pub fn summary(measure: Measure, estimate: &Estimate, measurement: &Measurement) -> Message {
    let results = &measurement.results;
    let mut remarks: Vec<ScoreRemark> =
        results.stopped.map(|reason| ScoreRemark::StoppedEarly { reason }).into_iter().collect();
    let is_marked_down = estimate.scored != estimate.result;
    if measure.counts_guesses() && results.loss > 0.0 {
        remarks.push(ScoreRemark::NeverHit { share: percent(results.loss), guesses: MAX_GUESSES });
    }
    remarks.extend(match measure {
        Measure::Worst if is_marked_down => {
            Some(ScoreRemark::WorstUnknown { guesses: MAX_GUESSES })
        }
        Measure::Worst
            if results.loss == 0.0 && measurement.evidence.secret_results.len() < Code::COUNT =>
        {
            Some(ScoreRemark::OthersMayNeedMore)
        }
        Measure::Contradictions | Measure::Calls => {
            results.stopped.map(|_| ScoreRemark::UnaskedAreWrong)
        }
        _ => {
            is_marked_down.then(|| ScoreRemark::WorseEnd { scored: measure.show(estimate.scored) })
        }
    });
    remarks.extend(results.faults.iter().map(|fault| ScoreRemark::EndedInFault {
        share: percent(fault.share),
        verdict: fault.example.verdict().into(),
    }));
    if measurement.printed.dropped_past.is_some() {
        remarks.push(ScoreRemark::OutputDropped);
    }
    let achieved = Message::from(achieved(measure, estimate.result, measurement));
    Message::sentences([achieved, Message::sentences(remarks)])
}

fn achieved(measure: Measure, result: f64, measurement: &Measurement) -> Achieved {
    let basis = match (measurement.results.games, measurement.sampled_because.clone()) {
        (None, _) => ScoreBasis::Exact,
        (Some(questions), _) if measure == Measure::Contradictions => {
            ScoreBasis::Questions { questions }
        }
        (Some(games), None) => ScoreBasis::Games { games },
        (Some(games), Some(reason)) => ScoreBasis::GamesBecause { games, reason },
    };
    let result = measure.show(result);
    match measure {
        Measure::Wins => Achieved::Wins { result, basis },
        Measure::Legal => Achieved::Legal { result, basis },
        Measure::Mean => Achieved::Mean { result, basis },
        Measure::Worst => Achieved::Worst { result, basis },
        Measure::Duel => Achieved::Duel { result, basis },
        Measure::Contradictions => Achieved::Contradictions { result, basis },
        Measure::SameMoves => Achieved::SameMoves { result, basis },
        Measure::Calls => Achieved::Calls { result },
        Measure::Varies => Achieved::Varies { result },
        Measure::Manual => Achieved::Manual,
    }
}

//! The public JSON of things that several commands report. Keys may be added, but never changed.

use serde::Serialize;

use crate::games::board::{Board, Cell, Colour, Move, Ply};
use crate::games::statistics::Interval;
use crate::games::{
    EarlyStop, Failure, Fault, FaultShare, Method, Results, StackEntry, Verdict, Warning,
};
use crate::language::Message;

/// The JSON that is printed in place of the answer when a command fails.
#[derive(Serialize)]
#[serde(untagged)]
pub enum FailureJson {
    Script(FaultJson),
    /// A fault in a rules file. `place` holds the keys that describe the position where it
    /// happened.
    Rules {
        error: Message,
        code: Option<String>,
        line: Option<usize>,
        stack: Vec<StackEntry>,
        #[serde(flatten)]
        place: serde_json::Map<String, serde_json::Value>,
    },
    Other {
        error: Message,
        code: Option<String>,
    },
}

impl From<&Failure> for FailureJson {
    fn from(failure: &Failure) -> FailureJson {
        if let Failure::Script(fault) = failure {
            return FailureJson::Script(fault.into());
        }
        let error = failure.explanation();
        if let Failure::Rules(fault) = failure {
            let place = fault.context().map(|it| it.keys.clone()).unwrap_or_default();
            return FailureJson::Rules {
                error,
                code: fault.code().map(String::from),
                line: fault.line(),
                stack: fault.stack(),
                place,
            };
        }
        FailureJson::Other { code: error.code().map(String::from), error }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "Fault"))]
pub struct FaultJson {
    verdict: Verdict,
    code: Option<String>,
    message: Message,
    line: Option<usize>,
    reproduce: Option<String>,
    /// The calls in progress, innermost first.
    stack: Vec<StackEntry>,
}

impl FaultJson {
    /// The same keys for a script without a fault.
    pub fn none(message: Message) -> FaultJson {
        FaultJson {
            verdict: Verdict::Ok,
            code: None,
            message,
            line: None,
            reproduce: None,
            stack: Vec::new(),
        }
    }
}

impl From<&Fault> for FaultJson {
    fn from(fault: &Fault) -> FaultJson {
        FaultJson {
            verdict: fault.verdict(),
            code: fault.code().map(String::from),
            message: fault.explanation(),
            line: fault.line(),
            reproduce: fault.reproduction(),
            stack: fault.stack(),
        }
    }
}

#[derive(Serialize)]
pub struct WarningJson {
    line: usize,
    code: Option<String>,
    message: Message,
}

impl WarningJson {
    pub fn new(warning: &Warning, file: &str) -> WarningJson {
        let code = warning.summary.code().map(String::from);
        WarningJson { line: warning.place.line, code, message: warning.explanation(file) }
    }
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "FaultShare"))]
pub struct FaultShareJson {
    share: f64,
    #[serde(flatten)]
    example: FaultJson,
    /// The input of the call that failed, such as the position. The keys depend on the game.
    #[serde(flatten)]
    #[cfg_attr(test, ts(skip))]
    question: serde_json::Map<String, serde_json::Value>,
}

pub fn faults(faults: &[FaultShare]) -> Vec<FaultShareJson> {
    let one = |FaultShare { share, example }: &FaultShare| FaultShareJson {
        share: *share,
        example: example.into(),
        question: example.context().map(|it| it.keys.clone()).unwrap_or_default(),
    };
    faults.iter().map(one).collect()
}

#[derive(Serialize)]
pub struct ResultsJson {
    method: Method,
    games: Option<u64>,
    win: f64,
    draw: f64,
    loss: f64,
    forfeit: f64,
    interval: Interval,
    stopped: Option<EarlyStop>,
    faults: Vec<FaultShareJson>,
    opponent_faults: Vec<FaultShareJson>,
}

impl From<&Results> for ResultsJson {
    fn from(results: &Results) -> ResultsJson {
        ResultsJson {
            method: results.method(),
            games: results.games,
            win: results.win,
            draw: results.draw,
            loss: results.loss,
            forfeit: results.forfeit(),
            interval: results.interval(results.win),
            stopped: results.stopped,
            faults: faults(&results.faults),
            opponent_faults: faults(&results.opponent_faults),
        }
    }
}

#[derive(Serialize)]
pub struct PlyJson {
    position: Board,
    mover: Colour,
    /// `move`, `from` and `to` are all null for a pass.
    #[serde(rename = "move")]
    played: Option<Move>,
    from: Option<Cell>,
    to: Option<Cell>,
}

pub fn plies(plies: &[Ply]) -> Vec<PlyJson> {
    let one = |&Ply { position, route }: &Ply| PlyJson {
        position: position.board,
        mover: position.to_move,
        played: route.map(|it| it.played),
        from: route.and_then(|it| it.from),
        to: route.and_then(|it| it.to),
    };
    plies.iter().map(one).collect()
}

/// Implements `Serialize` for an answer by converting a reference to it into the `$json` type.
macro_rules! serialize_as {
    ($answer:ty => $json:ty) => {
        impl serde::Serialize for $answer {
            fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                <$json>::from(self).serialize(serializer)
            }
        }
    };
}

pub(super) use serialize_as;

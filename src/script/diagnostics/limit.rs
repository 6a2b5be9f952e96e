//! The fault for a call that was stopped by a limit, a crash or an interrupt.

use crate::games::{Fault, Limits, Verdict};
use crate::language::messages;
use crate::script::meter::{Call, Stop};

messages! {
    enum LimitMet in "limit-" {
        Operations { top_level: bool, limit: u64 },
        Depth { limit: u64 },
        Memory { limit: u64 },
        Time { top_level: bool, limit: u64 },
        Crash,
        Interrupted,
    }
}

pub fn limit(stop: Stop, call: Call, limits: &Limits) -> Fault {
    let (top_level, allowance) = (call.stream.is_none(), call.allowance);
    let (verdict, summary) = match stop {
        Stop::Operations => (
            Verdict::OperationLimit,
            LimitMet::Operations { top_level, limit: allowance.operations },
        ),
        Stop::Depth => (Verdict::RecursionLimit, LimitMet::Depth { limit: limits.call_depth }),
        Stop::Memory => (Verdict::MemoryLimit, LimitMet::Memory { limit: limits.memory_mib }),
        Stop::Time => {
            (Verdict::TimeLimit, LimitMet::Time { top_level, limit: allowance.time.as_secs() })
        }
        Stop::Crash => (Verdict::Crashed, LimitMet::Crash),
        Stop::Interrupt => (Verdict::RuntimeError, LimitMet::Interrupted),
    };
    Fault::new(verdict, call.file, summary)
}

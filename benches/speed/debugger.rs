//! Measures how long the debugger takes to jump to a step, in a call of about a million operations.

use std::process::Command;

use cpu_time::ThreadTime;
use rhai::{Dynamic, Scope};

use crate::measure::cost_with_input;
use crate::{HERE, SAKUSEN, stock};

const JUMPS: u64 = 12;

pub fn run() {
    let script = format!("{HERE}/scripts/long_calls.rhai");
    let text = std::fs::read_to_string(&script).unwrap();
    for (name, call) in [("a search", "search()"), ("a tight loop", "count()")] {
        let trace = ["trace", &script, "--call", call, "--steps", "1", "--json"];
        let output = Command::new(SAKUSEN).args(trace).output().unwrap();
        let traced: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        let [steps, operations] = ["total", "operations"].map(|it| traced[it].as_u64().unwrap());
        let typing = |lines: String| {
            let input = tempfile::NamedTempFile::new().unwrap();
            std::fs::write(&input, lines).unwrap();
            cost_with_input(&[SAKUSEN, "debug", &script, "--call", call], input.path())
        };
        // Jump to steps near the end of the call, which cost the most to reach. The targets are far
        // enough apart that the debugger must run the call again for each jump.
        let jump = |number| format!("go {}\n", steps - number * steps / 100);
        let (opening, jumping) = (typing(String::new()), typing((0..JUMPS).map(jump).collect()));
        let (jump, baseline) =
            ((jumping.cpu - opening.cpu) / JUMPS as f64, stock_seconds(&text, call));
        println!(
            "{name} of {operations} operations: a jump takes {:.0} ms, {:.1}x stock Rhai's call; \
             opening it takes {:.0} ms; {:.0} MiB",
            1e3 * jump,
            jump / baseline,
            1e3 * opening.cpu,
            jumping.peak_mib
        );
    }
    crate::time_in_a_browser("workbench-debug-speed.mjs", &[]);
}

fn stock_seconds(script: &str, call: &str) -> f64 {
    let engine = stock::engine();
    let program = engine.compile(format!("{script}\n{call}")).unwrap();
    let mut times = [(); 3].map(|()| {
        let started = ThreadTime::now();
        drop(engine.eval_ast_with_scope::<Dynamic>(&mut Scope::new(), &program).unwrap());
        started.elapsed().as_secs_f64()
    });
    times.sort_by(f64::total_cmp);
    times[1]
}

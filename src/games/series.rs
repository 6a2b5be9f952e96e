//! Numbered games between two players, played as far as a plan allows.

use std::ops::Range;
use std::rc::Rc;

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::sampling::{Plan, Scripts, StopRule};
use super::scheduler::{Batches, Json, Scheduler, json};
use super::{Ending, Fault, Outcome, Printout, Progress, Results, Tally, Usage};

/// A sequence of numbered games. Each game depends only on its number, so any worker can play it.
pub trait Series {
    /// What is kept of a game besides its ending.
    type Trace: Serialize + DeserializeOwned;

    fn scripts(&self) -> Scripts<'_>;

    /// Plays game `number`. It may report its progress within that game.
    fn play(&self, number: u64, progress: Progress) -> (Ending, Self::Trace);

    /// The task that makes an assistant play these games.
    fn task(&self, numbers: Range<u64>) -> Json;
}

/// A game that an assistant played. It is a tuple to keep its JSON short, since millions of quick
/// games may be sent.
#[derive(Serialize, Deserialize)]
struct SharedGame<Trace>(
    /// The [`Outcome`], as its index.
    u8,
    Option<Box<Fault>>,
    /// What each script used: its calls, its operations, and the most operations in one call.
    Vec<[u64; 3]>,
    /// What each script printed, or nothing if neither did.
    Vec<Printout>,
    Trace,
);

/// Plays games 0, 1, ... and tells `observe` of each, in order.
pub fn sample<S: Series>(
    series: &S,
    plan: Plan,
    scheduler: &Scheduler,
    progress: Progress,
    mut observe: impl FnMut(u64, &Ending, S::Trace),
) -> Results {
    let scripts = series.scripts();
    let (mut stop_rule, mut tally) = (StopRule::new(plan, scripts), Tally::default());
    let mut batches = Batches::new(scheduler);
    let keeps_printed = || scripts.map(|it| it.is_some_and(|script| script.keeps_printed()));
    batches.keeps_printed = keeps_printed();
    batches.begin(plan.games);
    for number in 0..plan.games {
        let within = |share: f64| {
            progress(stop_rule.share_done(number).max((number as f64 + share) / plan.games as f64))
        };
        if batches.keeps_printed.contains(&true) {
            batches.keeps_printed = keeps_printed();
        }
        let shared = batches.next(|numbers| series.task(numbers)).map(|it| adopt(it, scripts));
        let (ending, trace) = shared.unwrap_or_else(|| series.play(number, &within));
        tally.add(&ending, 1.0);
        observe(number, &ending, trace);
        let played = number + 1;
        // Computing the progress is slow compared with a quick game, so after the first games it is
        // reported only now and then.
        if played < 4096 || played % 64 == 0 {
            progress(stop_rule.share_done(played));
        }
        if let Some(stop) = stop_rule.after(&ending, played).filter(|_| played < plan.games) {
            return tally.results(Some(played), Some(stop));
        }
    }
    tally.results(Some(plan.games), None)
}

/// Adds the usage and the printed text of an assistant's game to the scripts here, as if this
/// worker had played it.
fn adopt<Trace>(game: SharedGame<Trace>, scripts: Scripts) -> (Ending, Trace) {
    let SharedGame(outcome, fault, usages, printed, trace) = game;
    for (script, printout) in scripts.into_iter().flatten().zip(printed) {
        script.adopt_printed(printout);
    }
    for (script, [calls, operations, most_in_a_call]) in scripts.into_iter().flatten().zip(usages) {
        script.charge(Usage { calls, operations, most_in_a_call });
    }
    let outcome = [Outcome::Win, Outcome::Draw, Outcome::Loss][usize::from(outcome)];
    (Ending { outcome, fault: fault.map(Rc::from) }, trace)
}

/// Plays the games that a [`Series::task`] asks for, as an assistant. `begin_test` must have just
/// been called on the scripts.
pub fn play_as_assistant(series: &impl Series, numbers: Range<u64>) -> Json {
    let scripts = series.scripts();
    let printed = || {
        let printouts: Vec<_> = scripts.into_iter().flatten().map(|it| it.take_printed()).collect();
        if printouts.iter().all(Printout::is_empty) { Vec::new() } else { printouts }
    };
    // Discard what the scripts' top-level code printed, which belongs to no game.
    printed();
    let one = |number| {
        let before = scripts.map(|it| it.map(|script| script.usage()));
        let (ending, trace) = series.play(number, &|_| ());
        let used = scripts.into_iter().flatten().zip(before.into_iter().flatten());
        let used = used.map(|(script, before)| {
            let Usage { calls, operations, most_in_a_call } = script.usage();
            [calls - before.calls, operations - before.operations, most_in_a_call]
        });
        let fault = ending.fault.map(|it| Box::new(Rc::unwrap_or_clone(it)));
        SharedGame(ending.outcome as u8, fault, used.collect(), printed(), trace)
    };
    json(&numbers.map(one).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;
    use crate::games::{EarlyStop, GameFamily, Limits, Scripted};

    /// A mock script that wins every game, and uses `a_game` operations in each.
    struct Spender {
        a_game: u64,
        usage: Cell<Usage>,
    }

    impl Scripted for Spender {
        fn name(&self) -> &str {
            "spender"
        }

        fn mentions_this(&self, _: GameFamily) -> bool {
            false
        }

        fn begin_test(&self) {
            self.usage.take();
        }

        fn usage(&self) -> Usage {
            self.usage.get()
        }

        fn charge(&self, more: Usage) {
            self.usage.update(|it| Usage { operations: it.operations + more.operations, ..it });
        }

        fn take_printed(&self) -> Printout {
            Printout::default()
        }

        fn keeps_printed(&self) -> bool {
            false
        }

        fn stop_keeping_printed(&self) {}

        fn adopt_printed(&self, _: Printout) {}

        fn off_the_record(&self, work: &mut dyn FnMut()) {
            work();
        }
    }

    impl Series for Spender {
        type Trace = ();

        fn scripts(&self) -> Scripts<'_> {
            [Some(self), None]
        }

        fn play(&self, _: u64, _: Progress) -> (Ending, ()) {
            self.charge(Usage { operations: self.a_game, ..Usage::default() });
            (Ending::played(Outcome::Win), ())
        }

        fn task(&self, numbers: Range<u64>) -> Json {
            json(&numbers)
        }
    }

    #[test]
    fn the_minimum_games_outlast_the_budget_but_not_the_ceiling() {
        let plan = Plan::of_test(&Limits::default().of(GameFamily::Numeron));
        for (millions, games) in [(100, 21), (300, 10), (900, 5), (4400, 1)] {
            let spender = Spender { a_game: millions * 1_000_000, usage: Cell::default() };
            let share = Cell::new(0.0);
            let results =
                sample(&spender, plan, &Scheduler::default(), &|it| share.set(it), |_, _, ()| ());
            assert_eq!((results.games, results.stopped), (Some(games), Some(EarlyStop::Budget)));
            assert_eq!(share.get(), 1.0);
        }
    }
}

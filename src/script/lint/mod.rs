//! Warnings about code that Rhai accepts, but that is almost surely a mistake.

mod arguments;
mod arithmetic;
mod comparisons;
mod copies;
mod kinds;
mod lookalikes;
mod loops;
mod lost_work;
mod numbers;
mod unknown_names;

use self::arguments::IndexedParameters;
use self::arithmetic::{common_logarithm, cut_quotients};
use self::comparisons::{chained, history_as_count, mixed_types};
use self::copies::unseen_changes;
use self::kinds::Found;
use self::lookalikes::{
    bypassed_function, empty_range, floor_divisions, indexed_guess, misplaced_signs,
    swapped_parameters, two_indexes, unknown_field, unused_set_answer,
};
use self::loops::return_in_first_round;
use self::lost_work::{changed_constant, lost_change, nothing_returned, nothing_used, thrown_away};
use self::unknown_names::unknown_names;
use super::Source;
use super::diagnostics::{Advice, Finding};
use super::host::Host;
use super::syntax_tree::{self, Program};
use crate::games::{Fault, Warning};
use crate::guard;
use crate::language::{Message, Place};

const MAX_WARNINGS: usize = 20;
/// The most findings of each kind. Locating a finding means reading the script up to it,
/// which is slow.
const MAX_FOUND: usize = 100;
/// How many other lines a warning lists when the same mistake is repeated.
const MAX_REPEATS: usize = 10;

pub fn warnings(host: &Host, source: &Source, program: &Program) -> Vec<Warning> {
    let functions = &program.functions;
    let (indexed, mut all) = (IndexedParameters::of(program), Vec::<Found>::new());
    for statements in program.bodies() {
        syntax_tree::walk(statements, &mut |path| {
            let Some(node) = path.last().filter(|_| all.len() < MAX_FOUND) else { return };
            all.extend(two_indexes(node).or_else(|| chained(node)).or_else(|| empty_range(node)));
            all.extend(unknown_field(path).or_else(|| bypassed_function(node, functions)));
            all.extend(indexed_guess(node).or_else(|| common_logarithm(path, host)));
            all.extend(mixed_types(node, host));
            all.extend(changed_constant(node, host).or_else(|| nothing_used(path, host)));
            all.extend(return_in_first_round(node).or_else(|| indexed.given_a_guess(node)));
        });
    }
    // Skip an unknown name whose position already has a warning, such as a script's own function
    // that is called with a dot.
    let names = unknown_names(host, source, program).into_iter().take(MAX_FOUND);
    all.extend(Vec::from_iter(names.filter(|name| all.iter().all(|it| it.1 != name.1))));
    all.extend(cut_quotients(program).into_iter().flatten().take(MAX_FOUND));
    all.extend(thrown_away(program, host).into_iter().take(MAX_FOUND));
    let of_functions = functions.iter().flat_map(|function| {
        let mut found = unseen_changes(function, host);
        if found.is_empty() {
            found.extend(lost_change(function));
        }
        found.extend(nothing_returned(function, host));
        found.extend(history_as_count(function).or_else(|| swapped_parameters(function)));
        found
    });
    all.extend(of_functions.take(MAX_FOUND));
    if host.functions.get_script_fn("set_answer", 0).is_none() {
        all.extend(functions.iter().filter_map(|it| unused_set_answer(it)).take(MAX_FOUND));
    }
    let in_the_text = floor_divisions(source).chain(misplaced_signs(source)).take(MAX_FOUND);
    each_once(located(all, source).chain(in_the_text).collect())
}

/// If the top level failed on an unknown name, adds the script's other unknown names to the fault.
/// A script that does not load gets no warnings, so they would otherwise go unreported.
pub fn with_unknown_names(fault: Fault, host: &Host, source: &Source, program: &Program) -> Fault {
    if !fault.code().is_some_and(|code| code.starts_with("name-")) {
        return fault;
    }
    let mut others = guard::unmetered(|| {
        let names = unknown_names(host, source, program).into_iter().take(MAX_FOUND);
        each_once(located(names, source).collect())
    });
    others.retain(|it| !it.foretold(&fault));
    others.into_iter().fold(fault, |fault, Warning { summary, advice, place }| {
        let finding = Message::clauses([
            summary.help(Default::default()).map(|_| summary.advice()).into(),
            advice,
        ]);
        fault.advise(Advice::Also { number: place.line as i64, cause: summary, finding })
    })
}

fn located(
    all: impl IntoIterator<Item = Found>,
    source: &Source,
) -> impl Iterator<Item = (Finding, Place)> {
    all.into_iter().filter_map(|(it, at)| Some((it, source.locate(at)?)))
}

/// Merges equal findings into one warning at the first place, which lists the other lines.
fn each_once(mut all: Vec<(Finding, Place)>) -> Vec<Warning> {
    all.sort_by_key(|(_, place)| (place.line, place.column));
    let mut distinct: Vec<(Finding, Place, Vec<usize>)> = Vec::new();
    for (finding, place) in all {
        match distinct.iter_mut().find(|it| it.0 == finding) {
            Some((.., lines)) if lines.last() == Some(&place.line) => {}
            Some((.., lines)) => lines.push(place.line),
            None => distinct.push((finding, place.clone(), vec![place.line])),
        }
    }
    let warning = |(finding, place, lines): (Finding, Place, Vec<usize>)| {
        let others = lines[1..].iter().take(MAX_REPEATS).map(Message::verbatim);
        let again = (lines.len() > 1)
            .then(|| Advice::SameOnLines { count: others.len(), lines: Message::list(others) });
        let Finding { summary, advice } = finding.advise(again);
        Warning::new(summary, Message::lines(advice), place)
    };
    distinct.into_iter().take(MAX_WARNINGS).map(warning).collect()
}

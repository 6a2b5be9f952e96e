//! The rules by which one of a student's scripts is preferred to another.

use std::collections::{BTreeMap, HashSet};

use super::received::{Arrival, SubmittedScript};
use crate::classroom::intake::{UploadSeries, UploadVersion, names};
use crate::games::GameFamily;
use crate::language::messages;
use crate::scoring::slot::without_word;
use crate::scoring::slot::{STRATEGY, Slot};
use crate::text::typed;

/// Words in a file's name that suggest it is the version that the student means to hand in.
const NEWER: [&str; 22] = [
    "final",
    "new",
    "latest",
    "last",
    "fixed",
    "fix",
    "best",
    "updated",
    "revised",
    "improved",
    "submit",
    "submission",
    "ver",
    "v",
    "最終",
    "最新",
    "完成",
    "修正",
    "提出",
    "改",
    "訂正",
    "新",
];
/// Words in a file's name that suggest it is an outdated version.
const OLDER: [&str; 10] =
    ["old", "backup", "bak", "orig", "original", "starter", "template", "旧", "古", "ひな形"];

messages! {
    /// Why one script is graded and not another.
    pub(super) enum ChoiceReason in "choice-ground-" {
        Picked, NotStarter, Latest, RhaiEnding, NamedAfterGame, NamedAsAsked,
    }
}

/// Whether `a` is known to have come after `b`. The LMS's version numbers decide if they can, and
/// otherwise the order of the downloads does.
pub(super) fn follows(a: &Arrival, b: &Arrival) -> bool {
    match (&a.version, &b.version) {
        (Some(x), Some(y)) if x.series == y.series && x.number != y.number => x.number > y.number,
        _ => a.download > b.download,
    }
}

/// The result of narrowing down a student's scripts: `left` has those still tied, and `grounds` has
/// the rules that eliminated the others.
pub(super) struct Shortlist<'a> {
    scripts: &'a [SubmittedScript],
    pub(super) left: Vec<usize>,
    pub(super) grounds: Vec<ChoiceReason>,
}

impl<'a> Shortlist<'a> {
    pub(super) fn of(
        scripts: &'a [SubmittedScript],
        eligible: &[usize],
        slot: Option<&Slot>,
    ) -> Self {
        let mut list = Shortlist { scripts, left: eligible.to_vec(), grounds: Vec::new() };
        if eligible.len() < 2 {
            return list;
        }
        list.prefer(ChoiceReason::Picked, |script| script.is_picked_for(slot));
        list.prefer(ChoiceReason::NotStarter, |script| !script.is_starter);
        list.prefer_the_latest();

        let newest = list.left.clone();
        list.prefer(ChoiceReason::RhaiEnding, |script| !script.is_renamed);
        match slot.and_then(|slot| slot.file.as_deref()).map(typed) {
            Some(file) => list.prefer(ChoiceReason::NamedAsAsked, |it| stem(it) == file),
            None if slot.is_some_and(|it| it.is_strategy_file) => {
                list.prefer(ChoiceReason::NamedAsAsked, |it| stem(it) == STRATEGY)
            }
            None => list.prefer_named_after(slot.map(|slot| slot.game)),
        }
        // A better name does not win over what may be a later version, such as `jump_final.rhai`.
        // The two tie.
        let winners: HashSet<String> = list.left.iter().map(|&it| stem(&scripts[it])).collect();
        let may_be_meant =
            |&it: &usize| slot.is_some_and(|slot| may_be_a_version(&scripts[it], &winners, slot));
        list.left.extend(newest.into_iter().filter(may_be_meant));

        // Of identical copies, keep the one with the fewest folders in its path.
        list.left.sort_by_key(|&index| scripts[index].file.matches('/').count());
        let mut seen = HashSet::new();
        list.left.retain(|&index| seen.insert(&scripts[index].digest));
        list
    }

    fn prefer(&mut self, ground: ChoiceReason, is_better: impl Fn(&SubmittedScript) -> bool) {
        let better = self.left.iter().copied().filter(|&index| is_better(&self.scripts[index]));
        let better: Vec<_> = better.collect();
        if !better.is_empty() && better.len() < self.left.len() {
            self.left = better;
            self.grounds.push(ground);
        }
    }

    fn prefer_the_latest(&mut self) {
        let scripts = self.scripts;
        let mut highest = BTreeMap::<&UploadSeries, u64>::new();
        for UploadVersion { series, number } in
            self.left.iter().flat_map(|&it| &scripts[it].arrival.version)
        {
            let highest = highest.entry(series).or_default();
            *highest = (*highest).max(*number);
        }
        let is_last_of_series = |it: &SubmittedScript| {
            it.arrival.version.as_ref().is_none_or(|it| highest[&it.series] == it.number)
        };
        let last_of_series =
            self.left.iter().map(|&it| &scripts[it]).filter(|it| is_last_of_series(it));
        let download = last_of_series.map(|it| it.arrival.download).max();
        self.prefer(ChoiceReason::Latest, |it| {
            is_last_of_series(it) && Some(it.arrival.download) == download
        });
    }

    fn prefer_named_after(&mut self, game: Option<GameFamily>) {
        let wanted = |it: GameFamily| game.is_none_or(|game| game == it);
        let keywords = |own: bool| GameFamily::ALL.into_iter().filter(move |&it| wanted(it) == own);
        let is_expected =
            |script: &SubmittedScript| keywords(true).any(|game| stem(script) == game.keyword());
        let mentions = |script: &SubmittedScript, own| {
            keywords(own).any(|game| stem(script).contains(game.keyword()))
        };
        let any = |test: &dyn Fn(&SubmittedScript) -> bool| {
            self.left.iter().any(|&index| test(&self.scripts[index]))
        };
        if any(&is_expected) {
            self.prefer(ChoiceReason::NamedAfterGame, is_expected);
        } else if any(&|script| mentions(script, true)) {
            self.prefer(ChoiceReason::NamedAfterGame, |it| {
                mentions(it, true) || !mentions(it, false)
            });
        }
    }
}

fn stem(script: &SubmittedScript) -> String {
    names::plain_stem(&script.own_name)
}

/// Whether a script may be a later version of a preferred one: its name contains the preferred
/// name, as `jump_2` does, or a word such as `final`.
fn may_be_a_version(script: &SubmittedScript, preferred: &HashSet<String>, slot: &Slot) -> bool {
    let name = stem(script);
    let has = |words: &[&str]| words.iter().any(|word| without_word(&name, word).is_some());
    let is_other_games =
        GameFamily::ALL.iter().any(|&it| it != slot.game && name.contains(it.keyword()))
            && !name.contains(slot.game.keyword());
    (has(&NEWER) || !has(&OLDER) && preferred.iter().any(|it| name.contains(it))) && !is_other_games
}

//! Which of a student's scripts may count for each slot: the last that was on time, and the last
//! that was late. Each choice between scripts is explained in a note.

use std::collections::BTreeMap;

use super::received::{Arrival, SubmittedScript};
use super::shortlist::{Shortlist, follows};
use crate::classroom::doubt::{Doubt, DoubtKind};
use crate::classroom::intake::names::few_names;
use crate::classroom::intake::{PassedOver, PassedOverKind, UploadSeries};
use crate::games::GameFamily;
use crate::language::{Message, messages};
use crate::scoring::slot::Slot;

messages! {
    enum ChoiceNote in "choice-" {
        Graded { file: String, game: Message, others: Message, grounds: Message },
        Shown { file: String, others: Message, grounds: Message },
        Tie { files: Message, game: Message },
        WhichExercise { files: Message },
        TakenAs { file: String, wanted: String },
        SameInOtherFolder { file: String, copies: Message },
        Renamed { file: String },
        EarlierAttempt { file: String },
        NotGraded { files: Message },
        BoardGame,
    }

    enum LostBecause in "choice-lost-" {
        Beaten { file: String, grounds: Message },
        Identical { file: String },
        Tied { game: Message },
        NotAskedFor,
        NoGame,
    }
}

/// Each `usize` is an index into the student's scripts.
#[derive(Default)]
pub(super) struct Selection {
    pub(super) choices: Vec<Choice>,
    /// The scripts that could have counted for each slot.
    pub(super) eligible: Vec<(Slot, Vec<usize>)>,
    /// If no script plays a game, one is kept all the same, so that the student learns what is
    /// wrong with it.
    pub(super) without_a_game: Option<usize>,
    pub(super) passed_over: Vec<PassedOver>,
    pub(super) remarks: Vec<Message>,
}

pub(super) struct Choice {
    pub(super) slot: Slot,
    pub(super) is_late: bool,
    pub(super) script: Result<usize, Doubt>,
}

/// Chooses the scripts for each slot. `arrivals` covers all the student's hand-ins, even those with
/// no script. `slots` is empty unless the assignment names files or has games from rules files.
pub(super) fn choose(
    scripts: &[SubmittedScript],
    arrivals: &[Arrival],
    slots: &[Slot],
    is_late: &dyn Fn(&Arrival, Option<&Slot>) -> bool,
) -> Selection {
    let (lost, selection) = Default::default();
    let mut chooser = ScriptChooser { scripts, arrivals, is_late, lost, selection };
    if slots.is_empty() {
        chooser.by_game();
    } else {
        chooser.by_slot(slots);
    }
    chooser.finish()
}

/// A slot as a note names it.
fn described(slot: &Slot) -> Message {
    match slot.file {
        Some(_) => slot.file_name().into(),
        None if slot.is_strategy_file => ChoiceNote::BoardGame.into(),
        None => slot.game.into(),
    }
}

struct ScriptChooser<'a> {
    scripts: &'a [SubmittedScript],
    arrivals: &'a [Arrival],
    is_late: &'a dyn Fn(&Arrival, Option<&Slot>) -> bool,
    /// Why a script lost. It may still be chosen for another slot.
    lost: BTreeMap<usize, LostBecause>,
    selection: Selection,
}

impl ScriptChooser<'_> {
    fn those(&self, test: impl Fn(&SubmittedScript) -> bool) -> Vec<usize> {
        (0..self.scripts.len()).filter(|&index| test(&self.scripts[index])).collect()
    }

    fn by_game(&mut self) {
        for game in GameFamily::ALL {
            self.choose_for(&game.into(), self.those(|script| script.games.contains(&game)));
        }
        let gameless = self.those(|script| script.games.is_empty());
        let Shortlist { left, grounds, .. } = Shortlist::of(self.scripts, &gameless, None);
        match left[..] {
            [only] if gameless.len() == self.scripts.len() => {
                self.selection.without_a_game = Some(only);
                self.note_winner(only, None, &gameless, Message::clauses(grounds));
            }
            [] => {}
            // None of them could earn a point, so there is nothing to decide.
            _ => {
                self.remark(ChoiceNote::NotGraded { files: self.list(&gameless) });
                self.lost.extend(gameless.iter().map(|&index| (index, LostBecause::NoGame)));
            }
        }
    }

    fn by_slot(&mut self, slots: &[Slot]) {
        self.lost.extend((0..self.scripts.len()).map(|index| (index, LostBecause::NotAskedFor)));
        for slot in slots {
            let plays = |it: &SubmittedScript| it.games.contains(&slot.game);
            let could_play = |it: &SubmittedScript| plays(it) || it.games.is_empty();
            let is_free = |it: &SubmittedScript| could_play(it) && !it.is_chosen_already;
            let unnamed = self.those(|it| it.exercises.is_empty() && is_free(it));
            let Some(file) = &slot.file else {
                let playing =
                    self.those(|it| (it.exercises.is_empty() || it.is_chosen_already) && plays(it));
                let eligible =
                    [playing, unnamed, self.those(is_free)].into_iter().find(|it| !it.is_empty());
                self.choose_for(slot, eligible.unwrap_or_default());
                continue;
            };
            let named = self.those(|it| it.exercises.contains(file));
            let of_game = || slots.iter().filter(|it| it.game == slot.game);
            // Spare scripts have no exercise's name, but may be meant for this one. A script is not
            // spare if a correctly named one came at the same time or later.
            let is_spare = |&index: &usize| {
                let it = &self.scripts[index];
                !it.is_starter
                    && named.iter().all(|&other| follows(&it.arrival, &self.scripts[other].arrival))
            };
            let spare: Vec<usize> = unnamed.into_iter().filter(is_spare).collect();
            let is_picked = named.iter().any(|&it| self.scripts[it].is_picked_for(Some(slot)));
            let has_open_slot = of_game().any(|it| it.file.is_none());
            if of_game().count() == 1 {
                self.choose_for(slot, [named, spare.clone()].concat());
                let chosen = self.selection.choices.iter().filter(|it| it.slot == *slot);
                let chosen: Vec<usize> = chosen.filter_map(|it| it.script.clone().ok()).collect();
                for index in chosen.into_iter().filter(|it| spare.contains(it)) {
                    let file = self.scripts[index].shown.clone();
                    self.remark(ChoiceNote::TakenAs { file, wanted: slot.file_name() });
                }
            } else if spare.len() > usize::from(has_open_slot) && !is_picked {
                self.choose_for(slot, named);
                self.ask_which_exercise(slot, &spare);
            } else {
                self.choose_for(slot, named);
            }
        }
    }

    fn ask_which_exercise(&mut self, slot: &Slot, spare: &[usize]) {
        for is_late in [false, true] {
            let files = self.list(&self.that_are(is_late, slot, spare));
            if !files.is_empty() {
                let doubt = DoubtKind::WhichFile.about(ChoiceNote::WhichExercise { files });
                let is_this = |it: &mut Choice| it.slot == *slot && it.is_late == is_late;
                let named = self.selection.choices.extract_if(.., is_this).flat_map(|it| it.script);
                let tied = |index| (index, LostBecause::Tied { game: described(slot) });
                self.lost.extend(named.map(tied));
                self.selection.choices.push(Choice {
                    slot: slot.clone(),
                    is_late,
                    script: Err(doubt),
                });
            }
        }
    }

    fn that_are(&self, is_late: bool, slot: &Slot, scripts: &[usize]) -> Vec<usize> {
        let is_so = |it: &usize| (self.is_late)(&self.scripts[*it].arrival, Some(slot)) == is_late;
        scripts.iter().copied().filter(is_so).collect()
    }

    /// If the teacher has picked a script, only that one is chosen. Otherwise one is chosen among
    /// the on-time scripts, and one among the late.
    fn choose_for(&mut self, slot: &Slot, eligible: Vec<usize>) {
        let picked = eligible.iter().find(|&&it| self.scripts[it].is_picked_for(Some(slot)));
        for is_late in [false, true] {
            let competing = match picked {
                Some(&it) if self.that_are(is_late, slot, &[it]).is_empty() => continue,
                Some(_) => eligible.clone(),
                None => self.that_are(is_late, slot, &eligible),
            };
            let Shortlist { mut left, grounds, .. } =
                Shortlist::of(self.scripts, &competing, Some(slot));
            // A script that the teacher picked for another slot may just be misnamed, so it does
            // not win here outright, but ties with the other scripts.
            let is_anothers = |it: &usize| {
                let script = &self.scripts[*it];
                !script.picked_for.is_empty() && !script.is_picked_for(Some(slot))
            };
            if let [winner] = left[..]
                && is_anothers(&winner)
            {
                let differs = |it: &usize| self.scripts[*it].digest != self.scripts[winner].digest;
                left.extend(competing.iter().copied().filter(|it| !is_anothers(it) && differs(it)));
            }
            let script = match left[..] {
                [] => continue,
                [winner] => {
                    self.note_winner(winner, Some(slot), &competing, Message::clauses(grounds));
                    Ok(winner)
                }
                _ => {
                    let tied = |&index| (index, LostBecause::Tied { game: described(slot) });
                    self.lost.extend(competing.iter().map(tied));
                    let question =
                        ChoiceNote::Tie { files: self.list(&left), game: described(slot) };
                    Err(DoubtKind::WhichFile.about(question))
                }
            };
            self.selection.choices.push(Choice { slot: slot.clone(), is_late, script });
        }
        self.selection.eligible.push((slot.clone(), eligible));
    }

    fn note_winner(
        &mut self,
        winner: usize,
        slot: Option<&Slot>,
        competing: &[usize],
        grounds: Message,
    ) {
        let script = &self.scripts[winner];
        let file = || script.shown.clone();
        let others = competing.iter().copied().filter(|&index| index != winner);
        let (mut copies, beaten): (Vec<_>, Vec<_>) =
            others.partition(|&index| self.scripts[index].digest == script.digest);
        for &index in &copies {
            self.lost.insert(index, LostBecause::Identical { file: file() });
        }
        for &index in &beaten {
            self.lost.insert(index, LostBecause::Beaten { file: file(), grounds: grounds.clone() });
        }

        // The same script in two sibling folders may be two students' work, so it gets a note.
        copies.retain(|&index| {
            let SubmittedScript { arrival, file, .. } = &self.scripts[index];
            (arrival.download, &arrival.version)
                == (script.arrival.download, &script.arrival.version)
                && lies_outside_the_folder_of(&script.file, file)
        });
        if !copies.is_empty() {
            self.remark(ChoiceNote::SameInOtherFolder { file: file(), copies: self.list(&copies) });
        }
        if !beaten.is_empty() {
            let (file, others) = (file(), self.list(&beaten));
            self.remark(match slot.map(described) {
                Some(game) => ChoiceNote::Graded { file, game, others, grounds },
                None => ChoiceNote::Shown { file, others, grounds },
            });
        }
        if script.is_renamed {
            self.remark(ChoiceNote::Renamed { file: file() });
        }
        let version = script.arrival.version.as_ref();
        let is_newer = |it: &Arrival| {
            let is_as_late = (self.is_late)(it, slot) == (self.is_late)(&script.arrival, slot);
            is_as_late && it.version.is_some() && follows(it, &script.arrival)
        };
        if version.is_some_and(|it| matches!(it.series, UploadSeries::Assignment(_)))
            && self.arrivals.iter().any(is_newer)
            && !script.is_picked_for(slot)
        {
            self.remark(ChoiceNote::EarlierAttempt { file: file() });
        }
    }

    fn remark(&mut self, note: ChoiceNote) {
        let note = note.into();
        self.selection.remarks.extend((!self.selection.remarks.contains(&note)).then_some(note));
    }

    fn list(&self, indices: &[usize]) -> Message {
        few_names(indices.iter().map(|&index| &self.scripts[index].shown))
    }

    fn finish(mut self) -> Selection {
        let chosen = self.selection.choices.iter().flat_map(|it| it.script.as_ref().ok());
        // Compare by path and digest, so that a chosen file that a later download repeats is not
        // listed as passed over.
        let key = |index: usize| (&self.scripts[index].file, &self.scripts[index].digest);
        let chosen: Vec<_> =
            chosen.chain(&self.selection.without_a_game).map(|&it| key(it)).collect();
        for (index, reason) in self.lost.into_iter().filter(|it| !chosen.contains(&key(it.0))) {
            let kind = match reason {
                LostBecause::Tied { .. } => PassedOverKind::Problem,
                _ => PassedOverKind::Script,
            };
            self.selection.passed_over.push(PassedOver::new(
                &self.scripts[index].shown,
                kind,
                reason,
            ));
        }
        self.selection
    }
}

fn lies_outside_the_folder_of(file: &str, other: &str) -> bool {
    file.rfind('/').is_some_and(|slash| !other.starts_with(&file[..=slash]))
}

//! The hand-ins that count, and what each of their files is under this assignment.

use std::sync::Arc;

use jiff::civil::DateTime;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::classroom::doubt::Doubt;
use crate::classroom::intake::names::{self, FileRole};
use crate::classroom::intake::{
    ChosenFor, Contents, Digest, FileKind, HandIn, IgnoredAs, LmsStatus, StoredBytes,
    SubmittedFile, UnreadableUpload, UploadVersion,
};
use crate::classroom::record::{ClassRecord, OldResults};
use crate::games::{GameFamily, Verdict};
use crate::language::Language;
use crate::scoring::assignment::Assignment;
use crate::scoring::shipped::is_starter;
use crate::scoring::slot::Slot;
use crate::scoring::slot::exercise_of;
use crate::scoring::slot::without_word;
use crate::script::{Source, games_mentioned, lexer};
use crate::storage::encoding::decode_lines;

/// The first line of the feedback that Canvas returns under the name of the student's script.
pub(crate) const FEEDBACK_MARK: &str = "// ======== 作戦 Sakusen ========";

#[derive(Clone, Debug)]
pub(super) struct Received {
    pub(super) hand_in: HandIn,
    /// The number of its download among those that count, from 1.
    pub(super) download: usize,
    /// Set if it is unclear whose it is, or which assignment it is for.
    pub(super) doubt: Option<Doubt>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Timing {
    OnTime,
    Late,
    /// There is a late penalty, and the download does not show whether the work was late.
    Unclear,
}

/// When a file came, and in which state.
#[derive(Clone, Debug)]
pub(crate) struct Arrival {
    pub(super) download: usize,
    pub(super) version: Option<UploadVersion>,
    pub(super) timing: Timing,
    pub(super) is_draft: bool,
}

#[derive(Clone, Debug)]
pub(crate) struct SubmittedScript {
    /// The file's path in the download.
    pub(crate) file: String,
    /// The path to show, which the marks file also accepts. If the student has two scripts with the
    /// same path, it ends in `#` and the download's number.
    pub(crate) shown: String,
    /// What the student called it.
    pub(super) own_name: String,
    /// The digest of the bytes that are graded.
    pub(crate) digest: Digest,
    /// The script's contents. `None` if they were not kept.
    pub(super) bytes: Option<StoredBytes>,
    /// Its stored results, if its bytes were not kept and the results are for this assignment.
    pub(crate) old_results: Option<Arc<OldResults>>,
    pub(super) games: Vec<GameFamily>,
    /// The assignment's files that it is named after, or was picked as.
    pub(super) exercises: Vec<String>,
    /// Whether the script may be used only for its `games` and `exercises`, and for no other slot.
    pub(super) is_chosen_already: bool,
    /// Whether it was recognised as a script by its contents, and not by a `.rhai` extension.
    pub(super) is_renamed: bool,
    pub(crate) is_starter: bool,
    /// The slots that the teacher has picked it for. An item of `None` means every slot that it
    /// fits.
    pub(super) picked_for: Vec<Option<Slot>>,
    pub(super) arrival: Arrival,
}

impl SubmittedScript {
    pub(crate) fn bytes(&self) -> std::io::Result<Vec<u8>> {
        self.bytes.as_ref().ok_or(std::io::ErrorKind::NotFound)?.read()
    }

    /// Whether the two are one file of one download, which two students may share.
    pub(crate) fn is_same_upload(&self, other: &SubmittedScript) -> bool {
        let key = |it: &SubmittedScript| (it.arrival.download, it.file.clone(), it.digest.clone());
        key(self) == key(other)
    }

    pub(super) fn is_picked_for(&self, slot: Option<&Slot>) -> bool {
        self.picked_for.iter().any(|it| it.is_none() || it.as_ref() == slot)
    }
}

/// A report, a picture or another file that is no script.
#[derive(Clone, Debug)]
pub(crate) struct Document {
    pub(crate) file: String,
    pub(crate) own_name: String,
    /// `None` if it was not kept.
    pub(crate) contents: Option<(Digest, StoredBytes)>,
}

pub(super) enum SortedFile {
    Script(Box<SubmittedScript>),
    Document(Document),
    Ignored(IgnoredAs),
    Unread(UnreadableUpload),
}

/// The hand-ins of each download that counts. A hand-in is left out if a later run read the same
/// files as someone else's, as happens when the teacher corrects the layout or gives a roster.
pub(super) fn counted(record: &ClassRecord, sorter: &FileSorter) -> Vec<Vec<Received>> {
    let downloads: Vec<_> = record.counted().collect();
    let (mut later_files, mut later_owners) = (FxHashSet::default(), FxHashSet::default());
    let mut all = Vec::new();
    for (place, download) in downloads.into_iter().enumerate().rev() {
        let is_read_again = |it: &HandIn| {
            let is_later = |file: &SubmittedFile| later_files.contains(&file_key(it, file));
            !it.files.is_empty()
                && it.files.iter().all(is_later)
                && !later_owners.contains(&owner_key(it))
        };
        let receive = |it: &HandIn| {
            let mut hand_in = it.clone();
            hand_in.files.iter_mut().for_each(|file| sorter.find_exercise(file));
            Received { hand_in, download: place + 1, doubt: None }
        };
        all.push(download.hand_ins.iter().filter(|it| !is_read_again(it)).map(receive).collect());
        for it in download.hand_ins.iter().filter(|_| place > 0) {
            later_files.extend(it.files.iter().map(|file| file_key(it, file)));
            later_owners.insert(owner_key(it));
        }
    }
    all.reverse();
    all
}

fn file_key(hand_in: &HandIn, file: &SubmittedFile) -> (String, String, Option<Digest>) {
    (hand_in.source.clone(), file.path.clone(), file.digest().cloned())
}

fn owner_key(it: &HandIn) -> (String, String, Option<String>) {
    (it.source.clone(), it.owner.name.clone(), it.owner.id.clone())
}

/// Classifies each file, for one assignment, as a script, a document or something to ignore.
pub(super) struct FileSorter<'a> {
    /// Empty unless the assignment names files or has games from rules files.
    pub(super) slots: Vec<Slot>,
    assignment: &'a Assignment,
    contents: &'a Contents,
    starters: Vec<Source>,
    old_results: FxHashMap<(&'a str, &'a Digest), &'a OldResults>,
    assignment_hash: String,
}

impl<'a> FileSorter<'a> {
    pub(super) fn new(record: &'a ClassRecord, assignment: &'a Assignment) -> Self {
        let has_own_slots = assignment.names_files() || assignment.rules_files().next().is_some();
        FileSorter {
            slots: if has_own_slots { assignment.slots() } else { Vec::new() },
            assignment,
            contents: &record.contents,
            starters: assignment.starters(Language::English),
            old_results: record
                .old_results
                .iter()
                .map(|it| ((&*it.file, &it.digest), it))
                .collect(),
            assignment_hash: assignment.hash(),
        }
    }

    /// Reclassifies a text file as a script if it is named after an exercise or a game, and defines
    /// a function.
    fn find_exercise(&self, file: &mut SubmittedFile) {
        let FileKind::Document(Some(digest)) = &file.kind else { return };
        let stem = names::plain_stem(&file.own_name);
        let is_named = exercise_of(&file.own_name, &self.slots).is_some()
            || self.slots.iter().any(|slot| without_word(&stem, slot.usual_stem()).is_some())
            || GameFamily::ALL.iter().any(|game| without_word(&stem, game.keyword()).is_some());
        let defines_a_function = || {
            let text = decode_lines(&self.contents.get(digest)?.read().ok()?)?;
            let words: Vec<&str> = lexer::code(&text).map(|token| token.text).collect();
            Some(words.windows(3).any(|it| it[0] == "fn" && it[2] == "("))
        };
        if names::is_text_file(&file.own_name) && is_named && defines_a_function() == Some(true) {
            file.kind =
                FileKind::Script { digest: digest.clone(), is_cut: false, chosen_for: None };
        }
    }

    pub(super) fn arrival(&self, Received { hand_in, download, .. }: &Received) -> Arrival {
        let timing = match timing(hand_in, self.assignment.due) {
            Timing::Unclear if self.assignment.late_penalty.is_none_or(|it| it == 0.0) => {
                Timing::OnTime
            }
            timing => timing,
        };
        let is_draft = hand_in.status == Some(LmsStatus::Draft);
        Arrival { download: *download, version: hand_in.version.clone(), timing, is_draft }
    }

    pub(super) fn sort(&self, file: &SubmittedFile, arrival: &Arrival) -> SortedFile {
        match &file.kind {
            FileKind::Ignored(reason) => SortedFile::Ignored(*reason),
            FileKind::Unread(cause) => SortedFile::Unread(cause.clone()),
            FileKind::Document(digest) => SortedFile::Document(Document {
                file: file.path.clone(),
                own_name: file.own_name.clone(),
                contents: digest
                    .as_ref()
                    .and_then(|it| Some((it.clone(), self.contents.get(it)?.clone()))),
            }),
            FileKind::Script { digest, is_cut, chosen_for } => {
                self.script(file, digest, *is_cut, chosen_for.clone(), arrival)
            }
        }
    }

    fn script(
        &self,
        file: &SubmittedFile,
        digest: &Digest,
        is_cut: bool,
        mut chosen_for: Option<ChosenFor>,
        arrival: &Arrival,
    ) -> SortedFile {
        let mut kept = self.contents.get(digest).cloned();
        let bytes = match kept.as_ref().map(StoredBytes::read).transpose() {
            Ok(bytes) => bytes.unwrap_or_default(),
            Err(_) => return SortedFile::Unread(UnreadableUpload::NotKept),
        };
        if String::from_utf8_lossy(&bytes[..bytes.len().min(64)]).contains(FEEDBACK_MARK) {
            return SortedFile::Ignored(IgnoredAs::Feedback);
        }
        // Students get the rules file beside their starter, and some hand in the whole folder.
        if is_a_rules_file(&bytes) {
            let (file, own_name) = (file.path.clone(), file.own_name.clone());
            let contents = kept.map(|it| (digest.clone(), it));
            return SortedFile::Document(Document { file, own_name, contents });
        }
        // The file was cut at a size limit that has since been raised, so the kept part must not be
        // graded.
        kept.take_if(|_| {
            is_cut && bytes.len() as u64 <= self.assignment.conditions.limits.source_bytes
        });
        let old = self.old_results.get(&(&*file.path, digest)).filter(|_| kept.is_none());
        chosen_for = chosen_for.or(old.map(|it| self.taken_with(it)));
        let (is_chosen_already, mentioned) = (chosen_for.is_some(), games_mentioned(&bytes));
        let ChosenFor { games, exercises } = chosen_for.unwrap_or_else(|| ChosenFor {
            games: mentioned,
            exercises: Vec::from_iter(exercise_of(&file.own_name, &self.slots).map(String::from)),
        });
        let old = old.filter(|it| it.assignment_hash == self.assignment_hash);
        SortedFile::Script(Box::new(SubmittedScript {
            file: file.path.clone(),
            shown: file.path.clone(),
            own_name: file.own_name.clone(),
            digest: digest.clone(),
            is_renamed: kept.is_some() && names::role(file.name()) != FileRole::Script,
            bytes: kept,
            old_results: old.map(|&it| Arc::new(it.clone())),
            games,
            exercises,
            is_chosen_already,
            is_starter: is_starter(&bytes, &self.starters),
            picked_for: Vec::new(),
            arrival: arrival.clone(),
        }))
    }

    /// The games and exercises that a script was graded for, judging by its stored results. If the
    /// results are for another assignment, all of them.
    fn taken_with(&self, old: &OldResults) -> ChosenFor {
        let is_taken = |name: &String| {
            old.assignment_hash != self.assignment_hash
                || old.tests.iter().any(|it| {
                    it.name == *name && (it.verdict != Verdict::Missing || self.slots.is_empty())
                })
        };
        let slots =
            self.assignment.tests.iter().filter(|it| is_taken(&it.name)).map(|it| it.slot());
        let (open, named): (Vec<Slot>, Vec<Slot>) = slots.partition(|it| it.file.is_none());
        ChosenFor {
            games: open.into_iter().map(|it| it.game).collect(),
            exercises: named.into_iter().filter_map(|it| it.file).collect(),
        }
    }
}

/// Whether it defines a game, and no strategy.
fn is_a_rules_file(bytes: &[u8]) -> bool {
    let text = decode_lines(bytes).unwrap_or_default();
    let declares = |keyword: &str, name: &str| {
        let words: Vec<&str> = lexer::code(&text).map(|token| token.text).collect();
        words.windows(2).any(|it| it == [keyword, name])
    };
    text.contains("WIDTHS")
        && declares("const", "WIDTHS")
        && declares("fn", "legal_moves")
        && games_mentioned(bytes).is_empty()
}

fn timing(hand_in: &HandIn, due: Option<DateTime>) -> Timing {
    let late = |due: DateTime| hand_in.times.iter().filter(|&&time| time > due).count();
    let by_the_clock = due.filter(|_| !hand_in.times.is_empty()).map(|due| match late(due) {
        0 => Timing::OnTime,
        count if count == hand_in.times.len() => Timing::Late,
        _ => Timing::Unclear,
    });
    match hand_in.status {
        _ if hand_in.is_declared_late => Timing::Late,
        Some(LmsStatus::Late) => Timing::Late,
        Some(LmsStatus::OnTime | LmsStatus::Draft) => Timing::OnTime,
        Some(LmsStatus::Unclear) => by_the_clock.unwrap_or(Timing::Unclear),
        None => by_the_clock.unwrap_or(Timing::OnTime),
    }
}

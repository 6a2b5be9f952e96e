//! The roster: who is in the class, and which person a name or an id refers to.

mod gradebook;
mod keys;
mod sheet;

use std::collections::BTreeSet;
use std::path::Path;

use rustc_hash::FxHashMap;
use serde::{Deserialize, Serialize};

use super::intake::Owner;
use crate::desktop::files;
use crate::language::Result;
use crate::text::with_id;
pub use gradebook::{AssignmentColumn, GradebookColumn};
use keys::{in_usual_kanji, name_keys};
pub use keys::{keys_within, name_key, name_words};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Person {
    pub name: String,
    pub other_names: Vec<String>,
    /// One for each column of ids in the roster, so some may be empty.
    pub ids: Vec<String>,
    /// Whether the person's work was late. `None` unless the roster is manaba's list, which says
    /// so.
    pub late: Option<bool>,
    /// What Canvas's gradebook holds for each of its assignments.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub grades: Vec<String>,
}

impl Person {
    pub fn number(&self) -> Option<&str> {
        self.ids.iter().map(String::as_str).find(|id| !id.is_empty())
    }

    pub fn described(&self) -> String {
        with_id(&self.name, self.number())
    }

    /// Whether some word of one of their names is in this text. `None` if the roster has no name
    /// for them but an id.
    pub fn is_named_in(&self, text: &str) -> Option<bool> {
        let (text, names) = (name_key(text), self.other_names.iter().chain([&self.name]));
        let mut words = names.flat_map(|it| name_words(it)).filter(|it| it.len() > 1);
        (!self.ids.contains(&self.name)).then(|| words.any(|word| text.contains(&word)))
    }
}

/// A set of indices into the roster.
pub type People = BTreeSet<usize>;

/// All that a roster's file says.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct RosterSheet {
    pub people: Vec<Person>,
    pub assignments: Vec<GradebookColumn>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(from = "RosterSheet", into = "RosterSheet")]
pub struct Roster {
    pub sheet: RosterSheet,
    by_id: FxHashMap<String, People>,
    by_name: FxHashMap<String, People>,
    by_name_in_usual_kanji: FxHashMap<String, People>,
    by_first_word: FxHashMap<String, People>,
}

impl From<RosterSheet> for Roster {
    fn from(sheet: RosterSheet) -> Roster {
        let people = &sheet.people;
        let (mut by_id, mut by_name) =
            (FxHashMap::<_, People>::default(), FxHashMap::<_, People>::default());
        for (place, person) in people.iter().enumerate() {
            // If an id is an email address, a file's name may hold only the part before the `@`.
            let ids =
                person.ids.iter().flat_map(|id| [id.as_str(), id.split('@').next().unwrap_or(id)]);
            for key in ids.map(name_key).filter(|key| !key.is_empty()) {
                by_id.entry(key).or_default().insert(place);
            }
            for key in person.other_names.iter().chain([&person.name]).flat_map(|it| name_keys(it))
            {
                by_name.entry(key).or_default().insert(place);
            }
        }
        let mut by_name_in_usual_kanji = FxHashMap::<_, People>::default();
        for (key, people) in &by_name {
            by_name_in_usual_kanji.entry(in_usual_kanji(key)).or_default().extend(people);
        }
        let mut by_first_word = FxHashMap::<_, People>::default();
        for (place, person) in people.iter().enumerate() {
            let first = name_words(&person.name).into_iter().next().unwrap_or_default();
            by_first_word.entry(first).or_default().insert(place);
        }
        Roster { sheet, by_id, by_name, by_name_in_usual_kanji, by_first_word }
    }
}

impl From<Roster> for RosterSheet {
    fn from(roster: Roster) -> RosterSheet {
        roster.sheet
    }
}

impl Roster {
    pub fn read(path: &Path) -> Result<Roster> {
        sheet::read(path).map(Roster::from)
    }

    /// Also accepts, for each id, the names that an earlier roster had, so that files matched by
    /// those names stay matched. A name that now belongs to somebody else is dropped.
    pub fn with_names_of(self, earlier: &Roster) -> Roster {
        let mut sheet = self.sheet.clone();
        for person in &mut sheet.people {
            let Ok(was) = only(earlier.with_id(person.number())) else { continue };
            let was = &earlier.people()[was];
            let names = was.other_names.iter().chain([&was.name]);
            let is_free =
                |name: &&String| self.with_name(name).is_empty() && !was.ids.contains(name);
            person.other_names.extend(names.filter(is_free).cloned());
        }
        sheet.into()
    }

    pub fn of_people(people: Vec<Person>) -> Roster {
        RosterSheet { people, assignments: Vec::new() }.into()
    }

    pub fn people(&self) -> &[Person] {
        &self.sheet.people
    }

    pub fn column_of(&self, title: &str) -> AssignmentColumn {
        AssignmentColumn::among(&self.sheet.assignments, title)
    }

    /// Whether a roster at this path may be part of the download, and so must not be skipped in it.
    /// That is true of manaba's list, which shows the layout, and of a zip that holds the list.
    pub fn is_in_download(path: &Path) -> bool {
        files::has_ending(path, "zip")
            || path.file_stem().is_some_and(|it| it.eq_ignore_ascii_case("reportlist"))
    }

    /// The one person with this id or name.
    pub fn called(&self, who: &str) -> Option<usize> {
        only(&self.with_id(Some(who)) | &self.with_name(who)).ok()
    }

    /// Whether a plain file or folder, which no LMS named, belongs to one person on the roster.
    pub fn lists(&self, name: &str, place: &str) -> bool {
        self.owner_of(&Owner { name: name.into(), ..Owner::default() }, place).is_ok()
    }

    /// The index of the person who owns the entry at `place` in a download. If there is not exactly
    /// one, the error holds all the people who match equally well.
    pub fn owner_of(&self, owner: &Owner, place: &str) -> Result<usize, People> {
        only(match owner.is_labelled() {
            true => self.fitting_label(owner),
            false => Some(self.fitting_text(&owner.name))
                .filter(|it| !it.is_empty())
                .unwrap_or_else(|| self.fitting_text(place.rsplit_once('/').unwrap_or_default().0)),
        })
    }

    pub fn with_id(&self, id: Option<&str>) -> People {
        found(&self.by_id, id.map(name_key).as_slice())
    }

    pub fn with_name(&self, name: &str) -> People {
        found(&self.by_name, &[name_key(name)])
    }

    /// The people whose names are in the text, allowing for variant kanji or an extra middle name.
    pub fn resembling(&self, text: &str) -> People {
        let (known, words) = (&self.by_name_in_usual_kanji, name_words(text));
        let has_whole_name = |person: &usize| {
            let own = name_words(&self.people()[*person].name);
            own.len() > 1 && own.iter().all(|word| words.contains(word))
        };
        let mut people =
            found(known, &keys_within(&in_usual_kanji(text), |key| known.contains_key(key)));
        people.extend(found(&self.by_first_word, &words).into_iter().filter(has_whole_name));
        people
    }

    /// The people who match an owner that an LMS named. A name is trusted over an id, since the
    /// LMS's id may equal someone else's student number.
    fn fitting_label(&self, download: &Owner) -> People {
        let name = [name_key(&download.name)];
        let by_name = &found(&self.by_name, &name) | &found(&self.by_id, &name);
        let by_id = self.with_id(download.id.as_deref());
        let by_number = self.with_id(download.number.as_deref());
        [&by_name & &by_number, &by_name & &by_id, by_name, by_number, by_id]
            .into_iter()
            .find(|it| !it.is_empty())
            .unwrap_or_default()
    }

    /// The people whose name or id occurs in the text. A number decides between people of the same
    /// name. If a number and a name disagree, everyone who matches either is returned.
    fn fitting_text(&self, text: &str) -> People {
        let keys =
            keys_within(text, |key| self.by_id.contains_key(key) || self.by_name.contains_key(key));
        // Google Forms ends a file's name with ` - ` and the full name. A match with only the end
        // of that name is rejected, so that "Mary Ann Lee" is not taken for "Ann Lee".
        if let ([key], Some((_, ending))) = (&keys[..], text.rsplit_once(" - "))
            && !self.by_id.contains_key(key)
            && name_key(ending).find(key).is_some_and(|at| at > 0 && ending.is_ascii())
        {
            return People::new();
        }
        let each = keys.chunks(1).map(|key| &found(&self.by_id, key) | &found(&self.by_name, key));
        let agreed = each.clone().reduce(|a, b| &a & &b).filter(|it| !it.is_empty());
        agreed.unwrap_or_else(|| each.flatten().collect())
    }
}

fn found(index: &FxHashMap<String, People>, keys: &[String]) -> People {
    keys.iter().filter_map(|key| index.get(key)).flatten().copied().collect()
}

fn only(people: People) -> Result<usize, People> {
    people.first().copied().filter(|_| people.len() == 1).ok_or(people)
}

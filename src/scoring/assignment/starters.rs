//! Starters: the scripts that students are given to begin from.

use super::Assignment;
use crate::games::GameFamily;
use crate::language::{Language, Message, messages};
use crate::scoring::shipped::{self, starter_text};
use crate::scoring::slot::Slot;
use crate::script::Source;
use crate::text::commented;

messages! {
    enum StarterText in "starter-" { JumpLegend, RulesLegend, NumeronLegend }
}

impl Assignment {
    /// The starters that the assignment names, and a default one for each slot that they do not
    /// cover.
    pub fn starters(&self, language: Language) -> Vec<Source> {
        let named = self.materials.starters.iter().map(|it| shipped::translated(it, language));
        let mut starters: Vec<Source> = named.collect();
        for slot in self.slots() {
            let name = slot.file_name();
            let is_named = |it: &Source| it.name.eq_ignore_ascii_case(&name);
            if slot.file.is_some() && !starters.iter().any(is_named) {
                starters.push(Source::new(&name, &self.blank(&slot, language)));
            } else if slot.file.is_none() && self.materials.starters.is_empty() {
                starters.push(match slot.is_strategy_file {
                    true => shipped::strategy_starter(language),
                    false => Source::new(&name, starter_text(slot.game, language)),
                });
            }
        }
        starters
    }

    /// Whether a script is one of its starters, in which only comments and layout have changed.
    pub fn is_starter(&self, text: &str) -> bool {
        self.starters(Language::English).iter().any(|it| shipped::is_same_code(&it.text, text))
    }

    /// A generated starter for `slot`: the hints of its visible tests as comments, and then an
    /// entry function that only returns -1.
    fn blank(&self, slot: &Slot, language: Language) -> String {
        let tests = self.tests.iter().filter(|test| test.slot() == *slot && !test.hidden);
        let mut notes: Vec<Message> = tests.filter_map(|test| test.hint.clone()).collect();
        notes.push(match slot.game {
            GameFamily::Board if self.conditions_for(slot).rules.is_jump() => {
                StarterText::JumpLegend.into()
            }
            GameFamily::Board => StarterText::RulesLegend.into(),
            GameFamily::Numeron => StarterText::NumeronLegend.into(),
        });
        let notes = Message::joined(notes, Message::verbatim("\n\n")).text(language);
        let (function, parameters) = slot.game.entry();
        let heading = commented("//", &notes);
        format!("{heading}fn {function}({}) {{\n    -1\n}}\n", parameters.join(", "))
    }
}

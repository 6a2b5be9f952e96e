//! A name for each player that no other player has.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::games::Fault;
use crate::jobs::PlayerSpec;
use crate::language::Message;
use crate::scoring::assignment::one_spelling;
use crate::storage::digest;

/// Aliases: the form that JSON, CSV and English pages use, and the form for Japanese pages.
const ANIMALS: [(&str, &str); 24] = [
    ("Kitsune", "キツネ"),
    ("Tanuki", "タヌキ"),
    ("Usagi", "ウサギ"),
    ("Kuma", "クマ"),
    ("Saru", "サル"),
    ("Shika", "シカ"),
    ("Tsuru", "ツル"),
    ("Kame", "カメ"),
    ("Neko", "ネコ"),
    ("Risu", "リス"),
    ("Kujira", "クジラ"),
    ("Iruka", "イルカ"),
    ("Fukurou", "フクロウ"),
    ("Suzume", "スズメ"),
    ("Tsubame", "ツバメ"),
    ("Kaeru", "カエル"),
    ("Tora", "トラ"),
    ("Kirin", "キリン"),
    ("Hitsuji", "ヒツジ"),
    ("Ookami", "オオカミ"),
    ("Rakko", "ラッコ"),
    ("Kamome", "カモメ"),
    ("Hotaru", "ホタル"),
    ("Tonbo", "トンボ"),
];

/// A player, before its script is known to load.
pub struct NamedPlayer {
    pub name: String,
    /// Where its script came from; empty if it has none.
    pub file: String,
    pub spec: Result<PlayerSpec, Fault>,
}

/// A unique name for each player. Players who share a name get their file's path added, and then a
/// number if the paths are the same too.
pub fn distinct(players: &[NamedPlayer]) -> Vec<String> {
    let mut uses: FxHashMap<String, usize> = FxHashMap::default();
    for player in players {
        *uses.entry(one_spelling(&player.name)).or_default() += 1;
    }
    let with_file = |NamedPlayer { name, file, .. }: &NamedPlayer| {
        let is_shared = uses[&one_spelling(name)] > 1 && !file.is_empty();
        if is_shared { format!("{name} ({file})") } else { name.clone() }
    };
    let mut taken = FxHashSet::default();
    let with_number = |name: String| {
        let numbered = (2..).map(|number| format!("{name} #{number}"));
        let mut choices = std::iter::once(name.clone()).chain(numbered);
        choices.find(|choice| taken.insert(one_spelling(choice))).expect("numbers never run out")
    };
    players.iter().map(with_file).map(with_number).collect()
}

/// Renames and reorders the players, and gives each alias with its real name. An alias depends on
/// the script too, so classmates cannot work it out, and the same files give the same aliases.
pub fn give_aliases(players: &mut Vec<NamedPlayer>) -> Vec<[String; 2]> {
    let mut named: Vec<_> = distinct(players).into_iter().zip(players.drain(..)).collect();
    named.sort_by_cached_key(|(name, it)| digest::word_of(&(name, &it.spec)));
    let mut key = Vec::new();
    for (index, (name, player)) in named.into_iter().enumerate() {
        let alias = match (ANIMALS[index % ANIMALS.len()].0, index / ANIMALS.len()) {
            (animal, 0) => animal.to_owned(),
            (animal, round) => format!("{animal} {}", round + 1),
        };
        key.push([alias.clone(), name]);
        players.push(NamedPlayer { name: alias, ..player });
    }
    key.sort_by(|a, b| a[1].cmp(&b[1]));
    key
}

/// An alias in the reader's language. Any other name, such as an opponent's, stays as it is.
pub fn shown_alias(alias: &str) -> Message {
    let japanese = ANIMALS
        .iter()
        .find_map(|(animal, japanese)| Some(format!("{japanese}{}", alias.strip_prefix(animal)?)));
    japanese.map_or_else(|| Message::verbatim(alias), |it| Message::translated(alias, &it))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::GameFamily;

    #[test]
    fn only_a_shared_name_changes() {
        let players = [("a", "x/a"), ("b", "b"), ("a", "y/a"), ("a", "y/a"), ("a", "")];
        let players = players.map(|(name, file)| NamedPlayer {
            name: name.into(),
            file: file.into(),
            spec: Ok(PlayerSpec::usual_opponent(GameFamily::Board)),
        });
        assert_eq!(distinct(&players), ["a (x/a)", "b", "a (y/a)", "a (y/a) #2", "a"]);
    }
}

//! The assignment that `init --rules` writes. Each test's `none` and `full` come from a survey,
//! which measures how well some simple strategies play the game.

use super::measure::shares_of_a_hundred;
use super::written::FORMAT;
use crate::games::board::{GameInfo, Opponent};
use crate::games::rules::Baseline;
use crate::jobs::survey::{Pairing, WidthSurvey};
use crate::language::{Language, Message, messages};
use crate::scoring::calibration::Scale;
use crate::text::{commented, percent};

messages! {
    enum Comment in "calibrated-" {
        Heading { rules: String },
        Task { game: Message },
        OtherKeys,
        Seed,
        Withheld,
        Scales,
        OnlyLegalMoves,
        Exact { random: String, lowest: String, look_ahead: String, best: String },
        Sampled { random: String, lowest: String, look_ahead: String },
    }
}

pub struct CalibratedAssignment<'a> {
    pub info: &'a GameInfo,
    /// The rules file's path, relative to the assignment's folder.
    pub rules: &'a str,
    pub surveys: &'a [WidthSurvey],
    pub seed: u64,
}

impl CalibratedAssignment<'_> {
    /// The surveyed pairings against `random` and `expert` in which a good strategy scores clearly
    /// more than a trivial one, each with its scale.
    fn pairings(&self) -> impl Iterator<Item = (&Pairing, Scale)> {
        let all = self.surveys.iter().flat_map(|it| &it.pairings);
        all.filter(|it| it.opponent != Opponent::Perfect)
            .filter_map(|it| Some((it, Scale::of(it)?)))
    }

    /// Whether any test measures playing strength. If none does, the tests ask only for legal
    /// moves.
    pub fn tests_skill(&self) -> bool {
        self.pairings().next().is_some()
    }

    /// The file's text, with comments in this language.
    pub fn to_toml(&self, language: Language) -> String {
        let comment = |it: Comment| commented("#", &Message::from(it).text(language));
        let string = |text: &str| toml::Value::from(text).to_string();
        let in_both = |key: &str, words: Message| {
            let [english, japanese] =
                [Language::English, Language::Japanese].map(|it| string(&words.text(it)));
            match english == japanese {
                true => format!("{key} = {english}\n"),
                false => format!("{key} = {english}\n{key}_ja = {japanese}\n"),
            }
        };
        let title = || self.info.title.clone();
        let (game, seed) = (string(self.rules), self.seed);

        let test = |keys: String| format!("[[test]]\ngame = {game}\n{keys}");
        let of_pairing = |(pairing, Scale { none, full }): (&Pairing, Scale)| {
            let (opponent, seat) = (pairing.opponent.name(), pairing.seat);
            let (width, order) = (seat.width, seat.order);
            let seat = format!("opponent = \"{opponent}\"\nwidth = {width}\nseat = \"{order}\"\n");
            let scale = format!("none = {none:?}\nfull = {full:?}\n");
            [comment(figures(pairing)), test([seat, scale].concat())].concat()
        };
        let of_width =
            |it: &WidthSurvey| test(format!("measure = \"legal\"\nwidth = {}\n", it.start.width()));
        let (about_tests, tests): (_, Vec<String>) = match self.tests_skill() {
            true => (Comment::Scales, self.pairings().map(of_pairing).collect()),
            false => (Comment::OnlyLegalMoves, self.surveys.iter().map(of_width).collect()),
        };

        let task = self
            .tests_skill()
            .then(|| in_both("description", Comment::Task { game: title() }.into()));
        let mut text = [
            comment(Comment::Heading { rules: self.rules.to_owned() }),
            format!("format = {FORMAT}\n"),
            in_both("title", title()),
            task.unwrap_or_default(),
            "\n".to_owned(),
            comment(Comment::OtherKeys),
            "\n".to_owned(),
            comment(Comment::Seed),
            format!("seed = {seed}\n\n"),
            comment(Comment::Withheld),
            "withheld = []\n\n".to_owned(),
            comment(about_tests),
        ]
        .concat();
        for (test, points) in tests.iter().zip(shares_of_a_hundred(tests.len())) {
            text += &format!("\n{test}points = {points}\n");
        }
        text
    }
}

fn figures(pairing: &Pairing) -> Comment {
    let [random, lowest, look_ahead] = Baseline::ALL.map(|it| percent(pairing.results(it).score()));
    match pairing.best {
        Some(best) => Comment::Exact { random, lowest, look_ahead, best: percent(best) },
        None => Comment::Sampled { random, lowest, look_ahead },
    }
}

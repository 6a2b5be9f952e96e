//! Validates one `[[test]]` of an assignment. An error points to the key that is wrong.

use strum::VariantArray;
use toml::Spanned;

use super::scripts::{ScriptFinder, file_name};
use super::task_entry::TaskEntry;
use super::written::WrittenTest;
use super::{ManualTest, Measure, Test, one_spelling, titles};
use crate::games::board::{BoardRules, RulesFile};
use crate::games::{GameFamily, Limits};
use crate::language::{Message, messages};
use crate::storage::files::safe_name;
use crate::storage::versioned::{TomlError, likely_keyword, wrong};
use crate::text::harmless_line;

messages! {
    enum TestError in "assignment-" {
        NeedsGame,
        UnknownGame { name: String, near: Message },
        NoRulesFile { name: String },
        NeedsName,
        NeedsMeasure { known: Message },
        NeedsScale,
        MeasureOfOtherGame { game: GameFamily, known: Message },
        SeatOutsideJump,
        OpponentOutsideDuel,
        KeyOfOtherMeasure { key: String, measure: String },
        PointsOutOfRange,
        NotGuesses,
        NotAShare,
        FullMustBeLower,
        FullMustBeHigher,
        PublicWithoutScript,
        PublicAndHidden,
        BadFile,
    }
}

/// `None` unless its measure is `manual`.
pub fn manual_test(
    spanned: &Spanned<WrittenTest>,
    place: usize,
) -> Result<Option<ManualTest>, TomlError> {
    let entry = spanned.get_ref();
    if entry.measure.as_ref().map(Spanned::get_ref) != Some(&Measure::Manual) {
        return Ok(None);
    }
    refuse_other_keys(entry, Measure::Manual, None)?;
    let Some(name) = given_name(entry) else { return wrong(spanned, TestError::NeedsName) };
    let title = titles::title(&entry.title, &entry.title_ja, Message::verbatim(&name));
    Ok(Some(ManualTest {
        name,
        title,
        points: points(entry)?,
        hidden: entry.hidden == Some(true),
        place,
    }))
}

/// The test's family of games and, if it is on a board, which game.
pub fn game(
    entry: &Spanned<WrittenTest>,
    finder: &ScriptFinder,
) -> Result<(GameFamily, BoardRules), TomlError> {
    let Some(name) = &entry.get_ref().game else { return wrong(entry, TestError::NeedsGame) };
    let word = name.get_ref();
    if let Some(family) = GameFamily::from_keyword(word) {
        return Ok((family, BoardRules::Jump));
    }
    match finder.find(name, &Limits::default())? {
        Some(Ok(source)) => Ok((
            GameFamily::Board,
            BoardRules::File(RulesFile { name: file_name(word), text: source.text }),
        )),
        Some(Err(fault)) => wrong(name, fault.summary().clone()),
        None if let Some(text) = finder.kept_rules.get(word) => {
            finder.gone_rules.borrow_mut().insert(word.clone());
            let file = RulesFile { name: file_name(word), text: text.as_str().into() };
            Ok((GameFamily::Board, BoardRules::File(file)))
        }
        None if word.ends_with(".rhai") => {
            wrong(name, TestError::NoRulesFile { name: word.clone() })
        }
        None => {
            let near = likely_keyword(word, GameFamily::ALL.map(GameFamily::keyword));
            wrong(name, TestError::UnknownGame { name: word.clone(), near })
        }
    }
}

/// Validates an automatic test. With `names_its_rules`, its default name starts with its rules
/// file's name, so that tests of different board games get different names.
pub fn test(
    of: TaskEntry,
    game: GameFamily,
    names_its_rules: bool,
    place: usize,
) -> Result<Test, TomlError> {
    let (spanned, entry) = (of.entry, of.entry.get_ref());
    let measure = measure(spanned, game)?;
    refuse_other_keys(entry, measure, Some(game))?;
    let (task, usual_name) = of.task(measure, game)?;
    let (points, (none, full)) = (points(entry)?, scale(spanned, measure)?);
    let (hidden, file) = (entry.hidden == Some(true), entry.file.as_ref().map(file).transpose()?);
    let public = entry.public.as_ref().filter(|it| *it.get_ref());
    match public {
        Some(key) if hidden => return wrong(key, TestError::PublicAndHidden),
        Some(key) if task.reference().is_some() => {
            return wrong(key, TestError::PublicWithoutScript);
        }
        _ => {}
    }
    let rules =
        of.rules.file().filter(|_| names_its_rules).map(|it| it.name.trim_end_matches(".rhai"));
    let prefix = file.as_deref().or(rules);
    let name = given_name(entry).unwrap_or_else(|| match prefix {
        Some(file) => format!("{file}: {usual_name}"),
        None => usual_name,
    });
    let generated = || titles::generated(&task, measure, prefix);
    let untitled = given_name(entry).map_or_else(generated, Message::from);
    Ok(Test {
        name,
        title: titles::title(&entry.title, &entry.title_ja, untitled),
        task,
        rules: of.rules.clone(),
        measure,
        points,
        none,
        full,
        hidden,
        file,
        public: public.is_some(),
        hint: titles::prose(&entry.hint, &entry.hint_ja),
        place,
        is_for_strategy_file: false,
        written_keys: entry.keys(),
    })
}

pub fn given_name(entry: &WrittenTest) -> Option<String> {
    let name = entry.name.as_ref().filter(|it| !it.trim().is_empty())?;
    Some(one_spelling(&harmless_line(name)))
}

fn measure(spanned: &Spanned<WrittenTest>, game: GameFamily) -> Result<Measure, TomlError> {
    let entry = spanned.get_ref();
    let measures = Measure::VARIANTS.iter().filter(|measure| measure.is_of(game));
    let known = Message::list(measures.map(Message::verbatim));
    match &entry.measure {
        Some(measure) if measure.get_ref().is_of(game) => Ok(*measure.get_ref()),
        Some(measure) => wrong(measure, TestError::MeasureOfOtherGame { game, known }),
        None if entry.cases.is_some() => Ok(Measure::Calls),
        None if entry.reference.is_some() => Ok(Measure::SameMoves),
        None if game == GameFamily::Board => Ok(Measure::Wins),
        None if entry.opponent.is_some() => Ok(Measure::Duel),
        None => wrong(spanned, TestError::NeedsMeasure { known }),
    }
}

/// Refuses a key that would have no effect with this measure, since it is most likely a mistake.
fn refuse_other_keys(
    entry: &WrittenTest,
    measure: Measure,
    game: Option<GameFamily>,
) -> Result<(), TomlError> {
    use Measure::*;
    let (is_on_a_board, has_scale) = (game == Some(GameFamily::Board), measure != Manual);
    let has_seat = is_on_a_board && measure != Calls;
    let first_answer = entry.answers.as_ref().and_then(|it| it.first());
    let keys = [
        ("width", entry.width.as_ref().map(Spanned::span), has_seat),
        ("start", entry.start.as_ref().map(Spanned::span), has_seat),
        ("seat", entry.seat.as_ref().map(Spanned::span), has_seat),
        (
            "opponent",
            entry.opponent.as_ref().map(Spanned::span),
            matches!(measure, Wins | Duel) || measure == Legal && is_on_a_board,
        ),
        (
            "reference",
            entry.reference.as_ref().map(Spanned::span),
            matches!(measure, SameMoves | Calls),
        ),
        (
            "answers",
            first_answer.map(Spanned::span),
            measure == SameMoves && entry.reference.is_none(),
        ),
        ("cases", entry.cases.as_ref().map(Spanned::span), measure == Calls),
        ("of", entry.of.as_ref().map(Spanned::span), measure == Varies),
        ("none", entry.none.as_ref().map(Spanned::span), has_scale),
        ("full", entry.full.as_ref().map(Spanned::span), has_scale),
    ];
    let mut unused =
        keys.into_iter().filter_map(|(key, span, is_used)| Some((key, span.filter(|_| !is_used)?)));
    let Some((key, span)) = unused.next() else { return Ok(()) };
    let cause = match (key, game) {
        ("width" | "seat" | "start", Some(GameFamily::Numeron)) => TestError::SeatOutsideJump,
        ("opponent", Some(GameFamily::Numeron)) => TestError::OpponentOutsideDuel,
        _ => TestError::KeyOfOtherMeasure { key: key.into(), measure: measure.to_string() },
    };
    Err(TomlError::at(span, cause))
}

fn points(entry: &WrittenTest) -> Result<f64, TomlError> {
    match *entry.points.get_ref() {
        points @ 0.0..=1e6 => Ok(super::two_places(points)),
        _ => wrong(&entry.points, TestError::PointsOutOfRange),
    }
}

/// Validates the `file` key, and removes `.rhai` from it. It must be safe as a file name, because
/// `init` and `export` create a file with that name.
fn file(name: &Spanned<String>) -> Result<String, TomlError> {
    let typed = one_spelling(name.get_ref().trim());
    let stem = typed.strip_suffix(".rhai").unwrap_or(&typed);
    let unspaced = stem.replace([' ', '.'], "_");
    if safe_name(&unspaced) == unspaced {
        Ok(stem.to_owned())
    } else {
        wrong(name, TestError::BadFile)
    }
}

/// The test's `none` and `full`: the results that earn no points and all the points.
fn scale(entry: &Spanned<WrittenTest>, measure: Measure) -> Result<(f64, f64), TomlError> {
    let bound = |value: &Option<Spanned<f64>>, default: f64| match value {
        None if measure.counts_guesses() => wrong(entry, TestError::NeedsScale),
        None => Ok(default),
        Some(value) => match (measure.counts_guesses(), *value.get_ref()) {
            (true, guesses @ 1.0..=50.0) => Ok(guesses),
            (true, _) => wrong(value, TestError::NotGuesses),
            (false, share @ 0.0..=1.0) => Ok(share),
            (false, _) => wrong(value, TestError::NotAShare),
        },
    };
    let (none, full) = (bound(&entry.get_ref().none, 0.0)?, bound(&entry.get_ref().full, 1.0)?);
    let (cause, is_better) = if measure.counts_guesses() {
        (TestError::FullMustBeLower, full < none)
    } else {
        (TestError::FullMustBeHigher, full > none)
    };
    let span = entry.get_ref().full.as_ref().map_or(entry.span(), Spanned::span);
    is_better.then_some((none, full)).ok_or_else(|| TomlError::at(span, cause))
}

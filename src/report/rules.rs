//! The survey of a rules file.

use super::{Document, Table, Tone, cells};
use crate::games::board::{Colour, Value};
use crate::games::rules::Baseline;
use crate::games::{Order, Results};
use crate::jobs::survey::{Solution, WidthSurvey};
use crate::language::{Message, messages};
use crate::scoring::calibration::Concern;
use crate::text::percent;

messages! {
    enum SurveyColumn in "survey-column-" { Against, Seat, Random, Lowest, LookAhead, Best }

    enum SurveyText in "survey-" {
        Heading { game: Message, width: usize },
        Size { positions: usize, turns: usize },
        FirstWins { turns: usize },
        SecondWins { turns: usize },
        Drawn,
        IfStarts { side: Colour, value: Message },
        TooLarge { cause: Message },
        Estimate { share: String, games: u64 },
        SkillIsUseless,
        LookAheadSuffices,
        Hopeless { seat: Order },
        NoConcern,
        BestUnknown,
        Legend,
    }
}

pub fn report(game: &Message, surveys: &[WidthSurvey]) -> Document {
    let mut document = Document::default();
    for survey in surveys {
        let width = survey.start.width().cells();
        document.heading(SurveyText::Heading { game: game.clone(), width });
        document.board(survey.start);
        document.text(match &survey.solution {
            Ok(solution) => solved(solution),
            Err(cause) => SurveyText::TooLarge { cause: cause.clone() }.into(),
        });
        document.table(table(survey));
        let concerns = Concern::all_of(survey);
        match (concerns.is_empty(), &survey.solution) {
            (true, Ok(_)) => document.say(Tone::Good, SurveyText::NoConcern),
            (true, Err(_)) => document.text(SurveyText::BestUnknown),
            (false, _) => {}
        }
        concerns.into_iter().for_each(|it| document.say(Tone::Bad, in_words(it)));
    }
    if !surveys.is_empty() {
        document.aside(SurveyText::Legend);
    }
    document
}

fn in_words(concern: Concern) -> SurveyText {
    match concern {
        Concern::SkillIsUseless => SurveyText::SkillIsUseless,
        Concern::LookAheadSuffices => SurveyText::LookAheadSuffices,
        Concern::Hopeless(seat) => SurveyText::Hopeless { seat },
    }
}

fn solved(&Solution { positions, longest_game, values: [black, white] }: &Solution) -> Message {
    let in_words = |value| match value {
        Value::Win(turns) => SurveyText::FirstWins { turns: turns.into() },
        Value::Draw => SurveyText::Drawn,
        Value::Loss(turns) => SurveyText::SecondWins { turns: turns.into() },
    };
    let if_starts = |side, value| SurveyText::IfStarts { side, value: in_words(value).into() };
    let values = match black == white {
        true => vec![in_words(black)],
        false => vec![if_starts(Colour::Black, black), if_starts(Colour::White, white)],
    };
    Message::lines([SurveyText::Size { positions, turns: longest_game }].into_iter().chain(values))
}

fn table(survey: &WidthSurvey) -> Table {
    use SurveyColumn::*;
    let mut table = Table::new([Against, Seat, Random, Lowest, LookAhead, Best]);
    let score = |results: &Results| match (percent(results.score()), results.games) {
        (share, None) => Message::from(share),
        (share, Some(games)) => SurveyText::Estimate { share, games }.into(),
    };
    for pairing in &survey.pairings {
        let [random, lowest, look_ahead] = Baseline::ALL.map(|it| score(pairing.results(it)));
        let (opponent, order) = (pairing.opponent.name().to_owned(), pairing.seat.order);
        table.row(cells![opponent, order, random, lowest, look_ahead, pairing.best.map(percent)]);
    }
    table
}

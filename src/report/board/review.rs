//! Why games on a board were lost.

use super::game::{Stone, moves, players, turn};
use crate::games::board::review::{BoardReview, Choice, MatchReview, Mistake, SeatReview};
use crate::games::board::{Line, Opponent, Ply, Value};
use crate::games::{Outcome, Results};
use crate::language::{Message, messages};
use crate::report::diagram::{Diagram, Slide, Slides};
use crate::report::matches::{self, MatchColumn};
use crate::report::narration::ending;
use crate::report::{Block, Document, Table, Tone, cells, player_name};
use crate::text::{grouped, percent};

/// At most this many turns are listed of the line that shows how a mistake is punished.
const LINE_SHOWN: usize = 12;

messages! {
    enum MistakeText in "mistake-" {
        Blunder { route: String, value: Value },
        LostDraw { route: String, value: Value },
        Drawing { moves: Message },
        Slip { route: String, chance: String },
        Winning { moves: Message },
        Better { moves: Message },
        MoveWithValue { route: String, value: Value },
        MoveWithChance { route: String, chance: String },
        Punishment { moves: Message },
        LongPunishment { moves: Message, rest: usize },
        StepThrough,
        PunishingTurn { number: usize, turns: usize, turn: Message },
        LongDrawnLine { moves: Message, rest: usize },
        Punished,
        EndsInADraw,
        OnlyChancesInADraw { opponent: Message },
        OnlyChances { opponent: Message },
    }

    enum GameAccount in "reviewed-game-" {
        Lost,
        NotLost,
        Favourite { stone: Stone },
        IsADraw,
        Unjudged { cause: Message },
        NoBlunder,
        NoSlip,
        SlipsUnranked,
        Turn { turn: usize, board: String },
        LosingTurn { turn: usize, board: String },
    }

    enum SeatsAccount in "reviewed-match-" {
        Sampled { player: Message, opponent: Message, seed: String },
        Exact { player: Message, opponent: Message },
        BestPossibleColumn,
        WhySampled { reason: Message },
        WhySomeSampled { seats: Message, reason: Message },
        KeepsAWin { share: String },
        NeverWinning,
        DrawsCountHalf,
        Costly { rank: usize, board: String },
        Cost { reached: String, lost: String },
    }
}

/// What was wrong with the move, and what was better.
fn criticism(mistake: &Mistake) -> [Message; 2] {
    // If the move threw away a forced win or draw, show values rather than chances.
    let facts = |choice: &Choice| {
        let chance = choice.chance.filter(|_| !mistake.is_blunder()).map(percent);
        (choice.solved.route.to_string(), choice.solved.value, chance)
    };
    let played = match facts(&mistake.played) {
        (route, _, Some(chance)) => MistakeText::Slip { route, chance },
        (route, value, None) if mistake.position.value == Value::Draw => {
            MistakeText::LostDraw { route, value }
        }
        (route, value, None) => MistakeText::Blunder { route, value },
    };
    let moves = Message::list(mistake.better.iter().map(|choice| match facts(choice) {
        (route, _, Some(chance)) => MistakeText::MoveWithChance { route, chance },
        (route, value, None) => MistakeText::MoveWithValue { route, value },
    }));
    let better = match mistake.is_blunder() {
        true if mistake.position.value == Value::Draw => MistakeText::Drawing { moves },
        true => MistakeText::Winning { moves },
        false => MistakeText::Better { moves },
    };
    [played.into(), better.into()]
}

fn diagram(mistake: &Mistake) -> Diagram {
    Diagram {
        board: mistake.position.diagram.board,
        played: Some(mistake.played.solved.route.into()),
        better: mistake.better.iter().map(|it| it.solved.route.into()).collect(),
    }
}

pub(super) fn add_mistake(document: &mut Document, mistake: &Mistake, opponent: &str) {
    document.add(Block::Board(diagram(mistake)));
    document.append(solution(mistake, opponent));
}

/// What was wrong, what was better, and what follows.
pub fn solution(mistake: &Mistake, opponent: &str) -> Document {
    let (mut document, [played, better]) = (Document::default(), criticism(mistake));
    document.say(Tone::Bad, played);
    document.say(Tone::Good, better);
    document.text(
        match mistake
            .punishment
            .as_ref()
            .map(|it| it.plies.split_at_checked(LINE_SHOWN).unwrap_or((&it.plies, &[])))
        {
            Some((all, [])) => MistakeText::Punishment { moves: moves(all) },
            Some((shown, rest)) if mistake.played.solved.value == Value::Draw => {
                MistakeText::LongDrawnLine { moves: moves(shown), rest: rest.len() }
            }
            Some((shown, rest)) => {
                MistakeText::LongPunishment { moves: moves(shown), rest: rest.len() }
            }
            None if mistake.position.value == Value::Draw => {
                MistakeText::OnlyChancesInADraw { opponent: player_name(opponent) }
            }
            None => MistakeText::OnlyChances { opponent: player_name(opponent) },
        },
    );
    if let Some(line) = mistake.punishment.as_ref().filter(|line| !line.plies.is_empty()) {
        document.add(Block::Replay(punishment(line)));
    }
    document
}

fn punishment(line: &Line) -> Slides {
    let slide = |(&ply, number): (&Ply, usize)| Slide {
        diagram: Diagram::showing(ply.position.board, ply.route),
        caption: MistakeText::PunishingTurn {
            number,
            turns: line.plies.len(),
            turn: moves(&[ply]),
        }
        .into(),
        criticism: None,
    };
    let diagram = Diagram::unmarked(line.end.board);
    let caption = if line.result == Some(Outcome::Draw) {
        MistakeText::EndsInADraw
    } else {
        MistakeText::Punished
    };
    let last = Slide { diagram, caption: caption.into(), criticism: None };
    Slides {
        slides: line.plies.iter().zip(1..).map(slide).chain([last]).collect(),
        decisive: None,
        side_line: Some(MistakeText::StepThrough.into()),
    }
}

fn slides(review: &BoardReview) -> Slides {
    let (record, line) = (&review.record, &review.record.play.line);
    let slide = |(&ply, number): (&Ply, usize)| {
        let mistake = review.mistakes.iter().find(|(turn, _)| *turn == number).map(|(_, it)| it);
        let plain = || Diagram::showing(ply.position.board, ply.route);
        Slide {
            diagram: mistake.map_or_else(plain, diagram),
            caption: turn(record, number, &ply),
            criticism: mistake.map(criticism),
        }
    };
    let diagram = Diagram::unmarked(line.end.board);
    let last = Slide { diagram, caption: ending(record), criticism: None };
    Slides {
        slides: line.plies.iter().zip(1..).map(slide).chain([last]).collect(),
        decisive: review.decisive_turn().filter(|_| record.is_loss()).map(|turn| turn - 1),
        side_line: None,
    }
}

pub fn game_review(review: &BoardReview) -> Document {
    let (mut document, record) = (Document::default(), &review.record);
    document.heading(if record.is_loss() { GameAccount::Lost } else { GameAccount::NotLost });
    document.text(Message::sentences([players(record), ending(record)]));
    document.text(match &review.best_result {
        Ok(Outcome::Win) => GameAccount::Favourite { stone: Stone::Black },
        Ok(Outcome::Draw) => GameAccount::IsADraw,
        Ok(Outcome::Loss) => GameAccount::Favourite { stone: Stone::White },
        Err(cause) => GameAccount::Unjudged { cause: cause.clone() },
    });
    document.add(Block::Replay(slides(review)));
    if review.mistakes.is_empty() && review.best_result.is_ok() {
        document.text(match record.b.parse::<Opponent>() {
            _ if review.best_result == Ok(Outcome::Win) => GameAccount::NoBlunder,
            Ok(_) => GameAccount::NoSlip,
            Err(_) => GameAccount::SlipsUnranked,
        });
    }
    for &(turn, ref mistake) in &review.mistakes {
        let board = mistake.position.diagram.board.to_string();
        document.heading(match record.is_loss() && review.decisive_turn() == Some(turn) {
            true => GameAccount::LosingTurn { turn, board },
            false => GameAccount::Turn { turn, board },
        });
        add_mistake(&mut document, mistake, &record.b);
    }
    document
}

/// Explains why seats were sampled instead of computed exactly. Each reason is given once, with the
/// seats that it applies to.
fn add_why_sampled(document: &mut Document, seats: &[SeatReview]) {
    let reasons: Vec<&Message> =
        seats.iter().filter_map(|it| it.sampled_because.as_ref()).collect();
    for (_, &reason) in reasons.iter().enumerate().filter(|(at, it)| !reasons[..*at].contains(it)) {
        let sharing = seats.iter().filter(|it| it.sampled_because.as_ref() == Some(reason));
        let (sharing, reason) = (sharing.map(|it| it.seat).collect::<Vec<_>>(), reason.clone());
        document.aside(match sharing.len() == seats.len() {
            true => SeatsAccount::WhySampled { reason },
            false => SeatsAccount::WhySomeSampled { seats: Message::and(sharing), reason },
        });
    }
}

pub fn match_review(review: &MatchReview, names: [&str; 2], seed: u64) -> Document {
    let (mut document, [player, opponent]) = (Document::default(), names.map(player_name));
    let total = Results::pooled(review.seats.iter().map(|seat| &seat.results));
    document.heading(match total.games {
        Some(_) => SeatsAccount::Sampled { player, opponent, seed: seed.to_string() },
        None => SeatsAccount::Exact { player, opponent },
    });
    let has_draws = total.draw > 0.0;
    let mut table = Table::new(cells![
        String::new(),
        MatchColumn::Games,
        MatchColumn::Win,
        MatchColumn::Draw,
        SeatsAccount::BestPossibleColumn
    ]);
    for it in &review.seats {
        let (games, best) = (it.results.games.map(grouped), it.best_possible.map(percent));
        table.row(cells![
            it.seat,
            games,
            percent(it.results.win),
            has_draws.then(|| percent(it.results.draw)),
            best
        ]);
    }
    document.table(table);
    if has_draws {
        document.aside(SeatsAccount::DrawsCountHalf);
    }
    add_why_sampled(&mut document, &review.seats);
    document.text(match review.keeps_a_win {
        Some(share) => SeatsAccount::KeepsAWin { share: percent(share) },
        None => SeatsAccount::NeverWinning,
    });
    matches::faults(&mut document, names[0], &total.faults);
    for (it, rank) in review.costliest.iter().zip(1..) {
        let board = it.mistake.position.diagram.board.to_string();
        document.heading(SeatsAccount::Costly { rank, board });
        let [reached, lost] = [it.reached, it.games_lost].map(percent);
        document.text(SeatsAccount::Cost { reached, lost });
        add_mistake(&mut document, &it.mistake, names[1]);
    }
    review.lost_game.iter().for_each(|game| document.append(game_review(game)));
    document
}

//! The report that a student hands in: chosen positions, each with one move and the better moves.

use super::review::add_mistake;
use crate::games::Fault;
use crate::games::board::review::Assessment;
use crate::games::board::{Board, Opponent, Value};
use crate::language::{Message, messages};
use crate::report::diagram::Diagram;
use crate::report::{Block, Document, Tone};
use crate::text::{joined, percent};

messages! {
    enum ExhibitAccount in "exhibit-" {
        Heading { number: usize, board: String },
        Turned,
        Played { route: String },
        Tried { route: String },
        Shown { route: String },
        Chosen { script: String, route: String },
        KeepsTheWin { choice: Message, value: Value },
        BestChance { choice: Message, opponent: String },
        KeepsTheDraw { choice: Message, opponent: String },
        LostDraw { choice: Message, value: Value },
        Blunder { choice: Message, value: Value },
        Slip { choice: Message, chance: String },
        NoMove { reason: Message },
        ScriptPlays { script: String, route: String },
        ScriptFails { script: String },
        Varies { script: String },
        Comment,
        Source { file: String },
    }
}

pub struct Exhibit<'a> {
    /// The board, flipped if necessary so that black is to move. `None` if the stored text is not a
    /// valid board.
    pub board: Option<Board>,
    /// Whether white was to move in the game.
    pub is_turned: bool,
    pub shown: ExhibitedMove,
    pub opponent: Opponent,
    /// The student's own words.
    pub comment: &'a str,
}

pub enum ExhibitedMove {
    /// A move that was stored with the position. `scripts_choice` is what the script included in
    /// the report plays there, which can differ if the script has been edited since.
    Given { assessment: Box<Assessment>, source: MoveSource, scripts_choice: Option<ScriptsChoice> },
    /// No move was made there, so the script was asked.
    Asked(ScriptsChoice),
    /// No move can be shown, for this reason.
    Missing(Message),
}

pub enum MoveSource {
    Played,
    /// The student tried the move on the analysis board.
    Tried,
    Unknown,
}

pub struct ScriptsChoice {
    pub script: String,
    pub assessed: Result<Assessment, Fault>,
    /// Whether the script uses chance or `this`.
    pub varies: bool,
}

pub fn exhibits(exhibits: Vec<Exhibit>) -> Document {
    let mut document = Document::default();
    for (Exhibit { board, is_turned, shown, opponent, comment }, number) in
        exhibits.into_iter().zip(1..)
    {
        let notation = board.map(|it| it.to_string()).unwrap_or_default();
        document.heading(ExhibitAccount::Heading { number, board: notation });
        if is_turned {
            document.aside(ExhibitAccount::Turned);
        }
        add_move(&mut document, board, shown, opponent);
        if !comment.trim().is_empty() {
            let text = comment.trim_end().trim_start_matches('\n').to_owned();
            document.add(Block::Comment(ExhibitAccount::Comment.into(), text));
        }
    }
    document
}

fn add_move(
    document: &mut Document,
    board: Option<Board>,
    shown: ExhibitedMove,
    opponent: Opponent,
) {
    match shown {
        ExhibitedMove::Given { assessment, source, scripts_choice } => {
            let route = route_of(&assessment);
            let choice = match source {
                MoveSource::Played => ExhibitAccount::Played { route },
                MoveSource::Tried => ExhibitAccount::Tried { route },
                MoveSource::Unknown => ExhibitAccount::Shown { route },
            };
            add_assessment(document, &assessment, choice.into(), opponent);
            let Some(ScriptsChoice { script, assessed, varies }) = scripts_choice else { return };
            match assessed.as_ref().map(route_of) {
                Ok(route) if route == route_of(&assessment) => return,
                Ok(route) => {
                    document.aside(ExhibitAccount::ScriptPlays { script: script.clone(), route })
                }
                Err(_) => document.aside(ExhibitAccount::ScriptFails { script: script.clone() }),
            }
            if varies {
                document.aside(ExhibitAccount::Varies { script });
            }
        }
        ExhibitedMove::Asked(ScriptsChoice { script, assessed, varies }) => {
            match assessed {
                Ok(it) => {
                    let choice =
                        ExhibitAccount::Chosen { script: script.clone(), route: route_of(&it) };
                    add_assessment(document, &it, choice.into(), opponent);
                }
                Err(fault) => {
                    board.into_iter().for_each(|it| document.board(it));
                    document.add(Block::Fault(fault));
                }
            }
            if varies {
                document.aside(ExhibitAccount::Varies { script });
            }
        }
        ExhibitedMove::Missing(reason) => {
            board.into_iter().for_each(|it| document.board(it));
            document.aside(ExhibitAccount::NoMove { reason });
        }
    }
}

fn route_of(assessment: &Assessment) -> String {
    assessment.comparison.played.solved.route.to_string()
}

/// `choice` is a sentence that says whose move it is.
fn add_assessment(
    document: &mut Document,
    assessment: &Assessment,
    choice: Message,
    opponent: Opponent,
) {
    let Assessment { is_sound, comparison } = assessment;
    let (played, value) = (comparison.played.solved, comparison.played.solved.value);
    if *is_sound {
        document.add(Block::Board(Diagram::showing(
            comparison.position.diagram.board,
            Some(played.route),
        )));
        let account = match value {
            Value::Win(_) => ExhibitAccount::KeepsTheWin { choice, value },
            Value::Draw => {
                ExhibitAccount::KeepsTheDraw { choice, opponent: opponent.name().into() }
            }
            Value::Loss(_) => {
                ExhibitAccount::BestChance { choice, opponent: opponent.name().into() }
            }
        };
        return document.say(Tone::Good, account);
    }
    let account = match comparison.played.chance.filter(|_| !comparison.is_blunder()) {
        Some(chance) => ExhibitAccount::Slip { choice, chance: percent(chance) },
        None if comparison.position.value == Value::Draw => {
            ExhibitAccount::LostDraw { choice, value }
        }
        None => ExhibitAccount::Blunder { choice, value },
    };
    // `add_mistake` writes a sentence saying that the move was played, which may not be true here.
    // Replace that sentence with `account`.
    let mut mistake = Document::default();
    add_mistake(&mut mistake, comparison, opponent.name());
    if let Some(sentence) =
        mistake.blocks.iter_mut().find(|it| matches!(it, Block::Text(Tone::Bad, _)))
    {
        *sentence = Block::Text(Tone::Bad, account.into());
    }
    document.append(mistake);
}

/// The whole script, however long: a [`Block::Source`] would be abridged.
pub fn add_source(document: &mut Document, file: &str, text: &str) {
    document.heading(ExhibitAccount::Source { file: file.to_owned() });
    let lines = text.lines().zip(1..).map(|(line, number)| format!("{number:>4}  {line}"));
    document.add(Block::Verbatim(Message::verbatim(joined(lines, "\n"))));
}

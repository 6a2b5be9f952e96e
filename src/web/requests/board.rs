//! What the boards of Jump ask, and their words.

use serde::Deserialize;
use serde_json::{Value, json};

use crate::app::analysis::line::LineRequest;
use crate::games::board::analysis::AnalysedTurn;
use crate::games::board::{Colour, Opponent};
use crate::games::{Failure, Printout};
use crate::jobs::record::Play;
use crate::language::{Message, bail, did_you_mean, messages};
use crate::web::call::WebCall;
use crate::web::words::{WordSlot, page_words};

messages! {
    enum BoardProblem in "workbench-" {
        NotJump { name: String },
        NoSuchOpponent { name: String, near: Message },
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineQuestion {
    line: LineRequest,
    /// The built-in opponent against which chances are wanted, if they are.
    opponent: Option<String>,
}

pub fn line(call: &mut WebCall, question: LineQuestion) -> Result<Vec<AnalysedTurn>, Failure> {
    let named = |name: String| {
        let near = did_you_mean(&name, Opponent::ALL.map(Opponent::name));
        name.parse().map_err(|_| BoardProblem::NoSuchOpponent { name, near })
    };
    question.line.analyse(question.opponent.map(named).transpose()?, &mut call.app)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveQuestion {
    line: LineRequest,
    player: String,
    seed: u64,
}

/// The `Reply` of `line.js`.
pub fn next_move(call: &mut WebCall, question: MoveQuestion) -> Result<Value, Failure> {
    let player = call.spec(&question.player)?;
    let reply = question.line.ask(player, question.seed, &mut call.app)?;
    let printed = Printout::in_words(&reply.printed);
    let fault = reply.choice.as_ref().err().map(|fault| call.fault_html(fault));
    Ok(
        json!({ "route": reply.choice.ok(), "fault": fault, "printed": printed, "varies": reply.varies }),
    )
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordName {
    record: String,
}

pub fn saved_game(
    call: &mut WebCall,
    RecordName { record: name }: RecordName,
) -> Result<Value, Failure> {
    let record = call.record(&name)?;
    let Play::Board(play) = &record.play else { bail!(BoardProblem::NotJump { name }) };
    let line = json!({ "start": play.line.start().board, "first": Colour::of(record.first), "moves": play.line.moves() });
    Ok(json!({ "line": line, "black": record.a, "white": record.b }))
}

page_words! {
    pub enum BoardWord in "web-board-" {
        Play,
        Watch,
        Analysis,
        Setup,
        Black,
        White,
        BlackSign,
        WhiteSign,
        YouBlack,
        YouWhite,
        Position,
        Opponent,
        Width,
        First,
        BlackPlayer,
        WhitePlayer,
        Speed,
        Slow,
        Normal,
        Fast,
        Fastest,
        Game,
        NewGame,
        Hint,
        Undo,
        Analyse,
        Run,
        Pause,
        Step,
        Again,
        YourTurn,
        ToMove { side: WordSlot },
        MustPass { side: WordSlot },
        Passed { side: WordSlot },
        YouWon { count: WordSlot },
        Won { side: WordSlot, player: WordSlot, count: WordSlot },
        IsHome { side: WordSlot },
        Forfeit { player: WordSlot },
        Stopped,
        CannotMove { cell: WordSlot },
        HintWins { moves: WordSlot, count: WordSlot },
        HintChance { moves: WordSlot, chance: WordSlot, opponent: WordSlot },
        HintLasts { moves: WordSlot },
        PlayKeys,
        AnalysisKeys,
        Turns,
        NoTurns,
        Turn { side: WordSlot, route: WordSlot },
        Pass { side: WordSlot },
        MoveStone { route: WordSlot },
        Printed { player: WordSlot },
        ToStart,
        Previous,
        Next,
        ToEnd,
        Favourite { side: WordSlot, count: WordSlot },
        Moves,
        Move,
        Value,
        Chance { side: WordSlot },
        ChanceOf { side: WordSlot, other: WordSlot, opponent: WordSlot },
        ChancesAgainst,
        WinsIn { count: WordSlot },
        LosesIn { count: WordSlot },
        Best,
        Played,
        Tried,
        Script,
        Legend,
        ScriptHere,
        ScriptBest { script: WordSlot, route: WordSlot },
        ScriptWins { script: WordSlot, route: WordSlot },
        ScriptBlunders { script: WordSlot, route: WordSlot },
        ScriptSlips { script: WordSlot, route: WordSlot },
        ScriptFails { script: WordSlot },
        ScriptNotAsked,
        ScriptAsWhite,
        Graph,
        GraphBlack,
        GraphWhite,
        GraphLegend,
        TurnNumber { number: WordSlot },
        Blunder,
        Slip,
        SideLines,
        SideLine { number: WordSlot, route: WordSlot, count: WordSlot },
        InSideLine,
        BackToGame,
        RemoveLine,
        Pin,
        Pinned,
        AddToReport,
        InReport,
        PlayFromHere,
        Open,
        Record,
        ChooseRecord,
        NoRecords,
        FromStart { width: WordSlot },
        SetupIntro,
        SideToMove,
        Cell { cell: WordSlot },
    }
}

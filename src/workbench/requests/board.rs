//! The requests of the workbench's board views, and the text that those views show.

use serde::{Deserialize, Serialize};

use crate::app::analysis::game::{PlayedGame, is_same_game};
use crate::app::analysis::line::LineRequest;
use crate::games::board::analysis::AnalysedTurn;
use crate::games::board::{Opponent, Route};
use crate::games::{Failure, Printout};
use crate::jobs::board_games::Solver;
use crate::jobs::record::Play;
use crate::language::{Message, did_you_mean, messages};
use crate::workbench::call::PageCall;
use crate::workbench::words::{WordSlot, page_words};

messages! {
    enum BoardProblem in "workbench-" {
        OtherGame { name: String, game: Message },
        NoSuchOpponent { name: String, near: Message },
    }
}

/// Solves the line's game. Gives the reason if it is too large.
pub fn solve(call: &mut PageCall, line: LineRequest) -> Result<Option<Message>, Failure> {
    line.solve(&mut call.app)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct LineQuestion {
    line: LineRequest,
    /// If true, the turns are returned without values, so the request never waits for the solver.
    #[serde(default)]
    moves_only: bool,
    /// If set, each move also gets its best chance against the built-in opponent with this name.
    opponent: Option<String>,
}

/// Analyses a line of moves. Computing chances can take seconds the first time, so the turns are
/// first sent as a partial answer that has only their values.
pub fn line(call: &mut PageCall, question: LineQuestion) -> Result<Vec<AnalysedTurn>, Failure> {
    let LineQuestion { line, moves_only, opponent } = question;
    let opponents = &call.host.snapshot().opponents();
    let named = |name: String| {
        let near = did_you_mean(&name, opponents.iter().map(|it| it.name()));
        let found = opponents.iter().copied().find(|it| it.name() == name);
        found.ok_or(BoardProblem::NoSuchOpponent { name, near })
    };
    let opponent: Option<Opponent> = opponent.map(named).transpose()?;
    let solver = if moves_only { Solver::Unneeded } else { Solver::Preferred };
    let turns = line.turns(solver, None, &mut call.app)?;
    if moves_only || opponent.is_none() {
        return Ok(turns);
    }
    call.partials()(&turns);
    line.turns(solver, opponent, &mut call.app)
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct MoveQuestion {
    line: LineRequest,
    player: String,
    seed: u64,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct MoveReply {
    /// The move that the player chose. `None` if the player had a fault.
    route: Option<Route>,
    /// The player's fault, as HTML.
    fault: Option<String>,
    printed: Message,
    /// Whether the player is a script that uses random numbers or `this`, and so may choose
    /// differently another time.
    varies: bool,
}

pub fn next_move(call: &mut PageCall, question: MoveQuestion) -> Result<MoveReply, Failure> {
    let player = call.spec(&question.player)?;
    let reply = question.line.ask(player, question.seed, &mut call.app)?;
    Ok(MoveReply {
        fault: reply.choice.as_ref().err().map(|fault| call.fault_html(fault)),
        route: reply.choice.ok(),
        printed: Printout::in_words(&reply.printed),
        varies: reply.varies,
    })
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct RecordName {
    pub record: String,
}

/// Fails unless the record is of the workbench's board game.
pub fn saved_game(
    call: &mut PageCall,
    RecordName { record: name }: RecordName,
) -> Result<PlayedGame, Failure> {
    let (record, game) = (call.record(&name)?, call.host.snapshot().board_game);
    let fits = matches!(&record.play, Play::Board(it) if is_same_game(&it.rules, &game.rules));
    let played = PlayedGame::of(&record).filter(|_| fits);
    Ok(played.ok_or(BoardProblem::OtherGame { name, game: game.title })?)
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
        HasWon { side: WordSlot },
        Drawn { count: WordSlot },
        IsDrawn,
        YourTurnToPlace,
        ChooseTarget { cell: WordSlot },
        SeveralMoves { cell: WordSlot, count: WordSlot },
        PlaceStone { cell: WordSlot },
        RemoveStone { cell: WordSlot },
        HintDraws { moves: WordSlot },
        BestPlayDraws,
        Draws,
        DrawIsHalf,
        LegendWithDraws,
        GraphDraws,
        ScriptDraws { script: WordSlot, route: WordSlot },
        ScriptLosesDraw { script: WordSlot, route: WordSlot },
        ScriptPlays { script: WordSlot, route: WordSlot },
        LostDraw,
        NoAnalysis { reason: WordSlot },
        RandomInstead { opponent: WordSlot },
        SetupAnyBoard,
        Forfeit { player: WordSlot },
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
        WhiteSeesSame,
        WhiteSeesMirrored,
        WhiteSeesFlipped,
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

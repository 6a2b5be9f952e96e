//! Board positions that a student has picked in the workbench. Pinned positions are put to the
//! script again as tests, and others are written up as a report.

use serde::{Deserialize, Serialize};

use super::game::game_key;
use super::line::{LineReply, LineRequest};
use super::mistakes::MoveComparison;
use super::{JsonOnly, SEED, player_of};
use crate::app::json::FaultJson;
use crate::app::store::notebook::{KeptLine, KeptPosition, MoveOrigin};
use crate::app::{Activity, App, Command, PlayerChoice};
use crate::games::board::review::Assessment;
use crate::games::board::{Board, Colour, Diagram, Move, Opponent, Situation};
use crate::games::{Failure, Fault, GameFamily};
use crate::jobs::PlayerSpec;
use crate::jobs::positions::{AssessMove, Solve};
use crate::language::{Message, bail, ensure, messages};
use crate::report::board::exercise::{self, Exhibit, ExhibitedMove, MoveSource, ScriptsChoice};
use crate::script::Source;

/// Each position of a report takes a job, so their number is limited.
const MAX_EXHIBITS: usize = 100;

messages! {
    enum ChoiceProblem in "chosen-" {
        NoMove { board: String },
        IllegalMove { board: String, cell: String },
        NoMover { board: String },
        TooMany { limit: usize },
        NoScript,
        OtherGame,
    }
}

impl KeptPosition {
    fn opponent(&self) -> Opponent {
        self.opponent.parse().unwrap_or(Opponent::Expert)
    }

    fn line(&self) -> LineRequest {
        LineRequest {
            start: Some(self.board.clone()),
            width: None,
            first: self.to_move,
            moves: Vec::new(),
        }
    }

    /// The board as a script sees it.
    fn movers_view(&self, app: &mut App) -> Result<Board, Failure> {
        let game = self.line().sequence(app)?;
        Ok(game.start.movers_view(app.game_info(&game.rules)?.perspective))
    }

    /// The position with its legal moves. Fails unless the side to move has a move.
    fn situation(&self, app: &mut App) -> Result<Situation, Failure> {
        let game = self.line().sequence(app)?;
        let (line, situation) = app.job(Activity::Thinking, &game)?;
        ensure!(
            line.plies.is_empty() && line.result.is_none(),
            ChoiceProblem::NoMove { board: self.board.clone() }
        );
        Ok(situation)
    }

    /// Asks the player for its move here exactly as the analysis board does: after the same earlier
    /// turns, and with the same seed.
    fn ask(&self, player: &PlayerSpec, app: &mut App) -> Result<LineReply, Failure> {
        let position = self.situation(app)?.position;
        let kept = self.line.clone().map(|KeptLine { start, first, moves }| LineRequest {
            start: Some(start),
            width: None,
            first,
            moves,
        });
        let leads_here = |line: &LineRequest| {
            let followed = line.sequence(app).and_then(|game| app.job(Activity::Thinking, &game));
            followed.is_ok_and(|(line, _)| line.end == position)
        };
        let line = kept.filter(leads_here).unwrap_or_else(|| self.line());
        line.ask(player.clone(), self.seed.unwrap_or(SEED), app)
    }

    fn assess(&self, played: Move, app: &mut App) -> Result<Assessment, Failure> {
        let is_legal = self.situation(app)?.moves.iter().any(|it| it.played == played);
        ensure!(
            is_legal,
            ChoiceProblem::IllegalMove { board: self.board.clone(), cell: played.to_string() }
        );
        let (info, board) = (app.default_board_game()?, self.movers_view(app)?);
        let played = match self.to_move {
            Colour::Black => played,
            Colour::White => board.other_view_of(played, info.perspective),
        };
        let at = Solve { rules: info.rules, position: Diagram { board, to_move: Colour::Black } };
        app.prepare(&at.request())?;
        app.job(Activity::Reviewing, &AssessMove { at, played, opponent: self.opponent() })
    }

    /// The player's own move here, or its fault, and whether it may choose otherwise another time.
    fn assess_player(
        &self,
        player: &PlayerSpec,
        app: &mut App,
    ) -> Result<(Result<Assessment, Fault>, bool), Failure> {
        let LineReply { choice, varies, .. } = self.ask(player, app)?;
        match choice {
            Ok(route) => Ok((Ok(self.assess(route.played, app)?), varies)),
            Err(fault) => Ok((Err(fault), varies)),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssessRequest {
    /// The player to ask for a move, if `chosen` does not record one.
    pub player: Option<PlayerChoice>,
    pub chosen: KeptPosition,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct AssessAnswer {
    /// The board as a script sees it, with the side to move as player 1.
    position: Board,
    opponent: &'static str,
    /// Whether the move keeps the result of best play and, if there is no forced win, also the best
    /// chance against `opponent`. A script passes a pinned position by making such a move.
    sound: bool,
    /// Whether the move came from a script that uses random numbers or `this`, and so may choose
    /// differently another time. False if the request supplied the move.
    varies: bool,
    comparison: Option<MoveComparison>,
    fault: Option<FaultJson>,
}

impl Command for AssessRequest {
    type Answer = JsonOnly<AssessAnswer>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let chosen = &self.chosen;
        ensure!(chosen.game == game_key(&app.default_board_game()?), ChoiceProblem::OtherGame);
        let (assessed, varies) = match (chosen.played, &self.player) {
            (Some(played), _) => (Ok(chosen.assess(played, app)?), false),
            (None, Some(player)) => {
                chosen.assess_player(&player_of(GameFamily::Board, player, app)?, app)?
            }
            (None, None) => bail!(ChoiceProblem::NoMover { board: chosen.board.clone() }),
        };
        Ok(JsonOnly(AssessAnswer {
            position: chosen.movers_view(app)?,
            opponent: chosen.opponent().name(),
            sound: assessed.as_ref().is_ok_and(|it| it.is_sound),
            varies,
            fault: assessed.as_ref().err().map(Into::into),
            comparison: assessed.ok().map(|it| it.comparison.into()),
        }))
    }
}

pub struct ReportedPosition {
    pub position: KeptPosition,
    /// The script that the student was studying in this position.
    pub player: Option<PlayerSpec>,
    pub comment: String,
}

impl ReportedPosition {
    fn shown_move(&self, with_script: bool, app: &mut App) -> Result<ExhibitedMove, Failure> {
        let position = &self.position;
        let ask = |player: &PlayerSpec, app: &mut App| {
            let asked = app
                .require(player, GameFamily::Board)
                .and_then(|()| position.assess_player(player, app));
            let (assessed, varies) = match asked {
                Err(Failure::Script(fault)) => (Err(fault), false),
                other => other?,
            };
            Ok::<_, Failure>(ScriptsChoice { script: player.name().to_owned(), assessed, varies })
        };
        let Some(played) = position.played else {
            position.situation(app)?;
            let no_mover = ChoiceProblem::NoMover { board: position.board.clone() };
            return Ok(ExhibitedMove::Asked(ask(self.player.as_ref().ok_or(no_mover)?, app)?));
        };
        let scripts_choice =
            self.player.as_ref().filter(|_| with_script).map(|it| ask(it, app)).transpose()?;
        let source = match position.origin {
            MoveOrigin::Played => MoveSource::Played,
            MoveOrigin::Tried => MoveSource::Tried,
            MoveOrigin::Unknown => MoveSource::Unknown,
        };
        Ok(ExhibitedMove::Given {
            assessment: position.assess(played, app)?.into(),
            source,
            scripts_choice,
        })
    }
}

pub struct WriteUpRequest {
    pub title: String,
    pub author: String,
    pub positions: Vec<ReportedPosition>,
    pub with_scripts: bool,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct WriteUp {
    html: String,
}

impl Command for WriteUpRequest {
    type Answer = JsonOnly<WriteUp>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let limit = MAX_EXHIBITS;
        ensure!(self.positions.len() <= limit, ChoiceProblem::TooMany { limit });
        let mut scripts: Vec<&Source> = Vec::new();
        for (source, _) in self.positions.iter().filter_map(|it| it.player.as_ref()?.as_script()) {
            if self.with_scripts && !scripts.contains(&source) {
                scripts.push(source);
            }
        }
        ensure!(!self.with_scripts || !scripts.is_empty(), ChoiceProblem::NoScript);
        let mut exhibits = Vec::new();
        for reported in &self.positions {
            let shown = match reported.shown_move(self.with_scripts, app) {
                // One position's problem must not cost the student the whole report.
                Err(Failure::Refused(reason)) => ExhibitedMove::Missing(reason),
                other => other?,
            };
            exhibits.push(Exhibit {
                board: reported.position.movers_view(app).ok(),
                is_turned: reported.position.to_move == Colour::White,
                shown,
                opponent: reported.position.opponent(),
                comment: &reported.comment,
            });
        }
        let mut document = exercise::exhibits(exhibits);
        scripts.iter().for_each(|it| exercise::add_source(&mut document, &it.name, &it.text));
        let [title, author] = [&self.title, &self.author].map(Message::verbatim);
        Ok(JsonOnly(WriteUp { html: document.to_html(&title, &author, app.language()) }))
    }
}

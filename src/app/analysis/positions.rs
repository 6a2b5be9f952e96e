//! Positions of Jump that a student has chosen: asked again as tests, or written up as a report.

use serde::{Deserialize, Serialize};

use super::line::{LineReply, LineRequest};
use super::mistakes::MoveComparison;
use super::{Drawn, SEED, player_of};
use crate::app::json::FaultJson;
use crate::app::store::notebook::{KeptPosition, MoveOrigin};
use crate::app::{Activity, App, Command, PlayerChoice};
use crate::games::jump::review::Assessment;
use crate::games::jump::{Board, Cell, Colour, JumpOpponent, Position};
use crate::games::{Failure, Fault, GameFamily};
use crate::jobs::PlayerSpec;
use crate::jobs::analysis::AssessMove;
use crate::language::{Message, bail, ensure, messages};
use crate::report::jump::exercise::{self, Exhibit, ExhibitedMove, MoveSource, ScriptsChoice};
use crate::script::Source;

/// More would not be read, and each takes a job.
const MAX_EXHIBITS: usize = 100;

messages! {
    enum ChoiceProblem in "chosen-" {
        NoMove { board: String },
        IllegalMove { board: String, cell: usize },
        NoMover { board: String },
        TooMany { limit: usize },
        NoScript,
    }
}

impl KeptPosition {
    fn opponent(&self) -> JumpOpponent {
        self.opponent.parse().unwrap_or(JumpOpponent::Expert)
    }

    fn position(&self) -> Result<Position, Failure> {
        Ok(Position::parse(&self.board, self.to_move).map_err(Message::from)?)
    }

    /// Turned, if need be, so that black moves: that is how a script sees it.
    fn as_black(&self) -> Result<Position, Failure> {
        let position = self.position()?;
        Ok(if self.to_move == Colour::White { position.mirrored() } else { position })
    }

    fn require_a_move(&self) -> Result<(), Failure> {
        let position = self.position()?;
        let can_move = position.winner().is_none() && !position.moves().is_empty();
        ensure!(can_move, ChoiceProblem::NoMove { board: self.board.clone() });
        Ok(())
    }

    /// Asks exactly as the analysis board does: after the same earlier turns, and on the same seed.
    fn ask(&self, player: &PlayerSpec, app: &mut App) -> Result<LineReply, Failure> {
        self.require_a_move()?;
        let from = |start: &str, first, moves: &[Cell]| LineRequest {
            start: Some(start.to_owned()),
            width: None,
            first,
            moves: moves.to_vec(),
        };
        let position = self.position()?;
        let line = (self.line.as_ref().map(|it| from(&it.start, it.first, &it.moves)))
            .filter(|it| it.line().is_ok_and(|it| it.end == position))
            .unwrap_or_else(|| from(&self.board, self.to_move, &[]));
        line.ask(player.clone(), self.seed.unwrap_or(SEED), app)
    }

    fn assess(&self, from: Cell, app: &mut App) -> Result<Assessment, Failure> {
        self.require_a_move()?;
        let (given, board) = (self.position()?, self.board.clone());
        let is_legal = given.moves().any(|it| it == from);
        ensure!(is_legal, ChoiceProblem::IllegalMove { board, cell: from.index() });
        let from = if self.to_move == Colour::White { from.mirrored(given.width()) } else { from };
        let (position, opponent) = (self.as_black()?, self.opponent());
        app.job(Activity::Reviewing, &AssessMove { position, from, opponent })
    }

    /// The player's own move here, or its fault, and whether it may choose otherwise another time.
    fn assess_player(
        &self,
        player: &PlayerSpec,
        app: &mut App,
    ) -> Result<(Result<Assessment, Fault>, bool), Failure> {
        let LineReply { choice, varies, .. } = self.ask(player, app)?;
        match choice {
            Ok(from) => Ok((Ok(self.assess(from, app)?), varies)),
            Err(fault) => Ok((Err(fault), varies)),
        }
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct AssessRequest {
    /// It is asked if the position has no move of its own.
    pub player: Option<PlayerChoice>,
    pub chosen: KeptPosition,
}

#[derive(Serialize)]
pub struct AssessAnswer {
    /// As the script sees it.
    position: Board,
    opponent: &'static str,
    sound: bool,
    /// Whether the player was asked, and uses chance or `this`.
    varies: bool,
    comparison: Option<MoveComparison>,
    fault: Option<FaultJson>,
}

impl Command for AssessRequest {
    type Answer = Drawn<AssessAnswer>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let chosen = &self.chosen;
        let (assessed, varies) = match (chosen.played, &self.player) {
            (Some(from), _) => (Ok(chosen.assess(from, app)?), false),
            (None, Some(player)) => {
                chosen.assess_player(&player_of(GameFamily::Board, player, app)?, app)?
            }
            (None, None) => bail!(ChoiceProblem::NoMover { board: chosen.board.clone() }),
        };
        Ok(Drawn(AssessAnswer {
            position: chosen.as_black()?.board(),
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
    /// The script that it is about.
    pub player: Option<PlayerSpec>,
    pub comment: String,
}

impl ReportedPosition {
    fn shown_move(&self, with_script: bool, app: &mut App) -> Result<ExhibitedMove, Failure> {
        let position = &self.position;
        let mut ask = |player: &PlayerSpec| {
            let asked = app
                .require(player, GameFamily::Board)
                .and_then(|()| position.assess_player(player, app));
            let (assessed, varies) = match asked {
                Err(Failure::Script(fault)) => (Err(fault), false),
                other => other?,
            };
            Ok::<_, Failure>(ScriptsChoice { script: player.name().to_owned(), assessed, varies })
        };
        let Some(from) = position.played else {
            position.require_a_move()?;
            let no_mover = ChoiceProblem::NoMover { board: position.board.clone() };
            return Ok(ExhibitedMove::Asked(ask(self.player.as_ref().ok_or(no_mover)?)?));
        };
        let scripts_choice = self.player.as_ref().filter(|_| with_script).map(ask).transpose()?;
        let source = match position.origin {
            MoveOrigin::Played => MoveSource::Played,
            MoveOrigin::Tried => MoveSource::Tried,
            MoveOrigin::Unknown => MoveSource::Unknown,
        };
        Ok(ExhibitedMove::Given { assessment: position.assess(from, app)?, source, scripts_choice })
    }
}

pub struct WriteUpRequest {
    pub title: String,
    pub author: String,
    pub positions: Vec<ReportedPosition>,
    pub with_scripts: bool,
}

#[derive(Serialize)]
pub struct WriteUp {
    html: String,
}

impl Command for WriteUpRequest {
    type Answer = Drawn<WriteUp>;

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
                board: reported.position.as_black().ok().map(|it| it.board()),
                is_turned: reported.position.to_move == Colour::White,
                shown,
                opponent: reported.position.opponent(),
                comment: &reported.comment,
            });
        }
        let mut document = exercise::exhibits(exhibits);
        scripts.iter().for_each(|it| exercise::add_source(&mut document, &it.name, &it.text));
        let [title, author] = [&self.title, &self.author].map(Message::verbatim);
        Ok(Drawn(WriteUp { html: document.to_html(&title, &author, app.language()) }))
    }
}

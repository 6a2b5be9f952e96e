//! `compare`: whether B is better than A.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::{Activity, App, Command, CommandAnswer, Figure, GameChoice, PlayerChoice, opponents};
use crate::games::{Failure, GameFamily};
use crate::language::{Message, ensure, messages};
use crate::report::{self, Document};
use crate::scoring::assignment::Assignment;
use crate::scoring::compare::{Comparison, compare};

messages! {
    enum CompareNote in "compare-" {
        NameTwo { opponents: Message },
        NoTest { game: GameFamily },
        AsSaved { name: Message },
        AsLoaded { name: Message },
        ScoreOfB,
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct CompareRequest {
    /// The players A (the old version) and B (the new version).
    pub players: Vec<PlayerChoice>,
    pub seed: Option<u64>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct CompareAnswer {
    pub comparison: Comparison,
    #[serde(skip)]
    document: Document,
}

impl Command for CompareRequest {
    type Answer = CompareAnswer;

    fn run(&self, app: &mut App) -> Result<CompareAnswer, Failure> {
        ensure!(!self.players.is_empty(), CompareNote::NameTwo { opponents: opponents() });
        let name = self.assignment.as_deref();
        let (conditions, given) =
            (app.conditions(name, self.game.as_ref())?, app.assignment(name)?);
        let wanted =
            app.family_of(self.game.as_ref()).or(given.as_ref().and_then(Assignment::only_game));
        let (mut players, game) = app.pair(&self.players, wanted, &conditions)?;
        let mut names = players.each_ref().map(|player| Message::verbatim(player.name()));
        // The loaded script is the one being worked on, so it is the new version.
        if self.players.len() == 1 {
            players.reverse();
            names.reverse();
            if names[0] == names[1] {
                names = [
                    CompareNote::AsSaved { name: names[0].clone() }.into(),
                    CompareNote::AsLoaded { name: names[1].clone() }.into(),
                ];
            }
        }
        let mut assignment = app.assignment_to_score(name, self.game.as_ref(), self.seed)?;
        assignment.tests.retain(|test| test.task.game() == game);
        ensure!(!assignment.tests.is_empty(), CompareNote::NoTest { game });
        let stage = app.observer.begin(Activity::Comparing);
        let comparison =
            compare(&assignment, &players, &mut *app.runner, &|share| stage.set(share))?;
        let document = report::compare::report(names, &comparison);
        Ok(CompareAnswer { comparison, document })
    }
}

impl CommandAnswer for CompareAnswer {
    fn into_document(self) -> Document {
        self.document
    }

    fn figures(&self) -> Vec<Figure> {
        let score = self.comparison.b_score;
        vec![Figure::new(CompareNote::ScoreOfB, format!("{score:.2}"), score)]
    }
}

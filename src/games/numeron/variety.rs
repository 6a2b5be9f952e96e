//! Measures how varied a script's guesses, or its secrets, are from game to game.

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use super::NumeronScript;
use super::imitation::ModelGuesses;
use crate::games::chance::Role;
use crate::games::imitation::{Agreements, Imitated};
use crate::games::sampling::Plan;
use crate::games::trial::Procedure;
use crate::games::{Progress, Side};
use crate::language::messages;
use crate::text::joined;

const GAMES: u64 = 20;
/// This many different games out of `GAMES` earn the full score, since a random script may repeat a
/// few.
const ENOUGH: usize = 17;

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Varied {
    #[default]
    Guesses,
    Secret,
}

messages! {
    enum LowVariety in "difference-" {
        FewGames { different: usize, wanted: usize, secret: String, guesses: String },
        FewSecrets { different: usize, wanted: usize, secret: String },
    }
}

/// For `Varied::Secret`, the script must have `set_answer`.
pub fn measure(
    script: &dyn NumeronScript,
    of: Varied,
    procedure: Procedure,
    progress: Progress,
) -> Imitated {
    let streams = procedure.streams(Role::Player);
    let secret = ModelGuesses::secrets(&procedure)[0];
    let (mut seen, mut repeated) = (FxHashSet::default(), None);
    let plan = Plan { games: GAMES, min_games: GAMES, ..procedure.plan };
    let mut measured = Agreements::over_games(script, plan, progress, |number, agreements| {
        let codes = match of {
            Varied::Secret => script.secret(&mut streams.game(number)).map(|it| vec![it]),
            Varied::Guesses => {
                let played = ModelGuesses::play(script, secret, streams.game(number));
                played.fault.map_or(Ok(played.game.guesses().to_vec()), Err)
            }
        };
        match &codes {
            Ok(codes) => {
                agreements.agree(1.0);
                if !seen.insert(codes.clone()) {
                    repeated.get_or_insert_with(|| joined(codes.iter().take(8), " "));
                }
            }
            Err(fault) => agreements.fault(1.0, Side::A, fault.clone()),
        }
        codes.err()
    });
    let (different, wanted) = (seen.len(), ENOUGH);
    let share = different.clamp(1, wanted).saturating_sub(1) as f64 / (wanted - 1) as f64;
    (measured.results.win, measured.results.loss) = (share, 1.0 - share);
    measured.evidence = repeated.filter(|_| different < wanted).map(|codes| match of {
        Varied::Secret => LowVariety::FewSecrets { different, wanted, secret: codes }.into(),
        Varied::Guesses => {
            LowVariety::FewGames { different, wanted, secret: secret.to_string(), guesses: codes }
                .into()
        }
    });
    measured.finished(Some(script))
}

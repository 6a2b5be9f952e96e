//! Where two players differ, in whichever games they were tested.

use serde::{Deserialize, Serialize};

use super::trial::Trial;
use super::{PlayerSpec, ScriptCache, scheduler_for};
use crate::games::jump::disagreement::{DifferentMoves, Repertoire};
use crate::games::numeron::disagreement::{DifferentGuesses, differences};
use crate::games::scheduler::SpareCores;
use crate::games::{Failure, GameFamily, Progress, Side, part};

/// In each game.
const SHOWN: usize = 5;

#[derive(Clone, Debug, Serialize, Deserialize)]
#[serde(untagged)]
pub enum Disagreement {
    Jump(DifferentMoves),
    Numeron(DifferentGuesses),
}

/// Where `rival` would play otherwise in the games of these trials of one player.
pub fn find(
    trials: &[Trial],
    rival: &PlayerSpec,
    scripts: &mut ScriptCache,
    cores: &dyn SpareCores,
    progress: Progress,
) -> Result<Vec<Disagreement>, Failure> {
    let of_jump: Vec<_> = trials.iter().filter_map(Trial::of_jump).collect();
    let (mut repertoire, mut found) = (Repertoire::default(), Vec::new());
    for (index, (trial, specs)) in of_jump.iter().enumerate() {
        let progress = &part(progress, index, of_jump.len());
        let scheduler = &scheduler_for(cores, GameFamily::Board, specs);
        repertoire.add(trial, &scripts.jump_pair(specs)?, of_jump.len(), scheduler, progress);
    }
    if !of_jump.is_empty() {
        let rival = scripts.jump(Side::B, rival)?;
        found.extend(repertoire.differences(&rival, SHOWN).into_iter().map(Disagreement::Jump));
    }
    if let Some(trial) = trials.iter().find(|trial| trial.task.game() == GameFamily::Numeron) {
        let players = scripts.numeron_pair(&[trial.player.clone(), rival.clone()])?;
        found.extend(differences(&players, SHOWN).into_iter().map(Disagreement::Numeron));
    }
    Ok(found)
}

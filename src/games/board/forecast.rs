//! Estimates how many positions an exact walk will visit, and how much of the walk is done.

use super::{Opponent, WalkSize};

impl WalkSize {
    /// About how many positions a simple strategy is asked to move in against `opponent`. `None`
    /// means that the opponent is a script.
    pub fn positions_against(self, opponent: Option<Opponent>) -> u64 {
        match opponent {
            Some(Opponent::Random | Opponent::Expert) => self.usual_positions,
            Some(Opponent::Greedy | Opponent::Perfect) => self.usual_positions / 6,
            // Two deterministic scripts play only a single game.
            None => self.usual_positions.div_ceil(2000),
        }
    }

    /// The share of a walk that is done after `asked` positions, when it has come to this `stage`.
    ///
    /// Most positions lie in the middle stages. Early on, when the stage tells little, the estimate
    /// leans on the `usual` number of positions.
    pub fn share_done(self, asked: u64, usual: u64, stage: f64) -> f64 {
        const TRUST_IN_USUAL: f64 = 0.05;
        let along = stage / self.last_stage.max(1) as f64;
        let by_stage = along.powi(3) * (10.0 - 15.0 * along + 6.0 * along * along);
        let expected = (asked as f64 + usual as f64 * TRUST_IN_USUAL) / (by_stage + TRUST_IN_USUAL);
        (asked as f64 / expected.max(1.0)).min(1.0)
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use crate::games::board::{BoardGame, Colour, Opponent, SolvedGame};
    use crate::games::jump::{Jump, Position, Width};

    /// The stage of each position in which black has to move, if black always moves its stone on
    /// the highest cell and white may play any move.
    fn stages_asked(start: Position) -> Vec<usize> {
        let (mut open, mut stages) = (BTreeSet::from([(0, start)]), Vec::new());
        while let Some((stage, position)) = open.pop_first() {
            let is_asked = Jump.to_move(&position) == Colour::Black;
            stages.extend(is_asked.then_some(stage));
            let moves = Jump.moves(&position);
            let tried = moves.skip(if is_asked { moves.len() - 1 } else { 0 });
            let next = tried.map(|it| Jump.after(&position, Some(it)));
            let going_on = next.filter(|it| Jump.result(it).is_none());
            open.extend(going_on.map(|it| (Jump.stage(&it), Jump.skipping_a_pass(it))));
        }
        stages
    }

    #[test]
    fn the_share_is_within_a_factor_of_three_from_the_first_position_on() {
        let start = Position::start(Width::Nine, Colour::Black);
        let size = Jump.walk_size(&start);
        let (usual, stages) = (size.positions_against(Some(Opponent::Random)), stages_asked(start));
        for (&stage, asked) in stages.iter().zip(1..) {
            let share = size.share_done(asked, usual, stage as f64);
            let truth = asked as f64 / stages.len() as f64;
            assert!(share < 3.0 * truth && truth < 3.0 * share, "{share} for {truth}");
        }
    }
}

//! How many positions a walk meets, and how far it has got.

use super::{JumpOpponent, JumpPlayer, Width};
use crate::games::Player;

/// The positions in which simple strategies are asked, against this opponent from one seat.
pub fn usual_positions(opponent: &JumpPlayer, width: Width) -> u64 {
    let on_width_9 = match opponent {
        Player::Builtin(JumpOpponent::Random | JumpOpponent::Expert) => 60_000,
        Player::Builtin(JumpOpponent::Greedy | JumpOpponent::Perfect) => 10_000,
        Player::Script(_) => 30,
    };
    if width == Width::Nine { on_width_9 } else { on_width_9 * 5 / 2 }
}

/// The share of a walk that is done after `asked` positions, when it has come to this `stage`.
///
/// Most positions lie in the middle stages. Early on, when the stage tells little, the estimate
/// leans on the `usual` number of positions.
pub fn share_done(asked: u64, usual: u64, stage: f64, width: Width) -> f64 {
    const TRUST_IN_USUAL: f64 = 0.05;
    let along = stage / width.last_stage() as f64;
    let by_stage = along.powi(3) * (10.0 - 15.0 * along + 6.0 * along * along);
    let expected = (asked as f64 + usual as f64 * TRUST_IN_USUAL) / (by_stage + TRUST_IN_USUAL);
    (asked as f64 / expected).min(1.0)
}

/// The part of a job's progress that each seat's walk takes, for seats of these widths.
pub fn shares(widths: impl IntoIterator<Item = Width>) -> Vec<std::ops::Range<f64>> {
    let random = Player::Builtin(JumpOpponent::Random);
    let sizes: Vec<f64> =
        widths.into_iter().map(|it| usual_positions(&random, it) as f64).collect();
    let (all, mut before) = (sizes.iter().sum::<f64>(), 0.0);
    let range = |size: f64| {
        before += size;
        (before - size) / all..before / all
    };
    sizes.into_iter().map(range).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::games::jump::{Colour, Position};

    /// The stage of each position in which "highest cell first" is asked, whatever white does.
    fn stages_asked(width: Width) -> Vec<usize> {
        let mut open = BTreeSet::from([(0, Position::start(width, Colour::Black))]);
        let mut stages = Vec::new();
        while let Some((stage, position)) = open.pop_first() {
            let is_asked = position.to_move() == Colour::Black;
            stages.extend(is_asked.then_some(stage));
            let moves =
                position.moves().skip(if is_asked { position.moves().len() - 1 } else { 0 });
            let next = moves.map(|cell| position.after(cell)).filter(|it| it.winner().is_none());
            open.extend(next.map(|it| (it.stage(), it.settled())));
        }
        stages
    }

    #[test]
    fn the_share_is_within_a_factor_of_three_from_the_first_position_on() {
        let usual = usual_positions(&Player::Builtin(JumpOpponent::Random), Width::Nine);
        let stages = stages_asked(Width::Nine);
        for (&stage, asked) in stages.iter().zip(1..) {
            let share = share_done(asked, usual, stage as f64, Width::Nine);
            let truth = asked as f64 / stages.len() as f64;
            assert!(share < 3.0 * truth && truth < 3.0 * share, "{share} for {truth}");
        }
    }
}

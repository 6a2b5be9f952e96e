//! Bradley-Terry ratings on the Elo scale.

use super::intervals::Z;

/// Each player is given this many imaginary drawn games against an average player. Without them, a
/// player who won every game would have an infinite rating.
const PRIOR_GAMES: f64 = 2.0;
const AVERAGE: f64 = 1500.0;
const ELO_PER_NAT: f64 = 400.0 / std::f64::consts::LN_10;

/// The games between two players, by their indexes.
#[derive(Clone, Copy)]
pub struct Pairing {
    pub players: [usize; 2],
    pub games: f64,
    /// The first player's wins, and half of the draws.
    pub points: f64,
}

#[derive(Clone, Copy)]
pub struct Rating {
    pub elo: f64,
    /// The radius of the 95% confidence interval in Elo points, taking the other ratings as known.
    pub radius: f64,
}

pub fn ratings(players: usize, pairings: &[Pairing]) -> Vec<Rating> {
    let mut results: Vec<Vec<(usize, f64, f64)>> = vec![Vec::new(); players];
    for &Pairing { players: [a, b], games, points } in pairings {
        results[a].push((b, games, points));
        results[b].push((a, games, games - points));
    }
    let mut strengths = vec![0.0_f64; players];
    let mut information = vec![0.0; players];
    for _ in 0..2000 {
        let mut largest_step: f64 = 0.0;
        for player in 0..players {
            // One step of Newton's method for this player alone.
            let games = results[player]
                .iter()
                .map(|&(other, games, points)| (strengths[other], games, points));
            let (mut surplus, mut slope) = (0.0, 0.0);
            for (other, games, points) in games.chain([(0.0, PRIOR_GAMES, PRIOR_GAMES / 2.0)]) {
                let expected = 1.0 / (1.0 + (other - strengths[player]).exp());
                surplus += points - games * expected;
                slope += games * expected * (1.0 - expected);
            }
            let step = (surplus / slope).clamp(-1.0, 1.0);
            strengths[player] += step;
            information[player] = slope;
            largest_step = largest_step.max(step.abs());
        }
        // Also take a Newton step that shifts all ratings together. Only the prior fixes their
        // common level, so steps for one player at a time would converge on it too slowly.
        let expected = || strengths.iter().map(|strength| 1.0 / (1.0 + (-strength).exp()));
        let surplus: f64 = expected().map(|expected| 0.5 - expected).sum();
        let slope: f64 = expected().map(|expected| expected * (1.0 - expected)).sum();
        let shift = (surplus / slope).clamp(-1.0, 1.0);
        strengths.iter_mut().for_each(|strength| *strength += shift);
        if largest_step.max(shift.abs()) < 1e-9 {
            break;
        }
    }
    let mean = strengths.iter().sum::<f64>() / players as f64;
    let rating = |(strength, information): (f64, f64)| Rating {
        elo: AVERAGE + ELO_PER_NAT * (strength - mean),
        radius: ELO_PER_NAT * Z / information.sqrt(),
    };
    strengths.into_iter().zip(information).map(rating).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn three_wins_to_one_are_191_points() {
        let rated = ratings(2, &[Pairing { players: [0, 1], games: 40_000.0, points: 30_000.0 }]);
        assert!((rated[0].elo - rated[1].elo - 190.85).abs() < 0.1);
        assert!((rated[0].elo + rated[1].elo - 3000.0).abs() < 1e-6);
    }

    #[test]
    fn a_clean_sweep_stays_finite() {
        let sweep = |players| Pairing { players, games: 400.0, points: 400.0 };
        let rated = ratings(3, &[sweep([0, 1]), sweep([0, 2]), sweep([1, 2])]);
        assert!(rated[0].elo > rated[1].elo && rated[1].elo > rated[2].elo);
        assert!(rated.iter().all(|it| it.elo.abs() < 4000.0 && it.radius < 1000.0));
    }
}

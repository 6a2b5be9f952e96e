//! The limits on a script's operations, time, memory and games.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::GameFamily;
use super::board::BoardRules;

/// The `[limits]` of an assignment.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Limits {
    pub source_bytes: u64,
    pub call_depth: u64,
    pub memory_mib: u64,
    pub output_bytes: u64,
    pub jump_operations: u64,
    pub numeron_operations: u64,
    pub top_level_operations: u64,
    pub jump_seconds: u64,
    pub numeron_seconds: u64,
    pub top_level_seconds: u64,
    pub jump_games: u64,
    pub jump_min_games: u64,
    pub jump_budget: u64,
    pub numeron_games: u64,
    pub numeron_min_games: u64,
    pub numeron_budget: u64,
}

impl Default for Limits {
    fn default() -> Limits {
        Limits {
            source_bytes: 1 << 20,
            call_depth: 200,
            memory_mib: 256,
            output_bytes: 64 << 10,
            jump_operations: 1_000_000,
            numeron_operations: 100_000_000,
            top_level_operations: 100_000_000,
            jump_seconds: 2,
            numeron_seconds: 60,
            top_level_seconds: 60,
            jump_games: 400,
            jump_min_games: 50,
            jump_budget: 500_000_000,
            numeron_games: 5040,
            numeron_min_games: 10,
            numeron_budget: 2_000_000_000,
        }
    }
}

/// What one call may use.
#[derive(Clone, Copy)]
pub struct Allowance {
    pub operations: u64,
    pub time: Duration,
}

impl Allowance {
    fn new(operations: u64, seconds: u64) -> Allowance {
        Allowance { operations, time: Duration::from_secs(seconds) }
    }
}

/// The limits on one test, which differ between board games and Numeron.
pub struct GameLimits {
    pub games: u64,
    pub min_games: u64,
    pub budget: u64,
    /// Once a script has used this many operations, the test stops even if fewer than `min_games`
    /// have been played.
    pub ceiling: u64,
}

impl Limits {
    /// These limits on a script's calls, but none below its default.
    pub fn at_least_default(&self) -> Limits {
        let default = Limits::default();
        Limits {
            source_bytes: self.source_bytes.max(default.source_bytes),
            call_depth: self.call_depth.max(default.call_depth),
            memory_mib: self.memory_mib.max(default.memory_mib),
            jump_operations: self.jump_operations.max(default.jump_operations),
            numeron_operations: self.numeron_operations.max(default.numeron_operations),
            top_level_operations: self.top_level_operations.max(default.top_level_operations),
            jump_seconds: self.jump_seconds.max(default.jump_seconds),
            numeron_seconds: self.numeron_seconds.max(default.numeron_seconds),
            top_level_seconds: self.top_level_seconds.max(default.top_level_seconds),
            ..default
        }
    }

    pub fn call(&self, game: GameFamily) -> Allowance {
        match game {
            GameFamily::Board => Allowance::new(self.jump_operations, self.jump_seconds),
            GameFamily::Numeron => Allowance::new(self.numeron_operations, self.numeron_seconds),
        }
    }

    pub fn of(&self, game: GameFamily) -> GameLimits {
        let default = Limits::default();
        // The ceiling grows if an assignment asks for more games or allows more operations in a
        // call. It never falls below the default.
        let ceiling = |full_calls_a_game: u64, of: fn(&Limits) -> [u64; 3]| {
            let ([operations, games, budget], [usual_operations, usual_games, _]) =
                (of(self), of(&default));
            let a_game = operations.max(usual_operations).saturating_mul(full_calls_a_game);
            a_game.saturating_mul(games.max(usual_games)).max(budget)
        };
        match game {
            GameFamily::Board => GameLimits {
                games: self.jump_games,
                min_games: self.jump_min_games,
                budget: self.jump_budget,
                ceiling: ceiling(15, |it| [it.jump_operations, it.jump_min_games, it.jump_budget]),
            },
            GameFamily::Numeron => GameLimits {
                games: self.numeron_games,
                min_games: self.numeron_min_games,
                budget: self.numeron_budget,
                ceiling: ceiling(4, |it| {
                    [it.numeron_operations, it.numeron_min_games, it.numeron_budget]
                }),
            },
        }
    }

    pub fn top_level(&self) -> Allowance {
        Allowance::new(self.top_level_operations, self.top_level_seconds)
    }
}

/// The limits and the helpers with which a script runs. A tournament's aliases are derived from
/// this type's JSON, so a new field must be left out of the JSON when unused, or they would change.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Conditions {
    pub limits: Limits,
    /// The board game whose helper functions the script gets.
    #[serde(default, skip_serializing_if = "BoardRules::is_jump")]
    pub rules: BoardRules,
    /// Helpers that the script does not get.
    pub withheld: Vec<String>,
    /// The assignment that sets these conditions. It is named in the command that reproduces a
    /// fault.
    pub assignment: Option<String>,
    /// Each `NAME=VALUE` given with `--set`, for the command that reproduces a fault.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub settings: Vec<String>,
    /// What the user must type to start Sakusen in the command that reproduces a fault. `None` if
    /// plain `sakusen` will do.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub program: Option<String>,
}

impl Conditions {
    pub fn withholds(&self, helper: &str) -> bool {
        self.withheld.iter().any(|name| name == helper)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_ceiling_grows_with_an_assignments_limits_and_never_shrinks() {
        let ceilings =
            |limits: Limits| GameFamily::ALL.map(|game| limits.of(game).ceiling / 1_000_000);
        let usual = Limits::default;
        assert_eq!(ceilings(usual()), [750, 4000]);
        assert_eq!(
            ceilings(Limits { jump_min_games: 100, numeron_operations: 1, ..usual() }),
            [1500, 4000]
        );
        assert_eq!(
            ceilings(Limits { jump_budget: 1, numeron_budget: 9_000_000_000, ..usual() }),
            [750, 9000]
        );
    }
}

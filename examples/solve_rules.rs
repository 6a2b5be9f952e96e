//! Solves a game from a rules file, and measures a strategy in it:
//! `cargo run --example solve_rules [RULES]`.

use anyhow::{Context, Result};
use sakusen::{Colour, Games, JobError, Player, Rules, Sandbox};

// With this and `serve_if_worker`, the program is its own worker and needs no `sakusen` installed.
#[global_allocator]
static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;

fn main() -> Result<()> {
    sakusen::serve_if_worker();
    let rules = match std::env::args_os().nth(1) {
        Some(path) => Rules::from_file(path)?,
        None => Rules::from_text("hexapawn", include_str!("../rules/hexapawn.rhai"))?,
    };
    let mut sandbox = Sandbox::new();
    for start in sandbox.starts(&rules)? {
        match sandbox.solve(&rules, &start, Colour::Black) {
            Ok(solution) => println!("{start}: {:?}", solution.value),
            Err(JobError::Refused(too_large)) => println!("{start}: {too_large}"),
            Err(error) => return Err(error.into()),
        }
    }

    let lowest = Player::from_text("lowest", "fn myplay(board, width) { moves(board, 1)[0] }")?;
    let random = Player::builtin("random").context("no such opponent")?;
    let games = Games::Sampled { count: 1000, seed: 1 };
    let odds = sandbox.play_by_rules(&rules, &lowest, &random, games)?;
    println!("the lowest move against random: {:.1}% won", 100.0 * odds.win);
    Ok(())
}

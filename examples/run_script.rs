//! Measures a Jump script through the library: `cargo run --example run_script [SCRIPT]`.

use anyhow::{Context, Result};
use sakusen::{Game, Games, Player, Sandbox};

// With this and `serve_if_worker`, the program is its own worker and needs no `sakusen` installed.
#[global_allocator]
static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;

fn main() -> Result<()> {
    sakusen::serve_if_worker();

    let script = match std::env::args_os().nth(1) {
        Some(path) => Player::from_file(path)?,
        None => Player::from_text("highest", "fn myplay(board, width) { moves(board, 1)[-1] }")?,
    };
    let mut sandbox = Sandbox::new();
    if let Some(fault) = sandbox.check(&script)? {
        return Err(fault.into());
    }
    for name in ["random", "greedy", "expert"] {
        let opponent = Player::builtin(name).context("no such opponent")?;
        let odds = sandbox.play(
            Game::Jump,
            &script,
            &opponent,
            Games::Sampled { count: 1000, seed: 1 },
        )?;
        println!("against {name}: {:.1}% won", 100.0 * odds.win);
    }
    Ok(())
}

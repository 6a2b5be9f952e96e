//! The `sakusen` program, which is also its own worker.

#[global_allocator]
static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;

fn main() -> std::process::ExitCode {
    sakusen::serve_if_worker();
    sakusen::main()
}

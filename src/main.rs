//! The `sakusen` program. It starts further copies of itself as worker processes.

#[global_allocator]
static ALLOCATOR: sakusen::Allocator = sakusen::Allocator;

fn main() -> std::process::ExitCode {
    sakusen::serve_if_worker();
    sakusen::main()
}

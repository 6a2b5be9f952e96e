//! Gradescope's results file, and the autograder zip that produces it there.

mod package;
mod results;
mod retry;

pub use package::{autograder_zip, check_binary, looks_like_sakusen};
pub use results::GradescopeResults;
pub use retry::retry_doubtful_tests;

//! How wide the terminal is.

use terminal_size::terminal_size_of;

/// The columns of standard output, if it is a terminal. What goes to a pipe is never broken.
pub fn output_width() -> Option<usize> {
    terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into())
}

/// The same for standard error.
pub fn error_width() -> Option<usize> {
    terminal_size_of(std::io::stderr()).map(|(width, _)| width.0.into())
}

//! How wide the terminal is.

#[cfg(target_family = "wasm")]
thread_local! {
    /// The width of the page's prompt, which stands for both outputs there.
    pub static PAGE_COLUMNS: std::cell::Cell<Option<usize>> = const { std::cell::Cell::new(None) };
}

/// The width of standard output in columns. `None` if it is not a terminal, so that piped output is
/// never wrapped.
pub fn output_width() -> Option<usize> {
    cfg_select! {
        target_family = "wasm" => PAGE_COLUMNS.get(),
        _ => terminal_size::terminal_size_of(std::io::stdout()).map(|(width, _)| width.0.into()),
    }
}

/// The width of standard error in columns. `None` if it is not a terminal.
pub fn error_width() -> Option<usize> {
    cfg_select! {
        target_family = "wasm" => PAGE_COLUMNS.get(),
        _ => terminal_size::terminal_size_of(std::io::stderr()).map(|(width, _)| width.0.into()),
    }
}

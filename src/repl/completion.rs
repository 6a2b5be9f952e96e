//! What Tab offers, with the paths on the disk.

/// Where the word being typed starts, and what it could become.
pub fn completions(typed: &str, names: &[String]) -> (usize, Vec<String>) {
    crate::prompt::completion::completions(typed, names, &|folder| {
        let entries = std::fs::read_dir(folder).into_iter().flatten().flatten();
        entries
            .filter_map(|it| Some((it.file_name().into_string().ok()?, it.path().is_dir())))
            .collect()
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn commands_flags_values_opponents_functions_and_paths_complete() {
        for (typed, start, expected) in [
            (":mat", 1, "match"),
            (":watch swe", 7, "sweep"),
            (":match --exa", 7, "--exact"),
            (":match --first alt", 15, "alternate"),
            (":match gree", 7, "greedy"),
            (":play nu", 6, "numeron"),
            (":match --game ju", 14, "jump"),
            (":help player1", 6, "player1_movable"),
            (":load scripts/jump_1", 6, "scripts/jump_1_lowest_first.rhai"),
            (":load \"scripts/jump_2", 6, "\"scripts/jump_2_highest_first.rhai\""),
            (":lang j", 6, "ja"),
            (":help unt", 6, "until"),
            ("a.index_", 2, "index_of"),
            ("1 + my_f", 4, "my_function"),
        ] {
            assert_eq!(
                completions(typed, &["my_function".to_owned()]),
                (start, vec![expected.to_owned()])
            );
        }
    }
}

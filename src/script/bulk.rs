//! Limits on how many things a script declares.
//!
//! Rhai's parser searches a list for every name that it meets, so its time grows with the square
//! of these counts. Below the limits, the largest file loads in a few seconds.

use super::{Source, lexer};
use crate::games::{Fault, Verdict};
use crate::language::messages;

/// Closures count too.
pub const MAX_FUNCTIONS: usize = 5000;
/// The most variables that may be in scope at one place.
const MAX_VARIABLES: usize = 5000;
const MAX_MAP_ENTRIES: usize = 10_000;

messages! {
    enum TooMany in "source-too-many-" {
        Functions { limit: usize },
        Variables { limit: usize },
        MapEntries { limit: usize },
    }
}

fn fault(source: &Source, cause: TooMany, offset: Option<usize>) -> Fault {
    Fault::new(Verdict::CompileError, &source.name, cause).at(offset.map(|at| source.place(at)))
}

/// The fault for passing `MAX_FUNCTIONS`. Rhai's parser counts the functions, and `check` does not,
/// because only the parser can tell a closure's `|` from the operator.
pub fn too_many_functions(source: &Source, position: rhai::Position) -> Fault {
    fault(source, TooMany::Functions { limit: MAX_FUNCTIONS }, source.offset(position))
}

/// The state of `check` for one `{` that is still open.
struct Braces {
    variables_outside: usize,
    /// The entries so far if the braces are a map literal, or `None` if they are a block.
    entries: Option<usize>,
}

pub fn check(source: &Source) -> Result<(), Fault> {
    let (mut open, mut variables, mut previous) = (Vec::<Braces>::new(), 0, "");
    for token in lexer::code(&source.text) {
        match token.text {
            "{" => open.push(Braces {
                variables_outside: variables,
                entries: (previous == "#").then_some(0),
            }),
            "}" => variables = open.pop().map_or(variables, |braces| braces.variables_outside),
            "let" | "const" => variables += 1,
            ":" if let Some(Braces { entries: Some(entries), .. }) = open.last_mut() => {
                *entries += 1;
                if *entries > MAX_MAP_ENTRIES {
                    let cause = TooMany::MapEntries { limit: MAX_MAP_ENTRIES };
                    return Err(fault(source, cause, Some(token.start)));
                }
            }
            _ => {}
        }
        if variables > MAX_VARIABLES {
            return Err(fault(
                source,
                TooMany::Variables { limit: MAX_VARIABLES },
                Some(token.start),
            ));
        }
        previous = token.text;
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::games::Conditions;
    use crate::script::Script;

    #[test]
    fn a_script_loads_at_each_limit_and_is_refused_one_past_it() {
        let kinds: [(&str, usize, [&str; 3]); 4] = [
            ("functions", MAX_FUNCTIONS, ["", "fn fN() {}", ""]),
            ("functions", MAX_FUNCTIONS, ["", "|| N;", ""]),
            ("variables", MAX_VARIABLES, ["", "const cN = { N };", ""]),
            ("map-entries", MAX_MAP_ENTRIES, ["const M = #{", "kN: #{ a: 1 },", "};"]),
        ];
        for (kind, limit, [start, line, end]) in kinds {
            let load = |count: usize| {
                let lines: String =
                    (0..count).map(|n| line.replace('N', &n.to_string()) + "\n").collect();
                Script::load(
                    crate::script::EvaluatorChoice::Ours,
                    &Source::new("a", &[start, &lines, end].concat()),
                    &Conditions::default(),
                )
            };
            assert!(load(limit).is_ok(), "{line}");
            let fault = load(limit + 1).err().unwrap();
            assert_eq!(
                (fault.code(), fault.line()),
                (Some(&*format!("source-too-many-{kind}")), Some(limit + 1))
            );
        }
    }
}

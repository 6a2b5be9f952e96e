//! What the helpers do: the one source of `:help`, the reference page and editors' definitions.

pub struct Helper {
    pub name: &'static str,
    pub topic: &'static str,
    /// Each form, with Rhai's types: `(board: Array, i: int) -> bool`.
    forms: &'static [&'static str],
    pub meaning: &'static str,
    /// An expression, and what the REPL shows for it.
    pub example: (&'static str, &'static str),
}

impl Helper {
    pub fn named(name: &str) -> Option<&'static Helper> {
        HELPERS.iter().find(|helper| helper.name == name)
    }

    /// How it is called: `sim(x, y)`, `sim(x, pos)`.
    pub fn calls(&self) -> Vec<String> {
        let call = |form: &&str| {
            let parameters = form[1..].split(')').next().unwrap_or_default().split(", ");
            let names = parameters.filter_map(|typed| typed.split(':').next());
            format!("{}({})", self.name, crate::text::joined(names, ", "))
        };
        self.forms.iter().map(call).collect()
    }

    /// How it is declared, with types.
    pub fn declarations(&self) -> impl Iterator<Item = String> {
        self.forms.iter().map(|form| format!("{}{form}", self.name))
    }
}

/// The helpers as a `.d.rhai` file, which Rhai's language server reads.
pub fn definitions() -> String {
    let mut text = String::from("// Sakusen's helpers, for editors.\n\nmodule static;\n");
    for helper in HELPERS {
        for declaration in helper.declarations() {
            text += &format!("\n/// {}\nfn {declaration};\n", helper.meaning);
        }
    }
    text
}

pub static HELPERS: &[Helper] = &[
    Helper {
        name: "player1_movable",
        topic: "Jump",
        forms: &["(board: Array, i: int) -> bool"],
        meaning: "Whether cell `i` holds your stone and it can move; false off the board.",
        example: ("player1_movable(start_board(9), 2)", "true"),
    },
    Helper {
        name: "player2_movable",
        topic: "Jump",
        forms: &["(board: Array, i: int) -> bool"],
        meaning: "Whether cell `i` holds the opponent's stone and it can move.",
        example: ("player2_movable(start_board(9), 2)", "false"),
    },
    Helper {
        name: "moves",
        topic: "Jump",
        forms: &["(board: Array, player: int) -> Array"],
        meaning: "The movable cells of player 1 or 2, ascending.",
        example: ("moves(start_board(9), 1)", "[2, 11]"),
    },
    Helper {
        name: "landing",
        topic: "Jump",
        forms: &["(board: Array, i: int) -> int"],
        meaning: "Where the stone on `i` would land, or -1.",
        example: ("landing(parse_board(\"110122002/111000222\"), 3)", "6"),
    },
    Helper {
        name: "after_move",
        topic: "Jump",
        forms: &["(board: Array, i: int) -> Array"],
        meaning: "A new board with the stone on `i` moved; an error if it cannot move.",
        example: ("after_move(start_board(9), 2)[3]", "1"),
    },
    Helper {
        name: "progress",
        topic: "Jump",
        forms: &["(board: Array, player: int) -> int"],
        meaning: "Cells advanced from the start, summed over that player's six stones.",
        example: ("progress(parse_board(\"110122002/111000222\"), 2)", "4"),
    },
    Helper {
        name: "winner",
        topic: "Jump",
        forms: &["(board: Array) -> int"],
        meaning: "1 or 2, or 0 while the game is on.",
        example: ("winner(parse_board(\"220200111/222000111\"))", "1"),
    },
    Helper {
        name: "start_board",
        topic: "Jump",
        forms: &["(width: int) -> Array"],
        meaning: "The board at the start, for width 9 or 10.",
        example: ("start_board(10).len()", "20"),
    },
    Helper {
        name: "parse_board",
        topic: "Jump",
        forms: &["(text: String) -> Array"],
        meaning: "A board from its written form.",
        example: ("parse_board(\"111000222/111000222\") == start_board(9)", "true"),
    },
    Helper {
        name: "show",
        topic: "Jump",
        forms: &["(board: Array) -> String"],
        meaning: "A drawing of the board, as a string.",
        example: ("show(start_board(9)).contains(\"●\")", "true"),
    },
    Helper {
        name: "sim",
        topic: "Numeron",
        forms: &["(x: int, y: int) -> int", "(x: int, pos: Array) -> int"],
        meaning: "`hit * 10 + miss` of two numbers, or of a number and `make_pos(y)`.",
        example: ("sim(5310, 1357)", "12"),
    },
    Helper {
        name: "make_pos",
        topic: "Numeron",
        forms: &["(y: int) -> Array"],
        meaning: "For each digit 0 to 9, its place in `y` (1 = units ... 4 = thousands), or 0.",
        example: ("make_pos(1357)", "[0, 4, 0, 3, 0, 2, 0, 1, 0, 0]"),
    },
    Helper {
        name: "digits",
        topic: "Numeron",
        forms: &["(n: int) -> Array"],
        meaning: "The four digits of a number from 0 to 9999, leftmost first.",
        example: ("digits(123)", "[0, 1, 2, 3]"),
    },
    Helper {
        name: "nums",
        topic: "Numeron",
        forms: &["() -> Array"],
        meaning: "All 5040 numbers, ascending. Costs 5040 operations.",
        example: ("nums()[1]", "124"),
    },
    Helper {
        name: "candidates",
        topic: "Numeron",
        forms: &["(history: Array) -> Array"],
        meaning: "The numbers that fit every answer, ascending. Costs 5040 operations, and one \
                  for each answer and each result.",
        example: (
            "candidates([#{ guess: 123, hit: 2, miss: 2 }])",
            "[132, 213, 321, 1023, 2103, 3120]",
        ),
    },
    Helper {
        name: "partition",
        topic: "Numeron",
        forms: &["(guess: int, numbers: Array) -> Array"],
        meaning: "41 counts: how many of `numbers` have each similarity to `guess`. Costs an \
                  operation a number.",
        example: ("partition(123, nums())[1]", "1440"),
    },
    Helper {
        name: "rand",
        topic: "Chance",
        forms: &["(n: int) -> int"],
        meaning: "An integer from 0 to `n - 1`. A script that uses chance is sampled, not exact.",
        example: ("rand(6) in 0..6", "true"),
    },
    Helper {
        name: "shuffle",
        topic: "Chance",
        forms: &["(array: Array)"],
        meaning: "Shuffles in place, as `array.shuffle()`. Costs an operation an element.",
        example: ("let a = [1, 2, 3]; a.shuffle(); a.len()", "3"),
    },
];

#[cfg(test)]
mod tests {
    use super::*;

    const INTRODUCTION: &str = "# Helpers\n\n\
        The functions that Sakusen adds to Rhai. `:help NAME` shows the same text, and `sakusen init`\n\
        writes it as `sakusen.d.rhai` for editors. A script's own function of the same name and number of\n\
        parameters takes a helper's place, and an assignment may withhold any of them.\n";

    fn reference_page() -> String {
        let mut page = INTRODUCTION.to_owned();
        for group in HELPERS.chunk_by(|a, b| a.topic == b.topic) {
            page += &format!("\n## {}\n\n| Helper | Result |\n| --- | --- |\n", group[0].topic);
            for helper in group {
                page += &format!("| `{}` | {} |\n", helper.calls().join("`, `"), helper.meaning);
            }
            page += "\n```console\n";
            for (typed, shown) in group.iter().map(|helper| helper.example) {
                page += &format!("sakusen> {typed}\n{shown}\n");
            }
            page += "```\n";
        }
        page
    }

    /// To write the page again: `SAKUSEN_UPDATE=1 cargo test --lib reference_page`.
    #[test]
    fn the_reference_page_is_this_catalogue() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/helpers.md");
        if std::env::var_os("SAKUSEN_UPDATE").is_some() {
            std::fs::write(path, reference_page()).unwrap();
        }
        assert_eq!(std::fs::read_to_string(path).unwrap(), reference_page());
    }
}

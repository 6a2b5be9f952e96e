//! What the helpers do: the one source of `:help`, the reference page and editors' definitions.

use crate::language::{Language, Message, messages};

messages! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Topic in "topic-" {
        Board,
        Jump,
        Numeron,
        Chance,
        Limits,
    }
}

messages! {
    #[derive(Clone, Copy, PartialEq)]
    pub enum Meaning in "meaning-" {
        Player1Movable,
        Player2Movable,
        Moves,
        Landing,
        AfterMove,
        Outcome,
        Progress,
        Winner,
        StartBoard,
        ParseBoard,
        BoardText,
        Show,
        Sim,
        MakePos,
        Digits,
        Nums,
        Candidates,
        Partition,
        Rand,
        Shuffle,
        OperationsLeft,
    }
}

messages! {
    enum Reference in "reference-" {
        Definitions,
    }
}

messages! {
    #[derive(Clone, Copy)]
    pub enum EntryHelp in "repl-help-" { Myplay, MakeGuess, SetAnswer }
}

/// The functions that a student writes and a game calls: name, parameters and help.
pub const ENTRY_HELP: [(&str, &str, EntryHelp); 3] = [
    ("myplay", "board, width", EntryHelp::Myplay),
    ("make_guess", "history", EntryHelp::MakeGuess),
    ("set_answer", "", EntryHelp::SetAnswer),
];

pub struct Helper {
    pub name: &'static str,
    pub topic: Topic,
    /// Each form, with Rhai's types: `(board: Array, i: int) -> bool`.
    forms: &'static [&'static str],
    pub meaning: Meaning,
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

pub const DEFINITIONS_FILE: &str = "sakusen.d.rhai";

/// The helpers as a `.d.rhai` file, which Rhai's language server reads.
pub fn definitions(language: Language) -> String {
    let heading = Message::from(Reference::Definitions).text(language);
    let mut text = format!("// {heading}\n\nmodule static;\n");
    for helper in HELPERS {
        let meaning = Message::from(helper.meaning).text(language);
        for declaration in helper.declarations() {
            text += &format!("\n/// {meaning}\nfn {declaration};\n");
        }
    }
    text
}

pub static HELPERS: &[Helper] = &[
    Helper {
        name: "player1_movable",
        topic: Topic::Board,
        forms: &["(board: Array, i: int) -> bool"],
        meaning: Meaning::Player1Movable,
        example: ("player1_movable(start_board(9), 2)", "true"),
    },
    Helper {
        name: "player2_movable",
        topic: Topic::Board,
        forms: &["(board: Array, i: int) -> bool"],
        meaning: Meaning::Player2Movable,
        example: ("player2_movable(start_board(9), 2)", "false"),
    },
    Helper {
        name: "moves",
        topic: Topic::Board,
        forms: &["(board: Array, player: int) -> Array"],
        meaning: Meaning::Moves,
        example: ("moves(start_board(9), 1)", "[2, 11]"),
    },
    Helper {
        name: "after_move",
        topic: Topic::Board,
        forms: &[
            "(board: Array, move: ?) -> Array",
            "(board: Array, move: ?, player: int) -> Array",
        ],
        meaning: Meaning::AfterMove,
        example: ("after_move(start_board(9), 2)[3]", "1"),
    },
    Helper {
        name: "outcome",
        topic: Topic::Board,
        forms: &["(board: Array, player: int) -> ?"],
        meaning: Meaning::Outcome,
        example: ("outcome(parse_board(\"220200111/222000111\"), 2)", "loss"),
    },
    Helper {
        name: "start_board",
        topic: Topic::Board,
        forms: &["(width: int) -> Array"],
        meaning: Meaning::StartBoard,
        example: ("start_board(10).len()", "20"),
    },
    Helper {
        name: "parse_board",
        topic: Topic::Board,
        forms: &["(text: String) -> Array"],
        meaning: Meaning::ParseBoard,
        example: ("parse_board(\"111000222/111000222\") == start_board(9)", "true"),
    },
    Helper {
        name: "board_text",
        topic: Topic::Board,
        forms: &["(board: Array) -> String"],
        meaning: Meaning::BoardText,
        example: ("board_text(after_move(start_board(9), 2))", "110100222/111000222"),
    },
    Helper {
        name: "show",
        topic: Topic::Board,
        forms: &["(board: Array) -> String"],
        meaning: Meaning::Show,
        example: ("show(start_board(9)).contains(\"●\")", "true"),
    },
    Helper {
        name: "landing",
        topic: Topic::Jump,
        forms: &["(board: Array, i: int) -> int"],
        meaning: Meaning::Landing,
        example: ("landing(parse_board(\"110122002/111000222\"), 3)", "6"),
    },
    Helper {
        name: "progress",
        topic: Topic::Jump,
        forms: &["(board: Array, player: int) -> int"],
        meaning: Meaning::Progress,
        example: ("progress(parse_board(\"110122002/111000222\"), 2)", "4"),
    },
    Helper {
        name: "winner",
        topic: Topic::Jump,
        forms: &["(board: Array) -> int"],
        meaning: Meaning::Winner,
        example: ("winner(parse_board(\"220200111/222000111\"))", "1"),
    },
    Helper {
        name: "sim",
        topic: Topic::Numeron,
        forms: &["(x: int, y: int) -> int", "(x: int, pos: Array) -> int"],
        meaning: Meaning::Sim,
        example: ("sim(5310, 1357)", "12"),
    },
    Helper {
        name: "make_pos",
        topic: Topic::Numeron,
        forms: &["(y: int) -> Array"],
        meaning: Meaning::MakePos,
        example: ("make_pos(1357)", "[0, 4, 0, 3, 0, 2, 0, 1, 0, 0]"),
    },
    Helper {
        name: "digits",
        topic: Topic::Numeron,
        forms: &["(n: int) -> Array"],
        meaning: Meaning::Digits,
        example: ("digits(123)", "[0, 1, 2, 3]"),
    },
    Helper {
        name: "nums",
        topic: Topic::Numeron,
        forms: &["() -> Array"],
        meaning: Meaning::Nums,
        example: ("nums()[1]", "124"),
    },
    Helper {
        name: "candidates",
        topic: Topic::Numeron,
        forms: &["(history: Array) -> Array"],
        meaning: Meaning::Candidates,
        example: (
            "candidates([#{ guess: 123, hit: 2, miss: 2 }])",
            "[132, 213, 321, 1023, 2103, 3120]",
        ),
    },
    Helper {
        name: "partition",
        topic: Topic::Numeron,
        forms: &["(guess: int, numbers: Array) -> Array"],
        meaning: Meaning::Partition,
        example: ("partition(123, nums())[1]", "1440"),
    },
    Helper {
        name: "rand",
        topic: Topic::Chance,
        forms: &["(n: int) -> int"],
        meaning: Meaning::Rand,
        example: ("rand(6) in 0..6", "true"),
    },
    Helper {
        name: "shuffle",
        topic: Topic::Chance,
        forms: &["(array: Array)"],
        meaning: Meaning::Shuffle,
        example: ("let a = [1, 2, 3]; a.shuffle(); a.len()", "3"),
    },
    Helper {
        name: "operations_left",
        topic: Topic::Limits,
        forms: &["() -> int"],
        meaning: Meaning::OperationsLeft,
        example: ("operations_left() > 1000", "true"),
    },
];

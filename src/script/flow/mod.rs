//! Builds a script's data-flow graph, which is used to detect copied work: disguising a copy seldom
//! changes the graph.
//!
//! Variables, calls of the script's own functions and `return` only pass values on. So renaming,
//! reordering statements or extracting a function does not change the flow. The reader accepts any
//! text, however broken, and runs none of it.

mod expressions;
mod statements;
mod words;

use rustc_hash::FxHashMap;

use crate::games::GameFamily;
use words::{Word, words};

/// Text that is nested deeper is read as if it were flat.
const MAX_DEPTH: usize = 60;
/// The most tokens that are read, which is enough for any script within the default size limit.
const MAX_WORDS: usize = 1 << 20;

/// A place in [`ValueFlow::nodes`].
pub type NodeId = usize;

#[derive(Clone, Copy, PartialEq)]
pub enum FlowRole<'a> {
    Literal,
    /// Passes on whatever is put in it.
    Variable,
    /// Counts a loop's rounds, of whichever kind the loop is.
    Counter,
    /// An operator or a built-in function. Those that are easily swapped, such as `<` and `>`,
    /// share a name.
    Step(&'a str),
}

pub struct FlowNode<'a> {
    pub role: FlowRole<'a>,
    pub inputs: Vec<NodeId>,
    /// On a function's result node: the conditions that end the function's loops.
    pub exits: Vec<NodeId>,
    pub line: usize,
}

pub struct ValueFlow<'a> {
    pub nodes: Vec<FlowNode<'a>>,
    /// The result nodes of the functions that the game calls, or of all functions if the script
    /// defines none of those.
    pub results: Vec<NodeId>,
}

impl<'a> ValueFlow<'a> {
    pub fn of(text: &'a str, game: GameFamily) -> ValueFlow<'a> {
        let mut words = words(text);
        words.truncate(MAX_WORDS);
        let own = words
            .windows(2)
            .filter(|it| it[0].text == "fn")
            .map(|it| (it[1].text, Vec::new()))
            .collect();
        let mut reader = FlowReader { words, functions: own, ..FlowReader::default() };
        reader.result = reader.node(FlowRole::Variable, []);
        while reader.at < reader.words.len() {
            reader.statements();
            reader.at += 1;
        }
        reader.finish(game)
    }
}

#[derive(Default)]
struct FlowReader<'a> {
    words: Vec<Word<'a>>,
    at: usize,
    depth: usize,
    nodes: Vec<FlowNode<'a>>,
    /// Each of the script's functions: its result, and then its parameters.
    functions: FxHashMap<&'a str, Vec<NodeId>>,
    /// What each local name stands for, the innermost last.
    locals: FxHashMap<&'a str, Vec<NodeId>>,
    /// The local names in the order of their declarations.
    declared: Vec<&'a str>,
    /// The top level's names, and the fields of `this`.
    globals: FxHashMap<&'a str, NodeId>,
    /// The result node of the function that is being read.
    result: NodeId,
    /// The condition under which the present statement runs, within its loop.
    guard: Option<NodeId>,
    /// Variables to which a literal is added, as in `i += 1`. The flag is true if no
    /// `if` guards that.
    stepped: Vec<(NodeId, bool)>,
}

impl<'a> FlowReader<'a> {
    fn peek(&self) -> &'a str {
        self.words.get(self.at).map_or("", |word| word.text)
    }

    fn take(&mut self) -> &'a str {
        let word = self.peek();
        self.at += 1;
        word
    }

    fn eat(&mut self, word: &str) -> bool {
        let is_there = self.peek() == word;
        self.at += usize::from(is_there);
        is_there
    }

    fn node(&mut self, role: FlowRole<'a>, inputs: impl IntoIterator<Item = NodeId>) -> NodeId {
        let line = self.words.get(self.at.saturating_sub(1)).map_or(0, |word| word.line);
        self.nodes.push(FlowNode {
            role,
            inputs: inputs.into_iter().collect(),
            exits: Vec::new(),
            line,
        });
        self.nodes.len() - 1
    }

    fn step(&mut self, name: &'a str, inputs: impl IntoIterator<Item = NodeId>) -> NodeId {
        self.node(FlowRole::Step(name), inputs)
    }

    fn put(&mut self, variable: NodeId, value: NodeId) {
        let value = self.guard.map_or(value, |guard| self.step("if", [guard, value]));
        self.nodes[variable].inputs.push(value);
    }

    fn declare(&mut self, name: &'a str, variable: NodeId) {
        self.locals.entry(name).or_default().push(variable);
        self.declared.push(name);
    }

    /// Calls `read` in a new scope, with `guard` as the condition under which its statements run.
    fn scoped<T>(&mut self, guard: Option<NodeId>, read: impl FnOnce(&mut Self) -> T) -> T {
        let (declared, outer) = (self.declared.len(), std::mem::replace(&mut self.guard, guard));
        let value = read(self);
        for name in self.declared.split_off(declared) {
            self.locals.get_mut(name).and_then(Vec::pop);
        }
        self.guard = outer;
        value
    }

    fn variable(&mut self, name: &'a str) -> NodeId {
        self.locals.get(name).and_then(|it| it.last().copied()).unwrap_or_else(|| self.global(name))
    }

    fn global(&mut self, name: &'a str) -> NodeId {
        let known = self.globals.get(name).copied();
        let variable = known.unwrap_or_else(|| self.node(FlowRole::Variable, []));
        *self.globals.entry(name).or_insert(variable)
    }

    /// The node for a function's result (port 0) or for a parameter (ports from 1),
    /// made on first use.
    fn port(&mut self, function: &'a str, port: usize) -> NodeId {
        while self.functions.get(function).map_or(0, Vec::len) <= port {
            let variable = self.node(FlowRole::Variable, []);
            self.functions.entry(function).or_default().push(variable);
        }
        self.functions[function][port]
    }

    fn finish(mut self, game: GameFamily) -> ValueFlow<'a> {
        let (entry, parameters) = game.entry();
        let mut names: Vec<&str> = self.functions.keys().copied().collect();
        names.sort_unstable();
        if names.contains(&entry) {
            names.retain(|&name| {
                name == entry || name == "set_answer" && game == GameFamily::Numeron
            });
            for (index, name) in parameters.iter().enumerate() {
                let (parameter, given) =
                    (self.port(entry, index + 1), self.node(FlowRole::Step(name), []));
                self.nodes[given].line = 0;
                self.nodes[parameter].inputs.push(given);
            }
        }
        let results = names.into_iter().map(|name| self.port(name, 0)).collect();
        self.find_counters();
        ValueFlow { nodes: self.nodes, results }
    }

    /// Marks loop counters, and drops the loop conditions that test them, so that a counting
    /// `while` gives the same graph as a `for`.
    fn find_counters(&mut self) {
        let compared = |nodes: &[FlowNode], exit: NodeId| match nodes[exit].role {
            FlowRole::Step("<" | "==") => nodes[exit].inputs.clone(),
            _ => Vec::new(),
        };
        let mut ends_a_loop = vec![false; self.nodes.len()];
        let exits = self.nodes.iter().flat_map(|node| &node.exits);
        exits.flat_map(|&exit| compared(&self.nodes, exit)).for_each(|it| ends_a_loop[it] = true);
        for &(variable, in_every_round) in &self.stepped {
            if in_every_round || ends_a_loop[variable] {
                self.nodes[variable].role = FlowRole::Counter;
            }
        }
        for index in 0..self.nodes.len() {
            let mut exits = std::mem::take(&mut self.nodes[index].exits);
            exits.retain(|&exit| {
                compared(&self.nodes, exit)
                    .iter()
                    .all(|&it| self.nodes[it].role != FlowRole::Counter)
            });
            self.nodes[index].exits = exits;
        }
    }
}

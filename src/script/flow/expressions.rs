//! Operators, calls and the other expressions.

use super::{FlowReader, FlowRole, MAX_DEPTH, NodeId};
use crate::script::lexer::Kind;
use crate::script::syntax_tree::CHANGING_METHODS;

/// The field names that Sakusen and Rhai define. Other field names are left out of the graph, since
/// someone who copies a script can rename them.
const GIVEN_FIELDS: [&str; 6] = ["guess", "hit", "miss", "sim", "len", "is_empty"];

fn precedence(operator: &str) -> Option<u8> {
    Some(match operator {
        "||" | "|" | "^" => 1,
        "&&" | "&" => 2,
        "==" | "!=" => 3,
        "in" | "<" | "<=" | ">" | ">=" => 4,
        "??" | ".." | "..=" => 5,
        "+" | "-" => 6,
        "*" | "/" | "%" => 7,
        "**" | "<<" | ">>" => 8,
        _ => return None,
    })
}

impl<'a> FlowReader<'a> {
    /// Calls `read` one level deeper. Gives `None`, without reading, past `MAX_DEPTH`.
    pub(super) fn nested(
        &mut self,
        read: impl FnOnce(&mut Self) -> Option<NodeId>,
    ) -> Option<NodeId> {
        self.depth += 1;
        let value = (self.depth <= MAX_DEPTH).then(|| read(self)).flatten();
        self.depth -= 1;
        value
    }

    pub(super) fn expression(&mut self) -> Option<NodeId> {
        self.tighter_than(0)
    }

    fn tighter_than(&mut self, outer: u8) -> Option<NodeId> {
        self.nested(|it| {
            let mut left = it.chain()?;
            while let Some(level) = precedence(it.peek()).filter(|&level| level > outer) {
                let operator = it.take();
                let Some(right) = it.tighter_than(level) else { break };
                left = it.operation(operator, left, right);
            }
            Some(left)
        })
    }

    pub(super) fn operation(&mut self, operator: &'a str, left: NodeId, right: NodeId) -> NodeId {
        let name = match operator {
            "<=" | ">" | ">=" => "<",
            "!=" => "==",
            "||" => "&&",
            "-" => "+",
            "..=" => "..",
            "in" => "contains",
            other => other,
        };
        self.step(name, [left, right])
    }

    fn chain(&mut self) -> Option<NodeId> {
        while self.eat("!") || self.eat("-") || self.eat("+") {}
        let mut value = self.primary()?;
        loop {
            if self.eat("[") {
                let indices = self.list("]", None);
                value = self.step("[]", [value].into_iter().chain(indices));
            } else if self.eat(".") {
                let name = self.take();
                value = match self.eat("(") {
                    true => self.call(name, Some(value)),
                    false if GIVEN_FIELDS.contains(&name) => self.given(name, vec![value]),
                    false => self.step(".", [value]),
                };
            } else {
                return Some(value);
            }
        }
    }

    fn primary(&mut self) -> Option<NodeId> {
        let word = *self.words.get(self.at)?;
        match word.text {
            "if" => return self.choice(),
            "switch" => return self.switch(),
            "{" => return self.block(self.guard),
            "|" | "||" => return self.closure(None),
            "}" | ")" | "]" | ";" | "," | "let" | "fn" => return None,
            _ => self.take(),
        };
        Some(match (word.text, word.kind) {
            ("(", _) => {
                self.list(")", None).pop().unwrap_or_else(|| self.node(FlowRole::Literal, []))
            }
            ("[", _) => self.collection("]"),
            ("#", _) if self.eat("{") => self.collection("}"),
            ("global", _) if self.eat("::") => return self.nested(Self::primary),
            ("this", _)
                if self.words.get(self.at + 2).is_some_and(|it| it.text != "(")
                    && self.eat(".") =>
            {
                let field = self.take();
                self.global(field)
            }
            ("true" | "false", _) | (_, Kind::Number | Kind::Text | Kind::Symbol) => {
                self.node(FlowRole::Literal, [])
            }
            (name, _) if self.eat("(") => self.call(name, None),
            (name, _) => self.variable(name),
        })
    }

    fn collection(&mut self, end: &str) -> NodeId {
        let mut items = self.list(end, None);
        items.retain(|&it| self.nodes[it].role != FlowRole::Literal);
        if items.is_empty() {
            self.node(FlowRole::Literal, [])
        } else {
            self.step("collection", items)
        }
    }

    /// Reads items up to the bracket `end`. The parameters of a closure among them stand for the
    /// elements of `receiver`, as in `a.map(|x| ...)`.
    fn list(&mut self, end: &str, receiver: Option<NodeId>) -> Vec<NodeId> {
        let mut items = Vec::new();
        while !self.eat(end) && !matches!(self.peek(), "" | ";" | "}" | "fn" | "let") {
            let start = self.at;
            if self.words.get(start + 1).is_some_and(|word| word.text == ":") {
                self.at += 2;
            }
            items.extend(if self.peek() == "|" {
                self.closure(receiver)
            } else {
                self.expression()
            });
            self.at = self.at.max(start + 1);
        }
        items
    }

    fn closure(&mut self, receiver: Option<NodeId>) -> Option<NodeId> {
        self.nested(|it| {
            let names = if it.take() == "|" { it.names_until("|") } else { Vec::new() };
            let (counter, result) =
                (it.node(FlowRole::Counter, []), it.node(FlowRole::Variable, []));
            let item = receiver.map(|array| it.step("[]", [array, counter]));
            it.body(result, |it| {
                for name in names {
                    let variable = it.node(FlowRole::Variable, item);
                    it.declare(name, variable);
                }
                it.statement()
            });
            Some(result)
        })
    }

    /// Reads a call whose name and `(` have been read already.
    fn call(&mut self, name: &'a str, receiver: Option<NodeId>) -> NodeId {
        let mut arguments = self.list(")", receiver);
        if self.functions.contains_key(name) {
            for (index, argument) in arguments.into_iter().enumerate() {
                let parameter = self.port(name, index + 1);
                self.nodes[parameter].inputs.push(argument);
            }
            return self.port(name, 0);
        }
        let last = self.words.get(self.at.saturating_sub(2)).map(|word| word.text);
        let name = match (name, last) {
            ("moves", Some("2")) => "their moves",
            ("progress", Some("2")) => "their progress",
            _ => name,
        };
        arguments.splice(..0, receiver);
        if CHANGING_METHODS.contains(&name) && !arguments.is_empty() {
            let (variable, change) =
                (self.holder(arguments[0]), self.step(name, arguments[1..].to_vec()));
            self.put(variable, change);
            return variable;
        }
        self.given(name, arguments)
    }

    fn given(&mut self, name: &'a str, arguments: Vec<NodeId>) -> NodeId {
        match (name, &arguments[..]) {
            ("to_float" | "to_int", &[only]) => only,
            ("is_empty", _) => {
                let length = self.step("len", arguments);
                self.step("==", [length])
            }
            _ => self.step(name, arguments),
        }
    }
}

//! Statements, and the expressions that hold them.

use super::{FlowReader, FlowRole, NodeId};

impl<'a> FlowReader<'a> {
    /// Reads statements up to a `}` or the end. Gives the last statement's value, if it has one.
    pub(super) fn statements(&mut self) -> Option<NodeId> {
        let mut value = None;
        while !matches!(self.peek(), "}" | "") {
            let start = self.at;
            if !self.eat(";") {
                value = self.statement();
            }
            self.at = self.at.max(start + 1);
        }
        value
    }

    pub(super) fn block(&mut self, guard: Option<NodeId>) -> Option<NodeId> {
        self.nested(|it| {
            it.eat("{").then_some(())?;
            let value = it.scoped(guard, Self::statements);
            it.eat("}");
            value
        })
    }

    pub(super) fn statement(&mut self) -> Option<NodeId> {
        match self.peek() {
            "fn" => self.function(),
            "let" | "const" => self.declaration(),
            "for" => self.for_loop(),
            "while" | "loop" | "do" => self.other_loop(),
            "if" => return self.nested(Self::choice),
            "{" => return self.block(self.guard),
            "return" => {
                self.take();
                self.expression().into_iter().for_each(|value| self.put(self.result, value));
            }
            "break" => {
                self.take();
                self.nodes[self.result].exits.extend(self.guard);
            }
            "continue" | "private" | "throw" | "try" | "catch" => drop(self.take()),
            _ => return self.assignment(),
        }
        None
    }

    fn function(&mut self) {
        self.take();
        let name = self.take();
        let result = self.port(name, 0);
        self.eat("(");
        let parameters = self.names_until(")");
        self.body(result, |it| {
            for (index, parameter) in parameters.into_iter().enumerate() {
                let variable = it.port(name, index + 1);
                it.declare(parameter, variable);
            }
            it.block(None)
        });
    }

    /// Reads the body of a function or a closure, whose values go to `result`.
    pub(super) fn body(&mut self, result: NodeId, read: impl FnOnce(&mut Self) -> Option<NodeId>) {
        let outer = std::mem::replace(&mut self.result, result);
        let value = self.scoped(None, read);
        self.nodes[result].inputs.extend(value);
        self.result = outer;
    }

    pub(super) fn names_until(&mut self, end: &str) -> Vec<&'a str> {
        let mut names = Vec::new();
        while !self.eat(end) && !matches!(self.peek(), "{" | "") {
            names.extend(Some(self.take()).filter(|word| !matches!(*word, "," | "(" | ")")));
        }
        names
    }

    fn declaration(&mut self) {
        self.take();
        let name = self.take();
        let value = if self.eat("=") { self.expression() } else { None };
        let variable =
            if self.depth == 0 { self.global(name) } else { self.node(FlowRole::Variable, []) };
        self.nodes[variable].inputs.extend(value);
        self.declare(name, variable);
    }

    fn for_loop(&mut self) {
        self.take();
        let (names, items) = (self.names_until("in"), self.expression());
        let counter = self.node(FlowRole::Counter, []);
        let array =
            items.filter(|&it| !matches!(self.nodes[it].role, FlowRole::Step(".." | "range")));
        let item = array.map_or(counter, |array| self.step("[]", [array, counter]));
        self.scoped(None, |it| {
            for (name, value) in names.into_iter().zip([item, counter]) {
                let variable =
                    if value == counter { counter } else { it.node(FlowRole::Variable, [value]) };
                it.declare(name, variable);
            }
            it.block(None)
        });
    }

    fn other_loop(&mut self) {
        let keyword = self.take();
        let before = if keyword == "while" { self.expression() } else { None };
        self.block(None);
        let after = if keyword == "do" && (self.eat("while") || self.eat("until")) {
            self.expression()
        } else {
            None
        };
        self.nodes[self.result].exits.extend(before.or(after));
    }

    fn under(&mut self, condition: NodeId) -> NodeId {
        self.guard.map_or(condition, |outer| self.step("&&", [outer, condition]))
    }

    /// Reads an `if`. The graph does not tell a condition from its negation, so both branches get
    /// the same guard.
    pub(super) fn choice(&mut self) -> Option<NodeId> {
        let value = self.node(FlowRole::Variable, []);
        loop {
            self.take();
            let condition = self.expression()?;
            let guard = Some(self.under(condition));
            let skips_the_rest =
                self.words.get(self.at + 1).is_some_and(|word| word.text == "continue");
            let branch = |it: &mut Self| {
                let taken = it.block(guard).map(|taken| it.step("if", [condition, taken]));
                it.nodes[value].inputs.extend(taken);
            };
            branch(self);
            if !self.eat("else") {
                self.guard = if skips_the_rest { guard } else { self.guard };
                return Some(value);
            }
            if self.peek() != "if" {
                branch(self);
                return Some(value);
            }
        }
    }

    pub(super) fn switch(&mut self) -> Option<NodeId> {
        self.take();
        let subject = self.expression()?;
        let (condition, value) = (self.step("==", [subject]), self.node(FlowRole::Variable, []));
        let guard = Some(self.under(condition));
        self.eat("{").then_some(())?;
        while !self.eat("}") && !self.peek().is_empty() {
            if self.take() == "=>" {
                let taken = self
                    .scoped(guard, Self::statement)
                    .map(|taken| self.step("if", [condition, taken]));
                self.nodes[value].inputs.extend(taken);
            }
        }
        Some(value)
    }

    fn assignment(&mut self) -> Option<NodeId> {
        let target = self.expression()?;
        let is_assigning =
            |it: &&str| !matches!(*it, "=" | "!" | "<" | ">") && !it.starts_with('.');
        let Some(operator) = self.peek().strip_suffix('=').filter(is_assigning) else {
            return Some(target);
        };
        self.take();
        let mut value = self.expression()?;
        if !operator.is_empty() {
            value = self.operation(operator, target, value);
        }
        let variable = self.holder(target);
        if let (FlowRole::Step("+"), &[a, b]) =
            (self.nodes[value].role, &self.nodes[value].inputs[..])
            && [(a, b), (b, a)]
                .iter()
                .any(|&(it, step)| it == variable && self.nodes[step].role == FlowRole::Literal)
        {
            self.stepped.push((variable, self.guard.is_none()));
        }
        let value = if variable == target { value } else { self.step("put", [target, value]) };
        self.put(variable, value);
        None
    }

    /// The variable that `a[i].b` is a part of.
    pub(super) fn holder(&self, mut part: NodeId) -> NodeId {
        for _ in 0..super::MAX_DEPTH {
            let FlowRole::Step("[]" | ".") = self.nodes[part].role else { break };
            part = self.nodes[part].inputs[0];
        }
        part
    }
}

//! Puts probes into a syntax tree, without changing what it does or counts.
//!
//! A probe is a `Stmt::Share` of a variable with an empty name, inserted before a statement. Rhai
//! counts one operation for it, and then calls the host's `on_var` callback, which reports the
//! step. To make up for that operation, the statement's own first operation is waived. So even a
//! limit is met at the same place.

use std::num::NonZeroUsize;

use rhai::{ASTNode, CustomExpr, Expr, FlowControl, Ident, ImmutableString, Stmt, StmtBlock};

use crate::script::constants::READING_METHODS;
use crate::script::syntax_tree::{self, Link};

/// The name of the expression around a loop's condition, which is a step each time it is tested.
pub const CONDITION: &str = "sakusen_condition";

/// A place at which a call can be stopped.
pub struct Site {
    pub line: usize,
    /// The variables that a `for` or a `catch` has set just before it.
    pub given: Vec<ImmutableString>,
    /// The variables that may change between here and the function's next step.
    pub writes: Vec<ImmutableString>,
    /// For the condition of a `while`: the site of the `while` statement. The first test belongs to
    /// that statement's step, and is not a step of its own.
    pub after: Option<usize>,
}

pub struct Instrumenter<'a> {
    sites: &'a mut Vec<Site>,
    /// The value of `Site::given` for the next site that is made.
    given: Vec<ImmutableString>,
    /// What the unfinished statements around this place may write.
    outer_writes: Vec<ImmutableString>,
}

impl Instrumenter<'_> {
    pub fn new(sites: &mut Vec<Site>) -> Instrumenter<'_> {
        Instrumenter { sites, given: Vec::new(), outer_writes: Vec::new() }
    }

    pub fn statements(&mut self, statements: impl IntoIterator<Item = Stmt>) -> Vec<Stmt> {
        let mut probed = Vec::new();
        for mut statement in statements {
            let outer = self.outer_writes.len();
            let mut site = None;
            if !matches!(statement, Stmt::Noop(_) | Stmt::Block(_) | Stmt::Share(_)) {
                self.outer_writes.extend(writes(&statement));
                let number = *site.insert(self.site(first_line(&statement), None));
                let variable = Ident { name: ImmutableString::new(), pos: statement.position() };
                let shared = [(variable, NonZeroUsize::new(number + 1))];
                probed.push(Stmt::Share(Box::new(shared.into_iter().collect())));
            }
            self.inside(&mut statement, site);
            self.outer_writes.truncate(outer);
            probed.push(statement);
        }
        probed
    }

    pub fn block(&mut self, block: &mut StmtBlock) {
        let statements = self.statements(block.statements_mut().iter_mut().map(Stmt::take));
        *block = StmtBlock::new(statements, block.position(), block.end_position());
    }

    fn site(&mut self, line: usize, after: Option<usize>) -> usize {
        let (given, writes) = (std::mem::take(&mut self.given), self.outer_writes.clone());
        self.sites.push(Site { line, given, writes, after });
        self.sites.len() - 1
    }

    fn block_given(&mut self, block: &mut StmtBlock, names: Vec<ImmutableString>) {
        self.given = names;
        self.block(block);
        self.given.clear();
    }

    fn inside(&mut self, statement: &mut Stmt, site: Option<usize>) {
        match statement {
            Stmt::If(it, _) => {
                self.expression(&mut it.expr);
                self.block(&mut it.body);
                self.block(&mut it.branch);
            }
            Stmt::While(it, _) if matches!(it.expr, Expr::BoolConstant(true, _)) => {
                self.block(&mut it.body)
            }
            Stmt::While(it, _) => self.conditional_loop(it, site),
            Stmt::Do(it, ..) => self.conditional_loop(it, None),
            Stmt::For(it, _) => {
                let (variable, counter, flow) = &mut **it;
                self.expression(&mut flow.expr);
                let names = counter.iter().chain([&*variable]).map(|it| it.name.clone());
                self.block_given(&mut flow.body, names.collect());
            }
            Stmt::TryCatch(it, _) => {
                self.block(&mut it.body);
                let caught = syntax_tree::variable(&it.expr).map(ImmutableString::from);
                self.block_given(&mut it.branch, Vec::from_iter(caught));
            }
            Stmt::Switch(it, _) => {
                self.expression(&mut it.0);
                for arm in &mut it.1.expressions {
                    self.expression(&mut arm.lhs);
                    match &mut arm.rhs {
                        Expr::Stmt(block) => self.block(block),
                        other => self.expression(other),
                    }
                }
            }
            Stmt::Assignment(it) => {
                self.expression(&mut it.1.lhs);
                self.expression(&mut it.1.rhs);
            }
            Stmt::Var(it, ..) => self.expression(&mut it.1),
            Stmt::FnCall(call, _) => call.args.iter_mut().for_each(|it| self.expression(it)),
            Stmt::Block(block) => self.block(block),
            Stmt::Expr(it) | Stmt::BreakLoop(Some(it), ..) | Stmt::Return(Some(it), ..) => {
                self.expression(it)
            }
            _ => {}
        }
    }

    fn conditional_loop(&mut self, flow: &mut FlowControl, statement: Option<usize>) {
        let (position, line) = (flow.expr.position(), first_line_of(&flow.expr));
        let site = self.site(line, statement);
        self.expression(&mut flow.expr);
        let wrapper = CustomExpr {
            inputs: [flow.expr.take()].into_iter().collect(),
            tokens: [CONDITION.into()].into_iter().collect(),
            state: (site as rhai::INT).into(),
            scope_may_be_changed: false,
            self_terminated: false,
        };
        flow.expr = Expr::Custom(wrapper.into(), position);
        self.block(&mut flow.body);
    }

    fn expression(&mut self, expression: &mut Expr) {
        let mut each = |parts: &mut [Expr]| parts.iter_mut().for_each(|it| self.expression(it));
        match expression {
            Expr::Array(parts, _) | Expr::InterpolatedString(parts, _) => each(parts),
            Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => each(parts),
            Expr::FnCall(call, _) | Expr::MethodCall(call, _) => each(&mut call.args),
            Expr::Custom(custom, _) => each(&mut custom.inputs),
            Expr::Map(parts, _) => parts.0.iter_mut().for_each(|it| self.expression(&mut it.1)),
            Expr::Dot(sides, ..) | Expr::Index(sides, ..) => {
                self.expression(&mut sides.lhs);
                self.expression(&mut sides.rhs);
            }
            Expr::Stmt(block) => match &mut block.statements_mut()[..] {
                // Blocks that the parser made and the author did not write get no probe: a closure,
                // `${...}`, or the `if` of `let x = if ...`.
                [only] | [Stmt::Share(_), only] => self.inside(only, None),
                _ => self.block(block),
            },
            _ => {}
        }
    }
}

fn first_line(statement: &Stmt) -> usize {
    match statement {
        Stmt::Expr(it) => first_line_of(it),
        Stmt::Assignment(it) => first_line_of(&it.1.lhs),
        _ => statement.position().line().unwrap_or(1),
    }
}

/// Rhai places an operation at its operator, which may be on a later line.
fn first_line_of(expression: &Expr) -> usize {
    match expression {
        Expr::FnCall(call, _) if call.is_operator_call() && call.args.len() == 2 => {
            first_line_of(&call.args[0])
        }
        _ => expression.start_position().line().unwrap_or(1),
    }
}

/// The variables that a statement may change, leaving out the blocks of its branches or its loop.
fn writes(statement: &Stmt) -> Vec<ImmutableString> {
    let root = |target: &Expr| match syntax_tree::chain(target).0 {
        Expr::ThisPtr(_) => Some("this".into()),
        other => syntax_tree::variable(other).map(ImmutableString::from),
    };
    let mut names = Vec::new();
    let own = match statement {
        Stmt::If(it, _) | Stmt::While(it, _) | Stmt::Do(it, ..) => {
            &Stmt::Expr(it.expr.clone().into())
        }
        Stmt::For(it, _) => &Stmt::Expr(it.2.expr.clone().into()),
        Stmt::Switch(it, _) => &Stmt::Expr(it.0.clone().into()),
        Stmt::TryCatch(..) => return names,
        other => other,
    };
    syntax_tree::walk(std::slice::from_ref(own), &mut |path| match path.last() {
        Some(ASTNode::Stmt(Stmt::Var(it, ..))) => names.push(it.0.name.clone()),
        Some(ASTNode::Stmt(Stmt::Assignment(it))) => names.extend(root(&it.1.lhs)),
        Some(ASTNode::Expr(chain @ (Expr::Dot(..) | Expr::Index(..)))) => {
            let may_change = |link: &Link| {
                matches!(link, Link::Member(Expr::MethodCall(call, _))
                    if !READING_METHODS.contains(&call.name.as_str()))
            };
            names
                .extend(root(chain).filter(|_| syntax_tree::chain(chain).1.iter().any(may_change)));
        }
        // A built-in function may change its first argument.
        node => {
            let call = node.and_then(syntax_tree::call).filter(|it| !it.is_operator_call());
            let first = call.and_then(|it| it.args.first());
            let is_whole = |it: &&Expr| matches!(it, Expr::Variable(..) | Expr::ThisPtr(_));
            names.extend(first.filter(is_whole).and_then(root));
        }
    });
    names.sort();
    names.dedup();
    names
}

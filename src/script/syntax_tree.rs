//! Ways of reading Rhai's syntax tree.

use std::rc::Rc;

use rhai::{
    AST, ASTFlags, ASTNode, Expr, FnCallExpr, Module, Position, ScriptFuncDef, Stmt, StmtBlock,
};

/// The usual methods that change an array.
pub const CHANGING_METHODS: [&str; 16] = [
    "push", "append", "insert", "pop", "shift", "remove", "clear", "truncate", "chop", "reverse",
    "sort", "dedup", "shuffle", "pad", "set", "splice",
];

/// Compiled code.
#[derive(Clone)]
pub struct Program {
    pub top_level: Vec<Stmt>,
    /// In the order of the source, closures included.
    pub functions: Vec<Rc<Function>>,
}

pub struct Function {
    pub definition: Rc<ScriptFuncDef>,
    /// Always a block.
    pub body: Expr,
}

impl Program {
    /// `None` if walking the syntax tree would take too long.
    pub fn new(ast: &AST) -> Option<Program> {
        // Rhai's walk visits an arm of a `switch` once for each value that leads to it, so nested
        // switches take exponential time.
        let mut visits_left = 5_000_000_u32;
        let mut may_go_on = |_: &[ASTNode]| {
            visits_left = visits_left.saturating_sub(1);
            visits_left > 0
        };
        ast.walk(&mut |path| visit_fully(path, &mut may_go_on)).then_some(())?;
        let mut functions: Vec<_> = ast.iter_fn_def().map(Function::new).map(Rc::new).collect();
        functions.sort_by_key(|function| function.position());
        Some(Program { top_level: ast.statements().to_vec(), functions })
    }

    /// The statements of each function, and then of the top level.
    pub fn bodies(&self) -> impl Iterator<Item = &[Stmt]> {
        self.functions.iter().map(|function| function.statements()).chain([&self.top_level[..]])
    }
}

impl Function {
    fn new(definition: &Rc<ScriptFuncDef>) -> Function {
        // A walk is the only view of a function's statements that Rhai gives.
        let (mut module, mut statements) = (Module::new(), Vec::new());
        module.set_script_fn(definition.clone());
        AST::new_from_module(module).walk(&mut |path| {
            if let [ASTNode::Stmt(statement)] = path {
                statements.push((*statement).clone());
            }
            true
        });
        let (start, end) = (definition.body.start_position(), definition.body.end_position());
        let body = Expr::Stmt(StmtBlock::new(statements, start, end).into());
        Function { definition: definition.clone(), body }
    }

    /// A copy, with its statements changed.
    pub fn with_body(&self, change: impl FnOnce(&mut [Stmt])) -> Function {
        let mut body = self.body.clone();
        if let Expr::Stmt(block) = &mut body {
            change(block.statements_mut());
        }
        Function { definition: self.definition.clone(), body }
    }

    pub fn name(&self) -> &str {
        &self.definition.name
    }

    pub fn position(&self) -> Position {
        self.definition.body.start_position()
    }

    pub fn statements(&self) -> &[Stmt] {
        match &self.body {
            Expr::Stmt(block) => block.statements(),
            _ => &[],
        }
    }
}

pub fn is_closure(function: &str) -> bool {
    function.starts_with("anon$")
}

/// Visits every node, giving the path to it: the node itself comes last.
pub fn walk(statements: &[Stmt], visit: &mut dyn FnMut(&[ASTNode])) {
    for statement in statements {
        let mut go_on = |path: &[ASTNode]| {
            visit(path);
            true
        };
        statement.walk(&mut Vec::new(), &mut |path| visit_fully(path, &mut go_on));
    }
}

/// Visits the node, and also the value of a `break`, which Rhai's own walk leaves out.
fn visit_fully(path: &[ASTNode], visit: &mut dyn FnMut(&[ASTNode]) -> bool) -> bool {
    visit(path)
        && match path.last() {
            Some(ASTNode::Stmt(Stmt::BreakLoop(Some(value), ..))) => {
                value.walk(&mut path.to_vec(), &mut |path| visit_fully(path, visit))
            }
            _ => true,
        }
}

/// The name, if this is a plain variable.
pub fn variable(expression: &Expr) -> Option<&str> {
    match expression {
        Expr::Variable(variable, ..) if variable.2.is_empty() => Some(&variable.1),
        _ => None,
    }
}

/// Whether this is a variable that the function, or the top level, has declared or captured.
pub fn is_local(expression: &Expr, function: Option<&Function>) -> bool {
    let Expr::Variable(variable, short_slot, _) = expression else { return false };
    // Rhai gives every local variable a slot, except those that a closure captures. It turns those
    // into parameters of the closure.
    variable.0.is_some()
        || short_slot.is_some()
        || function.is_some_and(|it| it.definition.params.contains(&variable.1))
}

/// The call of a function or an operator, if this is one.
pub fn call<'a>(node: &ASTNode<'a>) -> Option<&'a FnCallExpr> {
    match node {
        ASTNode::Expr(Expr::FnCall(call, _)) | ASTNode::Stmt(Stmt::FnCall(call, _)) => Some(call),
        _ => None,
    }
}

/// One step of a chain like `a[i].b.c()`.
pub enum Link<'a> {
    Index(&'a Expr),
    /// An `Expr::Property` or an `Expr::MethodCall`.
    Member(&'a Expr),
}

/// The start of a chain, and its steps. Anything else is a chain of no steps.
pub fn chain(expression: &Expr) -> (&Expr, Vec<Link<'_>>) {
    let (Expr::Index(first, ..) | Expr::Dot(first, ..)) = expression else {
        return (expression, Vec::new());
    };
    let (mut parent, mut links) = (expression, Vec::new());
    while let Expr::Index(sides, flags, _) | Expr::Dot(sides, flags, _) = parent {
        let link = if matches!(parent, Expr::Index(..)) { Link::Index } else { Link::Member };
        match &sides.rhs {
            // The flag tells `a[b[c]]` from `a[b][c]`.
            Expr::Index(next, ..) | Expr::Dot(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                links.push(link(&next.lhs));
                parent = &sides.rhs;
            }
            last => {
                links.push(link(last));
                break;
            }
        }
    }
    (&first.lhs, links)
}

/// Whether the path's last node only continues a chain, such as the `b.c` of `a.b.c`. Rhai nests
/// the rest of a chain inside its first step, where it looks like a chain of its own.
pub fn is_continuation(path: &[ASTNode]) -> bool {
    matches!(path, [.., ASTNode::Expr(Expr::Index(sides, flags, _) | Expr::Dot(sides, flags, _)), ASTNode::Expr(last)]
        if std::ptr::eq(&sides.rhs, *last) && !flags.contains(ASTFlags::BREAK))
}

/// The methods that a chain calls.
pub fn methods(expression: &Expr) -> impl Iterator<Item = &FnCallExpr> {
    chain(expression).1.into_iter().filter_map(|link| match link {
        Link::Member(Expr::MethodCall(call, _)) => Some(&**call),
        _ => None,
    })
}

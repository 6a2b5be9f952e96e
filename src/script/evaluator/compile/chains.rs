//! Chains such as `a[i].len()`, and assignments.
//!
//! Rhai evaluates every index and argument of a chain first, then its start, and then its links.

use rhai::{ASTFlags, Expr, OpAssignment, Position};

use super::{Compiler, Target};
use crate::script::constants::Use;
use crate::script::evaluator::code::{Op, Register};
use crate::script::evaluator::library::{Builtin, Change, Native, Operator};
use crate::script::evaluator::step::{
    Access, AssignStep, Chain, ChainLink, LinkKind, MethodStep, Operand, Step,
};
use crate::script::evaluator::value::Value;

/// One link of a chain, as it stands in Rhai's syntax tree.
struct WrittenLink<'e> {
    /// The dot or the brackets.
    parent: &'e Expr,
    /// An index, an `Expr::Property` or an `Expr::MethodCall`.
    part: &'e Expr,
    /// The position at which Rhai counts one operation for evaluating the link's operands.
    position: Position,
}

fn written(expression: &Expr) -> (&Expr, Vec<WrittenLink<'_>>) {
    let (Expr::Index(first, ..) | Expr::Dot(first, ..)) = expression else {
        return (expression, Vec::new());
    };
    let (mut parent, mut links) = (expression, Vec::new());
    while let Expr::Index(sides, flags, _) | Expr::Dot(sides, flags, _) = parent {
        let position = sides.rhs.position();
        match &sides.rhs {
            // The flag tells `a[b[c]]` from `a[b][c]`.
            Expr::Index(next, ..) | Expr::Dot(next, ..) if !flags.contains(ASTFlags::BREAK) => {
                links.push(WrittenLink { parent, part: &next.lhs, position });
                parent = &sides.rhs;
            }
            part => {
                links.push(WrittenLink { parent, part, position });
                break;
            }
        }
    }
    (&first.lhs, links)
}

impl Compiler<'_> {
    /// Compiles the links' operands. They stay as they are until the whole chain is done.
    fn links(&mut self, whole: &Expr, root: &Expr, links: &[WrittenLink]) -> Vec<ChainLink> {
        let is_free = match links {
            [WrittenLink { part: Expr::Property(..), .. }] => true,
            [WrittenLink { part: Expr::MethodCall(call, _), .. }] => call.args.is_empty(),
            [WrittenLink { part, .. }] => part.get_literal_value(None).is_some(),
            _ => false,
        };
        let root = self.local(root).map(|local| Operand::Variable(local.register));
        let later = std::slice::from_ref(whole);
        // The root is moved out of its register while the links run, so an operand that is the same
        // variable needs a copy.
        let apart = |it: &mut Self, operand| match root {
            Some(root) if root == operand => {
                let register = it.register();
                it.put(operand, register);
                Operand::Temporary(register)
            }
            _ => operand,
        };
        let before = self.now();
        let links = links.iter().map(|link| {
            self.tick(link.position);
            let kind = match (link.parent, link.part) {
                (Expr::Dot(..), Expr::Property(parts, _)) => {
                    LinkKind::Property(self.evaluator.intern(&parts.2), link.part.clone())
                }
                (Expr::Dot(..), Expr::MethodCall(call, position)) => LinkKind::Method(MethodStep {
                    site: self.site(call, *position, 1),
                    name: self.evaluator.intern(&call.name),
                    operands: (call.args.iter())
                        .map(|argument| {
                            let operand = self.argument(argument, later);
                            apart(self, operand)
                        })
                        .collect(),
                    functions: self.evaluator.methods(&call.name, call.args.len()),
                }),
                (_, index) => {
                    let operand = if is_free {
                        self.argument(index, later)
                    } else {
                        self.operand(index, later)
                    };
                    LinkKind::Index(apart(self, operand), index.start_position())
                }
            };
            let is_optional = link.parent.options().contains(ASTFlags::NEGATED);
            ChainLink { kind, is_optional, position: link.parent.position() }
        });
        let links = links.collect();
        if is_free {
            self.forget_ticks(before);
        }
        links
    }

    /// Takes back the ticks since `before`. No label may have been bound since.
    fn forget_ticks(&mut self, before: u32) {
        self.code.ticks.truncate(before as usize);
        let recent = self.code.instructions.iter_mut().zip(&mut self.code.steps).rev();
        for (instruction, step) in recent.take_while(|it| it.0.tick > before) {
            instruction.tick = before;
            step.iter_mut().for_each(|step| step.tick = before);
        }
    }

    /// The register of a chain's start, what may be done to it, and whether it may be captured.
    fn root(&mut self, root: &Expr) -> (Register, Access, bool) {
        if let Some(local) = self.local(root) {
            self.tick(root.position());
            let access = match (root, self.this) {
                (Expr::ThisPtr(_), Some((_, Access::ReadOnly))) => Access::ReadOnly,
                _ if local.is_constant => Access::ReadOnly,
                _ => Access::Writable,
            };
            return (local.register, access, local.may_be_captured);
        }
        let register = self.register();
        self.evaluate(root, Target::Into(register));
        let access = match self.global_name(root).map(|name| self.host.constants.use_of(name)) {
            Some(Use::Unknown) => Access::Copy,
            Some(_) => Access::ReadOnly,
            None if self.qualified(root).is_some() => Access::ReadOnly,
            None => Access::Writable,
        };
        (register, access, false)
    }

    pub(super) fn chain(&mut self, expression: &Expr, to: Register) {
        let (start, written) = written(expression);
        let links = self.links(expression, start, &written);
        let (root, access, may_be_captured) = self.root(start);
        let before = self.now();
        let quick: Option<Vec<_>> = (links.iter().enumerate())
            .map(|(place, link)| self.quick_link(link, place + 1 < links.len()))
            .collect();
        match (quick, &links[..]) {
            (Some(quick), _) => {
                let mut from = root;
                if may_be_captured {
                    self.emit(Op::Load, [to, root, 0], 0);
                    from = to;
                }
                for (op, c, number, position) in quick {
                    self.tick(position);
                    self.emit(op, [to, from, c.unwrap_or(from)], number);
                    from = to;
                }
            }
            (None, [ChainLink { kind: LinkKind::Method(method), .. }])
                if access == Access::Writable
                    && method.functions.is_empty()
                    && method.site.builtin.native == Some(Native::Changes(Change::Push)) =>
            {
                let item = self.in_register(method.operands[0]);
                self.tick(method.site.position);
                self.emit(Op::Push, [root, item, to], 0);
            }
            (None, _) => self.emit(Op::Step, [0; 3], 0),
        }
        let has_method = links.iter().any(|link| matches!(link.kind, LinkKind::Method(_)));
        let chain = Chain { to: Some(to), root, access, links, assignment: None, has_method };
        self.otherwise(before, Step::Chain(chain));
    }

    /// The fast instruction for a link that changes nothing: its op, its `c` and `number`, and the
    /// position of its tick.
    fn quick_link(
        &mut self,
        link: &ChainLink,
        has_more: bool,
    ) -> Option<(Op, Option<Register>, i32, Position)> {
        match &link.kind {
            &LinkKind::Index(Operand::Int(index), _) => {
                Some((Op::ItemAt, None, index, Position::NONE))
            }
            &LinkKind::Index(index, _) => {
                Some((Op::Item, Some(self.in_register(index)), has_more.into(), Position::NONE))
            }
            // `len` and `is_empty` are getters. If more links follow, Rhai may look for a setter
            // too, so there is no fast path.
            LinkKind::Property(name, property) if ["len", "is_empty"].contains(&name.as_str()) => {
                let op = if name == "len" { Op::Len } else { Op::IsEmpty };
                (!has_more).then_some((op, None, 0, property.position()))
            }
            LinkKind::Property(name, _) => {
                let name = self.pooled(Value::Text(name.clone()));
                Some((Op::Field, Some(has_more.into()), name, Position::NONE))
            }
            LinkKind::Method(method) if method.functions.is_empty() => {
                let (op, number) = Builtin::op(method.site.builtin, true)?;
                let argument = method.operands.first().map(|&it| self.in_register(it));
                Some((op, argument, number, method.site.position))
            }
            LinkKind::Method(_) => None,
        }
    }

    pub(super) fn assignment(&mut self, place: &Expr, how: &OpAssignment, value: &Expr) {
        let (start, written) = written(place);
        let is_this = matches!(start, Expr::ThisPtr(_));
        if is_this && written.is_empty() && self.this.is_none() {
            return self.unbound_this(start);
        }
        let operator = how.get_op_assignment_info().and_then(|info| Operator::spelt(info.5));
        let mut operand = self.operand(value, std::slice::from_ref(place));
        let Some(local) = self.local(start) else {
            self.links(place, start, &written);
            self.tick(start.position());
            return if is_this { self.unbound_this(start) } else { self.step(Step::Decline) };
        };
        if operand == Operand::Variable(local.register) {
            let register = self.register();
            self.put(operand, register);
            operand = Operand::Temporary(register);
        }
        let links = self.links(place, start, &written);
        let (root, access, may_be_captured) = self.root(start);
        let before = self.now();
        let kinds: Vec<&LinkKind> = links.iter().map(|link| &link.kind).collect();
        match (&kinds[..], operator) {
            _ if access == Access::ReadOnly => return self.step(Step::Decline),
            ([], None) if !is_this && !may_be_captured => return self.put(operand, root),
            ([], None) if !is_this => {
                let from = self.in_register(operand);
                self.emit(Op::Store, [root, from, 0], 0);
            }
            ([], Some(operator)) if operator != Operator::Power => {
                self.arithmetic(Some(operator), [Operand::Variable(root), operand], root)
            }
            (&[&LinkKind::Index(index, _)], None) => {
                let [b, c] = [index, operand].map(|operand| self.in_register(operand));
                self.tick(Position::NONE);
                self.emit(Op::SetItem, [root, b, c], 0);
            }
            ([LinkKind::Property(name, _)], None) => {
                let (name, from) =
                    (self.pooled(Value::Text(name.clone())), self.in_register(operand));
                self.tick(Position::NONE);
                self.emit(Op::SetField, [root, 0, from], name);
            }
            _ => self.emit(Op::Step, [0; 3], 0),
        }
        let is_nested = is_this || !links.is_empty();
        let assignment = Some(AssignStep { how: how.clone(), operator, value: operand, is_nested });
        let has_method = kinds.iter().any(|kind| matches!(kind, LinkKind::Method(_)));
        self.otherwise(
            before,
            Step::Chain(Chain { to: None, root, access, links, assignment, has_method }),
        );
    }
}

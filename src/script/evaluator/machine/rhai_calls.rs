//! Has Rhai do one rare thing: an operator, a function, or the rest of a chain.
//!
//! A function of strings, numbers or blobs is simply called. Anything else is written as a small
//! expression whose operands are constants, and Rhai evaluates that. So the result, the errors and
//! the operations are Rhai's own. We have already counted the real operands, so the operations that
//! Rhai spends on those constants are waived.

use std::num::{NonZeroU8, NonZeroUsize};

use rhai::{
    ASTFlags, BinaryExpr, Dynamic, EvalAltResult, Expr, FnCallExpr, ImmutableString, Position,
    Scope, Stmt, StmtBlock,
};

use super::{Machine, OrDecline, Ran, Unwind};
use crate::script::evaluator::conversion::Conversion;
use crate::script::evaluator::step::{Access, AssignStep, ChainLink, LinkKind, Site};
use crate::script::evaluator::value::Value;
use crate::script::maths;
use crate::script::meter::RhaiResult;

/// The name of the only variable in the expressions that are given to Rhai.
const OBJECT: &str = "object";

/// No function of the library takes more arguments.
const MAX_DIRECT: usize = 4;

fn object() -> Expr {
    let parts = (NonZeroUsize::new(1), OBJECT.into(), Default::default(), 0);
    Expr::Variable(parts.into(), NonZeroU8::new(1), Position::NONE)
}

fn constant(conversion: &mut Conversion, value: &Value, position: Position) -> Ran<Expr> {
    Ok(Expr::DynamicConstant(conversion.export(value).or_decline()?.into(), position))
}

/// The site's call, with these values as its last arguments.
fn filled(conversion: &mut Conversion, site: &Site, values: &[Value]) -> Ran<Box<FnCallExpr>> {
    let mut call = site.call.clone();
    for (argument, value) in call.args.iter_mut().rev().zip(values.iter().rev()) {
        *argument = constant(conversion, value, argument.position())?;
    }
    Ok(call)
}

impl Machine<'_> {
    fn evaluate(
        &mut self,
        scope: &mut Scope,
        expression: &Expr,
        waived: usize,
    ) -> Ran<RhaiResult<Dynamic>> {
        self.flush();
        self.meter.set_depth_left(self.depth_left);
        self.meter.waive(waived as u64);
        let result = self.host.evaluate(scope, expression);
        self.meter.end_waiver();
        self.grant();
        self.check_memory().map(|()| result)
    }

    /// Has Rhai evaluate `expression`, with `subject` as the variable `OBJECT`. Changes to the
    /// variable are copied back to `subject`, unless that is read-only.
    fn ask(
        &mut self,
        mut conversion: Conversion,
        mut subject: Option<(&mut Value, Access)>,
        expression: &Expr,
        waived: usize,
    ) -> Ran<Value> {
        let mut scope = Scope::new();
        match &mut subject {
            Some((value, Access::ReadOnly)) => {
                scope.push_constant_dynamic(OBJECT, conversion.export(value).or_decline()?)
            }
            Some((value, _)) => {
                self.prepare_to_change(value);
                scope.push_dynamic(OBJECT, conversion.export_owned(value.take()).or_decline()?)
            }
            None => &mut scope,
        };
        let result = self.evaluate(&mut scope, expression, waived)?;
        if let Some((value, Access::Writable | Access::Copy)) = subject {
            let changed = scope.get_mut(OBJECT).or_decline()?.take();
            *value = conversion.import_owned(changed).or_decline()?;
        }
        conversion.bring_back().or_decline()?;
        let outcome = match result {
            Ok(value) => Ok(conversion.import_owned(value).or_decline()?),
            Err(error) => match error.unwrap_inner() {
                EvalAltResult::ErrorRuntime(value, _) | EvalAltResult::Exit(value, _)
                    if conversion.has_variables() && !value.is_string() =>
                {
                    Err(Unwind::Declined)
                }
                _ => Err(Unwind::Error(error)),
            },
        };
        self.has_stored_closure |= conversion.has_variables();
        self.spend(conversion.work).and(outcome)
    }

    /// Calls Rhai's version of a function directly. Gives `None` if an argument is a container,
    /// since containers may hold closures, and would have to be copied.
    pub(super) fn call_directly(
        &mut self,
        name: &str,
        position: Position,
        object: &mut Value,
        access: Access,
        arguments: &mut [Value],
    ) -> Ran<Option<Value>> {
        let is_light = |it: &Value| {
            matches!(it, Value::Text(_) | Value::Foreign(_)) || it.is_plain() && it.len().is_none()
        };
        let count = 1 + arguments.len();
        if count > MAX_DIRECT || !is_light(object) || !arguments.iter().all(is_light) {
            return Ok(None);
        }
        let mut conversion = Conversion::new(self.evaluator);
        let mut values = [Dynamic::UNIT; MAX_DIRECT];
        values[0] = if access == Access::ReadOnly {
            conversion.export(object).or_decline()?.into_read_only()
        } else {
            self.prepare_to_change(object);
            conversion.export_owned(object.take()).or_decline()?
        };
        for (value, argument) in values[1..].iter_mut().zip(arguments) {
            *value = conversion.export_owned(argument.take()).or_decline()?;
        }
        self.flush();
        let result = self.host.call_native(name, &mut values.each_mut()[..count]);
        self.grant();
        if access != Access::ReadOnly {
            *object = conversion.import_owned(values[0].take()).or_decline()?;
        }
        self.spend(conversion.work)?;
        match result {
            Ok(value) => conversion.import_owned(value).or_decline().map(Some),
            Err(mut error) => {
                if error.position().is_none() {
                    error.set_position(position);
                }
                self.check_memory().and(Err(Unwind::Error(error)))
            }
        }
    }

    /// As [`Machine::call_directly`], for a property.
    pub(super) fn call_getter(
        &mut self,
        property: &Expr,
        object: &mut Value,
        access: Access,
    ) -> Ran<Option<Value>> {
        let Expr::Property(parts, position) = property else { return Ok(None) };
        let ((getter, _), ..) = &**parts;
        match self.call_directly(getter, *position, object, access, &mut []) {
            // There is no such getter, so Rhai must evaluate the whole link. It will count this
            // look-up again, so refund the operation.
            Err(Unwind::Error(error)) if matches!(*error, EvalAltResult::ErrorDotExpr(..)) => {
                self.fuel += 1;
                Ok(None)
            }
            outcome => outcome,
        }
    }

    /// A function or an operator. `first`, if given, is passed by reference before the others.
    #[inline(never)]
    pub(super) fn function_in_rhai(
        &mut self,
        site: &Site,
        first: Option<&mut Value>,
        others: &[Value],
    ) -> Ran<Value> {
        let mut conversion = Conversion::new(self.evaluator);
        let mut call = filled(&mut conversion, site, others)?;
        if first.is_some() {
            call.args[0] = object();
        }
        let (waived, subject) = (1 + call.args.len(), first.map(|first| (first, Access::Writable)));
        self.ask(conversion, subject, &Expr::FnCall(call, site.position), waived)
    }

    /// Has Rhai run these links of a chain from `start`, and then the assignment, if there is one.
    #[inline(never)]
    pub(super) fn links_in_rhai(
        &mut self,
        start: &mut Value,
        access: Option<Access>,
        links: &[(&ChainLink, &[Value])],
        assignment: Option<(&AssignStep, Value)>,
    ) -> Ran<Value> {
        let mut conversion = Conversion::new(self.evaluator);
        let mut parts = vec![object()];
        for (link, operands) in links {
            parts.push(match &link.kind {
                LinkKind::Index(_, position) => constant(&mut conversion, &operands[0], *position)?,
                LinkKind::Property(_, property) => property.clone(),
                LinkKind::Method(method) => Expr::MethodCall(
                    filled(&mut conversion, &method.site, operands)?,
                    method.site.position,
                ),
            });
        }
        let mut whole = parts.pop().or_decline()?;
        for ((link, _), lhs) in links.iter().zip(parts).rev() {
            let join =
                if matches!(link.kind, LinkKind::Index(..)) { Expr::Index } else { Expr::Dot };
            let flags = if link.is_optional { ASTFlags::NEGATED } else { ASTFlags::empty() };
            whole = join(BinaryExpr { lhs, rhs: whole }.into(), flags, link.position);
        }
        // Waive the operations that we have counted already: the expression, the variable, and each
        // link and operand. Rhai counts nothing for a lone index, or a lone link with no operands.
        let mut waived = 2 + match links {
            [(ChainLink { kind: LinkKind::Index(..), .. }, _)] | [(_, [])] => 0,
            _ => links.iter().map(|link| 1 + link.1.len()).sum(),
        };
        if let Some((assignment, value)) = assignment {
            let rhs = constant(&mut conversion, &value, Position::NONE)?;
            let mut statement =
                Stmt::Assignment((assignment.how.clone(), BinaryExpr { lhs: whole, rhs }).into());
            maths::redirect_powers(std::slice::from_mut(&mut statement));
            whole = Expr::Stmt(StmtBlock::new([statement], Position::NONE, Position::NONE).into());
            waived += 1;
        }
        self.ask(conversion, Some((start, access.unwrap_or(Access::Writable))), &whole, waived)
    }

    /// Fails as a condition of the wrong type does.
    pub(super) fn condition_in_rhai(&mut self, value: &Value, position: Position) -> Ran<Value> {
        let mut conversion = Conversion::new(self.evaluator);
        let operands = std::iter::once(constant(&mut conversion, value, position)?).collect();
        self.ask(conversion, None, &Expr::And(Box::new(operands), position), 2)
    }

    /// The value as part of an interpolated string.
    pub(super) fn text_in_rhai(&mut self, value: &Value, position: Position) -> Ran<Value> {
        let mut conversion = Conversion::new(self.evaluator);
        let parts = std::iter::once(constant(&mut conversion, value, position)?).collect();
        self.ask(conversion, None, &Expr::InterpolatedString(parts, position), 2)
    }

    /// Has Rhai look up a name that is not a local variable. The flag is true for a constant, and
    /// false for a function.
    pub(super) fn global_in_rhai(
        &mut self,
        name: &ImmutableString,
        position: Position,
    ) -> Ran<(Value, bool)> {
        let variable =
            Expr::Variable((None, name.clone(), Default::default(), 0).into(), None, position);
        let value = self.evaluate(&mut Scope::new(), &variable, 1)?.map_err(Unwind::Error)?;
        // Looking a constant up for the first time defines it.
        if value.is_shared() || value.is_read_only() {
            return self.evaluator.constant(self.host, name).map(|it| (it.0, true)).or_decline();
        }
        Ok((Conversion::new(self.evaluator).import(&value).or_decline()?, false))
    }
}

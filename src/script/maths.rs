//! Decimal functions from the `libm` crate. Rhai's come from the system, whose last digits differ
//! between systems, and that could change a script's play.

use std::rc::Rc;

use rhai::{
    CustomExpr, Dynamic, Engine, Expr, FLOAT, NativeCallContext, ParseError, ParseErrorType,
    Position, Stmt,
};

use super::meter::{Meter, RhaiResult};

type MathsFunction = (&'static str, fn(FLOAT) -> FLOAT);

const FUNCTIONS: [MathsFunction; 15] = [
    ("exp", libm::exp),
    ("ln", libm::log),
    ("log", libm::log10),
    ("sin", libm::sin),
    ("cos", libm::cos),
    ("tan", libm::tan),
    ("sinh", libm::sinh),
    ("cosh", libm::cosh),
    ("tanh", libm::tanh),
    ("asin", libm::asin),
    ("acos", libm::acos),
    ("atan", libm::atan),
    ("asinh", libm::asinh),
    ("acosh", libm::acosh),
    ("atanh", libm::atanh),
];

/// The name of a custom expression that wraps every exponent in an `Exponent`. Rhai has `**` built
/// in for numbers, and calls a registered function only for other types, so the wrapping is what
/// makes it call ours.
const WRAPPER: &str = "sakusen_exponent";

#[derive(Clone)]
struct Exponent(Dynamic);

pub fn register(engine: &mut Engine, meter: &Rc<Meter>) {
    for (name, function) in FUNCTIONS {
        engine.register_fn(name, function);
    }
    engine.register_fn("log", |x: FLOAT, base: FLOAT| libm::log(x) / libm::log(base));
    engine.register_fn("atan", libm::atan2).register_fn("hypot", libm::hypot);

    // Neither the wrapper nor the call that it causes may count as an operation.
    let [for_wrapper, for_power, for_assignment] = [(); 3].map(|()| meter.clone());
    engine.register_custom_syntax_with_state_raw(
        WRAPPER,
        |_, _, _| {
            Err(ParseError(ParseErrorType::Reserved(WRAPPER.to_owned()).into(), Position::NONE))
        },
        false,
        move |context, inputs, is_assignment| {
            let is_assignment = is_assignment.as_bool() == Ok(true);
            let exponent =
                Expr::get_literal_value(&inputs[0], None).filter(|_| !is_assignment).map_or_else(
                    || {
                        // Evaluating the exponent from here costs one extra operation, which is
                        // waived. If it is a block, Rhai counts no extra operation.
                        for_wrapper.waive((!matches!(*inputs[0], Expr::Stmt(_))).into());
                        context.eval_expression_tree(&inputs[0])
                    },
                    Ok,
                )?;
            for_wrapper.waive((!is_assignment).into());
            Ok(Dynamic::from(Exponent(exponent.flatten())))
        },
    );
    engine.register_fn(
        "**",
        move |context: NativeCallContext, mut base: Dynamic, Exponent(exponent): Exponent| {
            power(&context, &for_power, &mut base, exponent)
        },
    );
    engine.register_fn(
        "**=",
        move |context: NativeCallContext,
              base: &mut Dynamic,
              Exponent(exponent): Exponent|
              -> RhaiResult<()> {
            match (number(base).and(number(&exponent)), base.is_int() && exponent.is_float()) {
                (Some(_), true) => for_assignment.charge(1)?,
                (Some(_), false) => for_assignment.add(-1),
                (None, _) => {}
            }
            *base = power(&context, &for_assignment, base, exponent)?;
            Ok(())
        },
    );
}

fn number(value: &Dynamic) -> Option<FLOAT> {
    value.as_float().or(value.as_int().map(|number| number as FLOAT)).ok()
}

fn power(
    context: &NativeCallContext,
    meter: &Meter,
    base: &mut Dynamic,
    mut exponent: Dynamic,
) -> RhaiResult<Dynamic> {
    if base.is_int() && exponent.is_int() {
        meter.waive(1);
    } else if let Some((base, exponent)) = number(base).zip(number(&exponent)) {
        return Ok(libm::pow(base, exponent).into());
    }
    context.call_native_fn_raw("**", true, &mut [base, &mut exponent])
}

fn wrap(exponent: &mut Expr, is_assignment: bool) {
    let position = exponent.position();
    let wrapper = CustomExpr {
        inputs: [exponent.take()].into_iter().collect(),
        tokens: [WRAPPER.into()].into_iter().collect(),
        state: is_assignment.into(),
        scope_may_be_changed: false,
        self_terminated: false,
    };
    *exponent = Expr::Custom(wrapper.into(), position);
}

/// Rewrites every `**` and `**=` in these statements, so that Rhai calls this module's versions.
pub fn redirect_powers(statements: &mut [Stmt]) {
    for statement in statements {
        match statement {
            Stmt::If(it, _) | Stmt::While(it, _) | Stmt::Do(it, ..) | Stmt::TryCatch(it, _) => {
                redirect(&mut it.expr);
                redirect_powers(it.body.as_mut());
                redirect_powers(it.branch.as_mut());
            }
            Stmt::For(it, _) => {
                redirect(&mut it.2.expr);
                redirect_powers(it.2.body.as_mut());
            }
            Stmt::Switch(it, _) => {
                redirect(&mut it.0);
                it.1.expressions
                    .iter_mut()
                    .flat_map(|arm| [&mut arm.lhs, &mut arm.rhs])
                    .for_each(redirect);
            }
            Stmt::Assignment(it) => {
                redirect(&mut it.1.lhs);
                redirect(&mut it.1.rhs);
                if it.0.get_op_assignment_info().is_some_and(|info| info.3 == "**=") {
                    wrap(&mut it.1.rhs, true);
                }
            }
            Stmt::Var(it, ..) => redirect(&mut it.1),
            Stmt::Block(block) => redirect_powers(block.statements_mut()),
            Stmt::Expr(it) | Stmt::BreakLoop(Some(it), ..) | Stmt::Return(Some(it), ..) => {
                redirect(it)
            }
            _ => {}
        }
    }
}

fn redirect(expression: &mut Expr) {
    match expression {
        Expr::Array(parts, _) | Expr::InterpolatedString(parts, _) => {
            parts.iter_mut().for_each(redirect)
        }
        Expr::And(parts, _) | Expr::Or(parts, _) | Expr::Coalesce(parts, _) => {
            parts.iter_mut().for_each(redirect)
        }
        Expr::Map(parts, _) => parts.0.iter_mut().for_each(|entry| redirect(&mut entry.1)),
        Expr::Dot(sides, ..) | Expr::Index(sides, ..) => {
            redirect(&mut sides.lhs);
            redirect(&mut sides.rhs);
        }
        Expr::Stmt(block) => redirect_powers(block.statements_mut()),
        Expr::FnCall(call, _) | Expr::MethodCall(call, _) => {
            call.args.iter_mut().for_each(redirect);
            if call.name == "**"
                && let [_, exponent] = &mut call.args[..]
            {
                wrap(exponent, false);
            }
        }
        _ => {}
    }
}

//! `try` and `catch`.

use std::cell::Cell;
use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult};

use super::{Machine, OrDecline, Ran, Unwind};
use crate::script::evaluator::code::{Bytecode, CodePlace, HandlerKind};
use crate::script::evaluator::conversion::Conversion;
use crate::script::evaluator::value::Value;
use crate::script::side_engine;

/// An error, in a form that a register can hold.
type Caught = Rc<Cell<Option<Box<EvalAltResult>>>>;

impl Machine<'_> {
    /// Where to go on after a failure at this instruction, if a `catch` takes it.
    #[cold]
    pub(super) fn catch(
        &mut self,
        code: &Bytecode,
        instruction: usize,
        failure: Unwind,
    ) -> Ran<CodePlace> {
        let Unwind::Error(mut error) = failure else { return Err(failure) };
        for handler in code.handlers.iter().filter(|it| it.instructions.contains(&instruction)) {
            match (&handler.kind, &*error) {
                (HandlerKind::Rethrow, EvalAltResult::ErrorRuntime(thrown, position))
                    if thrown.is_unit() =>
                {
                    let position = *position;
                    let Value::Foreign(caught) = self.register(handler.caught) else {
                        return Err(Unwind::Declined);
                    };
                    error = caught.read_lock::<Caught>().and_then(|it| it.take()).or_decline()?;
                    error.set_position(position);
                }
                (&HandlerKind::Catch { variable, target }, _) if error.is_catchable() => {
                    if let Some(variable) = variable {
                        let value;
                        (value, error) = side_engine::caught(error).or_decline()?;
                        *self.register(variable) =
                            Conversion::new(self.evaluator).import(&value).or_decline()?;
                    }
                    let caught = Dynamic::from(Caught::new(Some(error).into()));
                    *self.register(handler.caught) = Value::Foreign(Rc::new(caught));
                    self.check_memory()?;
                    return Ok(code.labels[target]);
                }
                _ => {}
            }
        }
        Err(Unwind::Error(error))
    }
}

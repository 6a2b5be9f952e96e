//! Runs the top level and the games' functions: here if possible, and otherwise in Rhai.

use std::rc::Rc;

use rhai::{Dynamic, EvalAltResult, INT, Position, Scope};

use super::arguments::{Arguments, EntryPoint};
use super::conversion::{Conversion, RhaiFlags};
use super::game_memory::{CurrentCall, This};
use super::machine::{Machine, Unwind};
use super::map::Map;
use super::step::Access;
use super::value::Value;
use super::{Evaluator, EvaluatorChoice, compile, game_memory};
use crate::games::numeron::Turn;
use crate::games::{Fault, GameMemory};
use crate::guard;
use crate::script::Source;
use crate::script::helpers::numeron::FIELDS;
use crate::script::host::Host;
use crate::script::meter::{Mark, RhaiResult};
use crate::script::syntax_tree::Program;

impl Evaluator {
    /// Runs the program's top level, within a call that the meter has just begun.
    pub fn load(
        host: &mut Host,
        source: &Source,
        program: &Program,
        choice: EvaluatorChoice,
    ) -> Result<Evaluator, Fault> {
        host.constants.analyse(program);
        host.define(source, program);
        let is_wanted = choice == EvaluatorChoice::Ours && !program.top_level.is_empty();
        let mark = host.meter.mark();
        let ours = is_wanted.then(|| Self::run_top_level(host, program)).flatten();
        #[cfg(test)]
        let is_declined = is_wanted && ours.is_none();
        let (scope, result) = ours.unwrap_or_else(|| {
            host.meter.rewind(mark);
            host.constants.forget();
            host.forget_top_level();
            let mut scope = Scope::new();
            let result = host.run_top_level(source, program, &mut scope);
            (scope, result)
        });
        drop(host.conclude(source, &scope, result)?);
        let evaluator = guard::unmetered(|| Evaluator::new(host, program, choice, true));
        #[cfg(test)]
        evaluator.declined.set(is_declined.into());
        Ok(evaluator)
    }

    fn run_top_level(
        host: &Host,
        program: &Program,
    ) -> Option<(Scope<'static>, RhaiResult<Dynamic>)> {
        host.begin_top_level();
        // This evaluator is made and freed unmetered, so it does not affect the
        // script's memory count.
        let loading =
            guard::unmetered(|| Evaluator::new(host, program, EvaluatorChoice::Ours, false));
        let (code, variables) =
            guard::unmetered(|| compile::top_level(&loading, host, &program.top_level));
        let mut scope = Scope::new();
        let result = match Machine::new(&loading, host, &mut loading.scratch.borrow_mut())
            .run_top_level(&code)
        {
            Ok(registers) => {
                let mut conversion = Conversion::new(&loading);
                let kept = variables.iter().try_for_each(|variable| {
                    let name = variable.name.clone();
                    if variable.is_constant {
                        scope.push_constant_dynamic(
                            name,
                            conversion
                                .export(&registers[usize::from(variable.register)].load()?)?,
                        );
                    } else {
                        scope.push(name, ());
                    }
                    Some(())
                });
                conversion.leave_variables();
                kept.map(|()| Ok(Dynamic::UNIT))
            }
            Err(Unwind::Error(error)) if host.meter.is_stopped() => Some(Err(error)),
            // Have Rhai run the top level again: explaining an error needs the variables
            // in Rhai's scope.
            Err(_) => None,
        };
        guard::unmetered(|| drop((code, variables, loading)));
        result.filter(|_| !host.meter.is_out_of_memory()).map(|result| (scope, result))
    }

    pub fn entry(&self, name: &'static str, arity: usize) -> EntryPoint {
        let methods = self.methods(name, arity);
        let function = self.function(name, arity);
        let mentions_this = function.is_some_and(|it| self.functions[it].mentions_this);
        EntryPoint { name, function: function.filter(|_| methods.len() == 1), mentions_this }
    }

    /// Calls a function, within a call that the meter has just begun. If the function mentions
    /// `this`, also gives the memory for the next call. `lineage` is stored in that memory, as the
    /// hash of the calls that wrote it.
    #[inline]
    pub fn call(
        &self,
        host: &Host,
        entry: EntryPoint,
        arguments: Arguments,
        memory: &GameMemory,
        lineage: u64,
    ) -> RhaiResult<(Dynamic, Option<GameMemory>)> {
        let start = host.meter.mark();
        if entry.mentions_this {
            let call = CurrentCall { entry, arguments, start, lineage };
            let (value, written) = self.call_with_memory(host, call, memory, game_memory::take)?;
            return Ok((value, Some(written)));
        }
        let ours = self.runnable(entry).and_then(|it| self.call_here(host, it, arguments, None));
        let value = ours.unwrap_or_else(|| {
            self.abandon(host, start);
            host.call(entry.name, None, &mut arguments.for_rhai())
        })?;
        Ok((value, None))
    }

    #[inline]
    pub(super) fn runnable(&self, entry: EntryPoint) -> Option<usize> {
        entry.function.filter(|_| self.choice == EvaluatorChoice::Ours)
    }

    /// Takes back a declined attempt.
    #[cold]
    pub(super) fn abandon(&self, host: &Host, start: Mark) {
        host.meter.rewind(start);
        #[cfg(test)]
        self.declined.update(|count| count + u64::from(self.choice == EvaluatorChoice::Ours));
    }

    fn call_with_memory(
        &self,
        host: &Host,
        call: CurrentCall,
        memory: &GameMemory,
        open: fn(&GameMemory) -> Option<This>,
    ) -> RhaiResult<(Dynamic, GameMemory)> {
        self.restore(host, memory)?;
        let ours = self.runnable(call.entry).and_then(|function| {
            host.meter.memory.metered(|| {
                let mut this = open(memory)?;
                let result = self.call_here(host, function, call.arguments, Some(&mut this))?;
                Some(result.map(|value| (value, this.unless_empty())))
            })
        });
        let was_declined = ours.is_none();
        let (value, this) = ours.unwrap_or_else(|| {
            self.abandon(host, call.start);
            self.restore(host, memory)?;
            self.call_in_rhai(host, call, memory)
        })?;
        Ok((value, game_memory::after(memory, call, this, was_declined, &host.meter)))
    }

    /// If a call has taken `this` out of the memory, rebuilds it by replaying the game's earlier
    /// calls. The replay leaves the meter and the printed text as they were.
    fn restore(&self, host: &Host, memory: &GameMemory) -> RhaiResult<()> {
        let Some(calls) = game_memory::calls_to_replay(memory) else { return Ok(()) };
        let (now, mut replayed) = (host.meter.mark(), GameMemory::default());
        let outcome = calls.into_iter().try_for_each(|past| {
            host.meter.resume_from(past.start);
            let (entry, arguments, start) = (past.entry, past.arguments.lent(), host.meter.mark());
            let call = CurrentCall { entry, arguments, start, lineage: 0 };
            let (_, written) = self.call_with_memory(host, call, &replayed, game_memory::fork)?;
            guard::unmetered(|| replayed = written);
            Ok(())
        });
        if outcome.is_ok() {
            game_memory::restore(memory, &replayed);
            host.meter.rewind(now);
        }
        guard::unmetered(|| drop(replayed));
        outcome
    }

    /// `None` if the call is declined.
    #[inline]
    fn call_here(
        &self,
        host: &Host,
        function: usize,
        arguments: Arguments,
        mut this: Option<&mut This>,
    ) -> Option<RhaiResult<Dynamic>> {
        let scratch = &mut *self.scratch.borrow_mut();
        let mut machine = Machine::new(self, host, scratch);
        machine.has_stored_closure = this.as_ref().is_some_and(|this| this.has_closures);
        match arguments {
            Arguments::None => {}
            Arguments::Jump(board) => {
                machine.pass(0, Value::from_board(board));
                machine.pass(1, Value::Int(board.width().cells() as INT));
            }
            Arguments::Plain(board) | Arguments::Play(board, _) => {
                machine.pass(0, Value::integers(board.numbers()));
                machine.pass(1, Value::Int(board.width().cells() as INT));
            }
            Arguments::Width(width) => machine.pass(0, Value::Int(width.cells() as INT)),
            Arguments::History(turns) => {
                machine.pass(0, Value::array(turns.iter().map(|&turn| self.turn(turn)).collect()))
            }
        }
        if let Arguments::Play(_, played) = arguments {
            machine.pass(2, Value::from_move(played));
        }
        let object = this.as_mut().map(|this| (&mut this.value, Access::Writable));
        let outcome = machine.invoke(function, object, 0, Position::NONE);
        if let Some(this) = this {
            this.has_closures = machine.has_stored_closure;
        }
        let result = match outcome {
            Ok(Value::Int(number)) => Ok(number.into()),
            Ok(value) => {
                let mut conversion = Conversion::new(self);
                let value = conversion.export(&value)?;
                conversion.leave_variables();
                Ok(value)
            }
            Err(Unwind::Error(error)) => match *error {
                EvalAltResult::Exit(value, _) => Ok(value),
                _ => Err(error),
            },
            Err(Unwind::Declined) => return None,
        };
        (!host.meter.is_out_of_memory()).then_some(result)
    }

    fn turn(&self, turn: Turn) -> Value {
        let fields = self.turn_fields.iter().zip(FIELDS);
        Value::Map(Rc::new(Map::new(
            fields.map(|(name, field)| (name.clone(), Value::Int(field.1(turn)))),
        )))
    }

    /// Has Rhai make the call, and also gives the new value of `this`. Only Rhai's copy of `this`
    /// counts against the memory limit.
    #[cold]
    fn call_in_rhai(
        &self,
        host: &Host,
        call: CurrentCall,
        memory: &GameMemory,
    ) -> RhaiResult<(Dynamic, Option<This>)> {
        let too_large = || host.meter.stop_for_memory();
        let mut conversion = Conversion::with(self, RhaiFlags::Ignored);
        let mut this = game_memory::inspect(memory, |this| conversion.export(&this.value))
            .ok_or_else(too_large)?;
        let value = host.call(call.entry.name, Some(&mut this), &mut call.arguments.for_rhai())?;
        let imported = Conversion::with(self, RhaiFlags::Ignored).import(&this);
        let imported = This { value: imported.ok_or_else(too_large)?, has_closures: true };
        // Make a deep copy. Otherwise the stored value would share strings that this call
        // allocated, and the call would seem to have leaked them.
        let detach = || This::detached(&imported.value).map(This::unless_empty);
        Ok((value, host.meter.memory.unmetered(detach).ok_or_else(too_large)?))
    }
}

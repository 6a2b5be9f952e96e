//! From Rhai's syntax tree to [`Bytecode`], with a tick wherever Rhai would count an operation.

mod calls;
mod chains;
mod conditions;
mod expressions;
mod loops;
mod statements;
mod switch;
mod usage;

use rhai::{ImmutableString, Position, Stmt};

use super::Evaluator;
use super::code::{Bytecode, CodePlace, Instruction, Label, Op, Register, WINDOW};
use super::step::{Access, Fallback, Operand, Step};
use super::value::Value;
use crate::script::host::Host;
use crate::script::syntax_tree::Function;
pub use usage::VariableUses;

/// How a function is called, which is settled before it is compiled.
#[derive(Clone, Copy)]
pub struct Variant {
    pub this: Option<Access>,
    /// How many of the first parameters may be captured variables.
    pub captured: usize,
}

#[derive(Clone)]
pub struct Local {
    pub name: ImmutableString,
    pub register: Register,
    pub is_constant: bool,
    may_be_captured: bool,
}

/// Where a statement's value goes.
#[derive(Clone, Copy, PartialEq)]
enum Target {
    Nowhere,
    /// Into this register, which the statement itself must not read.
    Into(Register),
    Return,
}

struct Loop {
    next_round: Label,
    end: Label,
    target: Target,
}

struct Compiler<'a> {
    evaluator: &'a Evaluator,
    host: &'a Host,
    code: Bytecode,
    /// The variables in scope. They match Rhai's scope entry for entry, because Rhai's parser
    /// refers to variables by their index in that scope.
    scope: Vec<Local>,
    /// The first register that is not in use.
    free: usize,
    usage: &'a VariableUses,
    this: Option<(Register, Access)>,
    loops: Vec<Loop>,
    is_top_level: bool,
    /// The jumps, whose labels are looked up at the end.
    jumps: Vec<(usize, Label)>,
}

pub fn function(
    evaluator: &Evaluator,
    host: &Host,
    function: &Function,
    usage: &VariableUses,
    variant: Variant,
) -> Bytecode {
    let mut compiler = Compiler::new(evaluator, host, usage);
    for (place, name) in function.definition.params.iter().enumerate() {
        let register = compiler.register();
        compiler.declare(name, register, false).may_be_captured |= place < variant.captured;
    }
    if let Some(access) = variant.this {
        // Keep `this` out of register 0, where the function's result is written.
        compiler.free = compiler.free.max(1);
        compiler.this = Some((compiler.register(), access));
        compiler.code.this = compiler.this.map(|this| this.0);
    }
    compiler.block(function.statements(), Target::Return);
    Bytecode { name: function.definition.name.clone(), ..compiler.finish() }
}

/// Compiles the top level. Also gives the variables that are in scope at its end.
pub fn top_level(
    evaluator: &Evaluator,
    host: &Host,
    statements: &[Stmt],
) -> (Bytecode, Vec<Local>) {
    let usage = VariableUses::of(evaluator, host, statements);
    let mut compiler = Compiler::new(evaluator, host, &usage);
    (compiler.is_top_level, compiler.free) = (true, 1);
    for statement in statements {
        compiler.statement(statement, Target::Nowhere);
        if let Stmt::Var(parts, ..) = statement
            && let Some(local) = compiler.named(&parts.0.name).filter(|local| local.is_constant)
        {
            compiler.step(Step::Publish(local.name, local.register));
        }
    }
    compiler.emit(Op::ReturnInt, [0; 3], 0);
    let variables = std::mem::take(&mut compiler.scope);
    (compiler.finish(), variables)
}

impl<'a> Compiler<'a> {
    fn new(evaluator: &'a Evaluator, host: &'a Host, usage: &'a VariableUses) -> Compiler<'a> {
        Compiler {
            evaluator,
            host,
            code: Bytecode { registers: 1, ..Bytecode::default() },
            scope: Vec::new(),
            free: 0,
            usage,
            this: None,
            loops: Vec::new(),
            is_top_level: false,
            jumps: Vec::new(),
        }
    }

    fn finish(mut self) -> Bytecode {
        if self.code.registers >= WINDOW {
            (self.code, self.free) = (Bytecode::default(), 0);
            self.jumps.clear();
            self.step(Step::Decline);
        }
        for (jump, label) in self.jumps {
            let (jump, place) = (&mut self.code.instructions[jump], self.code.labels[label]);
            jump.target = place.instruction as u32;
            jump.skipped = place.tick as i32 - jump.tick as i32;
        }
        self.code
    }

    /// Allocates a register. If there are more than `WINDOW`, the number wraps and is wrong, but
    /// `finish` then replaces the code with `Step::Decline`.
    fn register(&mut self) -> Register {
        self.free += 1;
        self.code.registers = self.code.registers.max(self.free);
        (self.free - 1) as Register
    }

    /// Frees the registers and forgets the variables that `compile` adds.
    fn scoped<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let (free, variables) = (self.free, self.scope.len());
        let result = compile(self);
        self.free = free;
        self.scope.truncate(variables);
        result
    }

    fn declare(
        &mut self,
        name: &ImmutableString,
        register: Register,
        is_constant: bool,
    ) -> &mut Local {
        let may_be_captured = self.usage.is_shared(name);
        self.scope.push_mut(Local { name: name.clone(), register, is_constant, may_be_captured })
    }

    fn named(&self, name: &str) -> Option<Local> {
        self.scope.iter().rfind(|local| local.name == name).cloned()
    }

    fn tick(&mut self, position: Position) {
        self.code.ticks.push(position);
    }

    fn now(&self) -> u32 {
        self.code.ticks.len() as u32
    }

    fn emit(&mut self, op: Op, [a, b, c]: [Register; 3], number: i32) {
        let tick = self.now();
        self.code.instructions.push(Instruction {
            op,
            a,
            b,
            c,
            number,
            tick,
            target: 0,
            skipped: 0,
        });
        self.code.steps.push(None);
    }

    /// Sets the step to run if the instructions just emitted cannot handle their values. `tick` is
    /// the tick at which the step begins.
    fn otherwise(&mut self, tick: u32, step: Step) {
        let fallback = Fallback { step, tick, free: self.free };
        *self.code.steps.last_mut().expect("an instruction was emitted") = Some(fallback.into());
    }

    fn step(&mut self, step: Step) {
        self.emit(Op::Step, [0; 3], 0);
        self.otherwise(self.now(), step);
    }

    fn label(&mut self) -> Label {
        self.code.labels.push(CodePlace::default());
        self.code.labels.len() - 1
    }

    fn bind(&mut self, label: Label) {
        self.code.labels[label] =
            CodePlace { instruction: self.code.instructions.len(), tick: self.now() };
    }

    /// Makes the last instruction jump to this label.
    fn aim(&mut self, label: Label) {
        self.jumps.push((self.code.instructions.len() - 1, label));
    }

    fn jump(&mut self, label: Label) {
        self.emit(Op::Jump, [0; 3], 0);
        self.aim(label);
    }

    fn pooled(&mut self, value: Value) -> i32 {
        self.code.literals.push(value);
        self.code.literals.len() as i32 - 1
    }

    fn load(&mut self, value: Value, to: Register) {
        let (op, number) = match value {
            Value::Unit => (Op::Unit, 0),
            Value::False => (Op::Bool, 0),
            Value::True => (Op::Bool, 1),
            Value::Int(number) if i32::try_from(number).is_ok() => (Op::Int, number as i32),
            value => (Op::Literal, self.pooled(value)),
        };
        self.emit(op, [to, 0, 0], number);
    }

    fn put(&mut self, operand: Operand, to: Register) {
        match operand {
            Operand::Variable(from) | Operand::Temporary(from) if from == to => {}
            Operand::Variable(from) => self.emit(Op::Copy, [to, from, 0], 0),
            Operand::Temporary(from) => self.emit(Op::Move, [to, from, 0], 0),
            Operand::Int(number) => self.emit(Op::Int, [to, 0, 0], number),
        }
    }

    fn in_register(&mut self, operand: Operand) -> Register {
        match operand {
            Operand::Variable(register) | Operand::Temporary(register) => register,
            Operand::Int(_) => {
                let register = self.register();
                self.put(operand, register);
                register
            }
        }
    }

    fn deliver(&mut self, operand: Operand, target: Target) {
        match (target, operand) {
            (Target::Nowhere, _) => {}
            (Target::Into(to), _) => self.put(operand, to),
            (Target::Return, Operand::Int(number)) => self.emit(Op::ReturnInt, [0; 3], number),
            // `Return` moves out of its register, but the caller takes `this` back from there. So
            // return a copy.
            (Target::Return, Operand::Variable(from)) if Some(from) == self.code.this => {
                self.put(operand, 0);
                self.emit(Op::Return, [0; 3], 0);
            }
            (Target::Return, Operand::Variable(from) | Operand::Temporary(from)) => {
                self.emit(Op::Return, [0, from, 0], 0)
            }
        }
    }

    fn deliver_unit(&mut self, target: Target) {
        match target {
            Target::Nowhere => {}
            Target::Into(to) => self.load(Value::Unit, to),
            Target::Return => {
                self.load(Value::Unit, 0);
                self.emit(Op::Return, [0; 3], 0);
            }
        }
    }
}

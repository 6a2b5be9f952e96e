//! The helpers and the built-in functions that the shortcut knows. Where the real one would report
//! an error, these give `None`.

use super::Value;
use super::machine::Machine;
use crate::jump::{Board, Colour, Width};
use crate::numeron::{Code, Turn};
use crate::script::helpers::numeron::{self as numeron_helpers, candidates_cost};

/// No array grows past this here, so that a failed attempt stays cheap.
const MAX_PADDED: usize = 1 << 20;

#[derive(Clone, Copy)]
pub enum Native {
    Len,
    IsEmpty,
    Contains,
    Min,
    Max,
    Abs,
    Movable(Colour),
    Moves,
    Landing,
    AfterMove,
    Progress,
    Winner,
    StartBoard,
    Sim,
    MakePos,
    Digits,
    Nums,
    Candidates,
    Partition,
    Rand,
    /// The fields of an entry of the history.
    Field(fn(Turn) -> i64),
}

impl Native {
    pub fn function(name: &str, arguments: usize) -> Option<Native> {
        use Native::*;
        Some(match (name, arguments) {
            ("len", 1) => Len,
            ("is_empty", 1) => IsEmpty,
            ("contains", 2) => Contains,
            ("min", 2) => Min,
            ("max", 2) => Max,
            ("abs", 1) => Abs,
            ("player1_movable", 2) => Movable(Colour::Black),
            ("player2_movable", 2) => Movable(Colour::White),
            ("moves", 2) => Moves,
            ("landing", 2) => Landing,
            ("after_move", 2) => AfterMove,
            ("progress", 2) => Progress,
            ("winner", 1) => Winner,
            ("start_board", 1) => StartBoard,
            ("sim", 2) => Sim,
            ("make_pos", 1) => MakePos,
            ("digits", 1) => Digits,
            ("nums", 0) => Nums,
            ("candidates", 1) => Candidates,
            ("partition", 2) => Partition,
            ("rand", 1) => Rand,
            _ => return None,
        })
    }

    pub fn property(name: &str) -> Option<Native> {
        Some(match name {
            "len" => Native::Len,
            "is_empty" => Native::IsEmpty,
            _ => Native::Field(numeron_helpers::FIELDS.iter().find(|field| field.0 == name)?.1),
        })
    }

    /// Missing arguments are `()`.
    #[inline]
    pub fn call(self, machine: &mut Machine, a: &Value, b: &Value) -> Option<Value> {
        use Native::*;
        let side = || Colour::from_number(b.int()?);
        let code = |value: &Value| Code::from_number(value.int()?).ok();
        Some(match self {
            Len => Value::Int(a.len()? as i64),
            IsEmpty => Value::Bool(a.len()? == 0),
            Min => Value::Int(a.int()?.min(b.int()?)),
            Max => Value::Int(a.int()?.max(b.int()?)),
            Abs => Value::Int(a.int()?.checked_abs()?),
            Field(read) => {
                Value::Int(if let Value::Turn(turn) = a { read(*turn) } else { return None })
            }
            Movable(side) => {
                let board = a.board()?;
                Value::Bool(
                    board.cell(b.int()?).is_some_and(|cell| board.movable(side).contains(cell)),
                )
            }
            Moves => Value::Cells(a.board()?.movable(side()?)),
            Landing => {
                let board = a.board()?;
                let to = board.cell(b.int()?).and_then(|cell| board.landing(cell));
                Value::Int(to.map_or(-1, |cell| cell.index() as i64))
            }
            AfterMove => {
                Value::Board(a.board().and_then(|board| board.after(board.cell(b.int()?)?))?)
            }
            Progress => Value::Int(a.board()?.progress(side()?)),
            Winner => Value::Int(a.board()?.winner().map_or(0, |side| side.number().into())),
            StartBoard => Value::Board(Board::start(Width::of(a.int()?)?)),
            Sim => Value::Int(match b {
                Value::Int(_) => code(a)?.answer(code(b)?).similarity().into(),
                _ => numeron_helpers::similarity_to_places(code(a)?, b.len()?, |digit| {
                    b.item(digit)?.int()
                })?,
            }),
            Contains | MakePos | Digits | Nums | Candidates | Partition | Rand => {
                let value = self.call_slow(machine, a, b)?;
                return machine.hold(value);
            }
        })
    }

    #[inline(never)]
    fn call_slow(self, machine: &mut Machine, a: &Value, b: &Value) -> Option<Value> {
        let code = |value: &Value| Code::from_number(value.int()?).ok();
        Some(match self {
            Native::Contains => {
                let wanted = b.int()?;
                for item in a.items()? {
                    // Rhai makes each comparison as a call.
                    machine.operations += 1;
                    if item.int()? == wanted {
                        return Some(Value::Bool(true));
                    }
                }
                Value::Bool(false)
            }
            Native::MakePos => Value::integers(numeron_helpers::places(code(a)?)),
            Native::Digits => Value::integers(numeron_helpers::digits(a.int()?)?),
            Native::Nums => {
                machine.operations += Code::COUNT as u64;
                machine
                    .scratch
                    .numbers
                    .get_or_insert_with(|| Value::integers(Code::all().map(Code::number)))
                    .clone()
            }
            Native::Candidates => {
                let turns = a
                    .items()?
                    .map(|item| if let Value::Turn(turn) = item { Some(turn) } else { None });
                let turns: Vec<Turn> = turns.collect::<Option<_>>()?;
                let left = numeron_helpers::sift(&mut machine.scratch.sieve, &turns);
                machine.operations += (candidates_cost(turns.len()) + left.len()) as u64;
                Value::integers(left.iter().map(|code| code.number()))
            }
            Native::Partition => {
                let Value::List(secrets) = b else { return None };
                machine.operations += secrets.items.len() as u64;
                let secrets = secrets.items.iter().map(|secret| code(secret).ok_or(()));
                Value::integers(numeron_helpers::partition(code(a)?, secrets).ok()?)
            }
            Native::Rand => {
                let bound = a.int().filter(|&bound| bound > 0)?;
                Value::Int(machine.meter.draw(|stream| stream.below(bound as u64)).ok()? as i64)
            }
            _ => return None,
        })
    }
}

/// A method that changes an array.
#[derive(Clone, Copy, PartialEq)]
pub enum Change {
    Push,
    Pop,
    Pad,
    Reverse,
    Sort,
    Shuffle,
}

impl Change {
    pub fn method(name: &str, arguments: usize) -> Option<Change> {
        Some(match (name, arguments) {
            ("push", 1) => Change::Push,
            ("pop", 0) => Change::Pop,
            ("pad", 2) => Change::Pad,
            ("reverse", 0) => Change::Reverse,
            ("sort", 0) => Change::Sort,
            ("shuffle", 0) => Change::Shuffle,
            _ => return None,
        })
    }

    pub fn apply(
        self,
        machine: &mut Machine,
        array: &mut Value,
        a: Value,
        b: Value,
    ) -> Option<Value> {
        let list = array.list_mut()?;
        match self {
            Change::Push => {
                list.weight += a.weight();
                list.items.push(a);
            }
            Change::Pop => {
                return Some(
                    list.items.pop().inspect(|it| list.weight -= it.weight()).unwrap_or_default(),
                );
            }
            Change::Pad => {
                let length =
                    usize::try_from(a.int()?).ok().filter(|&length| length <= MAX_PADDED)?;
                let missing = length.saturating_sub(list.items.len());
                list.weight = list.weight.checked_add(missing.checked_mul(b.weight())?)?;
                machine.hold_weight(list.weight)?;
                list.items.resize(list.items.len() + missing, b);
            }
            Change::Reverse => list.items.reverse(),
            Change::Sort => {
                list.items.iter().try_for_each(|item| item.int().map(drop))?;
                list.items.sort_unstable_by_key(Value::int);
            }
            Change::Shuffle => {
                machine.operations += list.items.len() as u64;
                machine.meter.draw(|stream| stream.shuffle(&mut list.items)).ok()?;
            }
        }
        Some(Value::Unit)
    }
}

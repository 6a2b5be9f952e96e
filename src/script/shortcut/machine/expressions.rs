//! The machine's half that gives values.

use super::{Flow, MAX_INDEXES, Machine};
use crate::script::shortcut::Value;
use crate::script::shortcut::operators::Operator;
use crate::script::shortcut::tree::Node;

impl Machine<'_> {
    #[inline(always)]
    pub(super) fn int(&mut self, node: &Node) -> Option<i64> {
        self.value(node)?.int()
    }

    #[inline(always)]
    pub(super) fn truth(&mut self, node: &Node) -> Option<bool> {
        if let Value::Bool(truth) = self.value(node)? { Some(truth) } else { None }
    }

    /// Most operands are variables and small numbers, which need no call.
    #[inline(always)]
    pub(super) fn value(&mut self, node: &Node) -> Option<Value> {
        match node {
            Node::Literal(Value::Int(number)) => Some(Value::Int(*number)),
            Node::Local(slot) => Some(self.slot(*slot).clone()),
            Node::Binary(operator, operands) => self.binary(*operator, operands),
            _ => self.compute(node),
        }
    }

    fn binary(&mut self, operator: Operator, [a, b]: &[Node; 2]) -> Option<Value> {
        let (value, operations) = operator.apply(&self.value(a)?, &self.value(b)?)?;
        if operations == 0 {
            return Some(value);
        }
        self.operations += operations;
        self.hold(value)
    }

    #[inline(always)]
    pub(super) fn indexes<'r>(&mut self, nodes: &[Node], room: &'r mut [i64]) -> Option<&'r [i64]> {
        let indexes = room.get_mut(..nodes.len())?;
        for (index, node) in indexes.iter_mut().zip(nodes) {
            *index = self.int(node)?;
        }
        Some(indexes)
    }

    /// A constant that is only looked into is not copied, so only the element is held.
    #[inline(always)]
    fn element(&mut self, array: &Node, indexes: &[Node]) -> Option<Value> {
        let mut room = [0; MAX_INDEXES];
        let indexes = self.indexes(indexes, &mut room)?;
        match array {
            Node::Local(slot) => self.slot(*slot).element(indexes),
            Node::Literal(constant) => self.hold(constant.element(indexes)?),
            _ => self.compute(array)?.element(indexes),
        }
    }

    #[inline(always)]
    fn two(&mut self, arguments: &[Node]) -> Option<(Value, Value)> {
        Some(match arguments {
            [] => (Value::Unit, Value::Unit),
            [a] => (self.value(a)?, Value::Unit),
            [a, b, ..] => (self.value(a)?, self.value(b)?),
        })
    }

    fn compute(&mut self, node: &Node) -> Option<Value> {
        match node {
            Node::Literal(value) => self.hold(value.clone()),
            Node::Local(_) | Node::Binary(..) => self.value(node),
            Node::Not(operand) => Some(Value::Bool(!self.truth(operand)?)),
            Node::Negate(operand) => Some(Value::Int(self.int(operand)?.checked_neg()?)),
            Node::ShortCircuit(decisive, operands) => {
                for operand in operands {
                    self.operations += operand.operations;
                    if self.truth(&operand.it)? == *decisive {
                        return Some(Value::Bool(*decisive));
                    }
                }
                Some(Value::Bool(!decisive))
            }
            Node::List(items) => {
                let items: Vec<Value> =
                    items.iter().map(|item| self.value(item)).collect::<Option<_>>()?;
                self.hold(Value::list(items))
            }
            // A jump out of an expression would skip operations that have been counted.
            Node::Block(block) => {
                matches!(self.block(block)?, Flow::Next).then(|| std::mem::take(&mut self.result))
            }
            Node::Index(array, indexes) => self.element(array, indexes),
            Node::Call(function, arguments) => {
                let base = self.scratch.slots.len();
                for argument in arguments {
                    let value = self.value(argument)?;
                    self.scratch.slots.push(value);
                }
                self.enter(*function, base)
            }
            Node::Native(native, arguments) => {
                let (a, b) = self.two(arguments)?;
                native.call(self, &a, &b)
            }
            Node::Change(change, place, arguments) => {
                let (a, b) = self.two(arguments)?;
                self.change(place, |machine, array| change.apply(machine, array, a, b))
            }
            Node::GiveUp => None,
        }
    }
}

//! Names from C, C++, Java and Python, and what Rhai has in their place.

use crate::language::{Message, messages};
use crate::script::lexer;

messages! {
    enum InsteadOf in "instead-of-" {
        True,
        False,
        Null,
        Infinity,
        Print,
        Length,
        Empty,
        Append,
        Pass,
        Pop,
        Root,
        Rounding,
        Ends,
        Extend,
        Index,
        Includes,
        Copy,
        Sorted,
        Reversed,
        Sum,
        Extremes,
        Enumerate,
        Range,
        Items,
        Int,
        Float,
        Str,
        Join,
        Pow,
        Library,
        Assert,
        Swap,
        Random,
        Clock,
        Input,
        SelfName,
        Count,
        Set,
        Dictionary,
        Default,
        Tuple,
        Queue,
        Heap,
        Zip,
        Any,
        Divmod,
        TypeTest,
        Logarithm,
        OfDecimal { name: String },
        Combinations,
        RandomDecimal,
        Choice,
        Padding,
        Delete,
        Raise,
        Except,
        Strip,
        Renamed { name: String },
    }
}

/// Advice for an unknown variable that comes from another language. `rest` is the code after the
/// name, so that for `math.inf` the advice can be about `inf`.
pub fn instead_of_variable(name: &str, rest: &str) -> Option<Message> {
    let member = rest.strip_prefix('.').and_then(|it| lexer::code(it).next()).map(|it| it.text);
    let is_library = LIBRARIES.contains(&name);
    match member.filter(|_| is_library) {
        Some(name @ ("sqrt" | "exp" | "floor" | "round")) => {
            Some(InsteadOf::OfDecimal { name: name.to_owned() }.into())
        }
        Some("shuffle") => Some(InsteadOf::Random.into()),
        Some("log") => Some(InsteadOf::Logarithm.into()),
        member => member.and_then(instead_of).or_else(|| instead_of(name)),
    }
    .or_else(|| is_library.then(|| InsteadOf::Library.into()))
}

const LIBRARIES: [&str; 12] = [
    "math",
    "Math",
    "std",
    "np",
    "numpy",
    "sys",
    "random",
    "copy",
    "itertools",
    "functools",
    "collections",
    "heapq",
];

pub fn instead_of(name: &str) -> Option<Message> {
    let renamed = |name: &str| InsteadOf::Renamed { name: name.to_owned() };
    let advice = match name {
        "True" | "TRUE" => InsteadOf::True,
        "False" | "FALSE" => InsteadOf::False,
        "None" | "NULL" | "nullptr" | "undefined" => InsteadOf::Null,
        "INT_MAX" | "INT_MIN" | "inf" | "INF" | "Integer" | "Infinity" | "INFINITY" | "maxsize" => {
            InsteadOf::Infinity
        }
        "print" | "printf" | "println" | "puts" | "cout" | "endl" | "console" | "System"
        | "format" | "sprintf" => InsteadOf::Print,
        "size" | "length" | "strlen" | "sizeof" => InsteadOf::Length,
        "count" | "Counter" => InsteadOf::Count,
        "empty" | "isEmpty" => InsteadOf::Empty,
        "push_back" | "emplace_back" | "add" | "append" => InsteadOf::Append,
        "pass" => InsteadOf::Pass,
        "pop_back" | "pop" => InsteadOf::Pop,
        "sqrt" | "ln" | "log" | "exp" => InsteadOf::Root,
        "floor" | "ceiling" | "round" => InsteadOf::Rounding,
        "ceil" => InsteadOf::OfDecimal { name: "ceiling".to_owned() },
        "log2" | "log10" => InsteadOf::Logarithm,
        "front" | "back" | "first" | "last" => InsteadOf::Ends,
        "extend" | "update" => InsteadOf::Extend,
        "index" | "indexOf" | "find" => InsteadOf::Index,
        "includes" | "has_key" => InsteadOf::Includes,
        "copy" | "clone" | "deepcopy" | "memcpy" | "list" => InsteadOf::Copy,
        "sorted" => InsteadOf::Sorted,
        "reversed" | "rev" => InsteadOf::Reversed,
        "sum" => InsteadOf::Sum,
        "min" | "max" => InsteadOf::Extremes,
        "enumerate" => InsteadOf::Enumerate,
        "range" => InsteadOf::Range,
        "items" => InsteadOf::Items,
        "int" | "atoi" | "stoi" => InsteadOf::Int,
        "float" | "double" => InsteadOf::Float,
        "str" | "toString" | "itoa" => InsteadOf::Str,
        "join" => InsteadOf::Join,
        "pow" => InsteadOf::Pow,
        "assert" => InsteadOf::Assert,
        "swap" => InsteadOf::Swap,
        "randint" | "randrange" | "sample" | "srand" | "seed" => InsteadOf::Random,
        "random" | "uniform" => InsteadOf::RandomDecimal,
        "choice" => InsteadOf::Choice,
        "timestamp" | "time" | "clock" => InsteadOf::Clock,
        "input" | "scanf" | "cin" | "open" | "fopen" => InsteadOf::Input,
        "self" => InsteadOf::SelfName,
        "set" | "frozenset" | "discard" | "union" | "intersection" => InsteadOf::Set,
        "dict" | "defaultdict" => InsteadOf::Dictionary,
        "get" | "setdefault" => InsteadOf::Default,
        "tuple" => InsteadOf::Tuple,
        "deque" | "popleft" | "pop_front" => InsteadOf::Queue,
        "heappush" | "heappop" | "heapify" => InsteadOf::Heap,
        "zip" => InsteadOf::Zip,
        "any" | "all" => InsteadOf::Any,
        "divmod" => InsteadOf::Divmod,
        "isinstance" | "type" => InsteadOf::TypeTest,
        "permutations" | "combinations" | "product" => InsteadOf::Combinations,
        "zfill" | "rjust" => InsteadOf::Padding,
        "del" => InsteadOf::Delete,
        "raise" => InsteadOf::Raise,
        "except" => InsteadOf::Except,
        "strip" => InsteadOf::Strip,
        "ord" => renamed("to_int"),
        "fabs" => renamed("abs"),
        "upper" => renamed("to_upper"),
        "lower" => renamed("to_lower"),
        _ => return None,
    };
    Some(advice.into())
}

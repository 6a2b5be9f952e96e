//! Names from C, C++, Java and Python, and what Rhai has in their place.

const INSTEAD: &[(&[&str], &str)] = &[
    (&["True", "TRUE"], "write `true`"),
    (&["False", "FALSE"], "write `false`"),
    (&["None", "NULL", "nullptr", "undefined"], "Rhai's empty value is `()`"),
    (
        &["INT_MAX", "INT_MIN", "inf", "INF", "Integer", "Infinity"],
        "use a large number of your own, such as 1000000",
    ),
    (
        &[
            "print", "printf", "println", "puts", "cout", "endl", "console", "System", "format",
            "sprintf",
        ],
        "print with `print(x)`; put values in a string as in print(`x is ${x}`)",
    ),
    (&["size", "length", "strlen", "sizeof", "count"], "the length of an array is `a.len()`"),
    (&["empty", "isEmpty"], "write `a.is_empty()`"),
    (&["push_back", "emplace_back", "add", "append"], "add to an array with `a.push(x)`"),
    (&["pass"], "Rhai needs no `pass`: leave the braces empty"),
    (&["pop_back", "pop"], "`a.pop()` takes the last element, and `a.remove(i)` any other"),
    (&["sqrt", "ln", "log", "exp"], "it takes a decimal number: write `x.to_float()`"),
    (&["front", "back", "first", "last"], "the ends of an array are `a[0]` and `a[-1]`"),
    (&["extend"], "join arrays with `a += b`"),
    (&["index", "indexOf"], "write `a.index_of(x)`"),
    (&["includes"], "write `x in a`"),
    (&["copy", "clone", "deepcopy", "memcpy", "list"], "assigning copies: `let b = a;`"),
    (&["sorted"], "sort in place with `a.sort()`, or get a sorted copy with `a.order()`"),
    (
        &["reversed", "rev"],
        "reverse in place with `a.reverse()`; count down with `range(n - 1, -1, -1)`",
    ),
    (&["sum"], "add up with a loop, or with `a.reduce(|sum, x| sum + x, 0)`"),
    (&["min", "max"], "`min` and `max` take two numbers; for an array, use a loop"),
    (&["enumerate"], "write `for (item, i) in a { ... }`"),
    (&["range"], "write `0..n`, or `range(from, to, step)`"),
    (&["items"], "write `for key in map.keys() { ... }`"),
    (&["int", "atoi", "stoi"], "write `x.to_int()`, or `parse_int(text)`"),
    (&["float", "double"], "write `x.to_float()`"),
    (&["str", "toString", "itoa"], "write `x.to_string()`"),
    (&["pow"], "write `x ** y`"),
    (&["math", "Math", "std", "np"], "call functions by their plain names, such as `abs(x)`"),
    (&["assert"], "write `if !condition { throw \"why\"; }`"),
    (&["swap"], "swap by hand: `let t = a[i]; a[i] = a[j]; a[j] = t;`"),
    (
        &["random", "randint", "randrange", "choice", "srand", "seed"],
        "`rand(n)` gives an integer in 0..n, and `a.shuffle()` shuffles; the seed is set for you",
    ),
    (&["timestamp", "time", "clock"], "scripts have no clock: limit a search by its depth"),
    (&["input", "scanf", "cin", "open", "fopen"], "a script sees only its arguments and constants"),
];

pub fn instead_of(name: &str) -> Option<&'static str> {
    INSTEAD.iter().find(|(names, _)| names.contains(&name)).map(|&(_, advice)| advice)
}

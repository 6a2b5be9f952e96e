# Rhai's types, and other parts of sentences.
type-integer = an integer
type-decimal = a decimal number
type-truth = true or false
type-character = a character
type-text = a string
type-array = an array
type-map = a map
type-range = a range
type-function = a function
type-nothing = nothing, `()`
type-other = a value of another kind

term-in-all = ... { $count } in all
term-types-and = {" "}and{" "}
term-or = {" "}or{" "}
term-top-level = the top level
term-closure = a closure
term-padded = { $number }, which is { $padded }

# Functions and variables that are not there.
name-unknown-function = there is no function `{ $name }`
name-withheld-helper = this assignment withholds the helper `{ $name }`
    .help = write a function of your own; it may have the same name
name-wrong-arguments = `{ $name }` cannot be called with { $given }
name-no-arguments = `{ $name }` cannot be called with no arguments
name-wrong-count = `{ $name }` cannot be called with { $count } { $count ->
        [one] argument
       *[other] arguments
    }
name-wrong-operands = `{ $name }` does not work on { $given }
name-unknown-variable = there is no variable `{ $name }` here
name-top-level-let = `{ $name }` is a top-level `let`, which functions cannot see
name-wrong-parameters = `{ $own }` has the wrong parameters
    .help = { $game } calls `fn { $call }`
name-misspelt-entry = the script has no function `{ $name }`, but it has `{ $own }`
    .help = rename it: { $game } calls `fn { $call }`
name-no-entry = the script has no function { $names }

# Errors while a script runs.
runtime-closure-parameters = the closure has the wrong number of parameters
    .help = `sort` and `reduce` give it two, as in `|a, b| a - b`; `map` and `filter` give it one
runtime-array-called = `{ $name }` is an array, not a function
    .help = write `{ $name }[i]`
runtime-closure-called-by-name = `{ $name }` is a closure, which cannot be called by its name
    .help = write `{ $name }.call(x)`
runtime-empty-array = index { $index } is outside the array, which is empty
    .help = a place must exist before it is read or set: add to the array with `push` or `pad`, or test `is_empty()` first. At the first guess, the history is empty
runtime-outside-array = index { $index } is outside an array of { $count } { $count ->
        [one] element
       *[other] elements
    }
    .help = its indexes run from 0 to { $last }
runtime-outside-string = index { $index } is outside a string of { $count } { $count ->
        [one] character
       *[other] characters
    }
    .help = indexes start at 0
runtime-number-indexed = `[{ $index }]` is used on a number, not on an array
    .help = the board is one flat array: `board[row * width + column]`
runtime-range-as-index = an array cannot be indexed by a range
    .help = take a part of it with `a.extract(from..to)`
runtime-not-indexable = { $object } cannot be indexed by { $found }
runtime-no-index = there is no index { $value }
runtime-wrong-type = this must be { $wanted }, but it is { $found }
runtime-no-field = { $object } has no field `{ $name }`
runtime-division-by-zero = division by zero
    .help = test the divisor first
runtime-overflow = the result is too large for an integer: { $calculation }
    .help = integers have 64 bits: keep them below 9 * 10**18
runtime-negative-power = an integer cannot be raised to a negative power: { $calculation }
    .help = use a decimal number, as in `2.0 ** -1`
runtime-not-a-numeral = { $value } cannot be read as a number
    .help = `parse_int` takes digits, such as "12", and `parse_float` also a point, such as "0.5"
runtime-bad-radix = a radix is from 2 to 36
runtime-zero-step = the step of a range cannot be 0
    .help = count up with `range(0, n, 1)`, and down with `range(n - 1, -1, -1)`
runtime-arithmetic = this calculation has no result
    .help = look at its numbers with `print`: one may be too large, or come from `0.0 / 0.0`
runtime-unsortable = `sort` cannot tell which of these elements goes first
    .help = give it a comparator, as in `a.sort(|p, q| p[0] - q[0])`
runtime-variable-in-use = a closure uses `{ $name }` while a method is working on it
    .help = give the closure a copy: `let copy = { $name };`, and use `copy` inside it
runtime-value-in-use = a closure uses a variable while a method is working on it
    .help = give the closure a copy: `let copy = a;`
runtime-not-iterable = `for` needs a range or an array
    .help = write `for i in 0..n`, or `for x in array`; for a map, `for key in map.keys()`
runtime-constant-changed = a constant cannot be changed
    .help = work on a copy, as in `let a = TABLE;`. What must last a game goes in the map `this`, as in `this.count = 1;`
runtime-no-module = there is no module `{ $name }`
    .help = call functions by their plain names
runtime-no-this = there is no `this` here
    .help = `myplay`, `make_guess` and `set_answer` have it, and hand it to a function of yours with a dot: `this.name(...)`
runtime-bad-variable = a variable `{ $name }` cannot be declared here
runtime-break-outside-loop = `break` and `continue` belong inside a loop
runtime-too-large = a value has grown too large
    .help = look for an array, a map or a string that keeps growing
runtime-stopped = the script was stopped here
runtime-thrown-text = { $text }
runtime-thrown-value = the script threw { $value }

# A call that met a limit.
limit-operations = { $top_level ->
        [true] the top level
       *[false] one call
    } went past the limit of { $limit } operations
    .help = look for a loop that never ends, or search less deeply
limit-depth = calls are nested more than { $limit } deep
    .help = a function that calls itself needs a case in which it stops
limit-memory = the script needs more than its { $limit } MiB of memory
    .help = look for an array, a map or a string that keeps growing
limit-time = { $top_level ->
        [true] the top level
       *[false] one call
    } ran for more than { $limit } { $limit ->
        [one] second
       *[other] seconds
    }
    .help = look for copying or searching of a very large array or string inside a loop
limit-crash = the script brought the interpreter down
    .help = look for arrays, maps or closures nested thousands deep, or containing themselves
limit-interrupted = interrupted

# What a script returned.
returned-nothing = { $function } returned nothing
    .help = every way through the function must `return` a value, or end with one; a loop that finds nothing falls through
returned-immovable-cell = myplay returned { $number }, but { $cause }
returned-not-a-cell = myplay returned { $value } ({ $found }), not a cell's number
returned-illegal-number = { $function } returned { $value }: { $cause }
returned-characters = { $function } returned { $value }, which holds characters or strings, not digits
    .help = make each a number with `parse_int(c.to_string())`; `'1'.to_int()` is 49, the character's code
returned-gave-up = make_guess returned -1, but the answers still leave { $count } { $count ->
        [one] number
       *[other] numbers
    }, such as { $first }
    .help = return -1 only when no number fits every answer

# What to do about it.
advice-also = also on line { $number }, { $cause }: { $finding }
advice-same-on-lines = the same goes for { $count ->
        [one] line
       *[other] lines
    } { $lines }
advice-close-after = by the indentation, the `{"}"}` belongs on a new line after line { $number }
advice-define-function = define it with `fn { $name }(...) {"{"} ... {"}"}`; `:help helpers` in the REPL lists the helpers
advice-without-a-dot = call it as `{ $call }`, without a dot
advice-argument-count = it takes { $count } { $count ->
        [one] argument
       *[other] arguments
    }: `{ $call }`
advice-helper-forms = write { $calls }, as in `{ $example }`
advice-check-arguments = check the arguments, and their order
advice-where-nothing-comes-from = `()` comes from a function that returned nothing, a variable with no value, or a misspelt field; a field of `this` is `()` until it is set
advice-negate-a-comparison = `!` takes true or false; compare a number instead, as in `x == 0`
advice-fill-an-array = fill an array with `let a = []; a.pad(n, 0);`
advice-bit-precedence = `==` and `<` bind more tightly here: write `(a & b) == 0`; for "and", write `&&`
advice-true-is-not-one = true is not 1; write `if x {"{"} 1 {"}"} else {"{"} 0 {"}"}`
advice-to-int = make it an integer with `.to_int()`
advice-parse-int = make it a number with `parse_int(text)`
advice-repeat-text = repeat a character with `let s = ""; s.pad(n, '-');`; a string of digits becomes a number with `parse_int(text)`
advice-format-text = put values in a string with backticks: `x is {"${x}"}`; a string of digits becomes a number with `parse_int(text)`
advice-print-each-side = check what each side holds, with `print`
advice-history-length = `{ $name }` is the history, an array: the number of guesses so far is `{ $name }.len()`
advice-make-it-constant = functions see only top-level `const`s: write `const { $name } = ...;`, or `const { $name } = { $name };` below the lines that fill it. A value that changes during a game goes in `this.{ $name }`
advice-keep-it-in-this = keep it in `this`, a map that lasts one game: start `myplay` or `make_guess` with `if this.{ $name } == () {"{"} this.{ $name } = { $value }; {"}"}`, and write `this.{ $name }` for `{ $name }`
advice-declare-first = declare it first: `let { $name } = ...;`.{ $near }
advice-declare = declare it with `let { $name } = ...;`.{ $near }
advice-it-is-a-function = it is a function: write `{ $name }(...)`
advice-out-of-scope = a variable lives only inside the braces where it is declared, and a function sees only its own arguments: declare it further out, or pass it in
advice-define-entry = to play { $game }, define `fn { $call }`
advice-test-emptiness = test an array with `!a.is_empty()`
advice-compare-the-number = a number is not a condition: compare it, as in `x != 0`
advice-string-key = a map's key is a string: make one with `x.to_string()`, or with `{"${x}"}` in backticks
advice-read-by-name = an entry of the history is a map, and is read by name, as in `history[0].guess`
advice-works-in-place = `sort`, `reverse` and `shuffle` work in place and give nothing; an empty map is `#{"{"}{"}"}`, not `{"{"}{"}"}`
advice-unset-field = `this.{ $name }` is `()` until it is set in this game: set it first, and check its spelling
advice-this-in-closure = a closure does not see the game's `this`: copy what it needs first, as in `let last = this.last;`
advice-this-at-the-prompt = to call it yourself, give it a map: `let t = #{"{"}{"}"}; t.{ $name }(...)`
advice-digits-of-a-guess = a guess is a number, and `[i]` on a number reads a bit: `digits(guess)` gives its four digits
advice-board-at-the-prompt = make one with `let board = start_board(9);` or `parse_board("111000222/111000222")`
advice-code-fence = delete the lines of three backticks: they turn the code between them into a string
advice-other-ending = there is a file { $file }
instead-of-rounding = it takes one decimal number: two places are `round(x * 100.0) / 100.0`. `/` on two integers already gives an integer
advice-index-types = an array takes an integer, and a map a string such as `{"${x}"}`
advice-field-of-an-entry = each entry of the history has it: `history[i].{ $name }`
advice-method-parentheses = a method needs `()`.{ $near }
advice-return-one-cell = return one cell, such as `moves(board, 1)[0]`
advice-return-the-cell = return the cell itself, not whether it can move
advice-return-without-quotes = return the number of the cell whose stone should move, without quotes
advice-movable-cells = the movable cells are { $cells }
advice-number-forms = return a number as 123, "0123" or [0, 1, 2, 3]
advice-character-arithmetic = a character is not a number: `parse_int(c.to_string())` gives its digit
advice-character-codes = these are the codes of characters: `'1'.to_int()` is 49, and `parse_int(c.to_string())` gives the digit

# What Rhai has in place of a name from another language.
instead-of-true = write `true`
instead-of-false = write `false`
instead-of-null = Rhai's empty value is `()`
instead-of-infinity = use a large number, such as 1000000 or -1000000; infinity itself is `1.0 / 0.0`
instead-of-print = print with `print(x)`; put values in a string as in print(`x is {"${x}"}`)
instead-of-length = the length of an array is `a.len()`
instead-of-empty = write `a.is_empty()`
instead-of-append = add to an array with `a.push(x)`
instead-of-pass = Rhai needs no `pass`: leave the braces empty
instead-of-pop = `a.pop()` takes the last element, and `a.remove(i)` any other
instead-of-root = it takes a decimal number: write `x.to_float()`, and for a quotient `a.to_float() / b`
instead-of-ends = the ends of an array are `a[0]` and `a[-1]`
instead-of-extend = join arrays, or maps, with `a += b`
instead-of-index = write `a.index_of(x)`
instead-of-includes = write `x in a`
instead-of-copy = assigning copies: `let b = a;`
instead-of-sorted = sort in place with `a.sort()`, or get a sorted copy with `a.order()`
instead-of-reversed = reverse in place with `a.reverse()`; count down with `range(n - 1, -1, -1)`
instead-of-sum = add up with a loop, or with `a.reduce(|sum, x| sum + x, 0)`
instead-of-extremes = `min` and `max` take two numbers; for an array, use a loop, or `a.reduce(|m, x| max(m, x), a[0])`
instead-of-enumerate = write `for (item, i) in a {"{"} ... {"}"}`
instead-of-range = write `0..n`, or `range(from, to, step)`
instead-of-items = write `for key in map.keys() {"{"} ... {"}"}`
instead-of-int = write `x.to_int()`, or `parse_int(text)`
instead-of-float = write `x.to_float()`, or `parse_float(text)`; infinity is `1.0 / 0.0`, and minus infinity `-1.0 / 0.0`
instead-of-str = write `x.to_string()`
instead-of-join = build the string in a loop: `text += x;`
instead-of-pow = write `x ** y`
instead-of-library = call functions by their plain names, such as `abs(x)` and `PI()`; a random integer is `rand(n)`
instead-of-assert = write `if !condition {"{"} throw "why"; {"}"}`
instead-of-swap = swap by hand: `let t = a[i]; a[i] = a[j]; a[j] = t;`
instead-of-random = `rand(n)` gives an integer in 0..n, and `a.shuffle()` shuffles; the seed is set for you
instead-of-clock = scripts have no clock: limit a search by its depth
instead-of-input = a script sees only its arguments and constants
instead-of-self-name = what must last a game goes in the map `this`
instead-of-strip = `s.trim();` removes the spaces, in place
instead-of-except = write `try {"{"} ... {"}"} catch {"{"} ... {"}"}`
instead-of-raise = write `throw "why";`
instead-of-delete = write `a.remove(i);`, or for a map `m.remove(key);`
instead-of-renamed = write `{ $name }(x)`
instead-of-padding = `digits(x)` gives the four digits of a number, with its leading zero
instead-of-choice = write `a[rand(a.len())]`: `rand(n)` gives an integer in 0..n
instead-of-random-decimal = a random decimal below 1 is `rand(1000000) / 1000000.0`, and a random integer below n is `rand(n)`
instead-of-combinations = write nested loops; `nums()` gives all 5040 numbers of four different digits
instead-of-of-decimal = write `{ $name }(x.to_float())`
instead-of-logarithm = the natural logarithm is `ln(x.to_float())`, and that to base 2 is `log(x.to_float(), 2.0)`
instead-of-type-test = write `type_of(x) == "array"`; an integer is `"i64"`
instead-of-divmod = write `x / y` and `x % y`
instead-of-any = write `a.some(|x| x > 0)` or `a.all(|x| x > 0)`
instead-of-zip = write `for (x, i) in a {"{"} let y = b[i]; {"}"}`
instead-of-heap = use an array: add with `a.push(x); a.sort();`, and take the least with `a.shift()`
instead-of-queue = use an array: `a.push(x)` adds at the end, and `a.shift()` takes from the front
instead-of-tuple = use the array itself; as a map's key, use `a.to_string()`
instead-of-default = read with a default as `m[key] ?? 0`
instead-of-dictionary = an empty map is `#{"{"}{"}"}`; its keys are strings, and `m[key] ?? 0` reads one with a default
instead-of-set = Rhai has no sets: use an array, test it with `x in a`, and drop repeats with `a.sort(); a.dedup();`
instead-of-count = count a value with `a.filter(|v| v == x).len()`

# What a script printed.
printed-by-top-level = on loading
occasion-brief-board = on the board { $board }
occasion-brief-empty-history = for the first guess
occasion-brief-history = after { $turns }
occasion-brief-set-answer = in set_answer()
printout-call = { $times ->
        [1] { $cause }:
       *[other] { $cause } ({ $times } times):
    }
printout-later-calls = in later calls:
printout-dropped = (past { $limit } bytes, some output was dropped)
printout-abridged = Shown: { $shown } of { $lines } { $lines ->
        [one] line
       *[other] lines
    }.
printout-flag = Add `--all-printed` to see everything.
printout-all = All { $lines } { $lines ->
        [one] line
       *[other] lines
    }

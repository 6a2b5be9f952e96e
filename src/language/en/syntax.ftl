# A file that is no script.
source-too-large = the file is larger than the limit of { $limit } bytes
source-too-many-functions = the script has more than the limit of { $limit } functions and closures
    .help = if they differ only in their values, keep the values in an array
source-too-many-variables = more than the limit of { $limit } variables and constants are declared by here
    .help = keep the values in an array
source-too-many-map-entries = this map is written with more than the limit of { $limit } entries
    .help = write the values as an array, and fill the map from it in a loop
source-other-format = this is { $format }, not a script
    .help = save the script as plain text, with the ending .rhai
source-not-text = this is not a text file, or its encoding cannot be read
    .help = save the script as plain text in UTF-8, with the ending .rhai
source-empty = the file is empty
    .help = was it saved?
source-folder = this is a folder, not a script
source-not-found = there is no such file
source-cannot-read = cannot read it: { $cause }

other-format-pdf = a PDF file
other-format-zip = a Word document or a zip archive
other-format-office = a Word or other Office document
other-format-rich-text = a rich text (RTF) document
other-format-picture = a picture

# Habits from C, C++ and Python.
habit-typed-function = a function is declared with `fn`, and without types
    .help = write `fn { $call } {"{"} ... {"}"}`
habit-typed-parameters = parameters have no types and no defaults
    .help = write only their names: `fn { $call } {"{"} ... {"}"}`
habit-vector = an array is declared with `let`, without a type
    .help = write `let { $name } = [];`, and fill it with `{ $name }.push(x)` or `{ $name }.pad(n, 0)`
habit-define = there is no `#define`
    .help = write `const { $name } = { $value };`
habit-import = a script cannot import anything
    .help = delete this line: the helpers are always there, and all other code goes in this one file
habit-reversed-comparison = `{ $word }` is not a comparison
    .help = the `=` comes last: `>=`, `<=`
habit-eval = scripts have no `eval`
    .help = write the code itself
habit-hash-comment = `#` does not start a comment
    .help = write `//`
habit-c-for = Rhai has no C-style `for`
    .help = write `for i in 0..n {"{"} ... {"}"}`; to count down, `for i in range(n - 1, -1, -1) {"{"} ... {"}"}`
habit-for-in-parentheses = `for` takes no parentheses
    .help = write `for x in array {"{"} ... {"}"}`, or `for i in 0..n {"{"} ... {"}"}`
habit-comprehension = Rhai has no list comprehensions
    .help = write `a.filter(|x| ...).map(|x| ...)`, or a loop with `push`
habit-two-loop-variables = a loop has one variable, and perhaps a counter
    .help = write `for (item, i) in array {"{"} ... {"}"}`
habit-static = a variable does not last from one call to the next
    .help = what must last a game goes in the map `this`: `this.count = (this.count ?? 0) + 1;`; what never changes, in a top-level `const`
habit-typed-constant = a constant is declared without a type
    .help = write `const { $name } = { $value };`
habit-typed-array = an array is declared with `let`, without a type or a size
    .help = write `let { $name } = { $value };`, or `let { $name } = []; { $name }.pad({ $size }, 0);`
habit-typed-variable = a variable is declared with `let`, without a type
    .help = write `let { $name } = { $value };`, with its first value
habit-let-mut = every variable can be changed
    .help = write `let { $name } = { $value };`
habit-type-annotation = a variable has no declared type
    .help = write `let { $name } = { $value };`
habit-several-variables = variables are set one at a time
    .help = write `let a = 1; let b = 2;`
habit-increment = Rhai has no `++`
    .help = write `{ $name } += 1`
habit-decrement = Rhai has no `--`
    .help = write `{ $name } -= 1`
habit-elif = Rhai has no `{ $word }`
    .help = write `else if`
habit-and = Rhai has no `and`
    .help = write `&&`
habit-or = Rhai has no `or`
    .help = write `||`
habit-not-in = Rhai has no `not in`
    .help = write `x !in array`
habit-is = Rhai has no `is`
    .help = write `==` or `!=`; the empty value is `()`
habit-not = Rhai has no `not`
    .help = write `!`, as in `!(a == b)`
habit-lambda = Rhai has no `lambda`
    .help = write `|x| x + 1`
habit-other-equality = Rhai has no `{ $word }`
    .help = write `==` or `!=`
habit-null = Rhai has no `{ $word }`
    .help = the empty value is `()`
habit-case = `switch` is written differently
    .help = write `switch x {"{"} 1 => a, 2 => b, _ => c {"}"}`
habit-conditional-expression = a choice between two values is written with `if`
    .help = write `if condition {"{"} a {"}"} else {"{"} b {"}"}`
habit-cast = Rhai has no casts
    .help = write `x.to_int()` or `x.to_float()`
habit-slice = Rhai has no slices
    .help = write `a.extract(from..to)`, or `a.extract(from)` for the rest; `let b = a;` copies the whole array, and `b.reverse();` turns it round
habit-braced-values = braces do not make an array or a map
    .help = write an array as `[1, 2, 3]`, and a map as `#{"{"} a: 1, b: 2 {"}"}`
habit-arrow = Rhai has no `->`
    .help = reach a field with a dot: `entry.guess`
habit-type-definition = Rhai has no `{ $word }`
    .help = keep related values in a map: `#{"{"} cell: 2, score: 10 {"}"}`
habit-f-string = Rhai has no f-strings
    .help = put values in a string with backticks: `x is {"${x}"}`
habit-assignment-as-condition = `=` sets a variable; it does not compare
    .help = write `==`
habit-colon-before-body = a body goes in braces, not after a colon
    .help = write `if x > 0 {"{"} ... {"}"}`
habit-semicolon-before-body = a `;` ends the statement before its body
    .help = remove it
habit-while-one = 1 is not a condition
    .help = write `loop {"{"} ... {"}"}`
habit-half-condition = each side of `||` and `&&` is a whole condition
    .help = write `x == 1 || x == 2`
habit-tuple = Rhai has no tuples
    .help = keep the values in an array, `[a, b]`, and read them as `pair[0]` and `pair[1]`
habit-pass = Rhai has no `pass`
    .help = leave the braces empty
habit-goto = Rhai has no `goto`
    .help = use a loop with `break`, or a function with `return`
habit-stream-output = Rhai has no `cout`
    .help = print with `print(x)`; put values in a string as in print(`x is {"${x}"}`)
habit-arrow-function = a closure is not written with an arrow
    .help = write `|x| x > 0`, or `|a, b| a - b`
habit-new = Rhai has no `new`
    .help = write `let a = [];` and fill it with `a.push(x)` or `a.pad(n, 0)`; an empty map is `#{"{"}{"}"}`
habit-missing-fn = a function begins with `fn`, in small letters
    .help = write `fn { $call } {"{"} ... {"}"}`
habit-docstring = three quotes do not start a comment
    .help = write `//` before each line
habit-else-with-condition = `else` takes no condition
    .help = write `else if`, or remove the condition
habit-semicolon-before-else = this `;` ends the `if` before its `else`
    .help = remove it
habit-three-dots = a range has two dots
    .help = write `0..n`, or `0..=n` to include `n`
habit-swap = variables are set one at a time
    .help = to swap two, write `let t = a; a = b; b = t;`
habit-reversed-assignment = `{ $word }` sets the variable to a signed number
    .help = to add or subtract, write `{ $meant }`
habit-plain-interpolation = a value is not put into a string in double quotes
    .help = write the string in backticks: `x is {"${x}"}`
habit-floor-division = `//` starts a comment; it does not divide
    .help = `/` on two integers already gives an integer
habit-pasted-prompt = `{ $word }` is a prompt, and no part of the code
    .help = type or paste only what follows it
habit-pasted-text = this line is not Rhai: it seems to be text that came with the script
    .help = delete it, or put `//` before it
habit-number-key = a map's key is a string, not a number
    .help = write `#{"{"} "1": x {"}"}`, and read it as `m[i.to_string()]`; or use an array
habit-python-statement = Rhai has no `{ $word }`
    .help = { $advice }
habit-keyword-argument = arguments have no names, so `{ $word }=` cannot be written
    .help = give them in order. To sort by a key, write `a.sort(|p, q| p[0] - q[0])`; the least is then `a[0]`, and the greatest `a[-1]`

# Text that Rhai's parser refuses.
syntax-misspelt-keyword = `{ $word }` is not a keyword
    .help = write `{ $keyword }`
syntax-stray-character = the { $kind } `{ $character }` (U+{ $code_point }) is not Rhai
    .help = type `{ $plain }` instead, in half-width (direct) input
syntax-foreign-letter = the character `{ $character }` (U+{ $code_point }) is not Rhai
    .help = names are made of a-z, A-Z, 0-9 and _; other text goes in a string, or after `//`
syntax-unclosed-comment = this comment is never closed
    .help = end it with `*/`
syntax-unclosed-bracket = this `{ $opening }` is never closed
    .help = a `{ $closing }` is missing somewhere after it
syntax-unclosed-string = this string is never closed
    .help = end it with the same quote that it starts with
syntax-unopened-brace = this `{"}"}` closes nothing
    .help = look above for a `{"}"}` that ends a block too early, or for a missing `{"{"}`; otherwise remove it
syntax-missing-braces = the body needs braces
    .help = write `if x > 0 {"{"} return x; {"}"}`: braces are needed even around one statement
syntax-missing-semicolon = a `;` is missing
    .help = end the statement with `;`
syntax-missing-token = a `{ $word }` is expected here
    .help = look just before this place too
syntax-unexpected = `{ $word }` is not expected here
    .help = look just before this place too: a value or an operator may be missing
syntax-unfinished = the code ends in the middle of a statement
    .help = finish the statement, or remove it
syntax-reserved-word = `{ $word }` is a reserved word
    .help = choose another name, like `{ $word }_`
syntax-unknown-operator = Rhai has no operator `{ $word }`
syntax-less-than-negative = `<-` is read as one symbol
    .help = to compare with a negative number, put a space between them: `x < -1`
syntax-bad-character = single quotes hold exactly one character
    .help = write a string in double quotes
syntax-bad-escape = `{ $word }` is not an escape sequence
    .help = a line break is `\n`, and a backslash is `\\`
syntax-bad-number = `{ $word }` is not a number
    .help = write a number as 12 or 0.5; integers have 64 bits, and a name cannot start with a digit
syntax-bad-name = `{ $word }` cannot be a name
    .help = a name starts with a letter, and goes on with a-z, A-Z, 0-9 and _
syntax-bad-index = this cannot be an index here
    .help = an array takes an integer, and a map a string
syntax-bad-capture = a `!` cannot follow this function's name
    .help = remove it
syntax-repeated-name = `{ $name }` is named twice
    .help = remove or rename one of them
syntax-repeated-function = a function `{ $name }` with { $count } { $count ->
        [one] parameter
       *[other] parameters
    } already exists
    .help = remove or rename one of them
syntax-case-after-range = in a `switch`, a number cannot come after a range
    .help = move the single numbers above the ranges
syntax-default-not-last = `_` must be the last case of a `switch`
syntax-default-with-condition = the case `_` cannot have a condition
syntax-case-not-literal = a case of a `switch` is a plain value, such as 1 or "a"
    .help = to compare with a variable or a constant, use `if`
syntax-field-expected = the name of a field or a method is expected here
    .help = write `entry.guess` or `#{"{"} guess: 123 {"}"}`; an array's elements are `a[0]`, `a[1]`, ...
syntax-variable-expected = the name of a variable is expected here
    .help = a name starts with a letter, and is not a keyword
syntax-value-expected = a value is expected here
    .help = look just before this place too
syntax-not-a-condition = this is not a condition
    .help = a condition is true or false: compare, as in `x != 0`
syntax-not-iterable = `for` needs a range or an array
    .help = write `for i in 0..n`, or `for x in array`
syntax-misplaced-doc-comment = `///` and `/**` may stand only just before a function
    .help = write `//` or `/*`
syntax-nested-function = a function cannot be defined inside another
    .help = move it to the top level, or look for a missing `{"}"}` above
syntax-function-without-name = a function needs a name after `fn`
    .help = write `fn name(a, b) {"{"} ... {"}"}`; a keyword cannot be a name
syntax-function-without-parameters = the function `{ $name }` needs parentheses after its name
    .help = write `fn { $name }() {"{"} ... {"}"}`, with any parameters between them
syntax-function-without-body = the function needs a body, in braces
    .help = write `fn name(a, b) {"{"} ... {"}"}`; a function is not declared ahead, and may stand anywhere in the file
syntax-misplaced-export = `export` has no use in a script
    .help = remove it
syntax-constant-changed = the constant `{ $name }` cannot be changed
    .help = declare it with `let` instead
syntax-not-assignable = this cannot be assigned to
    .help = left of `=` goes a variable, an element or a field; to compare, write `==`
syntax-undefined = `{ $name }` is not defined
syntax-too-deep = this is nested too deeply
    .help = split it up, using variables
syntax-switches-too-deep = `switch`es with many values are nested too deeply
    .help = move the inner ones into functions
syntax-too-many-functions = the script has too many functions
syntax-literal-too-large = this value is longer than the limit of { $count }
syntax-break-outside-loop = `break` and `continue` belong inside a loop
    .help = to leave a function, write `return`
syntax-invalid = this is not Rhai
    .help = look just before this place too

stray-curly-quote = curly quote
stray-dash = dash
stray-comma = full-width comma
stray-full-stop = full-width full stop
stray-bracket = full-width bracket
stray-sign = sign
stray-full-width = full-width character

# Looking inside a call: a fault's variables, trace, profile and the debugger.

fault-state-costliest = the costliest function was { $function }: { $operations } of { $total } operations, in { $calls } { $calls ->
        [one] call
       *[other] calls
    }
fault-state-early = the call is long, so these figures and variables are from its first { $steps } steps
fault-state-variables = in { $function } (line { $line }):
    { $variables }
fault-state-omitted = { $count } more { $count ->
        [one] call is
       *[other] calls are
    } left out here
fault-state-printed = the call's last printed lines:
    { $text }

call-name-top-level = at its top level
call-name-code = in `{ $code }`
call-name-code-on-board = on the board { $board }, in `{ $code }`

activity-tracing = following the call
app-explain-operations = The call used { $count } of its { $limit } operations.
repl-step-through = `:debug` steps through this call.

about-trace = List the steps of one call, with what each one changed
about-debug = Go through one call a step at a time, forwards and backwards
about-profile = Show where a script's operations go, by function and by line
flag-position = Ask `myplay` about this position, like 110122002/111000222
flag-to-move = The script's colour there; black unless told
flag-history = Ask `make_guess` about this history: each guess, its hit and its miss; or `none`
flag-set-answer = Call `set_answer`
flag-call = Rhai that calls the script's functions. For a rules file it may use `board` and `width`
flag-turn = The call of this turn of the last lost game, as `replay` numbers them
flag-record = Take the turn from this saved game instead
flag-side = Whose guess it is, in a duel
flag-test = The call that fails in this test of the assignment
flag-chance = The script's random stream, from a fault's message
flag-trace-from = The first step to list
flag-trace-steps = How many steps to list; 60 unless told, or 1,000 in JSON

debug-choice-no-call = say which call is meant, with `--position`, `--history`, `--call`, `--turn` or `--test`
debug-choice-no-game = no game has been lost yet. Name a saved one with `--record FILE`
debug-choice-game-over = the game is over after that history, so the script is not asked
debug-choice-not-a-script = `{ $player }` is built in, and has no script to look into
debug-choice-not-about-rules = `--call` goes with `--position` only for a rules file. In the call, write `parse_board("...")`
debug-choice-no-such-test = there is no test `{ $name }`. { $near } The tests are: { $known }
debug-choice-nothing-wrong = no call fails or gives a wrong answer in { $test }
debug-choice-only-a-loss = no call fails in { $test }, but a game is lost. At the prompt, `:review` shows it, and `:debug --turn N` steps through one of its turns
debug-turn-no-such-turn = that side of the game has no such turn; the last is { $last }
debug-turn-pass = turn { $number } is a pass, so no script was asked
debug-turn-not-yours = that turn was played by { $player }. Choose one of your script's turns

debug-figure-steps = steps
debug-figure-operations = operations
debug-figure-costliest-call = operations in the costliest call
debug-call-heading = { $script } { $occasion }
debug-call-turned = The script plays white, so it sees the board turned and the colours swapped.
debug-call-returns = The call returns { $choice }.
debug-call-ends = The call ends without a fault.
debug-call-cost = It takes { $steps } { $steps ->
        [one] step
       *[other] steps
    }, and { $operations } of its { $limit } operations.
debug-call-played-otherwise = In the game it returned { $played }, so the script or its settings have changed since.

debug-trace-columns = Each row has a step, its line, and what that statement changed.
debug-trace-returns = returns { $value }
debug-trace-part = These are steps { $first } to { $last } of { $total }. Add `--from { $next }` for the next ones.
debug-trace-last-part = These are the last steps, { $first } to { $last }.
debug-trace-no-such-steps = No steps are listed. The call has { $total }.

debug-profile-of-games = { $script } used { $operations } operations in the games of `check`
debug-profile-of-call = { $script } { $occasion }
debug-profile-costliest = The costliest call was { $occasion }: { $operations } operations, { $share } of the limit of { $limit }.
debug-profile-used = The call used { $operations } operations, { $share } of the limit of { $limit }.
debug-profile-about-own = A row counts the helpers that it calls, but not the script's other functions.
debug-column-function = function
debug-column-calls = calls
debug-column-operations = operations
debug-column-share = share
debug-column-line = line
debug-column-steps = steps
debug-column-code = code

debug-step-heading = Step { $step } of { $total }
debug-step-at-the-end = The end of the call
debug-step-call = { $number }. { $function }({ $arguments }), line { $line }
debug-step-more-calls = and { $count } more
debug-step-returned = { $function } returned { $value }.
debug-step-printed = Printed
debug-halt-breakpoint = Stopped at the breakpoint on line { $line }.
debug-halt-condition-failed = The condition on line { $line } has no answer here: { $cause }
debug-halt-no-breakpoint = No breakpoint was met.
debug-halt-at-the-start = This is the first step.
debug-halt-changes = This statement last changed `{ $name }`. It has yet to run.
debug-halt-passes = `{ $name }` had not changed since this statement passed it.
debug-halt-given = `{ $name }` got its value just before this statement.
debug-halt-never-changed = `{ $name }` has not changed since the call began.
debug-halt-no-such-variable = There is no variable `{ $name }` here.
debug-expression-unfinished = the expression is not finished
debug-expression-not-a-truth = a condition must be true or false, and this is { $value }

debug-dialogue-no-json = `debug` is a dialogue, and has no JSON. `trace --json` lists the same steps
debug-dialogue-welcome = Enter takes a step, `back` takes one back, and `help` lists the rest.
debug-dialogue-about-help = An empty line repeats the last move. Anything else is tried as Rhai, on copies of the variables. `>` marks the statement that runs next, and `*` a breakpoint or a changed variable.
debug-dialogue-saved = The script was saved. This is the same call in the new version.
debug-dialogue-save-failed = The saved script does not load, so this is still the version before.
debug-dialogue-no-such-line = the script has lines 1 to { $last }
debug-dialogue-no-such-call = the calls in progress are 1 to { $last }
debug-dialogue-no-breakpoints = There are no breakpoints.
debug-dialogue-no-breakpoint-there = line { $line } has no breakpoint
debug-dialogue-breakpoint = Breakpoint on line { $line }.
debug-dialogue-breakpoint-if = Breakpoint on line { $line }, if `{ $condition }`.
debug-dialogue-never-reached = This call runs no statement that starts on line { $line }.
debug-dialogue-nothing-printed = Nothing has been printed so far.
debug-dialogue-no-steps = this call runs no statement of the script, so there is nowhere to try that

debug-help-column-command = command
debug-help-column-does = does
debug-help-step = Runs one statement, going into any function that it calls
debug-help-next = Runs one statement, with all that it calls
debug-help-out = Runs until this function has returned
debug-help-continue = Runs to the next breakpoint
debug-help-back = Goes backwards: one step, or in one of those three ways
debug-help-end = Goes to the fault or the last `return`
debug-help-go = Goes to step N
debug-help-changed = Goes back to where a variable last changed
debug-help-break = Sets a breakpoint, which may have a condition, or lists them
debug-help-delete = Removes a breakpoint, or all of them
debug-help-print = Shows a value in full. It is needed only for a name like `n`
debug-help-calls = Lists the calls in progress, or shows the variables of number N
debug-help-variables = Shows the variables, and the constants
debug-help-list = Shows more of the script
debug-help-printed = Shows what has been printed so far
debug-help-quit = Leaves the debugger

game-jump = Jump
game-numeron = Numeron
order-first = first
order-second = second

fault-call-stack = call stack: { $frames }
fault-called-from = , called from{" "}
fault-frame = { $repeats ->
        [one] { $function } (line { $line })
       *[other] { $function } (line { $line }, { $repeats } times)
    }
fault-see-it-again = to see it again: { $command }

failure-interrupted = interrupted
failure-internal = Sakusen failed, not the script: { $cause }

stop-budget = the budget of operations was spent
stop-limits = too many games ended at a limit
stop-killed = a call had to be killed
stop-time = the operations were extremely slow

sampled-chance = a player uses chance
sampled-random-secret = `set_answer` uses chance
sampled-killed = a call had to be killed
sampled-many-faults = the script faults in many positions
sampled-too-costly = following every line would exceed the budget

not-exact-chance = { $player } uses chance, so its games cannot be followed exactly; `match` without --exact samples them
not-exact-random-secret = { $player } uses chance in `set_answer`, so its games cannot be followed exactly; `match` without --exact samples them

stream-not-hexadecimal = a stream is 16 hexadecimal digits
lineup-other-game = `{ $player }` does not play { $game }
record-heading = A Sakusen game record. See it with `sakusen replay` or `sakusen review`.

sampled-remembers = a player keeps something in `this` from move to move
not-exact-remembers = { $player } keeps something in `this` from move to move, so its games cannot be followed exactly; `match` without --exact samples them

verdict-ok = ok
verdict-missing = missing
verdict-unreadable = unreadable
verdict-compile-error = compile_error
verdict-runtime-error = runtime_error
verdict-illegal-move = illegal_move
verdict-operation-limit = operation_limit
verdict-recursion-limit = recursion_limit
verdict-memory-limit = memory_limit
verdict-time-limit = time_limit
verdict-crashed = crashed
verdict-grader-error = grader_error

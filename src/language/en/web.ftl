about-web = Open the workbench in the browser: a board to click, analysis and scores, reloading on every save
flag-web-scripts = Scripts to load, or records to offer; unless told, it carries on with those last used in this folder
flag-web-port = The port on this computer; unless told, the one last used in this folder, or any free one
flag-web-no-open = Only print the address, without opening the browser

workbench-until-ctrl-c = The workbench is at that address, on this computer only. Ctrl-C stops it.
workbench-until-quit = The workbench is at that address, on this computer only, until you leave the REPL.
workbench-already-running = This folder's workbench was running already, at that address. Stop it where you started it.
workbench-is-this-page = this page is the workbench: choose a view from its tabs
workbench-cannot-listen = cannot listen on port { $port }: { $cause }. Choose another with `--port`, or leave that out
workbench-old-port-busy = Any pins and draft that an earlier Sakusen left in your browser are at port { $port }. They move to this folder when the workbench next opens on that port.
workbench-not-offered = `{ $name }` is not among the scripts and records in the workbench's folder, or those named at its start
workbench-use-the-address = Open the whole address that `sakusen web` printed.
workbench-busy = too many jobs are running; close a tab of the workbench, or try again in a moment
workbench-malformed = the page's request was not understood: { $cause }

web-title = Sakusen workbench
web-views = Views
web-other-language = 日本語
web-cancel = Cancel
web-working = Working
web-gone = Sakusen has stopped.
web-gone-advice = Run `sakusen web` again in the same folder, and this page will carry on. If the address that it prints is new, open that.
web-loading = Loading the script
web-reloaded = Reloaded { $script }
web-last-good-plays = { $script } does not load. Its last good version plays on until you mend it.
web-does-not-load = { $script } does not load. Mend it and save.
web-makes-a-fault = { $script } loads, but makes a fault when it plays.
web-warnings = { $script } has { $count } { $count ->
        [one] warning
       *[other] warnings
    }
web-scripts = Scripts
web-no-script = No script
web-choose-script = Choose a script
web-picker-intro = Load a script, and keep it open in your own editor. Each time you save, this page updates by itself.
web-picker-folder = In { $folder }
web-picker-empty = There are no scripts in this folder yet.
web-load = Load
web-unload = Unload
web-use-script = Use this one
web-is-loaded = loaded
web-is-broken = does not load
web-plays-numeron = Numeron
web-starters-title = Starting from nothing?
web-starters-intro = The starters are small scripts for you to improve. No file of yours is overwritten.
web-write-starters = Write the starters
web-needs-script = No loaded script plays this game.
web-built-in = Built-in opponents
workbench-rules-at-fault = The fault is in the game's rules, and not in a strategy.
web-rules-do-not-load = The rules in { $path } do not load. Mend them and save.

web-prompt-title = Prompt
web-prompt-output = The prompt's output
web-prompt-run = Run
web-prompt-stop = Stop
web-prompt-keys = Tab completes, Up and Down recall earlier lines, Shift+Enter starts a new line, and Esc stops a command.
web-engine-failed = Sakusen met a bug of its own and has started again. Your files are unchanged. The cause: { $cause }

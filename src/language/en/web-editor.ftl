meaning-other-view = The board as the other player sees it.

web-editor-undo = Undo
web-editor-redo = Redo
web-editor-search = Search
web-editor-profile = Profile
web-editor-tab-hint = Esc, then Tab, leaves the editor
web-editor-read-only = Read-only
web-editor-symbols = Symbols
web-editor-left = Cursor left
web-editor-right = Cursor right
web-editor-indent = Indent more
web-editor-outdent = Indent less

web-editor-problems = Faults and warnings
web-editor-no-problems = It loads, with no warnings.
web-editor-warnings = It loads, with { $count } { $count ->
        [one] warning
       *[other] warnings
    }.
web-editor-faults-when-run = It loads, but makes a fault when it runs.
web-editor-last-good-plays = This does not load. The last good version is still playing.
web-editor-does-not-load = This does not load.
web-editor-error = Fault
web-editor-warning = Warning
web-editor-mend = Mend

# CodeMirror's own words. Those from `current-match` to `replaced` are for screen readers.
web-editor-find = Find
web-editor-replace-with = Replace with
web-editor-next = Next
web-editor-previous = Previous
web-editor-match-case = Match case
web-editor-regexp = Regular expression
web-editor-whole-words = Whole words
web-editor-replace = Replace
web-editor-replace-all = Replace all
web-editor-current-match = Current match
web-editor-on-line = on line
web-editor-replaced-on-line = Replaced the match on line { $line }
web-editor-replaced = Matches replaced: { $number }
web-editor-go-to-line = Go to line
web-editor-go = Go
web-editor-completions = Completions
web-editor-control-character = Control character
web-editor-selection-deleted = Selection deleted

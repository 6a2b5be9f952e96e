// CodeMirror's own words, in the page's language.

import { EditorState } from "@codemirror/state";
import { say } from "../../../workbench/page/words.js";

/** CodeMirror puts a phrase's value in the place of `$`. */
export const phrases = () => EditorState.phrases.of({
  "Find": say("editor-find"),
  "Replace": say("editor-replace-with"),
  "next": say("editor-next"),
  "previous": say("editor-previous"),
  "match case": say("editor-match-case"),
  "regexp": say("editor-regexp"),
  "by word": say("editor-whole-words"),
  "replace": say("editor-replace"),
  "replace all": say("editor-replace-all"),
  "close": say("score-close"),
  "current match": say("editor-current-match"),
  "on line": say("editor-on-line"),
  "replaced match on line $": say("editor-replaced-on-line", { line: "$" }),
  "replaced $ matches": say("editor-replaced", { number: "$" }),
  "Go to line": say("editor-go-to-line"),
  "go": say("editor-go"),
  "Completions": say("editor-completions"),
  "Control character": say("editor-control-character"),
  "Selection deleted": say("editor-selection-deleted"),
});

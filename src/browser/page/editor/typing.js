// What typing does, where the browser's own way will not do.

import { insertBracket } from "@codemirror/autocomplete";
import { EditorView } from "@codemirror/view";
import { codeOf, isInText } from "./names.js";

/**
 * Someone who copies a block from a book types its `}`, though the editor has already put one on the next line.
 * Where a second would leave the braces unbalanced, the cursor passes over that one instead.
 * @type {(view: EditorView, text: string) => boolean}
 */
function passOverBrace(view, text) {
  const { state } = view;
  const [{ doc }, { head, empty }] = [state, state.selection.main];
  const line = doc.lineAt(head);
  if (text !== "}" || !empty || state.readOnly || line.text.trim() || line.number === doc.lines || isInText(state, head)) return false;
  const [next, code] = [doc.line(line.number + 1), codeOf(state)];
  if (!next.text.trimStart().startsWith("}") || code.split("{").length !== code.split("}").length) return false;
  view.dispatch({ changes: { from: line.from, to: next.from }, selection: { anchor: line.from + next.text.indexOf("}") + 1 }, userEvent: "input.type", scrollIntoView: true });
  return true;
}

export const closingBraces = EditorView.inputHandler.of((view, _from, _to, text) => !view.composing && passOverBrace(view, text));

/** @type {(view: EditorView, text: string) => void} As a key would, so a bracket gets its partner. */
export function type(view, text) {
  const { state } = view;
  if (passOverBrace(view, text)) return;
  view.dispatch(insertBracket(state, text) ?? state.update(state.replaceSelection(text), { userEvent: "input.type", scrollIntoView: true }));
}

/** When Chromium itself types over a selection, or types several lines, it keeps their colours with `style` attributes, which the content security policy refuses. */
export const typingWithoutStyles = EditorView.domEventHandlers({
  beforeinput({ inputType, data, isComposing }, view) {
    const { selection, readOnly } = view.state;
    if (inputType !== "insertText" || data === null || isComposing || readOnly || (selection.main.empty && !data.includes("\n"))) return false;
    type(view, data);
    return true;
  },
});

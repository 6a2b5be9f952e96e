// Types text on the browser's behalf.

import { insertBracket } from "@codemirror/autocomplete";
import { EditorView } from "@codemirror/view";

/** @type {(view: EditorView, text: string) => void} As a key would, so a bracket gets its partner. */
export function type(view, text) {
  const { state } = view;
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

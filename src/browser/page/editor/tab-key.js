// Tab indents, but never traps someone who moves about the page by keyboard. They pass through the editor
// unless they press another key in it, and CodeMirror lets them out after Escape.

import { indentWithTab } from "@codemirror/commands";
import { EditorView, keymap } from "@codemirror/view";

/** CodeMirror ends a timed "tab focus mode" at any other key, and an untimed one never. */
const A_DAY_MS = 24 * 3600 * 1000;

let isTabbing = false;
addEventListener("keydown", (event) => (isTabbing = event.key === "Tab"), { capture: true });
for (const type of ["keyup", "pointerdown"]) addEventListener(type, () => (isTabbing = false), { capture: true });

export const tabKey = [
  keymap.of([indentWithTab]),
  EditorView.domEventObservers({
    focus: (_, view) => view.setTabFocusMode(isTabbing ? A_DAY_MS : false),
    pointerdown: (_, view) => view.setTabFocusMode(false),
  }),
];

// The buttons above the code, which give a touch screen what a keyboard has keys for.

import { cursorCharLeft, cursorCharRight, indentLess, indentMore, redo, redoDepth, undo, undoDepth } from "@codemirror/commands";
import { closeSearchPanel, openSearchPanel, searchPanelOpen } from "@codemirror/search";
import { button, element } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { type } from "./typing.js";

/** @import { EditorView } from "@codemirror/view" */
/** @import { Debugging } from "./debugging.js" */

/** Those that a tablet's keyboard hides behind another key, the most used first. */
const SYMBOLS = [...";(){}[]=<>!&|+-*/%\"_"];

/** @type {(view: EditorView, debugging: Debugging) => { element: HTMLElement, draw(isScript: boolean): void }} */
export function toolbar(view, debugging) {
  /** @type {(text: string, act: (view: EditorView) => unknown) => HTMLButtonElement} */
  function key(text, act) {
    const made = button(text, () => {
      act(view);
      view.focus();
    });
    // A keyboard has these keys itself, and need not stop at each.
    return Object.assign(made, { tabIndex: -1 });
  }
  const [undoing, redoing] = [undo, redo].map((command) => button("", () => command(view), "quiet"));
  const searching = button("", () => (searchPanelOpen(view.state) ? closeSearchPanel : openSearchPanel)(view), "quiet");
  const profiling = button("", () => {
    debugging.isProfiling = !debugging.isProfiling;
    debugging.profile();
  }, "quiet profile");
  const moves = new Map([["left", key("←", cursorCharLeft)], ["right", key("→", cursorCharRight)], ["outdent", key("⇤", indentLess)], ["indent", key("⇥", indentMore)]]);
  const symbols = Object.assign(element("div", "symbols", ...SYMBOLS.map((it) => key(it, () => type(view, it))), ...moves.values()), { role: "group" });
  const hint = element("span", "tab-hint");
  const root = element("div", "editor-tools", element("div", "commands", undoing, redoing, searching, profiling, hint), symbols);
  // If a button took the focus, a tablet would put its keyboard away.
  root.addEventListener("mousedown", (event) => event.preventDefault());

  /** @type {(control: HTMLElement, text: string) => void} Setting the same text again would spoil a click that is under way. */
  const label = (control, text) => void (control.textContent !== text && (control.textContent = text));

  /** @param {boolean} isScript */
  function draw(isScript) {
    const { state } = view;
    label(undoing, say("editor-undo"));
    label(redoing, say("editor-redo"));
    label(searching, say("editor-search"));
    label(profiling, say("editor-profile"));
    label(hint, state.readOnly ? say("editor-read-only") : say("editor-tab-hint"));
    // A button that is `disabled` would lose the keyboard's place when the last step is undone.
    undoing.ariaDisabled = String(state.readOnly || undoDepth(state) === 0);
    redoing.ariaDisabled = String(state.readOnly || redoDepth(state) === 0);
    searching.ariaPressed = String(searchPanelOpen(state));
    Object.assign(profiling, { hidden: !isScript, ariaPressed: String(debugging.isProfiling), title: say("debug-profile") });
    Object.assign(symbols, { hidden: state.readOnly, ariaLabel: say("editor-symbols") });
    moves.forEach((it, name) => (it.ariaLabel = say(`editor-${name}`)));
    root.classList.toggle("read-only", state.readOnly);
  }
  return { element: root, draw };
}

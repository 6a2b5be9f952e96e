// What CodeMirror does for each kind of file.

import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { StreamLanguage, indentOnInput, indentUnit } from "@codemirror/language";
import { toml } from "@codemirror/legacy-modes/mode/toml";
import { lintGutter } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { EditorView, keymap, lineNumbers, tooltips } from "@codemirror/view";
import { appearance } from "./appearance.js";
import { breakpointMargin, toggleBreakpoint } from "./breakpoints.js";
import { completion } from "./completion.js";
import { hoverHelp } from "./help.js";
import { rhai } from "./rhai.js";
import { tabKey } from "./tab-key.js";
import { traceMargin } from "./trace.js";
import { closingBraces, typingWithoutStyles } from "./typing.js";

/** @param {string} path */
export const isScript = (path) => /\.rhai$/i.test(path);

const forAnyFile = [
  appearance,
  history(),
  search({ top: true }),
  closeBrackets(),
  indentOnInput(),
  indentUnit.of("    "),
  tabKey,
  typingWithoutStyles,
  keymap.of([...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap]),
  // CodeMirror already turns off spelling and autocorrection. Safari's curly quotes go with spelling.
  EditorView.contentAttributes.of({ autocomplete: "off" }),
  // Tooltips stay over the code, where nothing of the page clips or covers them.
  tooltips({ tooltipSpace: (view) => view.dom.getBoundingClientRect() }),
];

const forScripts = [
  rhai,
  breakpointMargin,
  lintGutter(),
  traceMargin,
  closingBraces,
  completion,
  hoverHelp,
  // A Chromebook and an iPad have no function keys.
  keymap.of(["F9", "Mod-b"].map((key) => ({ key, run: (view) => toggleBreakpoint(view, view.state.selection.main.head) }))),
];

const forAssignments = [StreamLanguage.define(toml), lineNumbers()];

/** @param {string} path */
export const extensionsFor = (path) => [isScript(path) ? forScripts : /\.toml$/i.test(path) ? forAssignments : lineNumbers(), forAnyFile];

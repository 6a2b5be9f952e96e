// The editor: one file at a time, with its problems under it. It saves to the core at each pause in typing.

import { isolateHistory } from "@codemirror/commands";
import { closeSearchPanel } from "@codemirror/search";
import { Annotation, Compartment, EditorState } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { element } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { writeFile } from "../engine/transport.js";
import { appearance } from "./appearance.js";
import { Debugging } from "./debugging.js";
import { extensionsFor, isScript } from "./extensions.js";
import { helpAtCursor, helpView, refreshHelp } from "./help.js";
import { findingsIn, isRulesFile, onFindings } from "./marks.js";
import { phrases } from "./phrases.js";
import { Problems } from "./problems.js";
import { toolbar } from "./toolbar.js";
import { changesBetween, docOf } from "./versions.js";

/** @import { StateEffect, TransactionSpec } from "@codemirror/state" */
/** @import { ViewUpdate } from "@codemirror/view" */

/** Short, since a fault's mark is due within 150 ms of the last key. It still joins a held key's repeats. */
const PAUSE_MS = 50;

/** Holds what depends on the language and on whether the file is read-only. */
const settings = new Compartment();
/** Marks a change that the student did not make here. */
const fromOutside = Annotation.define();

/** @type {(path: string, readOnly: boolean) => import("@codemirror/state").Extension} */
const settingsFor = (path, readOnly) => [
  phrases(),
  EditorState.readOnly.of(readOnly),
  EditorView.contentAttributes.of({ "aria-label": path, "aria-description": say("editor-tab-hint"), ...(readOnly && { inputmode: "none" }) }),
];

/** @type {(state: EditorState, text: string) => TransactionSpec} Changes only what differs, so the cursor and the breakpoints stay. */
const replacement = (state, text) => ({
  changes: changesBetween(state.doc.toString(), docOf(text).toString()), annotations: [fromOutside.of(true), isolateHistory.of("full")],
});

const noFile = () => EditorState.create({ extensions: [appearance, EditorView.editable.of(false)] });

class Editor {
  /** @type {string | null} */
  #path = null;
  /** @type {Map<string, { state: EditorState, scroll: StateEffect<unknown> }>} The files that are not shown now. */
  #others = new Map();
  /** @type {ReturnType<typeof setTimeout> | null} Set while the core lacks the latest edit. */
  #saving = null;
  #view = new EditorView({ state: noFile() });
  #problems = new Problems(this.#view);
  #help = element("div", "cursor-help");
  #onEdit;
  #debugging;
  #toolbar;

  /** @param {(path: string, text: string) => void} onEdit */
  constructor(onEdit) {
    // The editor lasts as long as the page.
    const { signal } = new AbortController();
    this.#onEdit = onEdit;
    this.#debugging = new Debugging(this.#view, signal);
    this.#toolbar = toolbar(this.#view, this.#debugging);
    const below = element("div", "problems", this.#problems.status, this.#problems.list, this.#debugging.element, this.#help);
    this.element = element("div", "editor", this.#toolbar.element, this.#view.dom, below);
    onFindings(() => this.#drawFindings(), signal);
    // The list of problems, or a tablet's keyboard, may have grown over the line that is being typed.
    new ResizeObserver(() => this.#view.hasFocus && !this.#view.composing && this.#view.dispatch({ scrollIntoView: true })).observe(this.#view.dom);
  }

  /**
   * Switches to a file. One that was shown before keeps its undo history, its selection and its scrolling.
   * @param {string} path
   * @param {string} text
   * @param {{ readOnly?: boolean }} [options]
   */
  show(path, text, { readOnly = false } = {}) {
    if (path !== this.#path) this.#switchTo(path, text);
    this.replace(path, text);
    this.#view.dispatch({ effects: settings.reconfigure(settingsFor(path, readOnly)) });
    this.#drawFindings();
  }

  /** @type {(path: string, text: string) => void} Changes a file's text from outside, as one step that can be undone. */
  replace(path, text) {
    const other = this.#others.get(path);
    if (other) other.state = other.state.update(replacement(other.state, text)).state;
    if (path !== this.#path || docOf(text).eq(this.#view.state.doc)) return;
    this.#view.dispatch(replacement(this.#view.state, text));
    this.#drawFindings();
  }

  /** @param {string} path A file that has gone. */
  forget(path) {
    if (path === this.#path) {
      this.#cancelSave();
      this.#switchTo(null, "");
    }
    this.#others.delete(path);
  }

  focus() {
    this.#view.focus();
  }

  /** Follows a change of language. */
  relabel() {
    const view = this.#view;
    if (this.#path === null) return;
    view.dispatch({ effects: settings.reconfigure(settingsFor(this.#path, view.state.readOnly)) });
    // The search panel takes its words only when it opens.
    closeSearchPanel(view);
    this.#debugging.profile();
    this.#drawFindings();
  }

  /** @type {(path: string | null, text: string) => void} */
  #switchTo(path, text) {
    const view = this.#view;
    this.#save();
    if (this.#path !== null) this.#others.set(this.#path, { state: view.state, scroll: view.scrollSnapshot() });
    const known = this.#others.get(path ?? "");
    this.#others.delete(path ?? "");
    this.#path = path;
    view.setState(path === null ? noFile() : known?.state ?? this.#newState(path, text));
    view.dispatch({ effects: known?.scroll ?? EditorView.scrollIntoView(0) });
    this.#problems.noteEdit();
    this.#problems.show(null);
    this.#debugging.open(path !== null && isScript(path) ? path : null);
    this.#drawCursor();
  }

  /** @type {(path: string, text: string) => EditorState} */
  #newState(path, text) {
    const problems = this.#problems;
    const keys = keymap.of([
      ...["Mod-.", "Alt-Enter"].map((key) => ({ key, run: () => problems.mendNearest() })),
      ...["F8", "Mod-'"].map((key) => ({ key, run: () => problems.goToNext() })),
      // Out of habit. The browser would offer to save the page, which holds none of the student's work.
      { key: "Mod-s", run: () => (this.#save(), true) },
    ]);
    const listener = EditorView.updateListener.of((update) => this.#onUpdate(update));
    return EditorState.create({ doc: docOf(text), extensions: [keys, extensionsFor(path), settings.of(settingsFor(path, false)), listener] });
  }

  /** @param {ViewUpdate} update */
  #onUpdate({ docChanged, transactions, state }) {
    if (docChanged) this.#problems.noteEdit();
    if (this.#path !== null && transactions.some((it) => it.docChanged && !it.annotation(fromOutside))) {
      this.#saveAfterAPause();
      this.#onEdit(this.#path, state.doc.toString());
    }
    if (transactions.some((it) => it.isUserEvent("breakpoint"))) this.#debugging.giveBreakpoints();
    if (transactions.length > 0) this.#drawCursor();
  }

  #saveAfterAPause() {
    this.#cancelSave();
    // Text that an input method is still composing is not yet what the student means.
    this.#saving = setTimeout(() => (this.#view.composing && this.#view.hasFocus ? this.#saveAfterAPause() : this.#save()), PAUSE_MS);
  }

  #cancelSave() {
    if (this.#saving !== null) clearTimeout(this.#saving);
    this.#saving = null;
  }

  #save() {
    if (this.#saving === null || this.#path === null) return;
    this.#cancelSave();
    writeFile(this.#path, this.#view.state.doc.toString());
    // If the edits have cancelled out, no news will come.
    this.#drawFindings();
  }

  #drawFindings() {
    if (this.#path === null) return;
    refreshHelp(isRulesFile(this.#path)).then((isNew) => isNew && this.#drawCursor());
    const findings = this.#saving === null ? findingsIn(this.#path, this.#view.state.doc) : null;
    // Until the core has read this text, the earlier marks stay, and move with the edits.
    if (!findings) return;
    this.#problems.show(findings);
    if (findings.state === "loads" && findings.text !== null) this.#debugging.noteLoaded(findings.text);
  }

  /** Draws what depends on the cursor and the undo history. */
  #drawCursor() {
    const { state } = this.#view;
    const isShowingScript = this.#path !== null && isScript(this.#path);
    const named = isShowingScript ? helpAtCursor(state, state.selection.main.head) : undefined;
    const help = named ? helpView(named) : null;
    if (!help?.isEqualNode(this.#help.firstChild)) this.#help.replaceChildren(help ?? "");
    this.#toolbar.draw(isShowingScript);
  }
}

/**
 * `onEdit` is called on every change that the student makes. `element` fills its parent.
 * @param {{ onEdit(path: string, text: string): void }} listener
 */
export const createEditor = ({ onEdit }) => new Editor(onEdit);

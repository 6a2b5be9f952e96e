// Keeps the editor's margin and the Debug view in step, and profiles the script when asked.

import { EditorView } from "@codemirror/view";
import { sharedBreakpoints } from "../../../workbench/page/debug/breakpoints.js";
import { onTrace, traceShown } from "../../../workbench/page/debug/trace.js";
import { jobSlot } from "../../../workbench/page/job.js";
import { element, withCode } from "../../../workbench/page/widgets.js";
import { breakpointsIn, setBreakpoints } from "./breakpoints.js";
import { isSameFile } from "./marks.js";
import { currentPlace, setTrace } from "./trace.js";
import { docOf, lineMapping } from "./versions.js";

/** @import { Trace } from "../../../workbench/page/debug/trace.js" */

export class Debugging {
  /** @type {string | null} The script that the editor shows. */
  #script = null;
  /** @type {Map<string, string>} Each script's last text that loaded, which is what the debugger runs. */
  #loaded = new Map();
  /** @type {Trace | null} Over the games of `check`. */
  #profile = null;
  isProfiling = false;
  #note = element("p", "aside");

  /**
   * @param {EditorView} view
   * @param {AbortSignal} signal
   */
  constructor(view, signal) {
    this.view = view;
    this.breakpoints = sharedBreakpoints((script) => isSameFile(script, this.#script ?? "") && this.#takeBreakpoints(), signal);
    this.profiling = jobSlot(signal);
    this.element = element("div", "profile-note", this.#note, this.profiling.status);
    onTrace(() => this.#drawTrace(), signal);
  }

  /** @param {string | null} script Null for a file that is no script. */
  open(script) {
    this.#script = script;
    this.#profile = null;
    if (script !== null) this.#takeBreakpoints();
    this.profile();
  }

  /** @param {string} text The editor's, which has loaded. */
  noteLoaded(text) {
    if (this.#script === null || this.#loaded.get(this.#script) === text) return;
    this.#loaded.set(this.#script, text);
    this.giveBreakpoints();
    this.profile();
  }

  giveBreakpoints() {
    if (this.#script === null) return;
    const { state } = this.view;
    const [text, breakpoints] = [this.#loaded.get(this.#script) ?? state.doc.toString(), breakpointsIn(state)];
    if (breakpoints.length === 0) return this.breakpoints.set(this.#script, text, []);
    const moved = lineMapping(state.doc, docOf(text));
    this.breakpoints.set(this.#script, text, breakpoints.map((it) => ({ ...it, line: moved(it.line) })));
  }

  #takeBreakpoints() {
    const { text, breakpoints } = this.breakpoints.get(this.#script ?? "");
    const moved = lineMapping(docOf(text), this.view.state.doc);
    this.view.dispatch({ effects: setBreakpoints.of(breakpoints.map((it) => ({ ...it, line: moved(it.line) }))) });
  }

  /** Profiles the last version that loaded, if `isProfiling`. The figures before stay until the new ones come. */
  profile() {
    const script = this.#script;
    const text = this.#loaded.get(script ?? "");
    if (!this.isProfiling || script === null || text === undefined) {
      this.profiling.stop();
      this.#profile = null;
      this.#note.replaceChildren();
      return this.#drawTrace();
    }
    this.#drawTrace();
    this.profiling.start(async (request) => {
      const { profile, costliest_note } = await request("debug-profile", { script });
      this.#profile = { script, text, line: null, isAtFault: false, profile };
      this.#note.replaceChildren(...withCode(costliest_note ?? ""));
      this.#drawTrace();
    });
  }

  #drawTrace() {
    const { view } = this;
    const ofDebugger = traceShown && this.#script !== null && isSameFile(traceShown.script, this.#script) ? traceShown : null;
    const before = currentPlace(view.state);
    view.dispatch({ effects: setTrace.of(ofDebugger ?? this.#profile) });
    const current = currentPlace(view.state);
    // While the student types, the debugger's line must not pull the text away from the cursor.
    if (current !== null && current !== before && !view.hasFocus) view.dispatch({ effects: EditorView.scrollIntoView(current, { y: "nearest", yMargin: 48 }) });
  }
}

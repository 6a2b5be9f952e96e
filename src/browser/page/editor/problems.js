// Shows a file's faults and warnings, at their places in the code and in a list under it, and applies their mends.

import { isolateHistory } from "@codemirror/commands";
import { forEachDiagnostic, setDiagnostics } from "@codemirror/lint";
import { debugLink, recordedCall } from "../../../workbench/page/debug/place.js";
import { keyed, redraw } from "../../../workbench/page/job.js";
import { button, element, withCode } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { isVersion, rangeOf } from "./versions.js";

/** @import { EditorView } from "@codemirror/view" */
/** @import { Mark } from "../../../workbench/page/replies.js" */
/** @import { Findings } from "./marks.js" */

/** In characters. */
const LONGEST_PREVIEW = 32;

/** @param {string} code */
const preview = (code) => element("code", "", [...code].length > LONGEST_PREVIEW ? `${[...code].slice(0, LONGEST_PREVIEW).join("")}…` : code);

/** @param {Mark} mark */
function explanation({ message, advice }) {
  return element("div", "explanation", element("p", "what", ...withCode(message)), ...advice.map((it) => element("p", "advice", ...withCode(it))));
}

export class Problems {
  /** @type {Findings | null} */
  findings = null;
  status = element("p", "load-state");
  list = element("ul", "");
  /** What is drawn, so that news which changes nothing does not close a tooltip or move the list. */
  #drawn = "";

  /** @param {EditorView} view */
  constructor(view) {
    this.view = view;
    this.status.role = "status";
  }

  /** @param {Findings | null} findings Of the text as it is now. Null shows nothing. */
  show(findings) {
    const drawn = JSON.stringify([findings, say("editor-problems")]);
    if (drawn === this.#drawn) return;
    [this.findings, this.#drawn] = [findings, drawn];
    const marks = findings?.marks ?? [];
    const diagnostics = marks.flatMap((mark) => (mark.span ? [{
      ...rangeOf(this.view.state.doc, mark.span), severity: mark.severity, message: mark.message, renderMessage: () => explanation(mark),
    }] : []));
    this.view.dispatch(setDiagnostics(this.view.state, diagnostics));
    redraw(this.list, ...marks.map((mark, index) => this.#row(mark, index)));
    Object.assign(this.list, { hidden: marks.length === 0, ariaLabel: say("editor-problems") });
    this.#drawStatus(findings?.state ?? "not-loaded", marks);
  }

  /** The marks have moved with an edit, so the next findings must be drawn even if they are the same. */
  noteEdit() {
    this.#drawn = "";
  }

  /** @type {(state: Findings["state"], marks: Mark[]) => void} */
  #drawStatus(state, marks) {
    const hasFault = marks.some((it) => it.severity === "error");
    const ofLoaded = hasFault ? say("editor-faults-when-run") : marks.length > 0 ? say("editor-warnings", { count: marks.length }) : say("editor-no-problems");
    const text = { "loads": ofLoaded, "last-good-plays": say("editor-last-good-plays"), "does-not-load": say("editor-does-not-load"), "not-loaded": "" }[state];
    // A screen reader says the status whenever it is set.
    if (this.status.textContent !== text) this.status.textContent = text;
    this.status.className = `load-state ${hasFault ? "at-fault" : marks.length > 0 ? "warned" : text ? "all-well" : ""}`;
  }

  /** @type {(mark: Mark, index: number) => HTMLElement} */
  #row(mark, index) {
    const { span, mend, severity, call } = mark;
    const sign = Object.assign(element("span", "sign"), { role: "img", ariaLabel: say(`editor-${severity}`) });
    const place = span ? keyed(`place ${index}`, button(say("debug-line", { line: span.line }), () => this.goTo(mark), "quiet place")) : "";
    const row = element("li", `problem ${severity}`, sign, place, explanation(mark));
    if (call) row.append(debugLink(this.findings?.file ?? null, { ...recordedCall(call), step: "end" }, say("debug-tab")));
    if (!mend || this.view.state.readOnly) return row;
    const { from, to } = rangeOf(this.view.state.doc, mend.span);
    const [before, after] = [this.view.state.sliceDoc(from, to).trim(), mend.text.trim()];
    const change = !before ? ["+ ", preview(after)] : !after ? [element("del", "", preview(before))] : [preview(before), " → ", preview(after)];
    row.append(button(element("span", "", element("strong", "", say("editor-mend")), " ", ...change), () => this.mend(mark), "mend"));
    return row;
  }

  /** @param {Mark} mark */
  goTo({ span }) {
    if (!span) return;
    this.view.dispatch({ selection: { anchor: rangeOf(this.view.state.doc, span).from }, scrollIntoView: true });
    this.view.focus();
  }

  /** Moves the cursor to the next mark, and from the last to the first. */
  goToNext() {
    /** @type {number[]} */
    const starts = [];
    forEachDiagnostic(this.view.state, (_, from) => starts.push(from));
    const anchor = starts.find((it) => it > this.view.state.selection.main.head) ?? starts[0];
    if (anchor !== undefined) this.view.dispatch({ selection: { anchor }, scrollIntoView: true });
    return true;
  }

  /** @param {Mark | undefined} mark */
  mend(mark) {
    const { view, findings } = this;
    // After an edit the mend may no longer fit. The core's next answer brings one that does.
    if (!mark?.mend || view.state.readOnly || !isVersion(view.state.doc, findings?.text ?? "")) return;
    const [range, insert] = [rangeOf(view.state.doc, mark.mend.span), mark.mend.text];
    view.dispatch({
      changes: { ...range, insert }, selection: { anchor: range.from + insert.length }, scrollIntoView: true,
      userEvent: "input.mend", annotations: isolateHistory.of("full"),
    });
    view.focus();
  }

  /** Applies the mend on the cursor's line, or else the first. */
  mendNearest() {
    const { doc, selection } = this.view.state;
    const mendable = this.findings?.marks.filter((it) => it.mend) ?? [];
    this.mend(mendable.find((it) => it.mend?.span.line === doc.lineAt(selection.main.head).number) ?? mendable[0]);
    return true;
  }
}

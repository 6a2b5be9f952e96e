// Breakpoints in the margin. They move with their lines as the text is edited.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { GutterMarker, gutterLineClass, lineNumbers } from "@codemirror/view";
import { codeStart } from "./versions.js";

/** @import { EditorState } from "@codemirror/state" */
/** @import { EditorView } from "@codemirror/view" */
/** @import { Breakpoint } from "../../../workbench/page/replies.js" */

/** @typedef {{ at: number, condition: string | null }} Placed */

const MARKER = new (class extends GutterMarker {
  elementClass = "breakpoint-line";
})();

/** @type {import("@codemirror/state").StateEffectType<Breakpoint[]>} Replaces them all. */
export const setBreakpoints = StateEffect.define();

const placed = StateField.define({
  create: () => /** @type {Placed[]} */ ([]),
  update(before, { effects, changes, startState, newDoc, docChanged }) {
    const set = effects.find((it) => it.is(setBreakpoints));
    if (set) return /** @type {Breakpoint[]} */ (set.value).map(({ line, condition }) => ({ at: codeStart(newDoc, line), condition }));
    if (!docChanged) return before;
    /** @param {Placed} breakpoint Whether its whole line is deleted, with a line break. */
    const isDeleted = ({ at }) => {
      const line = startState.doc.lineAt(at);
      let found = false;
      changes.iterChangedRanges((from, to) => (found ||= from <= line.from && line.to <= to && to - from > line.length));
      return found;
    };
    const moved = (/** @type {number} */ at) => codeStart(newDoc, newDoc.lineAt(changes.mapPos(at, 1)).number);
    return before.filter((it) => !isDeleted(it)).map((it) => ({ ...it, at: moved(it.at) }));
  },
});

/** @type {(state: EditorState) => Breakpoint[]} */
export function breakpointsIn(state) {
  return (state.field(placed, false) ?? []).map(({ at, condition }) => ({ line: state.doc.lineAt(at).number, condition }));
}

/** @type {(view: EditorView, at: number) => true} */
export function toggleBreakpoint(view, at) {
  const [all, line] = [breakpointsIn(view.state), view.state.doc.lineAt(at).number];
  const others = all.filter((it) => it.line !== line);
  view.dispatch({ effects: setBreakpoints.of(others.length < all.length ? others : [...all, { line, condition: null }]), userEvent: "breakpoint" });
  return true;
}

export const breakpointMargin = [
  placed,
  gutterLineClass.compute([placed], (state) => RangeSet.of(state.field(placed).map((it) => MARKER.range(state.doc.lineAt(it.at).from)), true)),
  lineNumbers({ domEventHandlers: { click: (view, line) => toggleBreakpoint(view, line.from) } }),
];

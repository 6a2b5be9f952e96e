// Draws a run of the script on its lines: where the debugger stands, and each line's share of the operations.

import { RangeSet, StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, GutterMarker, gutter } from "@codemirror/view";
import { lineCosts } from "../../../workbench/page/debug/costs.js";
import { element } from "../../../workbench/page/widgets.js";
import { codeStart, docOf, lineMapping } from "./versions.js";

/** @import { EditorState, Text } from "@codemirror/state" */
/** @import { Trace } from "../../../workbench/page/debug/trace.js" */

/** @typedef {{ current: number | null, isAtFault: boolean, costs: { at: number, marker: CostMarker }[] }} Placed */

class CostMarker extends GutterMarker {
  /** @param {{ share: string, heat: number }} cost */
  constructor(cost) {
    super();
    this.cost = cost;
  }

  toDOM() {
    const made = element("div", "cost", this.cost.share);
    made.style.setProperty("--heat", String(this.cost.heat));
    return made;
  }
}

/** @type {import("@codemirror/state").StateEffectType<Trace | null>} */
export const setTrace = StateEffect.define();

/** @type {(trace: Trace | null, doc: Text) => Placed} The trace may be of the last version that loaded. */
function place(trace, doc) {
  if (!trace) return { current: null, isAtFault: false, costs: [] };
  const moved = lineMapping(docOf(trace.text), doc);
  const at = (/** @type {number} */ line) => codeStart(doc, moved(line));
  const costs = [...lineCosts(trace.profile)].map(([line, cost]) => ({ at: at(line), marker: new CostMarker(cost) }));
  return { current: trace.line ? at(trace.line) : null, isAtFault: trace.isAtFault, costs };
}

const placed = StateField.define({
  create: (state) => place(null, state.doc),
  update(before, { effects, changes, newDoc, docChanged }) {
    const set = effects.find((it) => it.is(setTrace));
    if (set) return place(set.value, newDoc);
    if (!docChanged) return before;
    const current = before.current === null ? null : changes.mapPos(before.current, 1);
    return { ...before, current, costs: before.costs.map((it) => ({ ...it, at: changes.mapPos(it.at, 1) })) };
  },
});

/** @param {EditorState} state Gives the place of the debugger's line, if it has one here. */
export const currentPlace = (state) => state.field(placed, false)?.current ?? null;

export const traceMargin = [
  placed,
  EditorView.decorations.compute([placed], (state) => {
    const { current, isAtFault } = state.field(placed);
    const decoration = Decoration.line({ class: isAtFault ? "current-step at-fault" : "current-step" });
    return current === null ? Decoration.none : Decoration.set(decoration.range(state.doc.lineAt(current).from));
  }),
  gutter({
    class: "costs",
    markers({ state }) {
      const byLine = new Map(state.field(placed).costs.map(({ at, marker }) => [state.doc.lineAt(at).from, marker]));
      return RangeSet.of([...byLine].map(([from, marker]) => marker.range(from)), true);
    },
  }),
];

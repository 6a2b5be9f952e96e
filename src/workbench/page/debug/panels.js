// What stands beside the source: the calls in progress, the variables, the breakpoints and the costs.

import { keyed } from "../job.js";
import { answerView, codeView } from "../numeron/pieces.js";
import { boardView } from "../position.js";
import { button, element } from "../widgets.js";
import { percent, say } from "../words.js";

/** @import { Breakpoint, CallView, Picture, Profile, ShownValue, Variable } from "../replies.js" */

/** In characters. A longer value is folded. */
const LONGEST_VALUE = 44;
const LONGEST_ARGUMENT = 22;
const END = 12;
const CALLS_SHOWN = 40;

/** @type {Set<string>} The variables whose long values are unfolded, from one step to the next. */
const unfolded = new Set();

/** @type {(text: string, length: number) => string} */
const clipped = (text, length) => (text.length > length ? `${text.slice(0, length - 1)}…` : text);

/** @param {Picture} picture */
function pictureView(picture) {
  if ("board" in picture) return boardView({ board: picture.board, played: null, better: [] });
  const rows = picture.history.map((turn, index) => element("tr", "",
    element("td", "aside", String(index + 1)), element("td", "", codeView(turn.guess)), element("td", "", answerView(turn))));
  return element("table", "guesses", element("tbody", "", ...rows));
}

/**
 * @param {ShownValue} value
 * @param {string} key Under which it stays unfolded.
 */
export function valueView({ text, picture }, key) {
  if (!picture && text.length <= LONGEST_VALUE) return element("code", "", text);
  // The end says how large the value is.
  const summary = picture && "board" in picture ? picture.board : text.length <= LONGEST_VALUE ? text : `${clipped(text, LONGEST_VALUE - END)} ${text.slice(-END)}`;
  const details = element("details", "", keyed(`fold ${key}`, element("summary", "", element("code", "", summary))), element("code", "", text));
  details.open = unfolded.has(key);
  details.addEventListener("toggle", () => (details.open ? unfolded.add(key) : unfolded.delete(key)));
  return element("div", "", details, picture ? pictureView(picture) : "");
}

/**
 * @param {Variable[]} variables
 * @param {((name: string) => void) | null} onName With it, a name leads back to where its variable last changed.
 */
export function variablesView(variables, onName) {
  /** @param {Variable} variable */
  const row = ({ name, value, changed }) => {
    const code = element("code", "", name);
    const label = onName ? keyed(`name ${name}`, Object.assign(button(code, () => onName(name), "quiet"), { title: say("debug-last-change", { name }) })) : code;
    const sign = changed ? Object.assign(element("span", "sign", "*"), { title: say("debug-changed"), role: "img", ariaLabel: say("debug-changed") }) : element("span", "sign");
    return element("div", changed ? "variable changed" : "variable", sign, label, valueView(value, name));
  };
  return variables.length > 0 ? element("div", "variables", ...variables.map(row)) : element("p", "aside", say("debug-no-variables"));
}

/** @type {(calls: CallView[], selected: number, onChoice: (index: number) => void) => (Node | string)[]} */
export function callsView(calls, selected, onChoice) {
  /** @type {(call: CallView, index: number) => HTMLElement} */
  const row = (call, index) => {
    const passed = call.arguments.map(({ value: { text, picture } }) => (picture && "board" in picture ? picture.board : clipped(text, LONGEST_ARGUMENT)));
    const text = element("span", "", element("code", "", `${call.function}(${passed.join(", ")})`), element("span", "aside", say("debug-line", { line: call.line })));
    return keyed(`call ${index}`, Object.assign(button(text, () => onChoice(index), "call"), { ariaPressed: String(index === selected) }));
  };
  const more = calls.length - CALLS_SHOWN;
  return [...calls.slice(0, CALLS_SHOWN).map(row), more > 0 ? element("p", "aside", say("debug-more-calls", { count: more })) : ""];
}

/** @type {(breakpoints: Breakpoint[], onEdit: () => void, onRemove: (line: number) => void) => HTMLElement[]} A condition is edited in place. */
export function breakpointsView(breakpoints, onEdit, onRemove) {
  /** @param {Breakpoint} breakpoint */
  const row = (breakpoint) => {
    const condition = Object.assign(element("input", ""), {
      type: "text", value: breakpoint.condition ?? "", placeholder: say("debug-condition"), ariaLabel: say("debug-condition"), autocomplete: "off", spellcheck: false,
    });
    condition.addEventListener("input", () => {
      breakpoint.condition = condition.value.trim() || null;
      onEdit();
    });
    condition.addEventListener("keydown", (event) => event.key === "Enter" && !event.isComposing && condition.blur());
    return element("div", "breakpoint", element("span", "", say("debug-line", { line: breakpoint.line })), condition, button(say("debug-remove"), () => onRemove(breakpoint.line), "quiet"));
  };
  return breakpoints.length > 0 ? breakpoints.map(row) : [element("p", "aside", say("debug-no-breakpoints"))];
}

/** @type {(profile: Profile, onLine: (line: number) => void) => HTMLElement} */
export function functionsTable({ operations, functions }, onLine) {
  const head = element("tr", "", element("th", "", say("debug-function")),
    ...[say("debug-call-count"), say("debug-operation-count"), say("debug-share")].map((it) => element("th", "figure", it)));
  const rows = functions.map((it) => element("tr", "", element("td", "", button(element("code", "", it.name), () => onLine(it.line), "quiet")),
    ...[it.calls.toLocaleString("en"), it.operations.toLocaleString("en"), percent(it.operations / Math.max(operations, 1))].map((text) => element("td", "figure", text))));
  return element("div", "scroll", element("table", "", element("thead", "", head), element("tbody", "", ...rows)));
}

// The debugger. Its place is a script, a call (see place.js) and `step`, which may be `end`.

import { withStones } from "../../../report/html/modules/stones.js";
import { onKeys } from "../board/live.js";
import { faultView, jobSlot, printedView, redraw } from "../job.js";
import { go } from "../router.js";
import { isOffered, onNewVersion } from "../scripts.js";
import { session } from "../web-storage.js";
import { button, card, element, fragment, phrase, withCode } from "../widgets.js";
import { say } from "../words.js";
import { sharedBreakpoints } from "./breakpoints.js";
import { callForm } from "./form.js";
import { breakpointsView, callsView, functionsTable, valueView, variablesView } from "./panels.js";
import { callOf, debugLink, recordedCall } from "./place.js";
import { sourcePanel } from "./source.js";
import { showTrace } from "./trace.js";

/** @import { Breakpoint, GamesProfile, StepReply } from "../replies.js" */
/** @import { Request } from "../job.js" */

/**
 * What is kept of a script, so that its place outlasts a save and a reload.
 * @typedef {object} Bookmark
 * @property {string | null} text The version to which the place belongs.
 * @property {string} call
 * @property {StepReply["place"]} place
 */

/** A key that is held down must not run on long after it is let go. */
const MOST_WAITING = 8;
/** In characters. A longer script would not fit in a request, so its lines are not followed. */
const LONGEST_FOLLOWED = 60_000;

/** @param {string} message */
const remarkView = (message) => element("p", "", ...withCode(message).flatMap((it) => (typeof it === "string" ? withStones(it) : it)));

class Debugger {
  place = new URLSearchParams();
  /** That place's. If the reader has just followed a link, the page has another already. */
  address = "";
  script = "";
  /** @type {unknown} */
  call = null;
  /** @type {Bookmark} */
  bookmark = { text: null, call: "", place: null };
  /** @type {Breakpoint[]} On the lines of the version that is shown. */
  stops = [];
  /** @type {StepReply | null} */
  reply = null;
  /** The call in progress whose variables are shown. */
  selected = 0;
  /** @type {object[] | null} The wishes that wait for the one under way, if one is. Cancelling that would cost the program its place. */
  waiting = null;
  /** @type {GamesProfile | null} Shades the source in the place of the call's own. */
  games = null;
  title = element("h2", "");
  other = element("details", "other-call", element("summary", "", say("debug-other-call")));
  heading = element("strong", "step-heading");
  count = element("span", "aside");
  slider = Object.assign(element("input", ""), { type: "range", min: "1", ariaLabel: say("debug-step-number") });
  remarks = Object.assign(element("div", "remarks"), { ariaLive: "polite" });
  ending = element("div", "ending-of-call");
  calls = element("div", "calls");
  variables = element("div", "");
  constants = element("details", "", element("summary", "", say("debug-constants")));
  tried = element("div", "tried");
  printed = card(say("debug-printed"));
  breakpoints = element("div", "");
  costs = element("div", "");
  source = sourcePanel((line) => this.toggleBreakpoint(line));
  toEnd = button("", () => this.move("end"));
  shadings = [button(say("debug-of-call"), () => this.shadeBy(null)), button(say("debug-of-games"), () => this.profileGames())];

  /**
   * @param {HTMLElement} root
   * @param {AbortSignal} signal
   */
  constructor(root, signal) {
    this.stepping = jobSlot(signal);
    this.profiling = jobSlot(signal);
    this.form = callForm(signal);
    this.shared = sharedBreakpoints(() => this.drawBreakpoints(), signal);
    signal.addEventListener("abort", () => showTrace(null));
    this.other.append(element("p", "aside", say("debug-intro")), this.form.root);
    this.slider.addEventListener("input", () => this.move({ to: Number(this.slider.value) }, { replacesOthers: true }));
    this.slider.addEventListener("pointerup", () => this.slider.blur());
    onNewVersion(() => {
      if (this.games) this.profileGames();
      if (this.call) this.move({ to: this.reply?.step ?? 1 });
    }, signal);
    const code = element("section", "card code-card", this.controls(signal), element("div", "whereabouts", this.heading, this.slider, this.count),
      this.source.root, this.remarks, this.ending);
    const costs = card(say("debug-profile"), Object.assign(element("div", "toolbar", ...this.shadings), { role: "group", ariaLabel: say("debug-shading") }), this.profiling.status, this.costs);
    this.body = element("div", "columns", element("div", "stack", code, card(say("debug-breakpoints"), this.breakpoints), costs),
      element("div", "stack", card(say("debug-calls"), this.calls), card(say("debug-variables"), this.variables, this.constants, this.tryForm(), this.tried), this.printed));
    this.keys = element("p", "aside keys", phrase("debug-keys"));
    root.append(element("section", "card call-card", this.title, this.other, this.stepping.status), this.body, this.keys);
  }

  /** @param {AbortSignal} signal */
  controls(signal) {
    /** @type {(kind: string, direction: string) => () => void} */
    const by = (kind, direction) => () => this.move({ [kind]: kind === "breakpoint" ? [direction, this.stops] : direction });
    const [toStart, toEnd] = [() => this.move({ to: 1 }), () => this.move("end")];
    onKeys({
      ArrowRight: by("into", "forwards"), ArrowLeft: by("into", "backwards"), ArrowDown: by("over", "forwards"), ArrowUp: by("over", "backwards"),
      o: by("out", "forwards"), c: by("breakpoint", "forwards"), Home: toStart, End: toEnd,
      b: () => this.reply?.calls[this.selected] && this.toggleBreakpoint(this.reply.calls[this.selected].line),
    }, signal);
    /** @type {(label: string, ...buttons: HTMLElement[]) => HTMLElement} */
    const row = (label, ...buttons) => Object.assign(element("div", "toolbar", element("span", "aside", label), ...buttons), { role: "group", ariaLabel: label });
    return element("div", "motions",
      row(say("debug-forwards"), button(say("debug-into"), by("into", "forwards"), "primary"), button(say("debug-over"), by("over", "forwards")),
        button(say("debug-out"), by("out", "forwards")), button(say("debug-to-breakpoint"), by("breakpoint", "forwards")), this.toEnd),
      row(say("debug-backwards"), button(say("debug-back"), by("into", "backwards")), button(say("debug-back-over"), by("over", "backwards")),
        button(say("debug-back-out"), by("out", "backwards")), button(say("debug-back-to-breakpoint"), by("breakpoint", "backwards")), button(say("debug-start"), toStart)));
  }

  tryForm() {
    const code = Object.assign(element("input", ""), {
      type: "text", required: true, autocomplete: "off", spellcheck: false, placeholder: say("debug-try-label"), ariaLabel: say("debug-try-label"),
    });
    const form = element("form", "try", code, element("button", "button", say("debug-try")));
    form.addEventListener("submit", (event) => {
      event.preventDefault();
      if (this.reply) this.ask({ try: { code: code.value, at: this.selected === 0 ? this.reply.step : this.reply.calls[this.selected].step } });
    });
    return form;
  }

  /** @param {URLSearchParams} place */
  show(place) {
    const [script, call, step] = [place.get("script") ?? "", callOf(place), place.get("step") ?? "1"];
    const isSameCall = script === this.script && JSON.stringify(call) === JSON.stringify(this.call);
    [this.place, this.address] = [place, location.hash];
    if (isSameCall && step === String(this.reply?.step)) return;
    if (!isSameCall || !call) this.open(script, call);
    if (call) this.move(step === "end" ? "end" : { to: Math.max(1, Math.min(parseInt(step) || 1, Number.MAX_SAFE_INTEGER)) });
  }

  /** @type {(script: string, call: unknown) => void} */
  open(script, call) {
    this.stepping.stop();
    if (script !== this.script) {
      this.profiling.stop();
      this.games = null;
    }
    Object.assign(this, { script, call, reply: null, waiting: null, stops: [] });
    this.bookmark = JSON.parse(session.getItem(`debug ${script}`) ?? "null") ?? { text: null, call: "", place: null };
    showTrace(null);
    this.body.hidden = this.keys.hidden = true;
    this.title.textContent = say("debug-tab");
    this.other.open = true;
    this.other.hidden = Boolean(call);
    this.form.choose(script);
  }

  /**
   * @param {unknown} motion As the program's `Motion`.
   * @param {{ replacesOthers?: boolean }} [options]
   */
  move(motion, { replacesOthers = false } = {}) {
    if (replacesOthers) this.waiting?.splice(0);
    this.ask({ move: motion });
  }

  /** @param {object} wish As the program's `StepWish`. */
  ask(wish) {
    if (!this.call) return;
    if (this.waiting) return void (this.waiting.length < MOST_WAITING && this.waiting.push(wish));
    this.stepping.start(async (request, signal) => {
      const waiting = (this.waiting = [wish]);
      try {
        for (let next; (next = waiting.shift());) this.receive(await this.answerTo(next, request), "try" in next);
      } finally {
        if (this.waiting === waiting) [this.waiting, this.other.hidden] = [null, false];
      }
      if (!signal.aborted && location.hash === this.address) go("debug", { ...Object.fromEntries(this.place), step: this.reply?.step }, { replace: true });
    });
  }

  /** @type {(wish: object, request: Request) => Promise<StepReply>} If the script has been saved since, it finds the same place there. */
  async answerTo(wish, request) {
    const { script, call, bookmark } = this;
    const reply = await request("debug-step", { script, call, from: this.reply?.step ?? 1, wish });
    /** @param {string} text */
    const isOld = (text) => text !== reply.source && text.length <= LONGEST_FOLLOWED;
    /** @type {(text: string, breakpoints: Breakpoint[]) => Promise<StepReply>} */
    const follow = (text, breakpoints) => request("debug-step", { script, call, from: 1, wish: { follow: { text, bookmark: { place: bookmark.place, breakpoints } } } });
    // An editor in the page has moved the breakpoints already. After a save from outside, they are still on the old lines.
    const kept = this.shared.get(script);
    const moved = kept.breakpoints.length > 0 && isOld(kept.text) ? await follow(kept.text, kept.breakpoints) : null;
    if (moved?.breakpoints && this.shared.get(script).text === kept.text) this.shared.set(script, moved.source, moved.breakpoints);
    if (bookmark.text === null || !isOld(bookmark.text) || bookmark.call !== JSON.stringify(call)) return reply;
    return moved && kept.text === bookmark.text ? moved : follow(bookmark.text, []);
  }

  /** @type {(reply: StepReply, wasTried: boolean) => void} */
  receive(reply, wasTried) {
    const before = this.reply;
    const isNewVersion = reply.source !== before?.source || reply.ending !== before.ending;
    Object.assign(this, { reply, selected: wasTried && reply.tried ? this.selected : 0 });
    Object.assign(this.bookmark, { text: reply.source, call: JSON.stringify(this.call), place: reply.place });
    session.setItem(`debug ${this.script}`, JSON.stringify(this.bookmark));
    if (!before) this.other.open = this.body.hidden = this.keys.hidden = false;
    if (isNewVersion) this.drawCall(reply);
    this.drawStep(reply);
  }

  /** @param {StepReply} reply */
  drawCall({ title, turned_note, source, total, has_fault, ending, constants }) {
    this.title.replaceChildren(...withCode(title.replace(this.script, (name) => `\`${name}\``)), turned_note ? element("small", "aside", turned_note) : "");
    this.slider.max = String(total + 1);
    this.toEnd.textContent = has_fault ? say("debug-to-fault") : say("debug-to-return");
    this.ending.replaceChildren(fragment(ending));
    this.constants.replaceChildren(this.constants.children[0], variablesView(constants, null));
    this.constants.hidden = constants.length === 0;
    this.source.setText(source);
    this.drawBreakpoints();
    this.shadeBy(this.games);
  }

  /** @param {StepReply} reply */
  drawStep(reply) {
    const { step, total, heading, operations, remark, printed, tried } = reply;
    this.heading.textContent = heading;
    this.count.textContent = say("debug-operations", { count: operations });
    if (!this.waiting?.length) this.slider.value = String(step);
    this.remarks.replaceChildren(remark ? remarkView(remark) : "");
    this.ending.hidden = step <= total;
    const output = Object.assign(element("pre", "", ...withStones(printed)), { tabIndex: 0 });
    this.printed.replaceChildren(this.printed.children[0], output);
    this.printed.hidden = !printed;
    output.scrollTop = output.scrollHeight;
    this.drawSelected(reply);
    if (tried) this.tried.append(printedView(tried.printed), tried.value ? valueView(tried.value, "") : faultView(tried.fault ?? ""));
  }

  /** @param {StepReply} reply */
  drawSelected(reply) {
    const { selected } = this;
    const { calls, step, total, has_fault } = reply;
    redraw(this.calls, ...callsView(calls, selected, (index) => {
      this.selected = index;
      this.drawSelected(reply);
    }));
    const toLastChange = (/** @type {string} */ name) => this.move({ last_change: name });
    redraw(this.variables, variablesView(calls[selected]?.variables ?? [], selected === 0 ? toLastChange : null));
    this.source.markLines(calls[selected]?.line, calls.map((it) => it.line), has_fault && step > total);
    this.tried.replaceChildren();
    this.shareTrace();
  }

  shareTrace() {
    if (!this.reply) return;
    const { source: text, calls, step, total, has_fault, profile } = this.reply;
    showTrace({ script: this.script, text, line: calls[this.selected]?.line ?? null, isAtFault: has_fault && step > total, profile: this.games?.profile ?? profile });
  }

  /** @param {number} line */
  toggleBreakpoint(line) {
    const others = this.stops.filter((it) => it.line !== line);
    this.stops = others.length < this.stops.length ? others : [...others, { line, condition: null }];
    this.keepBreakpoints();
    this.drawBreakpoints();
  }

  keepBreakpoints() {
    if (this.reply) this.shared.set(this.script, this.reply.source, this.stops);
  }

  drawBreakpoints() {
    this.stops = this.shared.get(this.script).breakpoints;
    this.source.markBreakpoints(this.stops);
    this.breakpoints.replaceChildren(...breakpointsView(this.stops, () => this.keepBreakpoints(), (line) => this.toggleBreakpoint(line)));
  }

  profileGames() {
    this.profiling.start(async (request) => this.shadeBy(await request("debug-profile", { script: this.script })));
  }

  /** @param {GamesProfile | null} games */
  shadeBy(games) {
    const profile = games?.profile ?? this.reply?.profile;
    this.games = games;
    if (!profile) return;
    this.shadings.forEach((it, index) => (it.ariaPressed = String(index === Number(Boolean(games)))));
    this.shadings[1].hidden = !isOffered(this.script);
    this.source.shade(profile);
    this.shareTrace();
    const costliest = games?.costliest ? debugLink(this.script, recordedCall(games.costliest), say("debug-open-costliest")) : "";
    this.costs.replaceChildren(games?.costliest_note ? remarkView(games.costliest_note) : "", costliest,
      functionsTable(profile, (line) => this.source.reveal(line)), games?.fault ? fragment(games.fault) : "");
  }
}

/** @type {import("../router.js").View} */
export const debug = {
  name: "debug",
  title: () => say("debug-tab"),
  mount(root, signal) {
    const view = new Debugger(root, signal);
    return (place) => view.show(place);
  },
};

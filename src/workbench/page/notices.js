// What is said above every view: that the program has gone, that work is not being kept, or that a save does not load or play.

import { checked } from "./checks.js";
import { news } from "./scripts.js";
import { ask } from "./transport.js";
import { element, fragment, phrase, progressView, withCode } from "./widgets.js";
import { say, sentenceGap } from "./words.js";

/** @type {Map<string, HTMLElement>} By what each says, so that one that stays keeps its state. */
let shown = new Map();

/** @type {(summary: HTMLElement, html: string) => HTMLElement} */
function loadErrorNotice(summary, html) {
  const notice = Object.assign(element("details", "notice load-error", element("summary", "", summary), fragment(html)), { open: true });
  notice.setAttribute("role", "alert");
  return notice;
}

/** @param {import("./replies.js").ScriptNews} script */
function warningsNotice({ name, warnings }) {
  const summary = element("summary", "", phrase("warnings", { script: name, count: warnings.length }));
  return element("details", "notice warnings", summary, fragment(warnings.join("")));
}

/** @type {(script: string, fault: string) => HTMLElement} */
function faultNotice(script, fault) {
  return element("details", "notice faulty", element("summary", "", phrase("makes-a-fault", { script })), fragment(fault));
}

/** @param {string} warning */
function storeNotice(warning) {
  return Object.assign(element("div", "notice not-kept", ...withCode(warning)), { role: "alert" });
}

function goneNotice() {
  const notice = element("div", "notice gone", element("strong", "", say("gone")), sentenceGap(), phrase("gone-advice"));
  notice.setAttribute("role", "alert");
  return notice;
}

function loadingNotice() {
  const { root, update } = progressView(() => ask("stop-loading"));
  update({ activity: say("loading"), share: null });
  root.classList.add("loading");
  return root;
}

/** @typedef {[key: string, make: () => HTMLElement]} Notice The key changes whenever what it says does. */

/** @param {boolean} isGone Gives those about the program, its store and the rules. */
export function programNotices(isGone) {
  /** @type {Notice[]} */
  const wanted = [];
  if (isGone) wanted.push([say("gone"), goneNotice]);
  else if (news.loading) wanted.push([say("loading"), loadingNotice]);
  for (const warning of news.store.warnings) wanted.push([warning, () => storeNotice(warning)]);
  const { name: path, load_error: rulesError } = news.game;
  if (rulesError) wanted.push([rulesError, () => loadErrorNotice(phrase("rules-do-not-load", { path }), rulesError)]);
  return wanted;
}

export function scriptNotices() {
  /** @type {Notice[]} */
  const wanted = [];
  // A script cannot be judged under rules that do not load.
  for (const script of news.game.load_error ? [] : news.scripts) {
    const { name, version, load_error } = script;
    const fault = checked(script)?.fault;
    if (fault) wanted.push([say("title") + fault, () => faultNotice(name, fault)]);
    const key = JSON.stringify([say("title"), script]);
    if (load_error) wanted.push([key, () => loadErrorNotice(phrase(version ? "last-good-plays" : "does-not-load", { script: name }), load_error)]);
    else if (script.warnings.length > 0) wanted.push([key, () => warningsNotice(script)]);
  }
  return wanted;
}

/** @type {(root: HTMLElement, wanted: Notice[]) => void} */
export function drawNotices(root, wanted) {
  const before = shown;
  shown = new Map(wanted.map(([key, make]) => [key, before.get(key) ?? make()]));
  for (const [key, notice] of before) if (!shown.has(key)) notice.remove();
  for (const [key, notice] of shown) if (!before.has(key)) root.append(notice);
}

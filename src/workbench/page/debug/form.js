// Chooses a script, and what to ask it.

import { usualWidth, widths } from "../board/line.js";
import { go } from "../router.js";
import { isJump, news, onFiles, onNewVersion, refreshFiles, scriptsOf } from "../scripts.js";
import { element, field, needsScript, select } from "../widgets.js";
import { say } from "../words.js";

/** @typedef {"position" | "history" | "secret" | "code"} Question */

/** @param {AbortSignal} signal */
export function callForm(signal) {
  const text = Object.assign(element("input", ""), { type: "text", autocomplete: "off", spellcheck: false });
  const scripts = select([], () => offerQuestions());
  const questions = select([], () => offerText());
  const form = element("form", "toolbar call-form", field(say("score-script"), scripts), field(say("debug-ask-about"), questions), text,
    element("button", "button primary", say("debug-begin")));
  const missing = needsScript();

  function offerText() {
    const question = /** @type {Question} */ (questions.value);
    const usual = { position: news.game.starts[widths().indexOf(usualWidth())] ?? "", history: "none", secret: "", code: "" }[question];
    Object.assign(text, { value: usual, hidden: question === "secret", required: question !== "secret", ariaLabel: say(`debug-${question}`) });
  }

  function offerQuestions() {
    const playsNumeron = scriptsOf("numeron").includes(scripts.value);
    const asksBoards = !playsNumeron || scriptsOf("board").includes(scripts.value);
    const offered = [...(asksBoards ? ["position"] : []), ...(playsNumeron ? ["history", "secret"] : []), "code"];
    if (offered.join() === [...questions.options].map((it) => it.value).join()) return;
    questions.replaceChildren(...offered.map((it) => new Option(say(`debug-${it}`), it)));
    offerText();
  }

  /** @param {string | null} wanted */
  function choose(wanted) {
    const loaded = news.scripts.map((it) => it.name);
    const names = [...new Set([...scriptsOf("board"), ...scriptsOf("numeron"), ...loaded, ...(isJump() ? [] : [news.game.name])])];
    scripts.replaceChildren(...names.map((it) => new Option(it, it)));
    scripts.value = names.find((it) => it === wanted) ?? loaded.at(-1) ?? names[0] ?? "";
    [form.hidden, missing.hidden] = [names.length === 0, names.length > 0];
    offerQuestions();
  }

  form.addEventListener("submit", (event) => {
    event.preventDefault();
    const typed = text.value.trim();
    const calls = { position: { start: typed, first: "black" }, history: { history: typed }, secret: { secret: 1 }, code: { code: typed } };
    go("debug", { script: scripts.value, ...calls[/** @type {Question} */ (questions.value)] });
    if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  });
  [onFiles, onNewVersion].forEach((on) => on(() => choose(scripts.value), signal));
  refreshFiles();
  return { root: element("div", "", form, missing), choose };
}

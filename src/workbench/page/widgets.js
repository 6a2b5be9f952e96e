// The parts that views are made of. Strings always stay text.

import { drawStonesIn, element, withStones } from "../../report/html/modules/stones.js";
import { linkTo } from "./router.js";
import { news, onFiles, onNewVersion, refreshFiles, scriptsOf } from "./scripts.js";
import { Failure } from "./failure.js";
import { hello, piecesOf, say, sentenceGap } from "./words.js";

export { element };

/**
 * A message with its names and code marked as such, and its stones drawn.
 * @param {string} code A message's name in the catalogues, without `web-`.
 * @param {import("./words.js").Slots} [slots]
 */
export function phrase(code, slots = {}) {
  return element("span", "", ...piecesOf(code, slots).flatMap(({ text, isCode }) => (isCode ? element("code", "", text) : withStones(text))));
}

/**
 * @param {Node | string} text
 * @param {() => void} act
 * @param {string} [className] `primary` or `quiet`, if not plain.
 */
export function button(text, act, className = "") {
  const made = Object.assign(element("button", `button ${className}`, text), { type: "button" });
  made.addEventListener("click", () => act());
  return made;
}

/**
 * @param {string} text
 * @param {string} href From `linkTo`.
 * @param {string} [className]
 */
export function link(text, href, className = "") {
  return Object.assign(element("a", className, text), { href });
}

/**
 * @param {Node | string} title
 * @param {(Node | string)[]} content
 */
export function card(title, ...content) {
  return element("section", "card", element("h2", "", title), ...content);
}

/**
 * @param {string} label
 * @param {HTMLElement} control
 */
export function field(label, control) {
  return element("label", "field", element("span", "", label), control);
}

/**
 * A list to choose from. Arrow keys change its choice only if it was reached by keyboard: after a
 * click they belong to the view again, where a changed choice would restart the game.
 * @param {[value: string, text: string][]} options
 * @param {(value: string) => void} onChoice
 */
export function select(options, onChoice) {
  const made = element("select", "", ...options.map(([value, text]) => new Option(text, value)));
  let [wasClicked, isKeyDown] = [false, false];
  made.addEventListener("pointerdown", () => (wasClicked = true));
  made.addEventListener("blur", () => (wasClicked = isKeyDown = false));
  made.addEventListener("keyup", () => (isKeyDown = false));
  made.addEventListener("keydown", (event) => {
    isKeyDown = true;
    // An open list takes its keys itself, so this one was closed with no new choice.
    if (!wasClicked || !event.key.startsWith("Arrow") || event.altKey) return;
    event.preventDefault();
    made.blur();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key: event.key, code: event.code, bubbles: true }));
  });
  made.addEventListener("change", () => {
    if (!isKeyDown) made.blur();
    onChoice(made.value);
  });
  return made;
}

/**
 * A list of a game's built-in opponents and the folder's scripts of that game. Show a choice with `choose`.
 * @param {import("./replies.js").Family} game
 * @param {(name: string) => void} onChoice
 * @param {AbortSignal} signal
 */
export function playerSelect(game, onChoice, signal) {
  const list = select([], onChoice);
  /** @param {string} chosen */
  const choose = (chosen) => {
    const scripts = scriptsOf(game);
    const builtIn = game === "board" ? news.game.opponents : hello.numeron_opponents;
    const others = [...builtIn, ...scripts, ""].includes(chosen) ? scripts : [chosen, ...scripts];
    /** @type {(label: string, names: string[]) => HTMLElement[]} */
    const group = (label, names) => (names.length === 0 ? []
      : [Object.assign(element("optgroup", "", ...names.map((it) => new Option(it, it))), { label })]);
    list.replaceChildren(...group(say("built-in"), builtIn), ...group(say("scripts"), others));
    list.value = chosen;
  };
  onFiles(() => choose(list.value), signal);
  onNewVersion(() => choose(list.value), signal);
  refreshFiles();
  return { list, choose };
}

/** @param {string} text What stands between backquotes in it is shown as code. Rhai's own string with `${...}` in it keeps them. */
export function withCode(text) {
  const isTemplate = (/** @type {string} */ code) => code.includes("${") && !code.startsWith("${...");
  return text.split(/`([^`]*)`/).map((part, index) => (index % 2 === 0 ? part : element("code", "", isTemplate(part) ? `\`${part}\`` : part)));
}

/** @param {string} html From the program, whose renderer has escaped all text in it. */
export function fragment(html) {
  const made = Object.assign(element("div", "fragment"), { innerHTML: html });
  made.querySelectorAll("h2, p, pre").forEach(drawStonesIn);
  for (const marker of made.querySelectorAll("div.to-debug")) {
    const place = { script: marker.getAttribute("data-script"), recorded: marker.getAttribute("data-call"), step: "end" };
    marker.replaceWith(link(say("debug-open"), linkTo("debug", place), "button to-debug"));
  }
  requestAnimationFrame(() => {
    for (const source of made.querySelectorAll(".source")) {
      const marked = source.querySelector(".marked");
      if (marked instanceof HTMLElement) source.scrollTop = marked.offsetTop - source.clientHeight / 3;
    }
  });
  return made;
}

/**
 * What to show for a request that failed. A cancelled one shows nothing.
 * @param {unknown} error
 */
export function failureView(error) {
  if (error instanceof Failure) return error.html ? fragment(error.html) : element("p", "bad", ...withCode(error.message));
  if (error instanceof DOMException && error.name === "AbortError") return element("span", "");
  throw error;
}

/**
 * A progress bar with a button to cancel. It fades in only if the job lasts.
 * @param {() => void} cancel
 */
export function progressView(cancel) {
  const [words, bar] = [element("span", "", say("working")), element("progress", "")];
  const root = element("div", "progress", words, bar, button(say("cancel"), cancel, "quiet"));
  /** @param {import("./replies.js").Progress} progress */
  const update = ({ activity, share }) => {
    words.textContent = activity;
    if (share === null) bar.removeAttribute("value");
    else bar.value = share;
  };
  return { root, update };
}

/** What a view shows in the place of something that needs a loaded script. */
export function needsScript() {
  return element("p", "aside", say("needs-script"), sentenceGap(), link(say("choose-script"), linkTo("scripts")));
}

/** @param {Node | string} text Shown for a moment. */
export function toast(text) {
  const note = element("p", "", text);
  note.addEventListener("animationend", () => note.remove());
  document.getElementById("toast")?.replaceChildren(note);
}

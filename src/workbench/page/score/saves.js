// The graph of all saves, and any earlier version's text.

import { news } from "../scripts.js";
import { jobSlot, keyed, redraw } from "../job.js";
import { button, card, element, link, phrase } from "../widgets.js";
import { say } from "../words.js";
import { changeView } from "./table.js";

/** @import { VersionRow as Version } from "../replies.js" */

const GRAPH = { width: 340, height: 140, left: 32, right: 12, top: 14, bottom: 10 };

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {(Node | string)[]} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, String(value));
  made.append(...children);
  return made;
}

/**
 * @param {(Version & { score: number })[]} saves
 * @param {(number: number) => string} linkToSave
 * @param {number} chosen
 */
function graph(saves, linkToSave, chosen) {
  const { width, height, left, right, top, bottom } = GRAPH;
  const most = Math.max(...saves.map((it) => Math.max(it.max_score ?? 0, it.score))) || 1;
  const x = (/** @type {number} */ index) => left + (width - left - right) * (index + 0.5) / saves.length;
  const y = (/** @type {number} */ score) => height - bottom - (height - top - bottom) * score / most;
  const rules = [0, most / 2, most].flatMap((score) => [
    shape("line", { x1: left, x2: width - right, y1: y(score), y2: y(score) }), shape("text", { x: left - 6, y: y(score) + 4 }, String(Number(score.toPrecision(3))))]);
  const dots = saves.map(({ number, score, is_best }, index) => shape("a", { href: linkToSave(number), tabindex: -1 },
    shape("title", {}, `${say("score-version", { number })}: ${score.toFixed(2)}`),
    shape("circle", { cx: x(index), cy: y(score), r: number === chosen ? 6 : 4, class: number === chosen ? "chosen" : "" }),
    is_best ? shape("text", { x: x(index), y: y(score) + (score > 0.9 * most ? 19 : -9), class: "star" }, "★") : ""));
  return shape("svg", { viewBox: `0 0 ${width} ${height}`, class: "saves-graph", role: "img", "aria-label": say("score-saves-graph") },
    ...rules, shape("polyline", { points: saves.map((it, index) => `${x(index)},${y(it.score)}`).join(" ") }), ...dots);
}

/**
 * @param {AbortSignal} life
 * @param {(number: number | null) => string} linkToSave
 * @param {HTMLElement} status Of the scoring of earlier versions.
 */
export function savesPanel(life, linkToSave, status) {
  const [reading, writing] = [jobSlot(life), jobSlot(life)];
  const [chart, list, text] = [element("div", ""), element("div", "saves"), element("div", "")];
  const [title, footnote] = [element("span", ""), element("p", "aside", phrase("score-saves-note"))];
  const root = card(title, chart, list, status, footnote);
  const version = element("section", "card version", text, reading.status, writing.status);
  let shown = 0;

  /** @param {number} number */
  const showText = (number) => reading.start(async (request) => {
    const save = await request("version", { number, write: false });
    const note = Object.assign(element("p", "good"), { role: "status" });
    const write = () => writing.start(async (ask) => {
      note.replaceChildren("✓ ", phrase("score-wrote", { path: (await ask("version", { number, write: true })).written ?? "" }));
    });
    const lines = save.text.trimEnd().split("\n").map((line, index) => element("div", "line", element("b", "", String(index + 1)), element("code", "", line)));
    text.replaceChildren(
      element("div", "heading", element("h2", "", `${say("score-version", { number })} · `, element("code", "", save.script)),
        button(say("score-write-out"), write), link(say("score-close"), linkToSave(null), "button quiet")),
      note, Object.assign(element("div", "source", ...lines), { tabIndex: 0 }));
    version.scrollIntoView({ block: "nearest" });
  });

  /**
   * @param {string} script
   * @param {Version[]} saves
   * @param {number} chosen 0 for none.
   */
  function show(script, saves, chosen) {
    const scored = saves.flatMap((it) => (it.score === null ? [] : { ...it, score: it.score }));
    root.hidden = saves.length === 0;
    title.replaceChildren(phrase("score-saves", { script }));
    footnote.hidden = news.store.warnings.length > 0;
    chart.replaceChildren(scored.length > 0 ? graph(scored, linkToSave, chosen) : "");
    redraw(list, ...saves.toReversed().map(({ number, score, change, is_best }) => {
      const row = Object.assign(link("", linkToSave(number)), { ariaCurrent: number === chosen ? "true" : null });
      row.append(element("span", "", say("score-version", { number }), is_best ? element("span", "tag good", `★ ${say("score-best")}`) : ""),
        element("span", "", changeView(change ?? 0, 2)), element("strong", "", score?.toFixed(2) ?? "–"));
      return keyed(String(number), row);
    }));
    version.hidden = chosen === 0;
    if (chosen === shown) return;
    shown = chosen;
    text.replaceChildren();
    if (chosen > 0) showText(chosen);
  }
  return { root, version, show };
}

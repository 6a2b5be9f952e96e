// The score table: the board game's opponents against its seats, and then any other tests.

import { keyed } from "../job.js";
import { news } from "../scripts.js";
import { element, link, withCode } from "../widgets.js";
import { hello, say } from "../words.js";
import { isCutShort } from "./scorer.js";

/** @import { Card, CardTest as Test, LastSave } from "../replies.js" */
/** @typedef {LastSave["results_before"]} Results */

/** More would not fit a narrow window. */
const WIDTHS_IN_A_TABLE = 2;

/**
 * An arrow and a signed figure, or nothing if it rounds to none.
 * @param {number} change
 * @param {number} places
 * @param {boolean} [isLessBetter]
 */
export function changeView(change, places, isLessBetter = false) {
  const size = Math.abs(change).toFixed(places);
  if (Number(size) === 0) return "";
  const isBetter = change < 0 === isLessBetter;
  return element("span", `change ${isBetter ? "good" : "bad"}`, `${isBetter ? "▲" : "▼"} ${change > 0 ? "+" : "−"}${size}`);
}

/**
 * A title is plain text, since spreadsheets show it too. Here the names in it are shown as code: a file, an opponent,
 * or a function in Japanese brackets.
 * @param {string} title
 */
export function titleView(title) {
  const names = new RegExp(`\`[^\`]*\`|[\\w./-]+\\.rhai|(?<=（)\\w+(?=）)|\\b(?:${[...news.game.opponents, ...hello.numeron_opponents].join("|")})\\b`, "g");
  return element("span", "", ...withCode(title.replace(names, (name) => (name.startsWith("`") ? name : `\`${name}\``))));
}

/**
 * @param {Test} test
 * @param {Results} before
 * @param {string} href
 * @param {boolean} isChosen
 */
function resultView({ name, title, points, counts_guesses, outcome }, before, href, isChosen) {
  if (!outcome) return element("div", "result waiting", element("strong", "", isCutShort ? "–" : "…"));
  const earlier = before?.find(([it]) => it === name)?.[1] ?? null;
  const change = earlier === null || outcome.result === null ? ""
    : counts_guesses ? changeView(outcome.result - earlier, 3, true) : changeView(100 * (outcome.result - earlier), 1);
  const earned = element("i", "");
  earned.style.width = `${points > 0 ? 100 * outcome.score / points : 0}%`;
  const made = Object.assign(link("", href, "result"), { title: title.replaceAll("`", ""), ariaCurrent: isChosen ? "true" : null });
  made.append(element("strong", "", outcome.sampled ? say("score-about", { result: outcome.shown }) : outcome.shown), change,
    outcome.verdict ? element("small", "bad", `✗ ${outcome.verdict}`) : "",
    element("small", "aside points", `${outcome.score.toFixed(2)} / ${points}`), element("span", "meter", earned));
  return keyed(name, made);
}

/**
 * @param {Card} card
 * @param {Results} before The last save's.
 * @param {(test: string) => string} linkToTest
 * @param {string | null} chosen
 */
export function scoreTables(card, before, linkToTest, chosen) {
  /** @param {Test | undefined} test */
  const cell = (test) => element("td", "", test ? resultView(test, before, linkToTest(test.name), test.name === chosen) : "");
  const usual = card.tests.filter((it) => !it.other_game && !it.seat?.start);
  /** @type {(opponent: string | null, width?: number, seat?: string) => Test | undefined} */
  const testAt = (opponent, width, seat) => usual.find((it) => it.opponent === opponent && it.seat?.width === width && it.seat?.seat === seat);
  const inGrid = usual.filter((it) => !it.script && it.opponent && it.seat && it === testAt(it.opponent, it.seat.width, it.seat.seat));
  const others = card.tests.filter((it) => !inGrid.includes(it));
  const widths = [...new Set(inGrid.map((it) => it.seat?.width ?? 0))].sort((a, b) => a - b);
  /** @type {(text: Node | string, scope: string, colSpan?: number) => HTMLElement} */
  const heading = (text, scope, colSpan = 1) => Object.assign(element("th", "", text), { scope, colSpan });
  /** @type {(shown: number[], caption: string) => HTMLElement} */
  const grid = (shown, caption) => {
    const seats = shown.flatMap((width) => ["first", "second"].map((seat) => ({ width, seat })));
    return element("table", "scores", caption && element("caption", "", caption),
      element("thead", "",
        element("tr", "", element("td", ""), ...shown.map((width) => heading(say("score-width", { width }), "colgroup", 2))),
        element("tr", "", heading(say("score-opponent"), "col"), ...seats.map((it) => heading(say(`score-${it.seat}`), "col")))),
      element("tbody", "", ...[...new Set(inGrid.map((it) => it.opponent))].map((opponent) =>
        element("tr", "", heading(element("code", "", opponent ?? ""), "row"), ...seats.map((it) => cell(testAt(opponent, it.width, it.seat)))))));
  };
  const grids = widths.flatMap((_, index) => (index % WIDTHS_IN_A_TABLE > 0 ? []
    : grid(widths.slice(index, index + WIDTHS_IN_A_TABLE), index === 0 ? say("score-wins-caption", { game: news.game.title }) : "")));
  const list = element("table", "scores list", element("caption", "", say("score-other-caption")),
    element("thead", "", element("tr", "", heading(say("score-test"), "col"), heading(say("score-result"), "col"))),
    element("tbody", "", ...others.map((it) => element("tr", "", heading(titleView(it.title), "row"), cell(it)))));
  return [...grids, others.length > 0 ? list : ""];
}

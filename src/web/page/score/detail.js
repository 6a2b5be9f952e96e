// What a cell of the score table leads to: a lost game, and the costliest positions.

import { analysisLink } from "../board/line.js";
import { linkTo } from "../router.js";
import { news, scriptFor } from "../scripts.js";
import { onKeptChange } from "../store.js";
import { jobSlot, redraw } from "../study/job.js";
import { comparisonView, keepButtons, keptOf } from "../study/position.js";
import { element, fragment, link, withCode } from "../widgets.js";
import { percent, say } from "../words.js";
import { isCutShort } from "./scorer.js";
import { titleView } from "./table.js";

/** @typedef {{ best_possible: number | null, costliest: import("../study/position.js").CostlyPosition[] }} Mistakes */

/**
 * @param {import("./scorer.js").GameRecord} record
 * @param {number | null} turn Counted from 1. Without one, the game opens at its end.
 */
function linkToGame({ a, b, start, first, moves }, turn) {
  return analysisLink({ start, first: first === "a" ? "black" : "white", moves }, { black: a, white: b, opponent: b, at: turn ? turn - 1 : undefined });
}

/**
 * @param {Mistakes} mistakes
 * @param {string} opponent
 * @param {string} script
 * @param {boolean} hasFaults
 */
function mistakesView({ best_possible, costliest }, opponent, script, hasFaults) {
  const tiles = costliest.map((it) => element("article", "tile", ...comparisonView(it, { sound: false, script, opponent }),
    element("p", "aside", say("score-cost", { reached: percent(it.reached), lost: percent(it.games_lost) })),
    element("div", "toolbar small", ...keepButtons(keptOf(it, opponent, script)))));
  return [best_possible === null ? "" : element("p", "aside", say("score-best-possible", { share: percent(best_possible) })),
    ...(tiles.length > 0 ? [element("h3", "", say("score-costliest")), element("div", "tiles", ...tiles)] : [hasFaults ? "" : element("p", "", say("score-no-mistakes"))])];
}

/**
 * @param {import("./scorer.js").Test} test
 * @param {import("./scorer.js").Outcome} outcome
 * @param {string} script
 */
function leads({ game, opponent, is_step }, { lost, result }, script) {
  if (is_step) return [];
  if (game === "numeron") return [link(say("score-open-secrets"), linkTo("numeron", { part: "sweep", player: script }), "button primary")];
  if (!lost) return result === 1 ? [element("p", "good", `✓ ${say("score-never-loses")}`)] : [];
  return [link(say("score-lost-game"), linkToGame(lost, null), "button primary lost-game"),
    opponent ? link(say("score-practise"), linkTo("practice", { script: script === scriptFor("jump")?.name && !news.assignment.is_exercise ? null : script, opponent }), "button") : ""];
}

/** @param {AbortSignal} life */
export function testDetail(life) {
  const [job, summary, positions] = [jobSlot(life), element("div", ""), element("div", "")];
  const root = element("section", "card detail", summary, job.status, positions);
  let [shown, drawPositions] = ["", () => {}];
  onKeptChange(() => drawPositions(), life);

  /**
   * @param {import("../transport.js").Script | undefined} script
   * @param {import("./scorer.js").Test | undefined} test
   */
  function show(script, test) {
    root.hidden = !script || !test;
    const wanted = JSON.stringify([script?.name, script?.version, test?.name, Boolean(test?.outcome), isCutShort]);
    if (wanted === shown) return;
    [shown, drawPositions] = [wanted, () => {}];
    job.stop();
    positions.replaceChildren();
    if (!script || !test) return;
    const { outcome, opponent, seat } = test;
    const [heading, player] = [element("h2", "", titleView(test.title)), test.script ?? script.name];
    if (!outcome) return summary.replaceChildren(heading, element("p", "aside", isCutShort ? say("score-not-scored") : say("working")));
    summary.replaceChildren(heading, element("p", "", ...withCode(outcome.summary)),
      outcome.difference ? element("pre", "", outcome.difference) : "", outcome.fault ? fragment(outcome.fault) : "",
      element("div", "toolbar", ...leads(test, outcome, player)));
    if (opponent && seat && outcome.lost) job.start(async (request) => {
      const mistakes = await request("mistakes", { player, opponent, ...seat });
      if (mistakes.lost_game) summary.querySelector(".lost-game")?.setAttribute("href", linkToGame(mistakes.lost_game, mistakes.losing_turn));
      drawPositions = () => redraw(positions, ...mistakesView(mistakes, opponent, player, outcome.fault !== null));
      drawPositions();
    });
  }
  return { root, show };
}

// What a cell of the score table leads to: a lost game, and the costliest positions.

import { withStones } from "../../../report/html/modules/stones.js";
import { analysisLink } from "../board/line.js";
import { noAnalysisView, solve } from "../board/solving.js";
import { debugLink, recordedCall } from "../debug/place.js";
import { linkTo } from "../router.js";
import { news, scriptFor } from "../scripts.js";
import { onKeptChange } from "../store.js";
import { jobSlot, redraw } from "../job.js";
import { comparisonView, keepButtons, keptOf } from "../position.js";
import { element, fragment, link, phrase, withCode } from "../widgets.js";
import { percent, say } from "../words.js";
import { isCutShort } from "./scorer.js";
import { titleView } from "./table.js";

/** @import { CardTest, MistakesAnswer, PlayedGame, ScriptNews, TestOutcome } from "../replies.js" */

/**
 * @param {PlayedGame} game
 * @param {number | null} turn Counted from 1. Without one, the game opens at its end.
 */
function linkToGame({ line, ...players }, turn) {
  return analysisLink(line, { ...players, opponent: players.white, at: turn ? turn - 1 : undefined });
}

/**
 * @param {MistakesAnswer} mistakes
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
 * @param {CardTest} test
 * @param {TestOutcome} outcome
 * @param {string} script
 */
function linksOf({ game, other_game, opponent, is_step }, { lost, result }, script) {
  if (is_step) return [];
  if (game === "numeron") return [link(say("score-open-secrets"), linkTo("numeron", { part: "sweep", player: script }), "button primary")];
  if (other_game) return [element("p", "aside", phrase("score-other-game", { path: other_game }))];
  if (!lost) return result === 1 ? [element("p", "good", `✓ ${say("score-never-loses")}`)] : [];
  return [link(say("score-lost-game"), linkToGame(lost, null), "button primary lost-game"),
    opponent ? link(say("score-practise"), linkTo("practice", { script: script === scriptFor("board")?.name && !news.assignment.is_exercise ? null : script, opponent }), "button") : ""];
}

/** @param {AbortSignal} life */
export function testDetail(life) {
  const [job, summary, positions] = [jobSlot(life), element("div", ""), element("div", "")];
  const root = element("section", "card detail", summary, job.status, positions);
  let [shown, drawPositions] = ["", () => {}];
  onKeptChange(() => drawPositions(), life);

  /**
   * @param {ScriptNews | undefined} script
   * @param {CardTest | undefined} test
   */
  function show(script, test) {
    root.hidden = !script || !test;
    const wanted = JSON.stringify([script?.name, script?.version, news.game.version, test?.name, Boolean(test?.outcome), isCutShort]);
    if (wanted === shown) return;
    [shown, drawPositions] = [wanted, () => {}];
    job.stop();
    positions.replaceChildren();
    if (!script || !test) return;
    const { outcome, opponent, seat } = test;
    const [heading, player] = [element("h2", "", titleView(test.title)), test.script ?? script.name];
    if (!outcome) return summary.replaceChildren(heading, element("p", "aside", isCutShort ? say("score-not-scored") : say("working")));
    const toCall = outcome.call && !test.other_game ? debugLink(player, { ...recordedCall(outcome.call), step: outcome.fault ? "end" : null }) : "";
    summary.replaceChildren(heading, element("p", "", ...withCode(outcome.summary)),
      outcome.difference ? element("pre", "", ...withStones(outcome.difference)) : "", outcome.fault ? fragment(outcome.fault) : "",
      element("div", "toolbar", ...linksOf(test, outcome, player), toCall));
    if (opponent && seat && outcome.lost && !test.other_game) job.start(async (request) => {
      const { whyNot } = await solve(request, { start: seat.start, width: seat.width, first: seat.seat === "first" ? "black" : "white", moves: [] });
      if (whyNot) return positions.replaceChildren(noAnalysisView(whyNot));
      const mistakes = await request("mistakes", { player, opponent, ...seat });
      if (mistakes.lost_game) summary.querySelector(".lost-game")?.setAttribute("href", linkToGame(mistakes.lost_game, mistakes.losing_turn));
      drawPositions = () => redraw(positions, ...mistakesView(mistakes, opponent, player, outcome.fault !== null));
      drawPositions();
    });
  }
  return { root, show };
}

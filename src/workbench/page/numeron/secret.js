// A player's game against any one secret, with what each guess costs.

import { debugColumn, debugLink, guessCall } from "../debug/place.js";
import { faultView, jobSlot, printedView } from "../job.js";
import { element, phrase } from "../widgets.js";
import { say } from "../words.js";
import { codeForm, codeView, turnsTable } from "./pieces.js";

/** @import { GuessReview, SecretAnswer } from "../replies.js" */

/** @param {GuessReview} guess */
function costView({ cost, ignores_answer }) {
  const figure = cost > 0 ? element("span", "bad", `+${cost.toFixed(3)}`) : element("span", "good", "✓ 0");
  return element("span", "", figure, ignores_answer ? element("small", "aside", say("numeron-ruled-out", { number: ignores_answer })) : "");
}

/**
 * @param {SecretAnswer} game
 * @param {string} player
 */
function gameView({ secret, turns, solved, fault, printed, costs, chance }, player) {
  const told = solved ? [phrase("numeron-solved-in", { player, secret, number: turns.length })] : ["✗ ", phrase("numeron-never-solved", { player, secret })];
  const table = turnsTable(turns, [
    [say("numeron-cost"), costs?.map(costView) ?? turns.map(() => "…")],
    [say("numeron-best"), costs?.map(({ cost, best }) => (cost > 0 && best ? codeView(best) : "")) ?? []],
    ...debugColumn(player, turns.length, (index) => guessCall(turns.slice(0, index), [chance])),
  ]);
  const failure = fault ? [faultView(fault), debugLink(player, { ...guessCall(turns, [chance]), step: "end" })] : [];
  return [element("p", solved ? "task" : "task bad", ...told), table, ...failure, printedView(printed), element("p", "aside", say("numeron-cost-note"))];
}

/** @type {import("./view.js").Part} */
export function oneSecret(root, signal) {
  const [job, intro, body] = [jobSlot(signal), element("p", "aside"), element("div", "")];
  /** @type {import("./view.js").PartState} */
  let current;
  const { form, input } = codeForm(say("numeron-secret-label"), say("numeron-play"), (typed) => current.move({ secret: typed }));
  root.append(element("section", "card one-secret", intro, form, body, job.status));
  return (latest) => {
    current = latest;
    const params = { player: current.player, secret: (input.value = current.place.get("secret") ?? "") };
    intro.replaceChildren(phrase("numeron-secret-intro", { player: current.player }));
    body.replaceChildren();
    job.stop();
    if (params.secret) job.start(async (request) => {
      for (const with_costs of [false, true]) body.replaceChildren(...gameView(await request("secret", { ...params, with_costs }), params.player));
    });
  };
}

// Under the editor: what the script does now. That is its move in the analysis board's position, or its guesses at a secret.

import { endsOf, moveOf, movesIn, route, turnsOf } from "../../workbench/page/board/line.js";
import { BranchedGame } from "../../workbench/page/board/sidelines.js";
import { jobSlot, keyed, redraw } from "../../workbench/page/job.js";
import { codeView } from "../../workbench/page/numeron/pieces.js";
import { boardView } from "../../workbench/page/position.js";
import { linkTo } from "../../workbench/page/router.js";
import { news, scriptFor } from "../../workbench/page/scripts.js";
import { button, element, link, phrase } from "../../workbench/page/widgets.js";
import { hello, say } from "../../workbench/page/words.js";
import { onShownFile, shownPath } from "./code-pane.js";
import { showLink } from "./storage/links.js";

/** @import { Request } from "../../workbench/page/job.js" */

const SAMPLE_SECRET = "5831";
const MOST_GUESSES = 8;

/** @param {string} view Gives where the reader last was in it. */
const placeIn = (view) => new URLSearchParams(linkTo(view).split("?")[1]);

/** @type {(request: Request, script: string) => Promise<HTMLElement[]>} */
async function moveView(request, script) {
  const place = placeIn("analysis");
  const { line } = new BranchedGame(place);
  const turns = await turnsOf(request, line);
  const wanted = Number(place.get("at") ?? Infinity) || 0;
  const at = Math.max(0, turns.findLastIndex((it, index) => index <= wanted && it.moves.length > 0));
  const reply = await moveOf(request, script, { ...line, moves: movesIn(turns.slice(0, at)) }, Number(place.get("seed") ?? 1));
  const told = reply.route ? element("p", "", phrase("page-plays", { script, route: route(reply.route) })) : element("p", "bad", "✗ ", phrase("page-faults", { script }));
  const share = button(say("page-link"), () => showLink(linkTo("analysis")), "quiet");
  return [boardView({ board: turns[at].board, played: reply.route && endsOf(reply.route), better: [] }),
    element("div", "", told, element("p", "aside", keyed("more", link(say("page-move-advice"), linkTo("analysis"))), keyed("link", share)))];
}

/** @type {(request: Request, player: string, secret: string) => Promise<HTMLElement[]>} */
async function guessesView(request, player, secret) {
  const { turns, solved } = await request("secret", { player, secret, with_costs: false });
  const told = solved ? phrase("numeron-solved-in", { player, secret, number: turns.length }) : phrase("numeron-never-solved", { player, secret });
  const more = keyed("more", link(say("page-secret-advice"), linkTo("numeron", { part: "secret", secret }), "aside"));
  return [element("div", "", element("p", solved ? "" : "bad", solved ? "" : "✗ ", told, " ", more),
    element("p", "guess-row", ...turns.slice(0, MOST_GUESSES).map((it) => codeView(it.guess)), turns.length > MOST_GUESSES ? "…" : ""))];
}

export function movePanel() {
  const [job, body] = [jobSlot(), element("div", "move-body")];
  const root = element("div", "move-panel", body, job.status);
  let asked = "";

  function draw() {
    const script = news.scripts.find((it) => it.name === shownPath) ?? scriptFor("board") ?? scriptFor("numeron");
    const game = script?.version ? script.games[0] : undefined;
    const subject = game === "board" ? linkTo("analysis") : placeIn("numeron").get("secret") ?? SAMPLE_SECRET;
    const question = JSON.stringify([script?.name, script?.version, news.game.version, subject, hello.language]);
    if (question === asked) return;
    asked = question;
    root.hidden = !game;
    if (!script || !game) return job.stop();
    root.ariaBusy = "true";
    job.start(async (request) => {
      redraw(body, ...await (game === "board" ? moveView(request, script.name) : guessesView(request, script.name, subject)));
      root.ariaBusy = "false";
    });
  }
  onShownFile(draw);
  return { root, draw };
}

// The bar at the top: the task's title, the score as it follows the text, and the hand-in.

import { linkTo } from "../../workbench/page/router.js";
import { card, isCutShort, onCard, scriptToScore } from "../../workbench/page/score/scorer.js";
import { changeView } from "../../workbench/page/score/table.js";
import { news } from "../../workbench/page/scripts.js";
import { brandView } from "../../workbench/page/shell.js";
import { button, element, link } from "../../workbench/page/widgets.js";
import { say } from "../../workbench/page/words.js";
import { focusEditor } from "./code-pane.js";
import { handInPaths, taskFailure, titleOfTask } from "./project.js";
import { downloadHandIn } from "./storage/downloading.js";
import { notDownloaded, storageError } from "./storage/workspace.js";

/** @import { Card, CardTest } from "../../workbench/page/replies.js" */

/** @param {CardTest[]} tests */
const pointsOf = (tests) => tests.reduce((sum, it) => sum + (it.outcome?.score ?? 0), 0);

/** @param {CardTest} test */
function segmentView({ points, outcome }) {
  const [segment, earned] = [element("span", outcome ? "" : "waiting"), element("i", "")];
  segment.style.flexGrow = String(points);
  earned.style.width = `${outcome && points > 0 ? 100 * outcome.score / points : 0}%`;
  segment.append(earned);
  return segment;
}

/** While a new version is being scored, the last total stays, and the tests that have ended are compared with their last results. */
function scoreSummary() {
  const root = link("", "", "score-summary");
  /** @type {[Card | null, Card | null]} The last card whose tests had all ended, and the one before it. */
  let [whole, earlier] = [null, null];
  let wasWhole = false;

  function draw() {
    Object.assign(root, { href: linkTo("score"), title: say("score-tab") });
    const [tests, done] = [card?.tests ?? [], card?.tests.filter((it) => it.outcome) ?? []];
    const isWhole = card !== null && done.length === tests.length;
    if (isWhole) [whole, earlier] = [card, wasWhole ? earlier : whole];
    wasWhole = isWhole;
    const before = isWhole ? earlier : whole;
    const isComparable = before && String(before.tests.map((it) => it.name)) === String(tests.map((it) => it.name));
    const change = isComparable ? changeView(pointsOf(done) - pointsOf(before.tests.filter((_, index) => tests[index].outcome)), 2) : "";
    const figure = !card || isCutShort ? "–" : isWhole ? card.score.toFixed(2) : isComparable ? before.score.toFixed(2) : "…";
    const [lead, tail] = card ? say("score-points", { score: "\n", most: card.max_score }).split("\n") : [`${say("score-tab")} `, ""];
    const progress = isWhole || isCutShort || done.length === 0 ? "" : say("page-progress", { done: done.length, planned: tests.length, score: pointsOf(done).toFixed(2) });
    const isOfOlderText = news.scripts.some((it) => it.load_error && it.version && (it === scriptToScore() || tests.some((test) => test.script === it.name)));
    const remark = isOfOlderText ? [element("span", "bad", `✗ ${say("page-older-text")}`)] : [element("span", "so-far", progress), change];
    root.classList.toggle("outdated", !isWhole);
    root.replaceChildren(element("span", "", lead, element("strong", "", figure), tail),
      element("small", "", ...remark), element("span", "segments", ...tests.map(segmentView)));
  }
  onCard(draw);
  return { root, draw };
}

/** @type {(part: HTMLElement, text: string) => void} A click is lost if the text under the pointer is replaced before it ends. */
function setWords(part, text) {
  if (part.textContent !== text) part.textContent = text;
}

export function createBar() {
  const [title, score, state] = [element("p", "task-title"), scoreSummary(), link("", linkTo("scripts", {}), "stored-state")];
  const handIn = button("", downloadHandIn, "primary hand-in");
  /** @type {HTMLElement | null} */
  let tabs = null;
  const toEditor = button("", focusEditor, "skip");
  const toViews = button("", () => /** @type {HTMLElement | null | undefined} */ (tabs?.querySelector("[aria-current]"))?.focus(), "skip");
  return {
    /** @type {(root: HTMLElement, shell: { nav: HTMLElement, languageButton: HTMLElement }) => void} */
    place(root, { nav, languageButton }) {
      tabs = nav;
      root.append(toEditor, toViews, brandView(), title, state, score.root, handIn, languageButton);
    },
    draw() {
      const count = notDownloaded().length;
      state.textContent = storageError ? `✗ ${say("page-not-stored")}` : count > 0 ? say("page-count-not-downloaded", { count }) : "";
      state.classList.toggle("bad", storageError !== null);
      state.hidden = !state.textContent;
      handIn.hidden = handInPaths().length === 0;
      setWords(title, titleOfTask());
      setWords(handIn, say("page-hand-in"));
      setWords(toEditor, say("page-skip-to-editor"));
      setWords(toViews, say("page-skip-to-views"));
      score.root.hidden = taskFailure !== null;
      score.draw();
    },
  };
}

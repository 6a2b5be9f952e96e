// The score: the table as it fills in, the saves, and the pinned positions.

import { go, linkTo } from "../router.js";
import { isJump, news, onNewVersion } from "../scripts.js";
import { redraw } from "../job.js";
import { ask } from "../transport.js";
import { element, field, fragment, needsScript, phrase, select } from "../widgets.js";
import { say, sentenceGap } from "../words.js";
import { testDetail } from "./detail.js";
import { followHistory } from "./history.js";
import { pinsPanel } from "./pins.js";
import { savesPanel } from "./saves.js";
import { card, followScript, isCutShort, onCard, scoring, scriptToScore, scriptsToScore } from "./scorer.js";
import { changeView, scoreTables, titleView } from "./table.js";

/** @import { Card, LastSave } from "../replies.js" */

/** @param {LastSave | null | undefined} lastSave */
function changeRemark(lastSave) {
  const { is_exercise } = news.assignment;
  if (!lastSave) return lastSave === null && !is_exercise ? say("score-first-save") : "";
  if (lastSave.change === null) return "";
  const [{ script }, change] = [lastSave, changeView(lastSave.change, 2)];
  if (typeof change === "string") return phrase("score-unchanged", { script });
  change.replaceChildren(phrase("score-since-last-save", { change: change.textContent ?? "", script }));
  return change;
}

/**
 * A card that was cut short has no total: its points so far would read as the script's score.
 * @param {Card} of
 * @param {LastSave | null | undefined} lastSave
 */
function totalView({ score, max_score, tests }, lastSave) {
  const counts = { done: tests.filter((it) => it.outcome).length, planned: tests.length };
  const isWhole = counts.done === counts.planned;
  const figure = isCutShort ? "–" : counts.done > 0 ? score.toFixed(2) : "…";
  const [lead, tail] = say("score-points", { score: "\n", most: max_score }).split("\n");
  const { name: assignment } = news.assignment;
  return [assignment ? element("p", "aside assignment", phrase("score-assignment", { assignment })) : "",
    element("p", isWhole ? "total" : "total outdated", lead, element("strong", "", figure), tail),
    element("p", "aside remark", isWhole ? changeRemark(lastSave) : isCutShort ? say("score-cut-short", counts) : say("score-so-far", counts))];
}

/** @param {string} html */
function nextStepView(html) {
  const made = fragment(html);
  for (const part of [...made.querySelector("h2")?.childNodes ?? []]) if (part instanceof Text) part.replaceWith(titleView(part.data));
  return made;
}

/** @type {import("../router.js").View} */
export const score = {
  name: "score",
  title: () => say("score-tab"),
  mount(root, signal) {
    let place = new URLSearchParams();
    /** @param {import("../router.js").Place} change */
    const linkWith = (change) => linkTo("score", { ...Object.fromEntries(place), ...change });
    const history = followHistory(signal, draw);
    const [detail, pins, saves] = [testDetail(signal), pinsPanel(signal), savesPanel(signal, (version) => linkWith({ version }), history.status)];
    const [total, tables, chooser] = [element("div", "totals"), element("div", ""), element("div", "")];
    const board = element("section", "card", element("div", "heading summary", total, pins.tally, chooser), tables, scoring.status);
    const nextStep = element("section", "card next-step");
    root.append(nextStep, element("div", "columns", board, saves.root), saves.version, detail.root, pins.root);

    function draw() {
      const [script, chosen] = [scriptToScore(), place.get("test")];
      const [versions, lastSave] = [history.versions(), history.lastSave()];
      // The last step stays until the next is known, so that the table does not jump.
      if (!card || card.next_step || isCutShort) nextStep.replaceChildren(nextStepView(card?.next_step ?? ""));
      nextStep.hidden = !nextStep.textContent;
      saves.show(script?.name ?? "", versions, versions.find((it) => it.number === Number(place.get("version")))?.number ?? 0);
      detail.show(script, card?.tests.find((it) => it.name === chosen));
      pins.show(script?.games.includes("board") ? script.name : null);
      total.replaceChildren(...(card ? totalView(card, lastSave) : []));
      if (!card) return tables.replaceChildren(script ? "" : needsScript());
      const notes = [say("score-choose-cell"), card.tests.some((it) => it.outcome?.sampled) ? say("score-sampled") : "", isJump() ? "" : say("board-draw-is-half")];
      redraw(tables, ...scoreTables(card, lastSave?.results_before ?? null, (test) => linkWith({ test: test === chosen ? null : test }), chosen), element("p", "aside", notes.join(sentenceGap())));
    }

    /** @param {string} script The other views take it up too. In an exercise, so does the next save of any file. */
    async function choose(script) {
      await ask("load", { script });
      go("score", card?.tests.some((it) => it.script) ? {} : { script });
    }

    function drawChooser() {
      const names = scriptsToScore().map((it) => it.name).sort();
      const list = Object.assign(select(names.map((it) => [it, it]), choose), { value: scriptToScore()?.name });
      chooser.replaceChildren(names.length > 1 ? field(say("score-script"), list) : "");
    }

    onCard(draw, signal);
    onNewVersion(drawChooser, signal);
    return (latest) => {
      const isNewTest = latest.get("test") !== place.get("test");
      place = latest;
      followScript(place.get("script") ?? "");
      // In an exercise, the links under a test lead to views of that test's file.
      const itsScript = card?.tests.find((it) => it.name === place.get("test"))?.script;
      if (isNewTest && itsScript && itsScript !== scriptToScore()?.name) ask("load", { script: itsScript }).catch(() => {});
      history.update(Number(place.get("version")));
      drawChooser();
      draw();
      // In a narrow window the detail is out of sight.
      if (isNewTest && detail.root.getBoundingClientRect().top > innerHeight - 120) detail.root.scrollIntoView({ behavior: "smooth", block: "start" });
    };
  },
};

// The first view: what the student is asked to do, how far they are, and the rules.

import { drawBoard } from "../../../report/html/modules/board.js";
import { jobSlot, keyed, redraw } from "../../../workbench/page/job.js";
import { linkTo } from "../../../workbench/page/router.js";
import { card as scorecard, onCard } from "../../../workbench/page/score/scorer.js";
import { titleView } from "../../../workbench/page/score/table.js";
import { button, card, element, failureView, fragment, link, phrase, withCode } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { focusEditor, onShownFile, openFile, shownPath } from "../code-pane.js";
import { refreshTask, rulesPath, task, taskFailure } from "../project.js";
import { handInName } from "../storage/downloading.js";
import { handout } from "../tasks.js";
import { taskChooser } from "./task-chooser.js";

/** @import { TaskReply, TaskTest } from "../../../workbench/page/replies.js" */

/** @param {string} html */
function rulesView(html) {
  const made = fragment(html);
  for (const it of made.querySelectorAll("div")) if (it.dataset.diagram) drawBoard(it, JSON.parse(it.dataset.diagram), it.dataset.label ?? "");
  return element("section", "card rules", made);
}

/** @param {string} file */
function fileButton(file) {
  return button(element("code", "", file), () => {
    openFile(file);
    focusEditor();
  }, "quiet");
}

/** @param {AbortSignal} signal A rules file with no assignment has tests only once it has been scored. */
function testsPanel(signal) {
  const list = element("ol", "task-tests");
  /** @type {Map<string, number>} Each test's latest score, which stays while a new version is being scored. */
  const scores = new Map();
  const draw = () => {
    scorecard?.tests.forEach((it) => it.outcome && scores.set(it.name, it.outcome.score));
    /** @type {TaskTest[]} */
    const tests = task?.tests.length ? task.tests : scorecard?.tests.map((it) => ({ ...it, file: null, hint: null })) ?? [];
    const isDone = (/** @type {TaskTest} */ it) => (scores.get(it.name) ?? -1) >= it.points;
    const ofShownFile = tests.filter((it) => it.hint && (it.file ?? shownPath) === shownPath);
    const current = ofShownFile.find((it) => !isDone(it));
    const hasOneFile = new Set(tests.map((it) => it.file)).size === 1;
    root.hidden = tests.length === 0;
    redraw(list, ...tests.map((test) => {
      const points = link(`${isDone(test) ? "✓ " : ""}${scores.get(test.name)?.toFixed(2) ?? "–"} / ${test.points}`, linkTo("score", { test: test.name }), `points ${isDone(test) ? "good" : ""}`);
      return element("li", test === current ? "current" : "", titleView(test.title),
        test.file && !hasOneFile ? keyed(`file ${test.name}`, fileButton(test.file)) : "", keyed(`points ${test.name}`, points),
        test === current ? element("p", "hint", ...withCode(test.hint ?? "")) : "");
    }));
  };
  const root = card(task?.tests.some((it) => it.hint) ? say("page-steps") : say("page-tests"), list);
  onCard(draw, signal);
  onShownFile(draw, signal);
  draw();
  return root;
}

/** @type {(of: TaskReply, chooser: HTMLElement | string, signal: AbortSignal) => HTMLElement[]} */
function taskCards({ title, description, tests, notes, rules }, chooser, signal) {
  const opening = element("section", "card opening", element("div", "heading", element("h2", "", title), chooser),
    description ? element("p", "description", ...withCode(description)) : "", element("p", "aside", say("page-intro")));
  const middle = [rulesView(rules), testsPanel(signal)];
  const handIn = card(say("page-hand-in-title"), element("p", "", phrase("page-hand-in-advice", { path: handInName() })), ...notes.map((it) => element("p", "", ...withCode(it))));
  return [opening, ...(tests.some((it) => it.hint) ? middle.reverse() : middle), handIn];
}

/** @param {HTMLElement | string} chooser */
function failureCard(chooser) {
  return element("section", "card opening", element("div", "heading", element("h2", "bad", say("page-task-failed")), chooser),
    failureView(taskFailure), element("p", "", say("page-task-failed-advice")), button(say("page-try-again"), () => location.reload(), "primary"));
}

/** @type {import("../../../workbench/page/router.js").View} */
export const taskView = {
  name: "task",
  title: () => say("page-task"),
  mount(root, signal) {
    const chooser = handout ? "" : taskChooser(signal);
    if (!task) root.append(failureCard(chooser));
    else root.append(...taskCards(task, chooser, signal));
    // The view is mounted again whenever the student's edit changes the rules.
    if (task && rulesPath) jobSlot(signal).start(async () => {
      const before = JSON.stringify(task);
      await refreshTask();
      if (task && JSON.stringify(task) !== before) root.replaceChildren(...taskCards(task, chooser, signal));
    });
    return () => {};
  },
};

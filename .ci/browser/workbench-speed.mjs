// Times the workbench as its page shows it. `cargo bench -- workbench` runs this.
// node workbench-speed.mjs PATH_TO_SAKUSEN

import path from "node:path";
import { launchChromium } from "./chromium.mjs";
import { Rig, myplay } from "./workbench-rig.mjs";

/** @typedef {import("playwright-core").Page} Page */

const ROUNDS = 9;
const rig = new Rig(path.resolve(process.argv[2]));

/** @type {(job: string, times: number[]) => void} */
const report = (job, times) => console.log(`${job}: ${times.toSorted((a, b) => a - b)[times.length >> 1].toFixed(0)} ms`);

/** @param {number} round Each is a new text, so nothing is remembered from an earlier one. */
const save = (round) => rig.write("a.rhai", myplay(`moves(board, 1)[${-(round % 2)}] // ${round}`));

/**
 * The clock's time when an element is first there that has not been marked as old.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<() => Promise<number>>}
 */
async function watchFor(page, selector) {
  const watch = await page.evaluateHandle((wanted) => {
    const old = new Set(document.querySelectorAll(wanted));
    const seen = new Promise((tell) => new MutationObserver((_, observer) => {
      if ([...document.querySelectorAll(wanted)].every((it) => old.has(it))) return;
      observer.disconnect();
      tell(Date.now());
    }).observe(document.body, { subtree: true, childList: true, attributes: true }));
    return { seen };
  }, selector);
  return () => watch.evaluate((it) => it.seen);
}

/**
 * @param {Page} page
 * @param {string} selector What is new on the page once `act` has had its effect.
 * @param {(round: number) => Promise<number>} act Gives the clock's time when it acted.
 * @param {string} [settled] What is there once the round before is over.
 */
async function timed(page, selector, act, settled = selector) {
  const times = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await page.locator(settled).first().waitFor();
    await page.waitForTimeout(400);
    const seen = await watchFor(page, selector);
    const acted = await act(round);
    times.push((await seen()) - acted);
  }
  return times;
}

/** @param {number} round */
async function saveNow(round) {
  const now = Date.now();
  save(round);
  return now;
}

const browser = await launchChromium();
try {
  save(0);
  const [page, url] = [await browser.newPage(), await rig.start("a.rhai")];
  await page.goto(`${url}#/scripts`);
  await page.locator(".loaded", { hasText: "✓" }).waitFor();
  const [values, chances, opened] = [await watchFor(page, ".handle b"), await watchFor(page, ".handle small"), Date.now()];
  await page.goto(`${url}#/analysis?width=10`);
  report("from opening the first analysis on width 10 to its values", [(await values()) - opened]);
  report("from opening the first analysis on width 10 to its chances", [(await chances()) - opened]);
  report("from a click to its analysis, on width 10", await timed(page, ".handle small", () => page.evaluate(() => {
    const now = Date.now();
    document.querySelector(".handle")?.dispatchEvent(new Event("click"));
    return now;
  })));
  report("from a save to the script's move on the analysis board", await timed(page, ".script-verdict > p", saveNow));
  await page.goto(`${url}#/score`);
  const saveAnother = (/** @type {number} */ round) => saveNow(ROUNDS + round);
  report("from a save to the first new figure in the score table", await timed(page, "a.result", saveAnother, ".total:not(.outdated)"));
} finally {
  await browser.close();
  await rig.remove();
}

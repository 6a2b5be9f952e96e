// Times the workbench as its page shows it. `cargo bench -- workbench` runs this.
// node workbench-speed.mjs PATH_TO_SAKUSEN

import path from "node:path";
import { launchChromium } from "./chromium.mjs";
import { ROUNDS, report, timed, watchFor } from "./timing.mjs";
import { Rig, myplay } from "./workbench-rig.mjs";

const rig = new Rig(path.resolve(process.argv[2]));

/** @param {number} round Each is a new text, so nothing is remembered from an earlier one. */
const save = (round) => rig.write("a.rhai", myplay(`moves(board, 1)[${-(round % 2)}] // ${round}`));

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

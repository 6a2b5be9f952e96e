// Measures the one-file page, beside the desktop program. `cargo bench -- page` runs this.
// node page-speed.mjs PAGE.html SAKUSEN

import fs from "node:fs";
import { enter, openPrompt, scriptsIn, submit } from "./page-prompt-rig.mjs";
import { checkPage, totalOf, typeScript } from "./page-rig.mjs";
import { ROUNDS, median, report, timed } from "./timing.mjs";
import { myplay } from "./workbench-rig.mjs";

/** @import { Page } from "playwright-core" */
/** @import { PageRig } from "./page-rig.mjs" */

/** @param {PageRig} rig */
async function opening(rig) {
  console.log(`the file: ${(fs.statSync(rig.plainPage).size / 1e6).toFixed(2)} MB`);
  const times = [];
  for (let round = 0; round < 5; round++) {
    const profile = await rig.profile();
    await profile.addInitScript(() => new MutationObserver(() => {
      if (document.querySelector(".handle")) document.body.dataset.playableAt ??= String(performance.now());
    }).observe(document, { subtree: true, childList: true }));
    const page = await rig.open(profile, rig.plainPage, "#/play");
    times.push(Number(await page.locator("[data-playable-at]").getAttribute("data-playable-at")));
    await rig.closeProfiles();
  }
  report("from opening it to a board that can be played", times);
}

/** @param {PageRig} rig */
async function typing(rig) {
  const page = await rig.open(await rig.profile(), rig.plainPage, "#/score");
  await totalOf(page);
  await page.evaluate(() => addEventListener("beforeinput", () => (document.body.dataset.typedAt = String(Date.now())), true));
  /** @param {string} body Each is a new text, so nothing is remembered from an earlier one. */
  const type = async (body) => {
    await typeScript(page, myplay(body));
    return Number(await page.locator("body").getAttribute("data-typed-at"));
  };
  const broken = (/** @type {number} */ round) => type(`let ${"x".repeat(round)} = ;`);
  report("from a pause in typing to a fault's mark", await timed(page, ".cm-lintRange-error, .cm-lintPoint", broken, ".editor"));
  const sound = (/** @type {number} */ round) => type(`moves(board, 1)[${-(round % 2)}] // ${ROUNDS + round}`);
  await sound(0);
  report("from a pause in typing to the first new score", await timed(page, "a.result", sound, ".total:not(.outdated)"));
}

/** @param {() => Promise<number> | number} milliseconds Gives the median of three, in seconds. */
async function medianSeconds(milliseconds) {
  const times = [];
  for (let round = 0; round < 3; round++) times.push(await milliseconds() / 1000);
  return median(times);
}

/** @type {(page: Page, text: string) => Promise<number>} Timed inside the page, since Playwright looks only every half second. */
async function timeEntry(page, text) {
  const timer = await page.locator(".prompt-log").evaluateHandle((log) => {
    let start = 0;
    const taken = new Promise((resolve) => new MutationObserver(() => {
      if (log.ariaBusy) start = performance.now();
      else resolve(performance.now() - start);
    }).observe(log, { attributeFilter: ["aria-busy"] }));
    return { taken };
  });
  await submit(page, text);
  return timer.evaluate((it) => it.taken);
}

/** @type {(rig: PageRig, line: string) => number} */
function timeCommand(rig, line) {
  const start = performance.now();
  rig.desktop.run(...line.split(" "));
  return performance.now() - start;
}

/** @param {PageRig} rig */
async function scripts(rig) {
  const files = scriptsIn("benches/speed/scripts");
  /** Each run has a text of its own, or the page would remember the script's answers. */
  const copies = Object.entries(files).flatMap(([name, text]) => [1, 2, 3].map((it) => [`${it}-${name}`, `${text}// ${it}`]));
  const page = await openPrompt(rig, Object.fromEntries(copies));
  // Ten times the games of `everyday`, so that starting a command is a small part.
  const match = (/** @type {string} */ name, /** @type {number} */ games) => `match ${name}.rhai random --width 9 --first a --seed 1 --jobs 1 --games ${games}`;
  const lines = [match("weights", 2000), match("memo", 1000), match("closures", 2000), match("rollouts", 200), "sweep entropy.rhai --jobs 1", "score one_move.rhai --assignment jump"];
  for (const line of lines) {
    let runs = 0;
    const next = () => line.replace(" ", ` ${(runs++ % 3) + 1}-`);
    const [ours, desktop] = [await medianSeconds(() => timeEntry(page, `:${next()}`)), await medianSeconds(() => timeCommand(rig, next()))];
    console.log(`${line.split(" ", 2).join(" ")}: ${ours.toFixed(2)} s, ${(ours / desktop).toFixed(2)} times the desktop's ${desktop.toFixed(2)} s`);
  }
}

/** @param {PageRig} rig The tab's process holds its workers too. Only Linux tells its peak in this way. */
async function memory(rig) {
  if (process.platform !== "linux") return;
  const page = await openPrompt(rig, { "one_move.rhai": scriptsIn("benches/speed/scripts")["one_move.rhai"] });
  await enter(page, ":score one_move.rhai --assignment jump");
  const { processInfo } = await (await rig.browser.newBrowserCDPSession()).send("SystemInfo.getProcessInfo");
  const peakOf = (/** @type {number} */ id) => Number(/VmHWM:\s*(\d+)/.exec(fs.readFileSync(`/proc/${id}/status`, "utf8"))?.[1]) / 1024;
  const peak = Math.max(...processInfo.filter((it) => it.type === "renderer").map((it) => peakOf(it.id)));
  console.log(`the tab's whole process, in the exact grade on both widths: ${peak.toFixed(0)} MiB`);
}

await checkPage([opening, typing, scripts, memory]);

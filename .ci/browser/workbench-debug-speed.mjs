// Times the debugger's steps as the page shows them. `cargo bench -- debugger` runs this.
// node workbench-debug-speed.mjs PATH_TO_SAKUSEN

import fs from "node:fs";
import path from "node:path";
import { launchChromium } from "./chromium.mjs";
import { Rig } from "./workbench-rig.mjs";

const STEPS = 60;
const rig = new Rig(path.resolve(process.argv[2]));

/**
 * The milliseconds from each press of a key until the next step is drawn. It runs in the page.
 * @param {{ key: string, count: number }} presses
 */
async function timeKey({ key, count }) {
  const times = [];
  while (times.length < count) {
    const drawn = new Promise((tell) => new MutationObserver((_, observer) => tell(observer.disconnect()))
      .observe(document.querySelector(".step-heading") ?? document, { childList: true }));
    const pressed = performance.now();
    document.body.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true }));
    await drawn;
    times.push(performance.now() - pressed);
    await new Promise((resume) => setTimeout(resume, 50));
  }
  return times.sort((a, b) => a - b);
}

const browser = await launchChromium();
try {
  rig.write("a.rhai", fs.readFileSync(new URL("../../benches/speed/scripts/long_calls.rhai", import.meta.url), "utf8"));
  const [page, url] = [await browser.newPage(), await rig.start("a.rhai")];
  await page.goto(`${url}#/debug?script=a.rhai&code=search()&step=60000`);
  await page.locator(".line.current").waitFor();
  for (const [direction, key] of [["forwards", "ArrowRight"], ["backwards", "ArrowLeft"]]) {
    const times = await page.evaluate(timeKey, { key, count: STEPS });
    console.log(`a step ${direction} in the workbench, deep in a search: ${times[STEPS >> 1].toFixed(0)} ms, and at most ${times[STEPS - 1].toFixed(0)} ms`);
  }
} finally {
  await browser.close();
  await rig.remove();
}

// Takes each kind of reader through some parts of the workbench. Its script is run as
// node SCRIPT PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]
// With READER=en or READER=ja, only that reader goes.

import assert from "node:assert/strict";
import path from "node:path";
import { launchChromium } from "./chromium.mjs";
import { notJapanese } from "./workbench-japanese.mjs";
import { Rig } from "./workbench-rig.mjs";

/** @typedef {import("playwright-core").Page} Page */

/**
 * @typedef {object} Visit
 * @property {Page} page
 * @property {Rig} rig
 * @property {string} language
 * @property {(name: string, page?: { hasEnglishData?: boolean }) => Promise<void>} look Checks that the page fits and, if it is
 *   Japanese and shows no English names or comments, has no English. Takes a screenshot if asked to.
 * @property {(code: string, within?: string) => Promise<void>} press Clicks the button with these words of the catalogue.
 */

/** @type {[language: string, device: string, options: import("playwright-core").BrowserContextOptions][]} */
const READERS = [
  ["en", "laptop", { viewport: { width: 1280, height: 720 }, colorScheme: "light" }],
  ["ja", "narrow", { viewport: { width: 440, height: 800 }, colorScheme: "dark" }],
];

/** @type {(page: Page, selector: string, hasText?: string | RegExp) => Promise<void>} */
export const sees = (page, selector, hasText) => page.locator(selector, { hasText }).first().waitFor();

/** @type {(page: Page, board: string) => Promise<void>} */
export const shows = (page, board) => page.locator(`.live[data-board="${board}"]`).waitFor();

/** @type {(page: Page, count: number) => Promise<void>} */
export const hasTurns = (page, count) => page.locator(`.turn:nth-child(${count}):last-child`).waitFor();

/** @type {(page: Page, act: () => Promise<void>) => Promise<string>} Gives the saved file's path. */
export async function downloaded(page, act) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  return download.path();
}

/**
 * @param {((visit: Visit) => Promise<void>)[]} parts In order, on one page. None may log an error.
 * @param {{ text?: string, builtIn?: string }} [assignment] Its text or its name, if there is one.
 */
export async function tour(parts, { text, builtIn } = {}) {
  const [program, screenshots] = process.argv.slice(2).map((it) => path.resolve(it));
  assert(program, `usage: node ${path.basename(process.argv[1])} PATH_TO_SAKUSEN [SCREENSHOT_FOLDER]`);
  const browser = await launchChromium();
  try {
    for (const [language, device, options] of READERS.filter(([it]) => it === (process.env.READER ?? it))) {
      const [rig, context] = [new Rig(program), await browser.newContext(options)];
      try {
        if (text) rig.write("assignment.toml", text);
        const assignment = text ? "assignment.toml" : builtIn;
        await rig.start("--lang", language, ...(assignment ? ["--assignment", assignment] : []));
        const { answer: { words } } = await (await context.request.post(`${rig.url}ask/hello`, { data: {} })).json();
        const page = await context.newPage();
        // A debug build on a busy machine is slow to work out its tables.
        page.setDefaultTimeout(90_000);
        /** @type {unknown[]} */
        const errors = [];
        page.on("pageerror", (error) => errors.push(error));
        page.on("console", (it) => it.type() === "error" && !it.text().includes("net::") && errors.push(it.text()));
        /** @type {Map<string, string>} Each text that should have been Japanese, and where it was seen. */
        const english = new Map();
        /** @type {Visit} */
        const visit = {
          page, rig, language,
          press: (code, within = "body") => page.locator(within).locator(".button:visible").getByText(words[code][1], { exact: true }).click(),
          async look(name, { hasEnglishData = false } = {}) {
            if (screenshots) await page.screenshot({ path: path.join(screenshots, `${name}-${language}-${device}.png`), fullPage: true });
            assert(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth), `${name} is too wide`);
            if (!hasEnglishData && await page.locator("html[lang=ja]").count() > 0) (await notJapanese(page)).forEach((it) => english.set(it, name));
          },
        };
        await page.goto(rig.url);
        for (const part of parts) {
          await part(visit).catch(async (error) => {
            if (screenshots) await page.screenshot({ path: path.join(screenshots, `${part.name}-failed.png`), fullPage: true });
            console.error(errors, english);
            throw error;
          });
          assert.deepEqual(errors, []);
          console.log(`ok: ${part.name} in ${language}, ${device}`);
        }
        assert.deepEqual(english, new Map());
      } finally {
        await context.close();
        await rig.remove();
      }
    }
  } finally {
    await browser.close();
  }
}

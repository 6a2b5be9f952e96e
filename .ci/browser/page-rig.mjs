// Opens the one-file page from `file://` in Chromium. A check fails if the page logs an error, breaks
// its content security policy, or asks for anything but itself.

import assert from "node:assert/strict";
import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { launchChromium } from "./chromium.mjs";
import { Rig } from "./workbench-rig.mjs";

/** @import { Browser, BrowserContext, BrowserContextOptions, Page } from "playwright-core" */

/** A page that was built without optimisation is slow on a busy machine. */
const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

export class PageRig {
  /** @type {string[]} */
  problems = [];
  /** @type {BrowserContext[]} */
  #profiles = [];

  /**
   * @param {Browser} browser
   * @param {{ page: string, program: string, screenshots?: string }} paths
   */
  constructor(browser, { page, program, screenshots }) {
    this.browser = browser;
    this.plainPage = page;
    this.screenshots = screenshots;
    /** The desktop program, in a folder of its own. */
    this.desktop = new Rig(program);
  }

  /** @param {BrowserContextOptions} [options] Gives a browser profile with empty storage. Its pages are tabs that share that storage. */
  async profile(options) {
    const profile = await this.browser.newContext({ viewport: { width: 1366, height: 768 }, locale: "en-GB", ...options });
    this.#profiles.push(profile);
    profile.setDefaultTimeout(PATIENCE_MS);
    profile.on("weberror", (it) => this.problems.push(it.error().stack || String(it.error())));
    profile.on("console", (it) => it.type() === "error" && this.problems.push(it.text()));
    profile.on("request", (it) => {
      const isThePage = it.isNavigationRequest() && it.url().startsWith("file:");
      if (!isThePage && !/^(blob|data):/.test(it.url())) this.problems.push(`a request for ${it.url()}`);
    });
    await profile.addInitScript(() => addEventListener("securitypolicyviolation", (it) => console.error(`${it.violatedDirective} refused ${it.blockedURI}`)));
    return profile;
  }

  /**
   * Opens a page in a new tab, and waits until it shows a view.
   * @param {BrowserContext} profile
   * @param {string} [file] Unless given, the plain page.
   * @param {string} [rest] Of the address, such as `?task=numeron#/score`.
   */
  async open(profile, file = this.plainPage, rest = "") {
    const page = await profile.newPage();
    await page.goto(pathToFileURL(file).href + rest);
    await started(page);
    return page;
  }

  /** @type {(assignment: string, name?: string) => string} Gives the path of the class's page that `export` writes. */
  exportClass(assignment, name = "class.html") {
    this.desktop.run("export", assignment, "--out", name, "--program", this.plainPage);
    return path.join(this.desktop.folder, name);
  }

  /** @type {(page: Page, name: string) => Promise<void>} Checks that nothing is too wide, and takes a screenshot if a folder was given. */
  async look(page, name) {
    if (this.screenshots) await page.screenshot({ path: path.join(this.screenshots, `${name}.png`) });
    const tooWide = await page.evaluate(() => [...document.querySelectorAll("html, #bar, #scroller")].filter((it) => it.scrollWidth > it.clientWidth + 1).map((it) => it.id));
    assert.deepEqual(tooWide, [], `${name} is too wide`);
  }

  /** @param {string} [failed] The name of a part that failed, whose tabs are photographed. */
  async closeProfiles(failed) {
    for (const [index, page] of this.#profiles.flatMap((it) => it.pages()).entries()) {
      if (failed && this.screenshots) await page.screenshot({ path: path.join(this.screenshots, `${failed}-failed-${index}.png`) }).catch(() => {});
    }
    await Promise.all(this.#profiles.splice(0).map((it) => it.close()));
  }
}

/** @param {Page} page */
export const started = (page) => page.locator("#view > .view").waitFor({ state: "attached" });

/** @type {(page: Page, place: string) => Promise<unknown>} Goes to a place such as `score` or `analysis?moves=2`, without loading the page again. */
export const visit = (page, place) => page.evaluate((it) => location.assign(`#/${it}`), place);

/** @type {(page: Page, text: string) => Promise<void>} Replaces all of the editor's text. */
export async function typeScript(page, text) {
  await page.locator(".cm-content").focus();
  await page.keyboard.press("ControlOrMeta+a");
  await page.keyboard.insertText(text);
}

/** @param {Page} page Gives the total in the bar, once every test has ended. */
export const totalOf = async (page) => Number(await page.locator(".score-summary:not(.outdated) strong").textContent());

/** @type {(page: Page, act: () => Promise<unknown>, folder: string) => Promise<string>} Gives the path of the download, under its own name. */
export async function saveDownload(page, act, folder) {
  const [download] = await Promise.all([page.waitForEvent("download"), act()]);
  const file = path.join(folder, download.suggestedFilename());
  await download.saveAs(file);
  return file;
}

/**
 * Runs a script's checks, as `node SCRIPT PAGE.html SAKUSEN [SCREENSHOT_FOLDER]`. With ONLY=NAME, only that part runs.
 * @param {((rig: PageRig) => Promise<void>)[]} parts Each opens its own profiles, which are closed after it.
 * @param {{ needsProgram?: boolean }} [options] If the parts never use the desktop program, it may be left out.
 */
export async function checkPage(parts, { needsProgram = true } = {}) {
  const [page, program, screenshots] = process.argv.slice(2).map((it) => path.resolve(it));
  assert(needsProgram ? program : page, `usage: node ${path.basename(process.argv[1])} PAGE.html SAKUSEN [SCREENSHOT_FOLDER]`);
  if (screenshots) fs.mkdirSync(screenshots, { recursive: true });
  const rig = new PageRig(await launchChromium(), { page, program, screenshots });
  try {
    for (const part of parts.filter((it) => process.env.ONLY?.split(",").includes(it.name) ?? true)) {
      await part(rig).catch(async (error) => {
        console.error(rig.problems);
        await rig.closeProfiles(part.name);
        throw error;
      });
      await rig.closeProfiles();
      assert.deepEqual(rig.problems, []);
      console.log(`ok: ${part.name}`);
    }
  } finally {
    await rig.browser.close();
    await rig.desktop.remove();
  }
}

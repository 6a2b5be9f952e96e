// Opens the one-file page from `file://` in Firefox and in WebKitGTK, and works in it as a student does.
// Usage: xvfb-run -a node page-browsers.mjs PAGE.html [SCREENSHOT_FOLDER]. With ONLY=firefox or ONLY=webkit, only that runs.
// Playwright drives only its own builds of these two, so this uses WebDriver: geckodriver and WebKitWebDriver.

import assert from "node:assert/strict";
import fs from "node:fs";
import { createRequire } from "node:module";
import os from "node:os";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { Builder, By, Key, until } from "selenium-webdriver";
import { myplay } from "./workbench-rig.mjs";

/** @import { WebDriver } from "selenium-webdriver" */

/** @type {typeof import("selenium-webdriver/remote")} Its types are under the folder's name, which only `require` takes. */
const { DriverService } = createRequire(import.meta.url)("selenium-webdriver/remote");

const PATIENCE_MS = Number(process.env.PATIENCE_MS ?? 120_000);

/** With no graphics card, WebKit's compositing takes as much CPU time as all the rest. */
const NO_COMPOSITING = { WEBKIT_DISABLE_COMPOSITING_MODE: "1", WEBKIT_DISABLE_DMABUF_RENDERER: "1" };

const BROWSERS = {
  firefox: { driver: "geckodriver", capabilities: { "browserName": "firefox", "moz:firefoxOptions": { args: ["--headless"] } } },
  webkit: { driver: "WebKitWebDriver", capabilities: { browserName: "MiniBrowser" } },
};

/** @param {number} depth The calls that are in progress at the deepest point, `myplay` included. */
const recursing = (depth) => `fn down(n) { if n == 0 { 0 } else { 1 + down(n - 1) } }\n${myplay(`moves(board, 1)[down(${depth - 2}) - ${depth - 1}]`)}`;

/** @type {(tab: WebDriver, selector: string) => import("selenium-webdriver").WebElementPromise} */
const find = (tab, selector) => tab.wait(until.elementLocated(By.css(selector)), PATIENCE_MS, `there is no ${selector}`);

/** @type {(tab: WebDriver, selector: string) => Promise<string>} It is read in one step, since the page may replace the element. */
const textOf = (tab, selector) => tab.executeScript("return document.querySelector(arguments[0])?.textContent ?? ''", selector);

/** @type {(tab: WebDriver, selector: string, wanted: RegExp) => Promise<unknown>} */
const waitForText = (tab, selector, wanted) => tab.wait(async () => wanted.test(await textOf(tab, selector)), PATIENCE_MS, `${selector} does not match ${wanted}`);

/** @type {(tab: WebDriver, total: string) => Promise<unknown>} */
const waitForTotal = (tab, total) => waitForText(tab, ".score-summary:not(.outdated) strong", new RegExp(`^${total}$`));

/** @type {(tab: WebDriver, text: string) => Promise<void>} Replaces the editor's text by typing. The editor closes each bracket, and types over the closing one. */
async function typeScript(tab, text) {
  await find(tab, ".cm-content").click();
  await tab.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).sendKeys(Key.BACK_SPACE).perform();
  await tab.actions().sendKeys(text.replace(/\s+/g, " ").trim()).perform();
}

/** @type {(tab: WebDriver, address: string, look: (name: string) => Promise<void>) => Promise<void>} */
async function work(tab, address, look) {
  await tab.manage().window().setRect({ width: 1280, height: 860 });
  await tab.get(`${address}?task=jump-steps`);
  await find(tab, "#view > .view");
  await waitForText(tab, ".cm-content", /fn myplay/);
  await waitForTotal(tab, "0.00");
  await look("task");

  await tab.executeScript("location.assign('#/play')");
  await find(tab, "#view .handle").click();
  await tab.wait(async () => /moves=\d+\D+\d/.test(decodeURIComponent(await tab.getCurrentUrl())), PATIENCE_MS, "the opponent does not answer a move");
  await look("play");

  await tab.executeScript("location.assign('#/score')");
  await typeScript(tab, myplay("let cell = ; cell"));
  await find(tab, ".editor .cm-lintRange-error, .editor .cm-lintPoint");
  await waitForText(tab, ".editor .problem", /\S/);
  await look("fault");

  // Each script changes the total, so that no wait is met by the script before it.
  await typeScript(tab, recursing(200));
  await waitForTotal(tab, "10.00");
  await find(tab, ".editor .all-well");
  await look("score");

  await typeScript(tab, recursing(201));
  await waitForText(tab, ".editor .problem", /200/);
  await waitForTotal(tab, "0.00");

  await typeScript(tab, myplay("moves(board, 1)[0]"));
  await waitForTotal(tab, "10.00");
  await tab.navigate().refresh();
  await waitForText(tab, ".cm-content", /moves\(board, 1\)\[0\]/);
  await waitForTotal(tab, "10.00");
  assert.equal(await textOf(tab, ".stored-state.bad"), "");
}

const [page, screenshots] = process.argv.slice(2).map((it) => path.resolve(it));
assert(page, "usage: xvfb-run -a node page-browsers.mjs PAGE.html [SCREENSHOT_FOLDER]");
if (screenshots) fs.mkdirSync(screenshots, { recursive: true });

for (const [name, { driver, capabilities }] of Object.entries(BROWSERS).filter(([it]) => (process.env.ONLY ?? it) === it)) {
  // The browser's caches and storage go here, and not into the user's home.
  const home = fs.mkdtempSync(path.join(os.tmpdir(), "sakusen-browser-"));
  const service = new DriverService.Builder(driver).setLoopback(true).setEnvironment({ ...process.env, ...NO_COMPOSITING, HOME: home }).build();
  try {
    const tab = await new Builder().disableEnvironmentOverrides().usingServer(await service.start()).withCapabilities(capabilities).build();
    const look = async (/** @type {string} */ part) => {
      if (screenshots) fs.writeFileSync(path.join(screenshots, `${name}-${part}.png`), await tab.takeScreenshot(), "base64");
    };
    try {
      await work(tab, pathToFileURL(page).href, look);
      console.log(`ok: ${name} ${(await tab.getCapabilities()).getBrowserVersion()}`);
    } catch (error) {
      await look("failed").catch(() => {});
      throw error;
    } finally {
      await tab.quit();
    }
  } finally {
    await service.kill();
    fs.rmSync(home, { recursive: true, force: true, maxRetries: 5 });
  }
}

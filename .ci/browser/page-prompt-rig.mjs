// Gives the page and the desktop program the same files, and runs commands at the page's prompt.

import fs from "node:fs";
import path from "node:path";
import { visit } from "./page-rig.mjs";
import { myplay } from "./workbench-rig.mjs";

/** @import { Page } from "playwright-core" */

const ROOT = new URL("../../", import.meta.url);
/** The page scores its starter as it opens, so this is as little work as can be. */
const IDLE_CLASS = {
  "assignment.toml": `format = 1\nmethod = "sampled"\nlimits = { jump_games = 2, jump_min_games = 1 }
    [[test]]\ngame = "jump"\nopponent = "random"\nwidth = 9\nseat = "first"\npoints = 1\nnone = 0.0\nfull = 1.0`,
  "jump.rhai": myplay("moves(board, 1)[0]"),
};

/** @param {string} folder Of the project. Gives the text of each script in it, by its file's name. */
export function scriptsIn(folder) {
  const names = fs.readdirSync(new URL(folder, ROOT)).filter((it) => it.endsWith(".rhai"));
  return Object.fromEntries(names.map((it) => [it, fs.readFileSync(new URL(`${folder}/${it}`, ROOT), "utf8")]));
}

/**
 * Opens a class's page that holds these files, at its prompt.
 * @param {import("./page-rig.mjs").PageRig} rig
 * @param {Record<string, string>} given
 * @param {string} [locale]
 */
export async function openPrompt(rig, given, locale = "en") {
  const files = { ...IDLE_CLASS, ...given };
  Object.entries(files).forEach(([name, text]) => rig.desktop.write(name, text));
  const payload = { format: 1, title: "Checks", folder: "checks", language: null, assignment: "assignment.toml", files, starters: ["jump.rhai"] };
  const html = fs.readFileSync(rig.plainPage, "utf8").replace(/(?<=id="sakusen-class">)null/, () => JSON.stringify(payload).replaceAll("<", "\\u003c"));
  rig.desktop.write("checks.html", html);
  const page = await rig.open(await rig.profile({ locale }), path.join(rig.desktop.folder, "checks.html"));
  await visit(page, "prompt");
  await page.locator(".prompt-log:not([aria-busy])", { hasText: "jump.rhai" }).waitFor();
  return page;
}

/** @type {(page: Page, text: string) => Promise<void>} Clears the output, and enters a text. */
export async function submit(page, text) {
  await page.locator(".prompt-log").evaluate((it) => it.replaceChildren());
  await page.locator(".prompt-input").fill(text);
  await page.keyboard.press("Enter");
}

/** @param {Page} page Gives what the last entry printed, once it has ended. */
export async function output(page) {
  await page.locator(".prompt-log:not([aria-busy]) .entry").waitFor();
  return (await page.locator(".prompt-log > :not(:has(.entry))").allTextContents()).join("");
}

/** @type {(page: Page, text: string) => Promise<string>} */
export const enter = (page, text) => submit(page, text).then(() => output(page));

/** @param {string} text Gives the JSON in it, without the notes for a person that go to standard error on the desktop. */
export const jsonIn = (text) => /^\{$[^]*?^\}$/m.exec(text)?.[0] ?? text;

// Moves the pins and the report's draft that an earlier release kept in the browser to the student's folder.

import { plainName } from "./scripts.js";
import { notebook, sendChange } from "./store.js";
import { ask } from "./transport.js";
import { local } from "./web-storage.js";
import { hello } from "./words.js";

/** @type {(list: string) => (positions: { script?: string }[]) => object[]} */
const keepAll = (list) => (positions) => positions.map((it) =>
  ({ change: "keep", list, position: { ...it, script: it.script ? plainName(it.script) : null } }));

/** @param {{ title?: string, author?: string, withSource?: boolean, notes?: Record<string, string> }} draft */
function writeAll({ title, author, withSource, notes }) {
  const texts = Object.entries({ ...notes, title, author }).filter(([, text]) => text);
  const omission = withSource === false ? [{ change: "omit-scripts", omit: true }] : [];
  return [...texts.map(([key, text]) => ({ change: "write", key, text, replaces: [""] })), ...omission];
}

/** @type {Record<string, (stored: any) => object[]>} By the name in its key: the changes that add it to the notebook. */
const CHANGES = { pinned: keepAll("pinned"), reported: keepAll("reported"), report: writeAll };

/** The browser's copy of each is removed only once all of it is on the disk. Until then, every visit tries again. */
export async function moveFromBrowser() {
  let isAllMoved = true;
  for (const [name, changesOf] of Object.entries(CHANGES)) {
    const key = `1 ${name} ${hello.folder}`;
    const stored = local.getItem(key);
    if (stored === null) continue;
    const send = async () => Promise.all(changesOf(JSON.parse(stored)).map(sendChange));
    if (await send().then(() => notebook.is_saved, () => false)) local.removeItem(key);
    else isAllMoved = false;
  }
  if (isAllMoved) await ask("browser-emptied");
}

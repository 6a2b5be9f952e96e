// The page's words, which come from the program's catalogues, and what else it tells at the start.

import { ask, setLanguage } from "./transport.js";
import { session } from "./web-storage.js";

const NAME_SLOTS = ["script", "player", "opponent", "path", "folder", "assignment"];

/** @type {import("./replies.js").Hello} */
export let hello = { language: "", words: {}, folder: "", numeron_opponents: [] };

/** @param {string} [wanted] Unless given: the one last chosen in this tab, or else the program's. */
export async function chooseLanguage(wanted) {
  if (wanted) session.setItem("language", wanted);
  setLanguage(session.getItem("language") ?? "");
  hello = await ask("hello");
  document.documentElement.lang = hello.language;
}

let variant = "";

/** @param {string} prefix From now on, a message is replaced by the one with this before its name, if there is one. */
export function preferWords(prefix) {
  variant = prefix;
}

/** @typedef {Record<string, string | number>} Slots */

/**
 * A message in pieces, with its slots filled. Names and what stands between backquotes are code.
 * @param {string} code A message's name in the catalogues, without `web-`.
 * @param {Slots} slots
 */
export function piecesOf(code, slots) {
  const forms = hello.words[variant + code] ?? hello.words[code];
  if (!forms) console.error(`no words for ${code}`);
  return (forms?.[slots.count === 1 ? 0 : 1] ?? code).split(/(`[^`]*`|\{\w+\})/).map((piece) => {
    const [isQuoted, slot] = [piece.startsWith("`"), /^\{(\w+)\}$/.exec(piece)?.[1]];
    if (!slot) return { text: isQuoted ? piece.slice(1, -1) : piece, isCode: isQuoted };
    const value = slots[slot];
    return { text: typeof value === "number" ? value.toLocaleString("en") : value, isCode: NAME_SLOTS.includes(slot) };
  });
}

/** @type {(code: string, slots?: Slots) => string} As plain text. Where a message has code in it, use `phrase` of widgets.js. */
export const say = (code, slots = {}) => piecesOf(code, slots).map((it) => it.text).join("");

/** Japanese has no space between sentences. */
export const sentenceGap = () => (hello.language === "ja" ? "" : " ");

/** @param {number} share Only a certainty is shown as 0% or 100%. */
export function percent(share) {
  if (share > 0 && share < 0.0005) return "<0.1%";
  if (share < 1 && share >= 0.9995) return ">99.9%";
  return `${Number.isInteger(share) ? 100 * share : (100 * share).toFixed(1)}%`;
}

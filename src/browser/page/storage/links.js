// Links that carry a position or a script. Both are in the address's fragment, which no host is sent.

import { gunzipSync, gzipSync, strToU8 } from "fflate";
import { go, linkTo } from "../../../workbench/page/router.js";
import { button, element, phrase } from "../../../workbench/page/widgets.js";
import { say } from "../../../workbench/page/words.js";
import { openFile } from "../code-pane.js";
import { choose } from "../dialog.js";
import { showMessage } from "../messages.js";
import { taskName } from "../project.js";
import { addressOf } from "../tasks.js";
import { LIMITS } from "./dropping.js";
import { originalName } from "./names.js";
import { offerText } from "./restoring.js";
import { paths, textOf } from "./workspace.js";

const FORMAT = "1";
/** In characters. It also bounds the time that unpacking takes. */
const LONGEST = 60_000;

/** @param {string} text Gives it as gzip, in base64url. */
function pack(text) {
  const binary = Array.from(gzipSync(strToU8(text), { level: 9, mtime: 0 }), (it) => String.fromCharCode(it)).join("");
  return btoa(binary).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} packed Gives null if it is damaged, cut short or too large. */
function unpack(packed) {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll("-", "+").replaceAll("_", "/")), (it) => it.charCodeAt(0));
    // Gzip ends with the size of its contents.
    const size = new DataView(bytes.buffer).getUint32(bytes.length - 4, true);
    if (packed.length > LONGEST || size > LIMITS.script * 2 ** 20) return null;
    const text = gunzipSync(bytes);
    return text.length === size ? new TextDecoder("utf-8", { fatal: true }).decode(text).replace(/\r\n?/g, "\n") : null;
  } catch {
    return null;
  }
}

/** @param {string} place From `linkTo`. */
export function showLink(place) {
  const input = Object.assign(element("input", ""), { type: "text", readOnly: true, value: addressOf(taskName) + place, ariaLabel: say("page-link") });
  const outcome = Object.assign(element("p", "aside"), { role: "status" });
  const copy = async () => {
    input.select();
    const isCopied = await navigator.clipboard?.writeText(input.value).then(() => true, () => false);
    outcome.textContent = isCopied ? `✓ ${say("page-copied")}` : say("page-copy-by-hand");
  };
  choose(say("page-link"), [element("p", "", say("page-link-advice")), element("div", "link-row", input, button(say("page-copy"), copy, "primary")), outcome], { close: say("page-close") });
}

/** @param {string} path */
export function showScriptLink(path) {
  const text = pack(textOf(path) ?? "");
  if (text.length > LONGEST) showMessage(() => [phrase("page-link-too-long", { path })], { isBad: true });
  else showLink(linkTo(sharedScript.name, { format: FORMAT, name: path, text }));
}

/** @param {URLSearchParams} place */
async function receiveScript(place) {
  const text = place.get("format") === FORMAT ? unpack(place.get("text") ?? "") : null;
  if (text === null) return showMessage(() => [say("page-bad-link")], { isBad: true });
  const path = await offerText({ path: originalName(place.get("name") ?? "", paths()), text }, say("page-from-link"));
  if (path) openFile(path);
}

/** @type {import("../../../workbench/page/router.js").View} It leaves the address at once, so that a reload does not ask again. */
export const sharedScript = {
  name: "shared",
  title: () => say("page-link"),
  unlisted: true,
  mount: () => (place) => {
    go("task", {}, { replace: true });
    receiveScript(place);
  },
};

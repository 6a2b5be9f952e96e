// Files that the page hands to the browser to save.

import { news } from "./scripts.js";

/** Of a saved board, in pixels, whatever its size on the screen. */
const IMAGE_WIDTH = 1200;
/** How long the browser has to take a file before its memory is freed. */
const HANDOVER_MS = 60_000;

/**
 * @param {string} name
 * @param {Blob} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), HANDOVER_MS);
}

/** @param {string} ending Gives a file's name that starts with the game's, such as `jump-report.html`. */
export const fileName = (ending) => `${news.game.name.replace(/^.*[/\\]|\.rhai$/g, "")}-${ending}`;

/** The style sheets' rules that draw a board, which an image must carry itself. */
function boardRules() {
  const sheet = [...document.styleSheets].find((it) => it.ownerNode instanceof Element && it.ownerNode.matches('[href$="/board.css"], [data-file="board.css"]'));
  return [...(sheet?.cssRules ?? [])].map((rule) => rule.cssText).join("\n");
}

/**
 * Saves the board as PNG. The browser paints the page's own markup and styles, so the two cannot differ.
 * @param {HTMLElement} board
 */
export async function saveBoardImage(board) {
  const [columns, rows] = ["--width", "--rows"].map((it) => Number(board.style.getPropertyValue(it)));
  // About the size at which the page draws it, so that the text keeps its proportions.
  const width = Math.max(24 * columns + 8, Math.min(560, Math.round(columns * Math.max(40, Math.min(64, 256 / rows)))));
  const copy = /** @type {HTMLElement} */ (board.cloneNode(true));
  Object.assign(copy.style, { width: `${width}px`, maxWidth: "none", margin: "0", boxSizing: "border-box", fontFamily: getComputedStyle(board).fontFamily, position: "absolute" });
  document.body.append(copy);
  const height = copy.offsetHeight;
  copy.remove();
  const markup = new XMLSerializer().serializeToString(copy);
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">
    <style><![CDATA[*{box-sizing:border-box}${boardRules()}]]></style><foreignObject width="100%" height="100%">${markup}</foreignObject></svg>`;
  const picture = Object.assign(new Image(), { src: `data:image/svg+xml,${encodeURIComponent(svg)}` });
  await picture.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: IMAGE_WIDTH, height: Math.round(height * IMAGE_WIDTH / width) });
  canvas.getContext("2d")?.drawImage(picture, 0, 0, canvas.width, canvas.height);
  const position = board.ariaLabel?.split(" ").at(-1)?.replaceAll("/", "-");
  canvas.toBlob((image) => image && download(fileName(`${position}.png`), image));
}

// Stones in running text. In light letters on a dark page, ● would look white and ○ black.

/** A move such as ●3→5 or ●4, or a lone stone. */
const STONE = /([●○](?:\d+(?:→\d+)?|pass)?)/;
/** A row of a board as Japanese text draws it: alone on its line, or before a bar and its cells' numbers. */
const WIDE_ROW = /^((?: *[黒白・＃])+(?= {2}\| )|(?=.*[黒白])(?: *[黒白・＃]){2,}$)/m;

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string} className
 * @param {(Node | string)[]} children Strings stay text.
 */
export function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

/** @param {string} sign */
function stone(sign) {
  return element("span", "●黒".includes(sign) ? "stone dark" : "stone", sign);
}

/** @param {string} sign */
function wideCell(sign) {
  return sign === " " ? sign : element("span", "wide", { "・": ".", "＃": "#" }[sign] ?? stone(sign));
}

/**
 * The text, with its stones drawn in their true colours.
 * @param {string} text
 * @returns {(Node | string)[]}
 */
export function withStones(text) {
  return text.split(WIDE_ROW).flatMap((part, place) => {
    if (place % 2 === 1) return [...part].map(wideCell);
    return part.split(STONE).map((piece, index) =>
      index % 2 === 0 ? piece : element("span", "move", stone(piece[0]), piece.slice(1)));
  });
}

/**
 * Draws the stones in all the text inside an element.
 * @param {Element} parent
 */
export function drawStonesIn(parent) {
  for (const child of [...parent.childNodes]) {
    if (child instanceof Element) drawStonesIn(child);
    else if (child instanceof Text && /[●○黒白・＃]/.test(child.data)) child.replaceWith(...withStones(child.data));
  }
}

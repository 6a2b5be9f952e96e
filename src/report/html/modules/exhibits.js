// Gives a pair's record in a tournament, and opens the game behind a cell of its crosstable.

import { boardOf, digitsOf, routeText, widthOf } from "./board.js";
import { mountReplay, mountSlides, stepWithArrowKeys } from "./replay.js";
import { element, withStones } from "./stones.js";

/**
 * @typedef {object} Exhibits
 * @property {"jump" | "numeron"} game
 * @property {string[]} players In the crosstable's order.
 * @property {number} gamesPerPair
 * @property {number[][]} wins For each row, how many games it won against each column.
 * @property {Record<string, string>} verdicts In words, by their keywords.
 * @property {string[]} games
 * @property {(number | null)[][]} cells For each row and column, an index of `games`.
 * @property {import("./replay.js").Game["labels"]} labels
 * @property {Record<string, string>} words With `{name}` where a value goes.
 */

/**
 * Side 0 is the row's player, and side 1 the column's.
 * @typedef {object} Exhibit
 * @property {number} first
 * @property {number | null} winner
 * @property {string} forfeit The loser's verdict, or nothing.
 * @property {string[]} play On a board: the start, and the turns as `letters` in example_game.rs writes them.
 *   Numeron: both secrets, and both sides' guesses, each of four digits, then its hits and its misses.
 */

/** @typedef {(key: string, values?: Record<string, string>) => string} Wording */

/** A sign of Japanese script. */
const JAPANESE = /[\u3000-\u30ff\u4e00-\u9fff\uff00-\uffef]/;

/**
 * The space beside a `{name}` is dropped where it would stand between two Japanese words.
 * @param {string} template
 * @param {Record<string, string>} values
 */
function filledIn(template, values) {
  const parts = template.split(/\{(\w+)\}/).map((part, index) => (index % 2 ? values[part] : part));
  const isBetweenJapanese = (left = "", right = "") => JAPANESE.test(left.slice(-1)) && JAPANESE.test(right.slice(0, 1));
  return parts.map((part, index) => {
    if (index % 2) return part;
    const start = isBetweenJapanese(parts[index - 1], part.trimStart()) ? part.trimStart() : part;
    return isBetweenJapanese(start.trimEnd(), parts[index + 1]) ? start.trimEnd() : start;
  }).join("");
}

/**
 * @param {string} text
 * @param {Exhibits["verdicts"]} verdicts
 * @returns {Exhibit}
 */
function parseExhibit(text, verdicts) {
  const [first, winner, forfeit, ...play] = text.split(",");
  return { first: "ab".indexOf(first), winner: winner ? "ab".indexOf(winner) : null, forfeit: verdicts[forfeit] ?? "", play };
}

/**
 * @param {Exhibit} exhibit
 * @param {string[]} names
 * @param {Wording} say
 */
function exhibitEnding({ winner, forfeit }, names, say) {
  if (winner === null) return say("draw");
  return forfeit ? say("forfeited", { player: names[1 - winner], verdict: forfeit }) : say("won", { player: names[winner] });
}

/**
 * @param {string[]} names
 * @param {Wording} say
 */
function withColours([black, white], say) {
  return [say("black", { player: black }), say("white", { player: white })];
}

/** @param {string} letter `a` to `z` for the first 26 cells, U+0100 plus its number for any other, and `-` for none. */
function cellOfLetter(letter) {
  const code = letter.charCodeAt(0);
  return letter === "-" ? null : code - (code < 0x100 ? "a".charCodeAt(0) : 0x100);
}

/**
 * @param {Exhibit} exhibit
 * @param {string[]} names
 * @param {Wording} say
 * @returns {import("./replay.js").Slide[]}
 */
function boardSlides(exhibit, names, say) {
  const [start, turns] = exhibit.play;
  const digits = digitsOf(start);
  const players = withColours(names, say);
  /** @type {(caption: string, played?: import("./board.js").Route | null) => import("./replay.js").Slide} */
  const slide = (caption, played = null) => ({ diagram: { board: boardOf(digits, widthOf(start)), played, better: [] }, caption, criticism: null });
  const slides = [slide(say("opening", { player: players[exhibit.first] }))];
  [...turns.matchAll(/(.)(.)((?:\+..)*)/g)].forEach(([, leaves, fills, changes], index) => {
    const side = (exhibit.first + index) % 2;
    const [player, from, to] = [players[side], cellOfLetter(leaves), cellOfLetter(fills)];
    if (from === null && to === null) return void slides.push(slide(say("pass", { player })));
    slides.push(slide(say("move", { player, route: routeText([from, to]) }), [from, to]));
    if (from !== null) digits[from] = "0";
    if (to !== null) digits[to] = String(side + 1);
    for (const [, letter, digit] of changes.matchAll(/\+(.)(.)/g)) digits[Number(cellOfLetter(letter))] = digit;
  });
  return [...slides, slide(exhibitEnding(exhibit, players, say))];
}

/**
 * A duel's captions, and how to draw both sides' guesses up to each.
 * @param {Exhibit} exhibit
 * @param {string[]} names
 * @param {Wording} say
 */
function duelSlides(exhibit, names, say) {
  const guesses = exhibit.play.slice(2).flatMap((digits, side) =>
    [...digits.matchAll(/(....)(.)(.)/g)].map(([, guess, hit, miss], round) => ({ side, round, guess, hit, miss })));
  guesses.sort((a, b) => a.round - b.round || (a.side === exhibit.first ? -1 : 1));
  const captions = [
    say("opening", { player: names[exhibit.first] }),
    ...guesses.map(({ side, guess, hit, miss }) => say("guess", { player: names[side], guess, hit, miss })),
    exhibitEnding(exhibit, names, say),
  ];
  /** @type {(target: HTMLElement, index: number) => void} */
  const draw = (target, index) => {
    // Guesses yet to come keep their room, so that the buttons below stay where they are.
    const lines = guesses.map(({ guess, hit, miss }, turn) =>
      element("li", turn >= index ? "unplayed" : hit === "4" ? "good" : "", element("b", "", guess), " ", element("span", "answer", say("answer", { hit, miss }))));
    target.className = "duel";
    target.replaceChildren(...names.map((name, side) => element("div", "",
      element("h4", "", name),
      element("p", "aside", say("secret", { secret: exhibit.play[1 - side] })),
      element("ol", "", ...lines.filter((_, turn) => guesses[turn].side === side)))));
  };
  return { slides: captions.map((caption) => ({ caption, criticism: null })), draw };
}

/**
 * Makes the cells of the crosstable beside `root` open their games, as its two lists do.
 * @param {HTMLElement} root
 */
function mountExhibits(root) {
  /** @type {Exhibits} */
  const { game, players, gamesPerPair, wins, verdicts, games, cells, labels, words } = JSON.parse(root.querySelector("script")?.textContent ?? "");
  const [dialog, title, stage] = [root.querySelector("dialog"), root.querySelector("h3"), root.querySelector(".exhibit")];
  const table = root.parentElement?.querySelector("table");
  if (!dialog || !title || !table || !(stage instanceof HTMLElement)) return;
  const lists = [...root.querySelectorAll("select")];
  /** @type {Wording} */
  const say = (key, values = {}) => filledIn(words[key], values);

  const showRecord = () => {
    const [row, column] = lists.map((list) => list.selectedIndex);
    const [won, lost] = [wins[row][column], wins[column][row]];
    const counts = { won: `${won}`, drawn: `${gamesPerPair - won - lost}`, lost: `${lost}` };
    const record = row === column ? say("same") : say("record", { a: players[row], b: players[column], ...counts });
    for (const line of root.querySelectorAll(".record")) line.textContent = record;
    root.querySelector("button")?.toggleAttribute("disabled", row === column);
  };

  const open = () => {
    const [row, column] = lists.map((list) => list.selectedIndex);
    const names = [players[row], players[column]];
    const place = cells[row][column];
    const [a, b] = game === "numeron" ? names : withColours(names, say);
    title.replaceChildren(...withStones(say("title", { a, b })));
    if (place === null) {
      stage.replaceChildren(element("p", "", say("none")));
    } else {
      const exhibit = parseExhibit(games[place], verdicts);
      const duel = game === "numeron" ? duelSlides(exhibit, names, say) : null;
      const replay = duel
        ? mountSlides(stage, { slides: duel.slides, decisive: null, labels }, duel.draw)
        : mountReplay(stage, { slides: boardSlides(exhibit, names, say), decisive: null, labels });
      const keys = new AbortController();
      stepWithArrowKeys([replay], keys.signal);
      dialog.addEventListener("close", () => keys.abort(), { once: true });
    }
    dialog.showModal();
  };

  root.querySelector("button")?.addEventListener("click", open);
  for (const list of lists) list.addEventListener("change", showRecord);
  // Going back to the page restores the lists' choices, without a `change`.
  window.addEventListener("pageshow", showRecord);
  showRecord();
  // One listener serves every cell: a large class has tens of thousands.
  table.tBodies[0].addEventListener("click", ({ target }) => {
    if (!(target instanceof HTMLTableCellElement && target.parentElement instanceof HTMLTableRowElement)) return;
    const [row, column] = [target.parentElement.sectionRowIndex, target.cellIndex - 1];
    if (column < 0 || column === row) return;
    [lists[0].selectedIndex, lists[1].selectedIndex] = [row, column];
    showRecord();
    open();
  });
  table.classList.add("opens-games");
  root.hidden = false;
}

for (const root of document.querySelectorAll(".exhibits")) if (root instanceof HTMLElement) mountExhibits(root);

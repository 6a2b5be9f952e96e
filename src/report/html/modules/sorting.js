// Keeps the order that page.js gave to a table.

import { recall, remember } from "./memory.js";

/** @typedef {[column: string | null, direction: string | null]} Sort */

/**
 * Sorts the table as it last was, and remembers each new sort. A column is remembered by its
 * heading, since grading again can add columns to the page or drop them.
 * @param {HTMLTableElement} table
 * @param {string} key
 */
export function keepSort(table, key) {
  const headers = [...table.querySelectorAll("th")];
  // Earlier sorts are repeated too, since they break the ties of later ones.
  let sorts = /** @type {Sort[]} */ (recall(key) ?? []);
  for (const [column, direction] of sorts) {
    const header = headers.find((it) => it.textContent === column);
    header?.click();
    if (direction === "descending") header?.click();
  }
  headers.forEach((header) => header.addEventListener("click", () => {
    const column = header.textContent;
    sorts = [...sorts.filter(([other]) => other !== column), [column, header.getAttribute("aria-sort")]];
    remember(key, sorts);
  }));
}

// Times what a page shows, for the benchmark.

/** @import { Page } from "playwright-core" */

export const ROUNDS = 9;

/** @param {number[]} times */
export const median = (times) => times.toSorted((a, b) => a - b)[times.length >> 1];

/** @type {(job: string, times: number[]) => void} */
export const report = (job, times) => console.log(`${job}: ${median(times).toFixed(0)} ms`);

/**
 * The clock's time when an element is first there that has not been marked as old.
 * @param {Page} page
 * @param {string} selector
 * @returns {Promise<() => Promise<number>>}
 */
export async function watchFor(page, selector) {
  const watch = await page.evaluateHandle((wanted) => {
    const old = new Set(document.querySelectorAll(wanted));
    const seen = new Promise((tell) => new MutationObserver((_, observer) => {
      if ([...document.querySelectorAll(wanted)].every((it) => old.has(it))) return;
      observer.disconnect();
      tell(Date.now());
    }).observe(document.body, { subtree: true, childList: true, attributes: true }));
    return { seen };
  }, selector);
  return () => watch.evaluate((it) => it.seen);
}

/**
 * @param {Page} page
 * @param {string} selector What is new on the page once `act` has had its effect.
 * @param {(round: number) => Promise<number>} act Gives the clock's time when it acted.
 * @param {string} [settled] What is there once the round before is over.
 */
export async function timed(page, selector, act, settled = selector) {
  const times = [];
  for (let round = 1; round <= ROUNDS; round++) {
    await page.locator(settled).first().waitFor();
    await page.waitForTimeout(400);
    const seen = await watchFor(page, selector);
    const acted = await act(round);
    times.push((await seen()) - acted);
  }
  return times;
}

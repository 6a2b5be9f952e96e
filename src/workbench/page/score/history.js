// A script's saved versions, as the program tells of them. Those that were replaced before they had a score get one here.

import { news, onNews } from "../scripts.js";
import { jobSlot } from "../job.js";
import { assignmentHash, isScored, onCard, scriptToScore } from "./scorer.js";

/** @import { History } from "../replies.js" */

/** An older version is scored only when it is opened. */
const LATEST_SCORED = 20;

/**
 * @param {AbortSignal} life
 * @param {() => void} onChange
 */
export function followHistory(life, onChange) {
  const [loading, scoring] = [jobSlot(life), jobSlot(life)];
  /** @type {History & { script?: string, of?: string }} */
  let known = { versions: [], last_save: null };
  let [asked, opened, isScoring] = ["", 0, false];
  /** @type {Set<number>} Versions whose scoring has been tried. One that plays no game never gets a score. */
  const tried = new Set();
  const scriptsNow = () => JSON.stringify([scriptToScore()?.name, news.assignment.name, news.game.version, news.scripts.map((it) => it.version)]);
  const isCurrent = () => known.of === scriptsNow();

  const load = () => loading.start(async (request) => {
    const [script, of] = [scriptToScore()?.name, scriptsNow()];
    const history = script ? await request("history", { script, assignment_hash: assignmentHash }, { isQuick: true }) : { versions: [], last_save: null };
    known = { ...history, script, of };
    onChange();
  });

  function nextToScore() {
    const { versions, last_save } = known;
    const unscored = versions.filter((it, index) => it.score === null && (it.number === opened || index >= versions.length - LATEST_SCORED));
    const first = last_save && !last_save.results_before ? [last_save.replaced] : [];
    return [...first, ...unscored.map((it) => it.number).reverse()].find((it) => !tried.has(it));
  }

  /** The script in use goes first, so this waits for its card. */
  function scoreTheRest() {
    if (!isScored || !isCurrent()) {
      isScoring = false;
      return scoring.stop();
    }
    if (isScoring || nextToScore() === undefined) return;
    isScoring = true;
    scoring.start(async (request) => {
      for (let number; (number = nextToScore()) !== undefined; await load()) {
        // The one-file page thins out its history, so the version may have gone since it was listed.
        await request("score-version", { number }).catch((error) => error.code === "saves-dropped" || Promise.reject(error));
        tried.add(number);
      }
      isScoring = false;
    });
  }

  /** @param {number} [version] The number of the one that is open. */
  async function update(version = opened) {
    opened = version;
    const wanted = JSON.stringify([scriptsNow(), news.store.history, isScored]);
    if (wanted !== asked) {
      asked = wanted;
      await load();
    }
    scoreTheRest();
  }
  onNews(() => update(), life);
  onCard(() => update(), life);
  return {
    update,
    status: scoring.status,
    versions: () => (known.script === scriptToScore()?.name ? known.versions : []),
    /** `undefined` while that of the latest save is on its way. */
    lastSave: () => (isCurrent() ? known.last_save : undefined),
  };
}

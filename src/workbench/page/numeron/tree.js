// A player's decision tree, opened branch by branch. A branch is named by its answers, as in `01-12`.

import { debugLink, guessCall } from "../debug/place.js";
import { faultView, jobSlot, keyed, printedView, redraw } from "../job.js";
import { element, link, phrase } from "../widgets.js";
import { say } from "../words.js";
import { answerView, codeView } from "./pieces.js";
import { sweepOf } from "./sweep.js";

/** @import { BranchAnswer as Branch, Fork, HistogramAnswer } from "../replies.js" */

/** With more secrets than this, a row only counts them. */
const SECRETS_NAMED = 3;

/** @param {string} path */
const answersOf = (path) => [...path.matchAll(/(\d)(\d)/g)].map(([, hit, miss]) => ({ hit: Number(hit), miss: Number(miss) }));

/** @type {import("./view.js").Part} */
export function tree(root, signal) {
  const [opening, sweeping, body] = [jobSlot(signal), jobSlot(signal), element("div", "tree")];
  root.append(element("section", "card", body, opening.status, sweeping.status));
  /** @type {import("./view.js").PartState} */
  let current;
  /** @type {Map<string, Branch | null>} */
  let branches = new Map();
  /** @type {HistogramAnswer | null} */
  let sweep = null;
  const openPaths = () => current.place.get("open")?.match(/\d\d(-\d\d)*/g) ?? /** @type {string[]} */ ([]);

  /** @param {Fork} fork */
  function worstOf({ secrets }) {
    if (sweep?.method !== "exact") return "";
    const { guesses } = sweep;
    const count = Math.max(...secrets.map((it) => guesses[it] ?? Infinity));
    return count === Infinity ? element("span", "worst bad", `✗ ${say("numeron-unsolved")}`) : element("span", "worst aside", say("numeron-at-most", { count }));
  }

  /** @type {(fork: Fork, parent: string) => HTMLElement} */
  function forkView(fork, parent) {
    if (fork.solved) {
      const game = link(`✓ ${say("numeron-hit")}`, current.linkToPart("secret", { secret: fork.secrets[0] }), "good");
      return element("li", "", element("div", "fork", answerView(fork), game));
    }
    const path = `${parent}${parent && "-"}${fork.hit}${fork.miss}`;
    const isOpen = openPaths().includes(path);
    const share = element("i", "bar");
    share.style.width = `${100 * fork.secrets.length / Math.max(...(branches.get(parent)?.forks ?? []).map((it) => it.secrets.length))}%`;
    const named = fork.secrets.length <= SECRETS_NAMED ? element("span", "numbers", fork.secrets.join(" ")) : share;
    const row = element("button", "fork", answerView(fork), element("span", "count", say("numeron-secrets", { count: fork.secrets.length })),
      element("span", "share", named), worstOf(fork));
    Object.assign(row, { type: "button", ariaExpanded: String(isOpen) }).addEventListener("click", () =>
      current.move({ open: (isOpen ? openPaths().filter((it) => !it.startsWith(path)) : [...openPaths(), path]).join(".") }));
    return element("li", "", keyed(path, row), isOpen ? branchView(path) : "");
  }

  /** @type {(path: string) => HTMLElement | string} */
  function branchView(path) {
    const branch = branches.get(path);
    if (!branch) return branch === null ? element("p", "branch aside", say("numeron-ends")) : "";
    const number = element("span", "aside", say("numeron-guesses", { number: answersOf(path).length + 1 }));
    const turns = answersOf(path).map((answer, index) => ({ guess: branches.get(path.split("-", index).join("-"))?.guess ?? "", ...answer }));
    const toCall = debugLink(current.player, { ...guessCall(turns), step: branch.fault ? "end" : null }, say("debug-tab"));
    return element("div", "branch", element("p", "guessed", number, branch.guess ? codeView(branch.guess) : "", toCall),
      branch.fault ? faultView(branch.fault.message) : "", printedView(branch.printed), element("ul", "", ...branch.forks.map((it) => forkView(it, path))));
  }

  function draw() {
    const { player } = current;
    const usesChance = sweep?.method === "sampled" || [...branches.values()].some((it) => it?.uses_chance);
    redraw(body, element("p", "aside", phrase("numeron-tree-intro", { player })), usesChance ? element("p", "note", phrase("numeron-tree-chance", { player })) : "", branchView(""));
  }

  return (latest) => {
    const isNewPlayer = latest.version !== current?.version;
    current = latest;
    if (isNewPlayer) [branches, sweep] = [new Map(), null];
    draw();
    opening.start(async (request) => {
      for (const path of ["", ...openPaths()].filter((it) => !branches.has(it))) {
        const branch = await request("branch", { player: latest.player, answers: answersOf(path) });
        branches.set(path, branch);
        draw();
      }
    });
    if (isNewPlayer) sweeping.start(async (request) => {
      // If the player cannot play at all, the tree's own request says why.
      sweep = await sweepOf(request, latest).catch((error) => (error instanceof DOMException ? Promise.reject(error) : null));
      draw();
    });
  };
}

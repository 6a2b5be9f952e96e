// What runs in a Web Worker: the coordinator, or jobs one at a time.

import instantiate, { Coordinator, runJob, runningCall } from "./bindings.js";

/** @import { FromWorker, JobOrder, StartOrder, ToCoordinator } from "./protocol.js" */

/** @type {Coordinator | undefined} */
let coordinator;
/** @type {Map<string, Blob>} */
let solvedGames = new Map();
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;
/** @type {Promise<unknown>} Orders wait their turn, since starting takes a moment. */
let queue = Promise.resolve();
let onNewStack = () => {};

/** @param {FromWorker} message */
const post = (message) => postMessage(message);

// The functions that the module imports.
Object.assign(globalThis, {
  sakusenHost: {
    post: (/** @type {string} */ json) => post(JSON.parse(json)),
    onNewStack: () => onNewStack(),
    saveCached: (/** @type {string} */ digest, /** @type {Uint8Array<ArrayBuffer>} */ bytes) => post({ type: "solved", digest, game: new Blob([bytes]) }),
    loadCached(/** @type {string} */ digest) {
      try {
        const game = solvedGames.get(digest);
        return game && new Uint8Array(new (Reflect.get(globalThis, "FileReaderSync"))().readAsArrayBuffer(game));
      } catch {
        // The browser has dropped it, so the game is solved again.
        return undefined;
      }
    },
  },
});

/** @param {JobOrder} order */
function run(order) {
  solvedGames = order.solvedGames;
  try {
    runJob(order.job, JSON.stringify(order.killedCalls), order.announcesAll);
  } catch (error) {
    // Unless the module has just posted why it ended, a stack has overflowed.
    const call = runningCall();
    if (call === 0n) throw error;
    post({ type: "killed", killed: { call: String(call), cause: "Crash", safe_operations: null } });
  }
}

function advance() {
  clearTimeout(timer);
  const wait = coordinator?.advance();
  if (wait !== undefined) timer = setTimeout(() => inTurn(advance), wait);
}

/** @param {StartOrder | JobOrder | ToCoordinator} order */
async function obey(order) {
  if (order.type === "start-worker") {
    const { runPendingWork } = await instantiate({ module_or_path: order.module });
    onNewStack = Reflect.get(WebAssembly, "promising")?.(runPendingWork) ?? runPendingWork;
    coordinator = order.locale === undefined ? undefined : new Coordinator(order.locale, order.shipped);
  } else if (order.type === "run") run(order);
  else coordinator?.receive(JSON.stringify(order));
  advance();
}

/** @param {() => unknown} work */
function inTurn(work) {
  queue = queue.then(work).catch((error) => post({ type: "bug", cause: String(error) }));
}

// Work that fails on a new stack rejects a promise, and `run` reports it.
addEventListener("unhandledrejection", (event) => event.preventDefault());
addEventListener("message", (event) => inTurn(() => obey(event.data)));

// Compiles the WebAssembly module that the page holds, and starts workers with it.

import { unpack } from "../packed.js";
import { shipped } from "../tasks.js";
import workerSource from "./worker-source.js";

/** @import { StartOrder } from "./protocol.js" */

const compiled = unpack("sakusen-module").arrayBuffer().then((bytes) => WebAssembly.compile(bytes));
// A classic worker from a `blob:` address is the one kind that every browser starts from `file://`.
const address = URL.createObjectURL(new Blob([workerSource], { type: "text/javascript" }));

/**
 * Gives a worker that takes orders at once, though it obeys them only when the module is ready.
 * @param {(message: any) => void} onMessage Also gets a `bug` if the worker cannot start. It is never called after `end`.
 * @param {string} [locale] Makes the worker the coordinator.
 */
export function spawn(onMessage, locale) {
  let hasEnded = false;
  const hear = (/** @type {object} */ message) => hasEnded || onMessage(message);
  const fail = (/** @type {unknown} */ cause) => void hear({ type: "bug", cause: String(cause) });
  const started = compiled.then((module) => {
    const worker = new Worker(address);
    worker.addEventListener("message", (event) => hear(event.data));
    worker.addEventListener("error", (event) => fail(event.message ?? "Worker"));
    worker.postMessage(/** @satisfies {StartOrder} */ ({ type: "start-worker", module, locale, shipped }));
    return worker;
  }).catch(fail);
  return {
    send: (/** @type {object} */ order) => void started.then((worker) => worker?.postMessage(order)),
    end() {
      hasEnded = true;
      started.then((worker) => worker?.terminate());
    },
  };
}

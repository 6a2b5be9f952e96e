// The views that both hosts have, in the order of their tabs.

import { analysis } from "./board/analysis.js";
import { play } from "./board/play.js";
import { setup } from "./board/setup.js";
import { watch } from "./board/watch.js";
import { debug } from "./debug/view.js";
import { numeron } from "./numeron/view.js";
import { practice } from "./practice.js";
import { report } from "./report.js";
import { score } from "./score/view.js";

/** @type {import("./router.js").View[]} */
export const VIEWS = [
  play,
  watch,
  analysis,
  setup,
  debug,
  score,
  practice,
  numeron,
  report,
];

// The editor saves at every pause in typing, and most of those versions are not worth keeping.

import { onNewVersion } from "../../../workbench/page/scripts.js";
import { ask } from "../engine/transport.js";

/** The requests that show the new version's marks and first score go first. */
const DELAY_MS = 700;

export function thinHistoryAsItGrows() {
  let isDue = false;
  onNewVersion(() => {
    if (isDue) return;
    isDue = true;
    setTimeout(() => {
      isDue = false;
      ask("thin-history");
    }, DELAY_MS);
  });
}

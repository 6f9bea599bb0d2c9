// Python's files pass through this thread, and a long lesson's first layout would hold them up. So
// its later sections, far below the screen, are laid out once the worker has those files.
import { isAlone } from "../figure/address.js";

/** On a slow line this thread is idle anyway. */
const LONGEST_WAIT_MS = 1500;
/** Whatever may lead down the page needs its true height. */
const ENDED_BY = ["runtime-sent", "runtime-failed", "scroll", "click", "keydown", "hashchange"];

let shortened = Promise.resolve();

/** For whatever measures the whole page, and so would lay it out. @param {() => void} measure */
export const afterFirstLayout = (measure) => shortened.then(measure);

export function shortenFirstLayout() {
  const [visit] = /** @type {PerformanceNavigationTiming[]} */ (
    performance.getEntriesByType("navigation")
  );
  // Otherwise the page may open anywhere.
  if (visit?.type !== "navigate" || location.hash || isAlone()) return;
  const { classList } = document.documentElement;
  classList.add("is-top-only");
  shortened = new Promise((end) => {
    for (const type of ENDED_BY) addEventListener(type, end, { capture: true, once: true });
    setTimeout(end, LONGEST_WAIT_MS);
  }).then(() => classList.remove("is-top-only"));
}

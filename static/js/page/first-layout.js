// Python's files pass through this thread, and its start needs two cores. So a long lesson's later
// sections, far below the screen, are laid out once Python is ready or the reader heads for them.
import { isAlone } from "../figure/address.js";

/** On a slow line this thread is idle anyway. */
const LONGEST_WAIT_MS = 1500;
/** Whatever may lead down the page needs its true height. */
const ENDED_BY = ["runtime-ready", "runtime-failed", "scroll", "click", "keydown", "hashchange"];
/** As in runtime.css. */
const LATER = "main > section:nth-of-type(n + 3)";

let shortened = Promise.resolve();

/** For whatever measures the whole page, and so would lay it out. @param {() => void} measure */
export const afterFirstLayout = (measure) => shortened.then(measure);

/** Resolves when the reader may see this element. @param {Element} element */
export const laidOut = (element) => (element.closest(LATER) ? shortened : Promise.resolve());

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

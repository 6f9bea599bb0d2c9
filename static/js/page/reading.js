// Follows the scroll: the progress bar, the contents list, sections read.
import { config } from "../config.js";
import { all, one } from "../dom.js";
import { isAlone } from "../figure/address.js";
import { sectionId } from "../progress/ids.js";
import { recall, remember, watch } from "../progress.js";
import { sectionBeingRead } from "./spots.js";

/** @param {string} section */
const readId = (section) => sectionId(config.page, section);

/** @param {number} y */
const inView = (y) => y > 0 && y < innerHeight;

export function setUpReading() {
  const sections = all("section[data-part]");
  if (sections.length === 0 || !document.querySelector("[data-reading-bar]")) return;
  /** @type {HTMLElement | undefined} */
  let current;
  /** Sections whose heading has been in view, or that have been the one being read. */
  const begun = new Set();

  const follow = () => {
    if (isAlone()) return;
    const scrollable = document.documentElement.scrollHeight - innerHeight;
    one("[data-reading-bar]").style.scale = `${Math.min(scrollY / scrollable, 1) || 0} 1`;
    const now = sectionBeingRead();
    // A section counts as read when its end comes into view. Jumping past it does not count.
    begun.add(now);
    for (const section of sections) {
      const { top, bottom } = section.getBoundingClientRect();
      if (inView(top)) begun.add(section);
      if (inView(bottom) && begun.has(section)) markRead(section.dataset.part ?? "");
    }
    if (now !== current) showCurrent(now);
    current = now;
  };
  addEventListener("scroll", follow, { passive: true });
  addEventListener("resize", follow);
  for (const section of sections) watch(readId(section.dataset.part ?? ""), showRead);
  showRead();
  requestAnimationFrame(follow); // not now: laying the page out would hold up Python's download

  const contents = one("[data-contents]");
  contents.addEventListener("click", (event) => {
    if (event.target instanceof Element && event.target.closest("a")) {
      if (contents.matches(":popover-open")) contents.hidePopover();
    }
  });
}

/** @param {string} section */
function markRead(section) {
  if (recall(readId(section))) return;
  remember(readId(section), true);
  showRead();
}

function showRead() {
  for (const mark of all("[data-section]")) {
    mark.toggleAttribute("data-read", Boolean(recall(readId(mark.dataset.section ?? ""))));
  }
}

/** @param {HTMLElement | undefined} section */
function showCurrent(section) {
  for (const link of all("[data-contents] [data-section]")) {
    link.ariaCurrent = link.dataset.section === section?.dataset.part ? "location" : null;
  }
}

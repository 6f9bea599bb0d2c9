// A spot in a lesson, named so that it is the same in every language and at every width.
import { all, one } from "../dom.js";
import { unfoldAround } from "./folds.js";

/**
 * `anchor` is a heading's or a widget's id. `past` runs from 0 to 1 down that element, and on to 2
 * through the text that follows it.
 * @typedef {{anchor: string, past: number, section?: string}} Spot
 */

const ANCHORS = "main :is(h2[id], h3[id], [data-widget]):not(details:not([open]) *)";

const readingLine = () => innerHeight * 0.35;

/** @param {string} selector */
const lastReached = (selector) =>
  all(selector).findLast((element) => element.getBoundingClientRect().top < readingLine());

export const sectionBeingRead = () => lastReached("section[data-part]");

/** Where an anchor starts and ends, and where the next starts. @param {HTMLElement} anchor */
function edgesOf(anchor) {
  const anchors = all(ANCHORS);
  const { top, bottom } = anchor.getBoundingClientRect();
  const next = anchors[anchors.indexOf(anchor) + 1]?.getBoundingClientRect().top;
  return [top, bottom, next ?? one("main").getBoundingClientRect().bottom];
}

/** @returns {Spot | undefined} none above the first anchor */
export function spotBeingRead() {
  const line = readingLine();
  const anchor = lastReached(ANCHORS);
  if (!anchor) return undefined;
  const [top, bottom, end] = edgesOf(anchor);
  const past = line < bottom ? (line - top) / (bottom - top) : 1 + (line - bottom) / (end - bottom);
  return { anchor: anchor.id, past: Math.round(Math.min(past || 1, 2) * 1000) / 1000 };
}

/** How far below the reading line a spot is; NaN if the page lacks it. @param {Spot} spot */
export function distanceTo({ anchor, past }) {
  const element = document.getElementById(anchor);
  if (!element) return Number.NaN;
  const [top, bottom, end] = edgesOf(element);
  const y = past < 1 ? top + past * (bottom - top) : bottom + (past - 1) * (end - bottom);
  return y - readingLine();
}

/**
 * Scrolls to a spot, and stays there while restored widgets change height, until the learner acts.
 * @param {Spot} spot
 */
export function landAt(spot) {
  const anchor = document.getElementById(spot.anchor);
  if (!anchor) return document.getElementById(spot.section ?? "")?.scrollIntoView();
  unfoldAround(anchor);
  const left = new AbortController();
  const options = { signal: left.signal, capture: true };
  let missedBy = 0; // near either end of the page
  const hasLeft = () => Math.abs(distanceTo(spot) - missedBy) > 40;
  const land = () => {
    scrollBy(0, distanceTo(spot));
    missedBy = distanceTo(spot);
  };
  land();
  addEventListener("widget-drawn", land, options);
  addEventListener("scroll", () => hasLeft() && left.abort(), options);
  for (const type of ["pointerdown", "keydown", "wheel", "input", "click", "hashchange"]) {
    addEventListener(type, () => left.abort(), options);
  }
}

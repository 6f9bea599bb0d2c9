// What a lesson has folded away opens for a link that leads into it, and for a search that found it.
import { all, targetOf } from "../dom.js";
import { fromSession, keepForSession } from "../session.js";

const FOUND = "found words";

/** @param {Element} element */
export function unfoldAround(element) {
  for (const fold of all("main details")) {
    if (fold.contains(element)) fold.toggleAttribute("open", true);
  }
}

/** The folds between a heading and the next. @param {Element} heading */
function foldsUnder(heading) {
  const parts = all("main :is(h2, h3, .prose > details)");
  const after = parts.slice(parts.indexOf(/** @type {HTMLElement} */ (heading)) + 1);
  const end = after.findIndex((part) => !part.matches("details"));
  return end < 0 ? after : after.slice(0, end);
}

/** @param {string} hash */
function unfoldFor(hash) {
  /** @type {string[]} */
  const words = fromSession(FOUND) ?? [];
  keepForSession(FOUND, null);
  const id = hash.slice(1).split("=")[0];
  const target = all("main :is(h2, h3, .widget, .listing)").find(
    (it) => id && [it.id, encodeURI(it.id)].includes(id),
  );
  if (!target) return;
  unfoldAround(target);
  if (!target.matches("h2, h3")) return;
  // Not every fold under the heading, since one may hold an answer.
  for (const fold of foldsUnder(target)) {
    const isFound = words.some((word) => fold.textContent?.includes(word));
    if (isFound || fold === target.nextElementSibling) fold.toggleAttribute("open", true);
  }
}

export function setUpFolds() {
  unfoldFor(location.hash);
  addEventListener("hashchange", () => unfoldFor(location.hash));
  document.addEventListener("click", (event) => {
    const link = targetOf(event, "a[href]");
    if (!(link instanceof HTMLAnchorElement)) return;
    const words = all("[data-search] span mark", link).map((mark) => mark.textContent);
    if (words.length > 0) keepForSession(FOUND, words);
    if (link.href === location.href) unfoldFor(link.hash); // no hashchange will follow
  });
}

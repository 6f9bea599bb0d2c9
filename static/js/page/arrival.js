// What a link hands to the page that it opens: the exact spot, and the state of its figures.
import { fromSession, keepForSession } from "../session.js";

/**
 * @typedef {{
 *   spot?: import("./spots.js").Spot, continues?: boolean,
 *   widgets?: Record<string, import("../widgets/carrying.js").Carried>
 * }} Arrival
 */

const handed = fromSession("arrival");
keepForSession("arrival", null);

/** @param {{pathname: string, hash: string}} url hosts drop "index.html", and some lower the case */
const addressOf = (url) => url.pathname.replace(/index(\.html)?$/, "").toLowerCase() + url.hash;

/** @type {Arrival} */
export const arrival = handed?.to === addressOf(location) ? handed : {};

/**
 * Where that cannot be done, as for a new tab, the link's own anchor is near enough.
 * @param {MouseEvent} click on a link
 * @param {Arrival} luggage
 */
export function handOver(click, luggage) {
  if (click.ctrlKey || click.metaKey || click.shiftKey) return;
  const to = addressOf(/** @type {HTMLAnchorElement} */ (click.currentTarget));
  if (!keepForSession("arrival", { ...luggage, to })) {
    keepForSession("arrival", { ...luggage, to, widgets: {} });
  }
}

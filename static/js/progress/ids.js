// The ids of progress records and what each may hold, which docs/formats.md describes.

/**
 * `time` is when the value last changed, in milliseconds since 1970.
 * @typedef {{
 *   rank: number, score: number, out_of: number, finished: boolean, version?: string
 * }} Standing
 * @typedef {{value: any, standing?: Standing, time?: number}} Entry
 * @typedef {Record<string, Entry>} Entries by id
 */

/** Where the learner was last reading. */
export const PLACE = "home/place";
/** The name of the route that the learner follows. */
export const ROUTE = "home/route";
/** Versions of a widget's work that an import passed over or replaced. */
export const SPARES = "home/spares";

/** @param {string} page @param {string} section */
export const sectionId = (page, section) => `${page}/section/${section}`;

/** @param {string} page @param {string} widget */
export const widgetId = (page, widget) => `${page}/widget/${widget}`;

/** Input that Python has yet to see. @param {string} page @param {string} widget */
export const waitingId = (page, widget) => `${page}/waiting/${widget}`;

/**
 * A widget's record, its drafts and its waiting input are one piece of work.
 * @param {string} id
 * @returns {string | undefined} the id of that widget's record
 */
export function ownerOf(id) {
  const [page, sort, name] = id.split("/");
  return ["widget", "waiting"].includes(sort) ? widgetId(page, name) : undefined;
}

/** The widget that a record belongs to, or else the record itself. @param {string} id */
export const pieceOf = (id) => ownerOf(id) ?? id;

/** @param {unknown} value */
export const isTable = (value) =>
  typeof value === "object" && value !== null && !Array.isArray(value);

/** @param {unknown[]} values */
const areTexts = (...values) => values.every((value) => typeof value === "string");

/** @param {any} standing */
const isStanding = (standing) =>
  [standing?.rank, standing?.score, standing?.out_of].every(Number.isFinite);

/** @param {any} spare */
const isSpare = (spare) =>
  areTexts(spare?.owner) &&
  isTable(spare.entries) &&
  Object.entries(spare.entries).every(([id, it]) => ownerOf(id) === spare.owner && isSound(id, it));

/** @param {string} id @param {any} entry @returns {boolean} */
export function isSound(id, entry) {
  const [page, sort, , field] = id.split("/");
  const { value, standing, time = 0 } = entry ?? {};
  if (!page || !sort || value === null || value === undefined) return false;
  if (!Number.isFinite(time) || (standing !== undefined && !isStanding(standing))) return false;
  if (id === SPARES) return Array.isArray(value) && value.every(isSpare);
  if (id === ROUTE) return areTexts(value);
  if (id === PLACE) {
    return (
      areTexts(value.page, value.section, value.anchor ?? "") && Number.isFinite(value.past ?? 0)
    );
  }
  if (sort === "section") return value === true;
  if (sort === "waiting") {
    return Array.isArray(value) && value.every((event) => areTexts(event?.name, event?.value));
  }
  return sort !== "widget" || field === undefined || areTexts(value);
}

/** @param {unknown} one @param {unknown} other */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

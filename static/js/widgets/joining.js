// A widget with `data-joins` hears of each other version of its record once, as the event `join`.
import { SPARES } from "../progress/ids.js";
import { recall, remember } from "../progress.js";

/** @typedef {import("./queue.js").WidgetEvent} WidgetEvent */

/** @returns {import("../progress/merge.js").Spare[]} */
const spares = () => recall(SPARES) ?? [];

/** @param {import("../progress/merge.js").Spare} spare */
const recordOf = ({ owner, entries }) => JSON.stringify(entries[owner]?.value ?? null);

/** @param {string} owner @returns {WidgetEvent[]} */
export const joinsFor = (owner) =>
  spares()
    .filter((spare) => spare.owner === owner && !spare.joined)
    .map((spare) => ({ name: "join", value: recordOf(spare), joins: true }));

/** @param {string} owner @param {WidgetEvent[]} events those that Python has dealt with */
export function markJoined(owner, events) {
  const records = events.filter((event) => event.joins).map((event) => event.value);
  if (records.length === 0) return;
  const marked = spares().map((spare) =>
    spare.owner === owner && records.includes(recordOf(spare)) ? { ...spare, joined: true } : spare,
  );
  if (marked.length > 0) remember(SPARES, marked);
}

// The input that Python has yet to take, and what becomes of it when a worker fails on it.
import { WorkerLost } from "../runtime/renderer.js";

/**
 * `merge`: only the newest of a run of these matters. `job`: the id of the job that sent it.
 * `lasting`: it is saved while it waits for Python. `by`: the reader's edit, or only their pointing.
 * `news`: its subject, of which the latest holds in any state. `opens`, `leaves`: a link.
 * `draft`: its field is saved as it is typed. `joins`: it brings another version of the record.
 * `hasFiles`: it may be megabytes long.
 * @typedef {{
 *   name: string, value: string, merge?: boolean, click?: boolean, startsJob?: boolean,
 *   job?: number, previewed?: boolean, lasting?: boolean, by?: "edit" | "pointing",
 *   news?: string, opens?: boolean, leaves?: boolean, draft?: boolean, joins?: boolean,
 *   hasFiles?: boolean
 * }} WidgetEvent
 * @typedef {{events: WidgetEvent[], isRetry: boolean}} Batch
 */

export class InputQueue {
  /** @type {WidgetEvent[]} */
  events = [];
  /** Those that Python has, and has yet to answer. @type {WidgetEvent[]} */
  taken = [];
  /** Workers that have died in a row on this input. */
  #deaths = 0;
  /** How many of the first events go alone, since together they failed. */
  #suspects = 0;

  get isEmpty() {
    return this.events.length === 0;
  }

  /** @param {(event: WidgetEvent) => unknown} test */
  drop(test) {
    this.events = this.events.filter((event) => !test(event));
  }

  /** @param {boolean} onlyFirst @returns {Batch} */
  take(onlyFirst) {
    const isRetry = this.#suspects > 0;
    if (isRetry) this.#suspects--;
    this.taken = this.events.splice(0, isRetry || onlyFirst ? 1 : Infinity);
    return { events: this.taken, isRetry };
  }

  succeeded() {
    this.taken = [];
    this.#deaths = 0;
  }

  /**
   * Drops only an event that fails by itself, or that two workers in a row have died on.
   * @param {Batch} batch
   * @param {unknown} error
   * @returns {"dropped" | "suspected" | "blameless"} in the last two cases it is queued again
   */
  failed({ events, isRetry }, error) {
    this.taken = [];
    const lost = error instanceof WorkerLost;
    if (lost && error.cause) this.#deaths++;
    const atFault = !lost || this.#deaths > 1;
    if (atFault && events.length <= 1) {
      this.#deaths = 0;
      return "dropped";
    }
    if (atFault || isRetry) this.#suspects += events.length;
    this.events.unshift(...events);
    return atFault ? "suspected" : "blameless";
  }
}

/** @param {WidgetEvent[]} events @param {WidgetEvent} event */
export function append(events, event) {
  const last = events.at(-1);
  if (event.merge && last?.merge && last.name === event.name) events.pop();
  events.push(event);
}

/** @param {WidgetEvent} event */
export const isRestore = (event) => event.name === "restore";
/** @param {WidgetEvent} event */
export const opensLink = (event) => event.opens;
/** @param {WidgetEvent} event */
export const isLasting = (event) => event.lasting;

import { all } from "../dom.js";
import { FIELDS } from "./outline.js";
import { showValue } from "./waiting.js";

/**
 * States that the builder drew ahead of time; see site_builder/lessons/widgets/previews.py.
 * @typedef {{
 *   fields: Record<string, {values: unknown[], chosen: number[]}>, controls: number[][],
 *   moves: Record<string, number>[], views: number[], pieces: (string | number[])[]
 * }} PreviewTable
 */

export class Previews {
  #table;

  /** @param {PreviewTable} table */
  constructor(table) {
    this.#table = table;
  }

  /**
   * @param {Record<string, unknown>} state what Python last drew, which need not be a preview
   * @param {{name: string, value: string}[]} events those that only Python can follow are skipped
   * @returns {string | null} the HTML after the last event, if it was drawn ahead
   */
  after(state, events) {
    const { controls, moves, views } = this.#table;
    let current = this.#numberOf(state);
    let next;
    for (const { name, value } of events) {
      const event = `${name}=${value}`;
      next = controls[current]?.map((control) => moves[control][event]).find(Number.isInteger);
      current = next ?? current;
    }
    return next === undefined ? null : this.#spell(views[next]);
  }

  /** @param {Record<string, unknown>} state */
  #numberOf(state) {
    const tests = Object.entries(this.#table.fields).map(([name, { values, chosen }]) => {
      const value = JSON.stringify(state[name]);
      const fits = values.map((one) => JSON.stringify(one) === value);
      return (/** @type {number} */ number) => fits[chosen[number] ?? 0];
    });
    return this.#table.views.findIndex((_, number) => tests.every((test) => test(number)));
  }

  /** @param {number} number @returns {string} */
  #spell(number) {
    const piece = this.#table.pieces[number];
    if (typeof piece === "string") return piece;
    const [separator, ...parts] = piece.map((part) => this.#spell(part));
    return parts.join(separator);
  }
}

/**
 * A tab may bring back a field, drawn without the input that still waits for Python.
 * @param {HTMLElement} body
 * @param {import("./queue.js").WidgetEvent[]} queue
 * @param {() => void} draw
 */
export function keepingWaitingInput(body, queue, draw) {
  const fields = () => /** @type {HTMLInputElement[]} */ (all(FIELDS, body));
  const shown = new Set(fields());
  draw();
  for (const field of fields().filter((field) => !shown.has(field))) {
    const last = queue.filter((event) => event.name === field.name).at(-1);
    if (last && !last.previewed) showValue(field, last.value);
  }
}

// What a widget shows: its HTML, whether from Python or drawn ahead by the builder, and its marks.
import { one } from "../dom.js";
import { isReady } from "../runtime/renderer.js";
import { keepingWaitingInput, Previews } from "./previews.js";
import { opensLink } from "./queue.js";
import { redraw } from "./redraw.js";

/** @typedef {import("./queue.js").WidgetEvent} WidgetEvent */

export class Display {
  #root;
  #queue;
  #marks;
  /** @type {Previews | null} */
  previews = null;
  /** The name of the field in which an IME is composing. @type {string | null} */
  composing = null;

  /** @param {HTMLElement} root @param {import("./queue.js").InputQueue} queue */
  constructor(root, queue) {
    this.#root = root;
    this.#queue = queue;
    this.body = one("[data-widget-body]", root);
    this.#marks = Object.keys(root.dataset).filter((name) => !/^(widget|source)$/.test(name));
  }

  /** @param {string} html @param {"build" | "python"} source */
  draw(html, source) {
    /** @param {string} name */
    const isAhead = (name) =>
      name === this.composing || this.#queue.events.some((e) => e.name === name && !e.previewed);
    redraw(this.body, html, isAhead);
    this.#root.dataset.source = source;
    this.tell("widget-drawn");
  }

  /** @param {string} html drawn ahead, and so without the input that only Python can follow */
  drawPreview(html) {
    keepingWaitingInput(this.body, this.#queue.events, () => this.draw(html, "build"));
  }

  /**
   * What the builder drew for the input that waits and then these.
   * @param {any} state
   * @param {WidgetEvent[]} events
   */
  previewAfter(state, events) {
    if (this.#queue.events.some(opensLink)) return undefined;
    return this.previews?.after(state, [...this.#queue.events, ...events]);
  }

  /**
   * Answers the input that came before the previews did.
   * @param {import("./previews.js").PreviewTable} table
   * @param {any} state
   * @param {boolean} showsLink
   */
  catchUp(table, state, showsLink) {
    const previews = new Previews(table);
    this.previews = previews;
    if (isReady() || showsLink) return;
    const { events } = this.#queue;
    const views = events.map((_, i) => previews.after(state, events.slice(0, i + 1)));
    const last = views.filter(Boolean).at(-1);
    if (!last) return;
    for (const [i, event] of events.entries()) event.previewed = views[i] !== null;
    this.drawPreview(last);
    if (views.every(Boolean)) this.setBusy(false);
  }

  /** @param {Record<string, string | null>} marks */
  setMarks(marks) {
    for (const name of this.#marks) delete this.#root.dataset[name];
    this.#marks = Object.keys(marks);
    for (const [name, value] of Object.entries(marks)) {
      if (value) this.#root.dataset[name] = value;
    }
  }

  /** @param {boolean} isBusy */
  setBusy(isBusy) {
    if (isBusy) this.#root.setAttribute("aria-busy", "true");
    else this.#root.removeAttribute("aria-busy");
  }

  /** @param {string} type */
  tell(type) {
    this.#root.dispatchEvent(new Event(type, { bubbles: true }));
  }
}

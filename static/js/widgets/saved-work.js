// Between a widget and the learner's progress: stored work becomes input, and replies are stored.
// None of that happens while the widget shows a link.
import { SPARES } from "../progress/ids.js";
import { recall, remember, watch } from "../progress.js";
import { isReady } from "../runtime/renderer.js";
import { joinsFor, markJoined } from "./joining.js";
import { isLasting, isRestore, opensLink } from "./queue.js";
import { WaitingInput } from "./waiting.js";

/** @typedef {import("./queue.js").WidgetEvent} WidgetEvent */

export class SavedWork {
  #widget;
  #id;
  #queue;
  #waiting;
  #hasReplied = false;

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    const { root, progressId } = widget;
    this.#widget = widget;
    this.#id = progressId;
    this.#queue = widget.queue;
    // A widget that opens links may hold another example in each tab.
    if (!root.querySelector("[data-link-field]")) watch(progressId, () => this.restore());
    this.#waiting = new WaitingInput(root.id, () => this.takeUpWaiting());
    // Later than the record's own watcher, since a join must follow the restore.
    watch(SPARES, () => queueMicrotask(() => this.takeUpSpares()));
    addEventListener("pagehide", () => this.#keepUnanswered());
  }

  /** Once Python runs, input is stored only with its reply, which a page that is left never gets. */
  #keepUnanswered() {
    const events = [...this.#queue.taken, ...this.#queue.events];
    if (isReady() && !this.#widget.visit.isOn && events.some(isLasting))
      this.#waiting.write(events);
  }

  /** Saved progress goes before the input that waits, which then builds on it. */
  restore() {
    if (this.#widget.visit.isOn) return;
    const value = JSON.stringify(recall(this.#id) ?? null);
    this.#queue.drop(isRestore);
    const afterLink = this.#queue.events.findIndex(opensLink) + 1;
    this.#queue.events.splice(afterLink, 0, { name: "restore", value });
    this.#widget.drawSoon();
  }

  /** What is saved as waiting is the truth: another tab may have added to it, or dealt with it. */
  takeUpWaiting() {
    if (this.#widget.visit.isOn) return;
    this.#queue.drop(isLasting);
    this.#widget.replay(this.#waiting.read());
  }

  takeUpSpares() {
    if (this.#widget.visit.isOn) return;
    this.#queue.drop((event) => event.joins);
    if (this.queueJoins()) this.#widget.drawSoon();
  }

  /** @returns {boolean} whether there were any */
  queueJoins() {
    const joins = this.#widget.root.querySelector("[data-joins]") ? joinsFor(this.#id) : [];
    this.#queue.events.push(...joins);
    return joins.length > 0;
  }

  /** Puts all of the learner's work on top of what is queued. @param {WidgetEvent[]} news */
  queueAll(news) {
    const [saved, { events }] = [recall(this.#id), this.#queue];
    if (saved !== undefined) events.push({ name: "restore", value: JSON.stringify(saved) });
    events.push(...news, ...this.#waiting.read());
    this.queueJoins();
    this.#widget.display.tell("widget-shows-own");
  }

  /** Brings the stored copy of the waiting input up to date. */
  keepWaiting() {
    if (!this.#widget.visit.isOn) this.#waiting.write(isReady() ? [] : this.#queue.events);
  }

  /** @param {any} reply @param {WidgetEvent[]} events those that it answers */
  save({ saved, standing }, events) {
    const willRestore = this.#queue.events.some(isRestore);
    // The saved work has yet to be put on top of the link.
    if (events.some(opensLink) && willRestore) return;
    if (!events.every(isRestore)) {
      if (saved !== null) remember(this.#id, saved, standing ?? undefined);
      markJoined(this.#id, events);
    } else if (standing && !this.#hasReplied && !willRestore) {
      // The widget may have changed since. Only once, lest tabs of two deployments take turns.
      remember(this.#id, recall(this.#id), standing);
    }
    this.#hasReplied = true;
  }
}

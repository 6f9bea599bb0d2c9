// A visit to a link's state. It hides the learner's own work, until they go back or edit the link's.
import { hasWork, keepAsSpare } from "../progress.js";
import { isReady } from "../runtime/renderer.js";
import { append, isRestore, opensLink } from "./queue.js";

/** @typedef {import("./queue.js").WidgetEvent} WidgetEvent */

const LONGEST_TRAIL = 500;

export class Visit {
  #widget;
  /** @type {Map<string, WidgetEvent>} */
  #news = new Map();
  isOn = false;
  /** What the link's own state would save, as JSON. @type {string | undefined} */
  saved;
  /** What the reader is told of the link. @type {{fault?: string, displaced?: boolean}} */
  about = {};
  /** The reader's input, from which Python may take a new link's steps. @type {WidgetEvent[]} */
  trail = [];

  /** @param {import("./widget.js").Widget} widget */
  constructor(widget) {
    this.#widget = widget;
  }

  /** @param {string} value the text of a link */
  open(value) {
    const { root, progressId, queue, work } = this.#widget;
    const opening = { name: "link", value, opens: true };
    this.isOn = !(root.querySelector("[data-own-work]") && hasWork(progressId));
    this.saved = undefined;
    this.about = {};
    this.trail = [opening];
    queue.events = [opening];
    if (this.isOn) queue.events.push(...this.#news.values());
    else work.queueAll([...this.#news.values()]);
    this.#widget.drawSoon();
  }

  /** Shows the saved work again. */
  leave() {
    this.about = {};
    this.trail = [];
    this.#widget.queue.events = [{ name: "restore", value: "null", leaves: true }];
    this.#widget.work.queueAll([...this.#news.values()]);
    this.#widget.drawSoon();
  }

  /** @param {WidgetEvent} event about to be queued */
  note(event) {
    if (event.by === "edit") {
      this.#widget.display.tell("widget-edited");
      // Of other input, only Python can tell whether it is work.
      const isWork = event.draft || (event.lasting && !isReady());
      if (this.isOn && (isWork || !hasWork(this.#widget.progressId))) this.#adopt();
      if (!this.isOn) delete this.about.fault;
    }
    if (event.by && !event.hasFiles) append(this.trail, event);
    if (this.trail.length > LONGEST_TRAIL) this.trail.shift();
    if (event.news) this.#news.set(event.news, event);
  }

  /**
   * @param {any} reply
   * @param {WidgetEvent[]} events those that it answers
   * @returns {boolean} whether it is the reader's own: they left the link, or changed what it saves
   */
  follow(reply, events) {
    const waiting = this.#widget.queue.events;
    if (reply.linkFault) {
      this.about.fault = reply.linkFault;
      this.trail = this.trail.filter((event) => !event.opens);
    }
    if (events.some((event) => event.leaves)) {
      this.isOn &&= waiting.some(opensLink);
      return true;
    }
    const before = this.saved;
    if (!this.isOn || (before === undefined && !events.some(opensLink))) return false;
    this.saved = JSON.stringify(reply.saved);
    const isChanged = before !== undefined && before !== this.saved;
    const isOwnDoing = events.some((event) => event.by === "edit" || event.job !== undefined);
    const isWork = isChanged && isOwnDoing && !waiting.some(isRestore);
    if (isWork) this.#adopt();
    return isWork;
  }

  /** The link's state becomes the reader's work, and what they had before becomes a spare. */
  #adopt() {
    const { progressId, display, work } = this.#widget;
    this.isOn = false;
    if (!hasWork(progressId)) return;
    keepAsSpare(progressId);
    this.about = { displaced: true };
    display.tell("widget-displaced");
    work.queueJoins();
  }

  /** What another page needs to go on with it. */
  carried() {
    return { isOn: this.isOn, saved: this.saved, about: this.about, trail: this.trail };
  }
}

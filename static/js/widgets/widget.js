// One widget on the page. It holds the state, queues input for Python, and shows what comes back.
import { config } from "../config.js";
import { one, saveFile } from "../dom.js";
import { arrival } from "../page/arrival.js";
import { SPARES, widgetId } from "../progress/ids.js";
import { hasWork, keepAsSpare, recall, remember, watch } from "../progress.js";
import { runJob } from "../runtime/jobs.js";
import { isReady, render, WorkerLost } from "../runtime/renderer.js";
import { completed, isWhole, loadDeferred } from "./deferred.js";
import { causeOf, showFault } from "./fault.js";
import { joinsFor, markJoined } from "./joining.js";
import { keepingWaitingInput, Previews } from "./previews.js";
import { redraw } from "./redraw.js";
import { showInput, WaitingInput } from "./waiting.js";

/**
 * `merge`: only the newest of a run of these matters. `job`: the id of the job that sent it.
 * `lasting`: it is saved while it waits for Python. `by`: the reader's edit, or only their pointing.
 * `news`: its subject, of which the latest holds in any state. `opens`, `leaves`: a link.
 * `draft`: its field is saved as it is typed. `joins`: it brings another version of the record.
 * @typedef {{
 *   name: string, value: string, merge?: boolean, click?: boolean, startsJob?: boolean,
 *   job?: number, previewed?: boolean, lasting?: boolean, by?: "edit" | "pointing",
 *   news?: string, opens?: boolean, leaves?: boolean, draft?: boolean, joins?: boolean
 * }} WidgetEvent
 * @typedef {[state: any, events: WidgetEvent[]]} Move
 * @typedef {{saved?: string}} Visit what the link's own state would save, as JSON
 * @typedef {{fault?: string, displaced?: boolean}} AboutLink what the reader is told of it
 * @typedef {{
 *   spec: string, state: any, rejection: any, queue: WidgetEvent[], move?: Move,
 *   trail?: WidgetEvent[], visit?: Visit | null, aboutLink?: AboutLink
 * }} Carried
 */

const LONGEST_TRAIL = 500;

export class Widget {
  /** @type {WidgetEvent[]} */
  #queue = [];
  #busy = false;
  /** Workers that have died in a row on this widget's input. */
  #deaths = 0;
  /** How many of the queue's first events go alone, since together they failed. */
  #suspects = 0;
  #definition;
  #opening;
  #state;
  #rejection = null;
  /** The definition; null while its large parts are on their way. @type {object | null} */
  #whole = null;
  /** @type {Previews | null} */
  #previews = null;
  #waiting;
  /** The state came from another page, and Python has yet to draw it. */
  #undrawn = false;
  #hasReplied = false;
  /** What led to the state, by which another page finds its preview. @type {Move | undefined} */
  #move;
  /** @type {string[]} */
  #marks;
  /** @type {{id: number, stopper: AbortController} | null} */
  #job = null;
  /** The name of the field in which an IME is composing. @type {string | null} */
  composing = null;
  /** While it shows a link, it neither saves nor takes over what is saved. @type {Visit | null} */
  visit = null;
  /** @type {AboutLink} */
  aboutLink = {};
  /** The reader's input, from which Python may take a link's steps. @type {WidgetEvent[]} */
  #trail = [];
  /** @type {Map<string, WidgetEvent>} */
  #news = new Map();
  /** @type {((value: void) => void)[]} */
  #onSettled = [];

  /** @param {HTMLElement} root */
  constructor(root) {
    const data = JSON.parse(one("[data-widget-data]", root).textContent ?? "");
    this.root = root;
    this.body = one("[data-widget-body]", root);
    this.progressId = widgetId(config.page, root.id);
    this.#definition = data.definition;
    this.#state = this.#opening = data.state;
    if (isWhole(data.definition)) this.#whole = data.definition;
    else this.#complete();
    // Without them, input only waits for Python.
    if (data.previews)
      loadDeferred(data.previews).then((table) => this.#catchUp(table), console.warn);
    this.#marks = Object.keys(root.dataset).filter((name) => !/^(widget|source)$/.test(name));
    document.addEventListener("runtime-ready", () => this.#flush());
    // A widget that opens links may hold another example in each tab.
    if (!root.querySelector("[data-link-field]")) watch(this.progressId, () => this.#restore());
    this.#waiting = new WaitingInput(root.id, () => this.#takeUpWaiting());
    const carried = arrival.widgets?.[root.id];
    // The course may have been deployed anew between the two pages.
    if (carried && carried.spec === JSON.stringify(data.definition.spec)) this.#takeOver(carried);
    else if (recall(this.progressId) !== undefined) this.#restore();
    this.#takeUpWaiting();
    // Later than the record's own watcher, since a join must follow the restore.
    watch(SPARES, () => queueMicrotask(() => this.#takeUpSpares()));
    this.#takeUpSpares();
  }

  /** @param {WidgetEvent} event */
  send(event) {
    if (event.by === "edit") this.#noteEdit(event);
    if (event.by) append(this.#trail, event);
    if (this.#trail.length > LONGEST_TRAIL) this.#trail.shift();
    if (event.news) this.#news.set(event.news, event);
    append(this.#queue, event);
    if (event.startsJob) this.#setMarks({});
    if (isReady()) return void this.#flush();
    if (event.lasting && !this.visit) this.#waiting.write(this.#queue);
    const preview = this.previewAfter([]);
    if (preview) {
      event.previewed = true;
      keepingWaitingInput(this.body, this.#queue, () => this.#draw(preview, "build"));
    } else this.#drawSoon();
  }

  /** @param {WidgetEvent} event */
  #noteEdit({ draft, lasting }) {
    this.#tell("widget-edited");
    // Of other input, only Python can tell whether it is work.
    const isWork = draft || (lasting && !isReady());
    if (this.visit && (isWork || !hasWork(this.progressId))) this.#adoptLink();
    if (!this.visit) delete this.aboutLink.fault;
  }

  get isUntouched() {
    return this.#state === this.#opening && this.#queue.length === 0;
  }

  /** Resolves when Python has drawn all input so far. @returns {Promise<void>} */
  settled() {
    return new Promise((resolve) => {
      this.#onSettled.push(resolve);
      this.#undrawn = true;
      this.#drawSoon();
    });
  }

  /** Python's link to the state shown, or the `cause` of there being none. */
  async link() {
    for (;;) {
      await this.settled();
      const [id, definition, state] = [this.root.id, this.#whole, this.#state];
      try {
        return await render({ id, definition, state, trail: this.#trail });
      } catch (/** @type {any} */ error) {
        const isBlameless = error instanceof WorkerLost && !error.cause;
        if (!isBlameless) return { cause: causeOf(error.message) };
      }
    }
  }

  /** @param {string} value the text of a link */
  openLink(value) {
    const opening = { name: "link", value, opens: true };
    const showsOwn = this.root.querySelector("[data-own-work]") && hasWork(this.progressId);
    this.visit = showsOwn ? null : {};
    this.aboutLink = {};
    this.#trail = [opening];
    this.#queue = [opening];
    if (showsOwn) return this.#queueOwnWork();
    this.#queue.push(...this.#news.values());
    this.#drawSoon();
  }

  /** Shows the saved work again. */
  leaveLink() {
    this.aboutLink = {};
    this.#trail = [];
    this.#queue = [{ name: "restore", value: "null", leaves: true }];
    this.#queueOwnWork();
  }

  #queueOwnWork() {
    const saved = recall(this.progressId);
    if (saved !== undefined) this.#queue.push({ name: "restore", value: JSON.stringify(saved) });
    this.#queue.push(...this.#news.values(), ...this.#waiting.read(), ...this.#joins());
    this.#tell("widget-shows-own");
    this.#drawSoon();
  }

  /** The link's state becomes the reader's work, and what they had before becomes a spare. */
  #adoptLink() {
    this.visit = null;
    if (!hasWork(this.progressId)) return;
    keepAsSpare(this.progressId);
    this.aboutLink = { displaced: true };
    this.#tell("widget-displaced");
    this.#queue.push(...this.#joins());
  }

  #joins() {
    return this.root.querySelector("[data-joins]") ? joinsFor(this.progressId) : [];
  }

  #takeUpSpares() {
    if (this.visit) return;
    const joins = this.#joins();
    this.#queue = [...this.#queue.filter((event) => !event.joins), ...joins];
    if (joins.length > 0) this.#drawSoon();
  }

  /** @param {string} type */
  #tell(type) {
    this.root.dispatchEvent(new Event(type, { bubbles: true }));
  }

  /**
   * What this widget needs to go on in another language. A running job ends with its page.
   * @returns {Carried | undefined}
   */
  carried() {
    if (this.#job || this.isUntouched) return undefined;
    return {
      spec: JSON.stringify(this.#definition.spec),
      state: this.#state,
      rejection: this.#rejection,
      move: this.#move && this.#previews?.after(...this.#move) ? this.#move : undefined,
      queue: this.#queue.filter((event) => !event.lasting && event.job === undefined),
      trail: this.#trail,
      visit: this.visit,
      aboutLink: this.aboutLink,
    };
  }

  /** @param {Carried} carried */
  #takeOver({ state, rejection, queue, move, trail = [], visit = null, aboutLink = {} }) {
    this.#trail = trail;
    this.visit = visit;
    this.aboutLink = aboutLink;
    this.#state = state;
    this.#rejection = rejection;
    this.#move = move;
    this.#undrawn = true;
    const preview = move && this.#previews?.after(...move);
    if (preview) this.#draw(preview, "build");
    this.#replay(queue);
    this.#drawSoon();
  }

  /** What is saved as waiting is the truth: another tab may have added to it, or dealt with it. */
  #takeUpWaiting() {
    if (this.visit) return;
    this.#queue = this.#queue.filter((event) => !event.lasting);
    this.#replay(this.#waiting.read());
  }

  /** @param {WidgetEvent[]} events those that another page took */
  #replay(events) {
    // Queued together, since `send` would save the first as all that waits.
    this.#queue.push(...events);
    if (events.length === 0) return;
    const preview = isReady() ? null : this.previewAfter([]);
    if (preview) this.#draw(preview, "build");
    else this.#drawSoon();
    showInput(this.body, events);
  }

  #drawSoon() {
    if (isReady()) return void this.#flush();
    this.root.setAttribute("aria-busy", "true");
    this.#tell("runtime-needed");
  }

  /** Input waits for it. After a failure, the next input tries again. */
  async #complete() {
    try {
      this.#whole = await completed(this.#definition);
      this.#flush();
    } catch (/** @type {any} */ error) {
      if (this.#queue.length > 0 && isReady()) showFault(this.root, error.message);
    }
  }

  /**
   * Answers the input that came before the previews did.
   * @param {import("./previews.js").PreviewTable} table
   */
  #catchUp(table) {
    const previews = new Previews(table);
    this.#previews = previews;
    if (isReady()) return;
    const queue = this.#queue;
    const views = queue.map((_, i) => previews.after(this.#state, queue.slice(0, i + 1)));
    const last = views.filter(Boolean).at(-1);
    if (!last || this.visit) return;
    for (const [i, event] of queue.entries()) event.previewed = views[i] !== null;
    keepingWaitingInput(this.body, queue, () => this.#draw(last, "build"));
    if (views.every(Boolean)) this.root.removeAttribute("aria-busy");
  }

  /** What the builder drew for the input that waits and then these. @param {WidgetEvent[]} events */
  previewAfter(events) {
    if (this.#queue.some((event) => event.opens)) return undefined;
    return this.#previews?.after(this.#state, [...this.#queue, ...events]);
  }

  /** Has Python import this kind and draw it once unseen, so that the first input is quick too. */
  rehearse() {
    const isIdle = this.root.dataset.source === "build" && !this.#busy;
    if (isIdle && this.#whole) this.#render([]).catch(() => {});
  }

  /** Saved progress goes before the input that waits, which then builds on it. */
  #restore() {
    if (this.visit) return;
    const saved = recall(this.progressId);
    this.#queue = this.#queue.filter((event) => !isRestore(event));
    const afterLink = this.#queue.findIndex((event) => event.opens) + 1;
    this.#queue.splice(afterLink, 0, { name: "restore", value: JSON.stringify(saved ?? null) });
    this.#drawSoon();
  }

  /** @param {WidgetEvent[]} events */
  #render(events) {
    const wasReset = events[0]?.name === "restore" && events[0].value === "null";
    const request = {
      id: this.root.id,
      definition: this.#whole,
      events: wasReset ? events.slice(1) : events,
      state: wasReset ? this.#opening : this.#state,
      rejection: wasReset ? null : this.#rejection,
    };
    return render(request);
  }

  async #flush() {
    if (this.#busy || (this.#queue.length === 0 && !this.#undrawn) || !isReady()) return;
    if (!this.#whole) return void this.#complete();
    this.#undrawn = false;
    const retried = this.#suspects > 0;
    // A link goes alone, so that the reader's own doing can be told from its state.
    const isAlone = retried || (this.visit && this.#queue[0]?.opens);
    const events = this.#queue.splice(0, isAlone ? 1 : Infinity);
    if (retried) this.#suspects--;
    this.#busy = true;
    const wasVisiting = this.visit !== null;
    try {
      const reply = await this.#render(events);
      this.#deaths = 0;
      if (!retried) showFault(this.root, null);
      this.#apply(reply, events, wasVisiting);
    } catch (error) {
      this.#recover(error, events, retried);
    }
    if (!this.visit && [...events, ...this.#queue].some((event) => event.lasting)) {
      this.#waiting.write(isReady() ? [] : this.#queue);
    }
    this.#busy = false;
    if (isReady() || this.#queue.length === 0) this.root.removeAttribute("aria-busy");
    else this.root.setAttribute("aria-busy", "true");
    if (this.#queue.length === 0) for (const resolve of this.#onSettled.splice(0)) resolve();
    this.#flush();
  }

  /**
   * Drops only an event that fails by itself, or that two workers in a row have died on.
   * @param {unknown} error
   * @param {WidgetEvent[]} events
   * @param {boolean} retried
   */
  #recover(error, events, retried) {
    const lost = error instanceof WorkerLost;
    if (lost && error.cause) this.#deaths++;
    const atFault = !lost || this.#deaths > 1;
    if (atFault && events.length <= 1) {
      this.#deaths = 0;
      // No text is a damaged link, so Python says that, and draws the opening state.
      if (events[0]?.opens && events[0].value) return this.openLink("");
      return showFault(this.root, error instanceof Error ? error.message : String(error));
    }
    if (atFault) showFault(this.root, null);
    if (atFault || retried) this.#suspects += events.length;
    this.#queue.unshift(...events);
    this.#undrawn = true;
  }

  /** @param {any} reply @param {WidgetEvent[]} events @param {boolean} wasVisiting */
  #apply(reply, events, wasVisiting) {
    const leaves = events.some((event) => event.leaves);
    if (leaves && !this.#queue.some((event) => event.opens)) this.visit = null;
    if (reply.linkFault) this.aboutLink.fault = reply.linkFault;
    if (reply.linkFault) this.#trail = this.#trail.filter((event) => !event.opens);
    if (events.length > 0) this.#move = [this.#state, events];
    this.#state = reply.state;
    this.#rejection = reply.rejection;
    this.#setMarks(this.#queue.some((event) => event.startsJob) ? {} : reply.marks);
    const isAdopted = !leaves && this.#followVisit(JSON.stringify(reply.saved), events);
    if (!wasVisiting || leaves || isAdopted) this.#save(reply, events);
    this.#draw(reply.html, "python");
    reply.downloads.forEach(saveFile);
    this.#followJob(reply.job);
  }

  /**
   * Adopts a link once the reader has changed what its state would save.
   * @param {string} saved
   * @param {WidgetEvent[]} events
   */
  #followVisit(saved, events) {
    if (this.visit?.saved === undefined) {
      if (this.visit && events.some((event) => event.opens)) this.visit.saved = saved;
      return false;
    }
    const isOwnDoing = events.some((event) => event.by === "edit" || event.job !== undefined);
    const isWork = isOwnDoing && saved !== this.visit.saved && !this.#queue.some(isRestore);
    this.visit.saved = saved;
    if (isWork) this.#adoptLink();
    return isWork;
  }

  /** @param {any} reply @param {WidgetEvent[]} events */
  #save({ saved, standing }, events) {
    // The saved work has yet to be put on top of the link.
    if (events.some((event) => event.opens) && this.#queue.some(isRestore)) return;
    if (!events.every(isRestore)) {
      if (saved !== null) remember(this.progressId, saved, standing ?? undefined);
      markJoined(this.progressId, events);
    } else if (standing && !this.#hasReplied && !this.#queue.some(isRestore)) {
      // The widget may have changed since. Only once, lest tabs of two deployments take turns.
      remember(this.progressId, recall(this.progressId), standing);
    }
    this.#hasReplied = true;
  }

  /** @param {string} html @param {"build" | "python"} source */
  #draw(html, source) {
    /** @param {string} name */
    const isAhead = (name) =>
      name === this.composing || this.#queue.some((e) => e.name === name && !e.previewed);
    redraw(this.body, html, isAhead);
    this.root.dataset.source = source;
    this.#tell("widget-drawn");
  }

  /** @param {Record<string, string | null>} marks */
  #setMarks(marks) {
    for (const name of this.#marks) delete this.root.dataset[name];
    this.#marks = Object.keys(marks);
    for (const [name, value] of Object.entries(marks)) {
      if (value) this.root.dataset[name] = value;
    }
  }

  /** @param {import("../runtime/jobs.js").Job | null} job */
  #followJob(job) {
    if (job?.id === this.#job?.id) return;
    this.#job?.stopper.abort();
    this.#job = job && { id: job.id, stopper: new AbortController() };
    if (!job || !this.#job) return;
    runJob(job, (name, value) => this.send({ name, value, job: job.id }), this.#job.stopper.signal);
  }
}

/** @param {WidgetEvent} event */
const isRestore = (event) => event.name === "restore";

/** @param {WidgetEvent[]} events @param {WidgetEvent} event */
function append(events, event) {
  const last = events.at(-1);
  if (event.merge && last?.merge && last.name === event.name) events.pop();
  events.push(event);
}

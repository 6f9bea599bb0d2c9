// The files that have been dropped, and the queue in which they are graded.
import { grade } from "./grading.js";
import { course } from "./judge.js";
import { contentsOf, filesIn } from "./reading.js";

/**
 * `refusal` is why it is not graded for the chosen assignment.
 * @typedef {import("./judge.js").Read & {
 *   key: number, marks?: Record<string, unknown>, html?: string, isTaken?: boolean,
 *   refusal?: import("./judge.js").Note
 * }} Row
 */

/** No more than there are cores, or one student's endless loop would use up another's time. */
const LANES = Math.min(navigator.hardwareConcurrency || 1, 4);
const FAILED = "faults.failed";

export class Book {
  /** @type {Row[]} */
  rows = [];
  assignment = 0;
  /** For the grades that go back; records.py has the rest. @type {Record<string, unknown>} */
  choices = {};
  /** Drops that are still being read. */
  reading = 0;
  #lanes = 0;
  #keys = 0;
  #changed;
  /** @type {Promise<unknown>} */
  #lastDrop = Promise.resolve();

  /** @param {() => void} changed */
  constructor(changed) {
    this.#changed = changed;
  }

  get isBusy() {
    return this.reading > 0 || this.#lanes > 0;
  }

  get hasFailures() {
    return this.rows.some(({ refusal }) => refusal?.word === FAILED);
  }

  /** The rows as the judge draws them. */
  get summary() {
    const rows = this.rows.map(({ work, html, isTaken, refusal, ...row }) =>
      refusal ? { ...row, fault: refusal } : row,
    );
    return { assignment: this.assignment, rows };
  }

  /**
   * @param {(File | FileSystemEntry)[]} items
   * @returns {Promise<{skipped: number, complaints: string[]}>} how many of their rows an earlier
   *   drop has brought, and why a sheet was not taken
   */
  add(items) {
    this.reading++;
    this.#changed();
    const added = this.#lastDrop.then(() => this.#read(items));
    this.#lastDrop = added.catch(() => {});
    return added.finally(() => {
      this.reading--;
      this.#startLanes();
    });
  }

  /** @param {(File | FileSystemEntry)[]} items */
  async #read(items) {
    const files = (await Promise.all(items.map(filesIn))).flat();
    const contents = [];
    for (const file of files) contents.push(...(await contentsOf(file)));
    for (const { sheet } of contents) if (sheet) this.choices = { sheet };
    const found = contents.flatMap(({ row }) => row ?? []);
    const known = new Set(this.rows.map(identity));
    const fresh = found.filter((row) => !known.has(identity(row)));
    if (!this.rows.some((row) => row.work)) this.assignment = commonest(fresh) ?? this.assignment;
    this.rows.push(...fresh.map((row) => ({ ...row, key: ++this.#keys })));
    const complaints = contents.flatMap(({ complaint }) => complaint ?? []);
    return { skipped: found.length - fresh.length, complaints };
  }

  /** @param {number} assignment only while the book is not busy */
  choose(assignment) {
    this.assignment = assignment;
    this.choices = { sheet: this.choices.sheet };
    this.#gradeAgain(this.rows);
  }

  /** @param {Book["choices"]} choices */
  decide(choices) {
    Object.assign(this.choices, choices);
    this.#changed();
  }

  retry() {
    this.#gradeAgain(this.rows.filter(({ refusal }) => refusal?.word === FAILED));
  }

  /** @param {Row} row */
  remove(row) {
    this.rows = this.rows.filter((other) => other !== row);
    this.#changed();
  }

  /** @param {Row[]} rows */
  #gradeAgain(rows) {
    const blank = { marks: undefined, html: undefined, refusal: undefined, isTaken: false };
    for (const row of rows) Object.assign(row, blank);
    this.#startLanes();
  }

  #startLanes() {
    for (let free = LANES - this.#lanes; free > 0; free--) this.#work();
    this.#changed();
  }

  async #work() {
    this.#lanes++;
    for (let row = this.#next(); row; row = this.#next()) {
      row.isTaken = true;
      Object.assign(row, await this.#outcome(row));
      this.#changed();
    }
    this.#lanes--;
    this.#changed();
  }

  #next() {
    return this.rows.find((row) => row.work && !row.isTaken);
  }

  /** @param {Row} row @returns {Promise<Partial<Row>>} */
  async #outcome({ assignment, work = {} }) {
    const chosen = course.assignments[this.assignment];
    const other = course.assignments.find((one) => one.id === assignment && one !== chosen);
    if (other)
      return { refusal: { word: "faults.other_assignment", values: { title: other.title } } };
    return grade(work, chosen.targets).catch((error) => {
      console.warn(error);
      return { refusal: { word: FAILED, values: {} } };
    });
  }
}

/** @param {import("./judge.js").Read} row */
const identity = ({ path, digest, fault }) => JSON.stringify([path, digest ?? fault]);

/** The assignment that most of these were made for. @param {import("./judge.js").Read[]} rows */
function commonest(rows) {
  const counts = course.assignments.map(
    ({ id }) => rows.filter((it) => it.assignment === id).length,
  );
  return counts.some(Boolean) ? counts.indexOf(Math.max(...counts)) : undefined;
}

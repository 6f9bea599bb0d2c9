// The worker that reads files, compares results and draws. No student's code runs in it.
import { one } from "../dom.js";
import { runJob, services, warm } from "../runtime/jobs.js";

const CALL = "attention_gradebook.judge:run";
const SECONDS = 60;

/**
 * attention_gradebook/records.py describes these in full.
 * @typedef {{saved: string, code?: string, packs?: string[]}} Work
 * @typedef {{word: string, values: Record<string, unknown>}} Note
 * @typedef {{
 *   path: string, fault?: Note, name?: string, id?: string, assignment?: string, saved?: string,
 *   digest?: string, work?: Record<string, Work>
 * }} Read
 * @typedef {{id: string, title: string, targets: string[]}} Assignment
 */

const courseText = one("#course").textContent ?? "";
/** @type {{assignments: Assignment[], exercises: Record<string, {inputs: string, seconds: number}>}} */
export const course = JSON.parse(courseText);

/** Bytes that the judge is about to ask for. @type {Map<number, ArrayBuffer>} */
const lent = new Map();
let jobs = 0;

services.set("course", async () => courseText);
services.set("file", async (id) => lent.get(id));

export const judgeStarted = () => warm(CALL).started;

/**
 * @param {string} operation a method of Python's `Judge`
 * @param {object} args
 * @param {ArrayBuffer} [data]
 * @returns {Promise<any>}
 */
export function judge(operation, args, data) {
  const id = ++jobs;
  if (data) lent.set(id, data);
  const all = { operation, ...args, ...(data && { file: id }) };
  const job = { id, call: CALL, args: all, seconds: SECONDS, packs: [], patience: null };
  return new Promise((resolve, reject) => {
    /** @type {import("../runtime/jobs.js").Tell} */
    const tell = (name, json) => {
      if (name === "job-done") resolve(JSON.parse(json));
      else reject(new Error(JSON.parse(json) ?? name));
    };
    runJob(job, tell, new AbortController().signal);
  }).finally(() => lent.delete(id));
}

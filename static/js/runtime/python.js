// The one way to start Python: a module worker from a data: URL, fed with bytes by the page.
import { runtimeFile } from "./files.js";

const INTERPRETER = ["python.wasm", "loader.pack", "start.pack"];
export const START_FILES = [...INTERPRETER, "numpy.pack", "course.pack"];
const STEP_SECONDS = 60;
const WORKER_URL = `data:text/javascript,${encodeURIComponent(WORKER_SOURCE)}`;

/** An exception in Python code; the worker lives on. */
export class PythonError extends Error {
  /** @param {string} traceback @param {string} type */
  constructor(traceback, type) {
    super(traceback);
    this.type = type;
  }
}

export class Python {
  /** @type {Map<number, {resolve: (value: any) => void, reject: (error: Error) => void}>} */
  #calls = new Map();
  #callCount = 0;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Set<string>} */
  #added = new Set();
  #hasStarted = false;
  ended = false;
  /** Messages that answer no call. @type {(message: any) => void} */
  onNews = () => {};

  /** @param {typeof Worker} WorkerClass */
  #spawn(WorkerClass) {
    this.#worker = new WorkerClass(WORKER_URL, { type: "module" });
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.end(new Error(event.message || "the worker failed"));
    };
    this.#worker.onmessage = ({ data }) => {
      if (data?.error !== undefined && !data.pythonType) return this.end(new Error(data.error));
      const call = this.#calls.get(data?.id);
      if (!call) return this.onNews(data);
      if (data.pythonType) call.reject(new PythonError(data.error, data.pythonType));
      else call.resolve(data.value);
      this.#calls.delete(data.id);
    };
  }

  /**
   * Files come in the order of their use, and each step overlaps the download for the next.
   * @param {string} module imported before the worker counts as started
   * @param {{everything?: boolean, WorkerClass?: typeof Worker}} [options] `everything` adds all of
   *   NumPy and the standard library. A worker obeys the policy of its class's window.
   */
  async start(module, { everything = false, WorkerClass = Worker } = {}) {
    if (!this.ended) this.#spawn(WorkerClass);
    const interpreter = INTERPRETER.map((name) => runtimeFile(name));
    const numpy = runtimeFile("numpy.pack", Promise.all(interpreter));
    const course = runtimeFile("course.pack", numpy);
    const rest = everything ? runtimeFile("rest.pack", course) : undefined;
    /** @param {(operation: string, argument?: unknown) => Promise<unknown>} step */
    const send = async (step) => {
      const [wasm, loader, start] = interpreter;
      const prepare = async () => {
        step("prepare", await loader);
        step("install", await start);
        if (!rest) step("boot");
      };
      await Promise.all([prepare(), wasm.then((bytes) => void step("compile", bytes))]);
      step("install", await numpy);
      if (rest) {
        step("install", await rest); // it replaces modules that booting imports
        step("boot");
      }
      step("load", "numpy");
      step("install", await course);
      await step("load", module);
    };
    await new Promise((resolve, reject) => {
      const sent = send((operation, argument) => this.#step(operation, argument).catch(reject));
      Promise.all([sent, numpy, course, rest]).then(resolve, reject);
    }).catch((error) => {
      this.end();
      throw error;
    });
    this.#hasStarted = true;
  }

  /** @param {string[]} packs */
  isReadyWith(packs) {
    return this.#hasStarted && packs.every((name) => this.#added.has(name));
  }

  /** Installs a pack that only some code needs, unless it is there. @param {string} name */
  async add(name) {
    if (this.#added.has(name)) return;
    await this.#step("install", await runtimeFile(`${name}.pack`));
    this.#added.add(name);
  }

  /** Bytes are copied once and moved, since cloning would copy them twice. */
  #step(/** @type {string} */ operation, /** @type {unknown} */ argument) {
    const transfer = argument instanceof ArrayBuffer ? [argument.slice(0)] : [];
    // Steps take turns, so the limit on `load` covers those before it, once their files are here.
    const seconds = operation === "load" ? STEP_SECONDS : null;
    return this.call(operation, transfer[0] ?? argument, { seconds, transfer });
  }

  /**
   * @param {string} operation one of worker.js's
   * @param {unknown} argument
   * @param {{seconds?: number | null, transfer?: Transferable[]}} [options]
   *   A worker that takes longer than `seconds` is ended.
   * @returns {Promise<any>}
   */
  call(operation, argument, { seconds, transfer = [] } = {}) {
    if (this.ended) return Promise.reject(new Error("the worker has ended"));
    const id = ++this.#callCount;
    const giveUp = () => this.end(new DOMException("Python did not answer", "TimeoutError"));
    const timer = seconds ? setTimeout(giveUp, seconds * 1000) : undefined;
    return new Promise((resolve, reject) => {
      this.#calls.set(id, { resolve, reject });
      this.#worker?.postMessage({ id, operation, argument }, transfer);
    }).finally(() => clearTimeout(timer));
  }

  end(reason = new Error("the worker was stopped")) {
    this.ended = true;
    this.#worker?.terminate();
    for (const call of this.#calls.values()) call.reject(reason);
    this.#calls.clear();
  }
}

// The worker that draws widgets, and the page's `data-runtime`.
import { all, one } from "../dom.js";
import { DownloadError, fractionArrived, runtimeFile } from "./files.js";
import { Python, PythonError, START_FILES } from "./python.js";

/** @typedef {Record<string, unknown>} State */
/** @typedef {{id: string, definition: unknown, state: State} & Record<string, unknown>} Request */

const RENDER_SECONDS = 10;
const html = document.documentElement;

/** @type {Python | undefined} */
let python;
/** A widget has needed a module that the quick start leaves out. */
let everything = false;
/** The state that the current worker was last told, by widget. @type {Map<string, State>} */
const told = new Map();
/** Requests take turns, so that a worker's death can be laid at one of them. @type {Promise<any>} */
let turn = Promise.resolve();

export const isReady = () => html.dataset.runtime === "ready";

/** @param {"loading" | "ready" | "failed"} status */
function setStatus(status) {
  html.dataset.runtime = status;
  document.dispatchEvent(new Event(`runtime-${status}`));
}

/** @param {() => void} listener called once, as soon as Python is ready */
export function whenReady(listener) {
  if (isReady()) listener();
  else document.addEventListener("runtime-ready", listener, { once: true });
}

/** The progress bar, and the offer to try again. */
export function setUpRuntimeStatus() {
  const bar = one("[data-runtime-bar]");
  const showProgress = () =>
    bar.style.setProperty("--loaded", fractionArrived(START_FILES).toFixed(2));
  document.addEventListener("runtime-progress", showProgress);
  showProgress();
  document.addEventListener("runtime-needed", () => one(".runtime").classList.add("is-awaited"));
  const retry = () => html.dataset.runtime === "failed" && startRenderer();
  one("[data-runtime-retry]").addEventListener("click", retry);
  addEventListener("online", retry);
}

export async function startRenderer() {
  setStatus("loading");
  try {
    told.clear();
    python = new Python();
    await python.start("attention_widgets.engine.browser", { everything });
    setStatus("ready");
  } catch (error) {
    console.warn(error);
    const cause = error instanceof DownloadError ? "download" : "python";
    for (const text of all("[data-runtime-cause]"))
      text.hidden = text.dataset.runtimeCause !== cause;
    setStatus("failed");
  }
}

/** There is no worker to answer; a new one is being started. */
export class WorkerLost extends Error {
  /** @param {unknown} [cause] why it died, if it died on this very request */
  constructor(cause) {
    super(cause instanceof Error ? cause.message : "", { cause });
  }
}

/**
 * @param {Request} request
 * @returns {Promise<any>}
 */
export function render(request) {
  const reply = turn.then(() => ask(request));
  turn = reply.catch(() => {});
  return reply;
}

/** Only the fields of the state that have changed travel, either way. @param {Request} request */
async function ask(request) {
  const worker = python;
  if (isReady() && worker?.ended) startRenderer();
  if (!isReady() || !worker) throw new WorkerLost();
  const { id, state } = request;
  const before = told.get(id);
  const news = Object.entries(state).filter(([name, value]) => value !== before?.[name]);
  const message = JSON.stringify(
    before ? { ...request, definition: null, state: Object.fromEntries(news) } : request,
  );
  told.delete(id); // after a fault, nobody knows what the worker holds
  try {
    const reply = JSON.parse(await worker.call("render", message, { seconds: RENDER_SECONDS }));
    told.set(id, state);
    return { ...reply, state: { ...state, ...reply.state } };
  } catch (error) {
    if (error instanceof PythonError && error.type === "ModuleNotFoundError" && !everything) {
      await runtimeFile("rest.pack"); // first, so that its failure stays in this widget
      everything = true;
      worker.end();
      startRenderer();
      throw new WorkerLost();
    }
    if (error instanceof PythonError || !worker.ended) throw error;
    startRenderer();
    throw new WorkerLost(error);
  }
}

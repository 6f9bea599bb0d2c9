// The one worker program. It has no origin and fetches nothing: the page hands it every byte.
import { linkKernel } from "./kernel.js";
import { PYTHONPATH, unpack, writeFiles } from "./pack.js";

/** @type {any} */
let pyodide;
/** What `boot` needs, gathered as it arrives. @type {Record<string, any>} */
const parts = {};
/** Files that wait for a file system. @type {import("./pack.js").Files} */
const waiting = new Map();
/** @type {Map<number, {resolve: (value: unknown) => void, reject: (error: Error) => void}>} */
const questions = new Map();
let questionCount = 0;
/** The last lines that Python has printed. As it dies, it prints its stack. @type {string[]} */
const printed = [];
const LONGEST_DUMP = 103; // a heading, 100 frames, and a line for the rest

/**
 * Only what an address would lose is escaped, since escaping all takes as long as parsing it.
 * @param {Uint8Array | undefined} source
 */
function importBytes(source) {
  const text = new TextDecoder().decode(source).replace(/[%#?\t\n\r]/g, encodeURIComponent);
  return import(`data:text/javascript,${text}`);
}

/** @type {(wasm: ArrayBuffer) => void} */
let receiveWasm;
const compiling = new Promise((resolve) => {
  receiveWasm = resolve;
}).then((wasm) => WebAssembly.compile(wasm));
compiling.catch(() => {}); // `boot` reports it

// Pyodide insists on a zip of the standard library; ours arrives as plain files instead.
const EMPTY_ZIP = new Uint8Array([0x50, 0x4b, 5, 6, ...Array(18).fill(0)]);

/** @type {Record<string, (argument: any) => unknown>} */
const operations = {
  /** @param {ArrayBuffer} wasm */
  compile: (wasm) => receiveWasm(wasm),

  /** @param {ArrayBuffer} pack Pyodide's own JavaScript */
  async prepare(pack) {
    const files = await unpack(pack);
    parts.lock = new TextDecoder().decode(files.get("lock.json"));
    [{ loadPyodide: parts.load }, { default: parts.create }] = await Promise.all([
      importBytes(files.get("pyodide.mjs")),
      importBytes(files.get("pyodide.asm.mjs")),
    ]);
  },

  /** @param {ArrayBuffer} pack */
  async install(pack) {
    const files = await unpack(pack);
    if (!pyodide) for (const [path, data] of files) waiting.set(path, data);
    else {
      writeFiles(pyodide.FS, files);
      // importlib.invalidate_caches would import half a dozen packages to do the same.
      python("sys").path_importer_cache.clear();
    }
  },

  /** It may begin before `compile`, since Pyodide's JavaScript has work of its own to do first. */
  async boot() {
    const { load, create, lock } = parts;
    self.fetch = async () => new Response(EMPTY_ZIP);
    pyodide = await new Promise((resolve, reject) => {
      // Pyodide would only log a failure here, such as too little memory, and wait for ever.
      WebAssembly.instantiateStreaming = async (_, imports) => {
        const instance = compiling.then((module) => WebAssembly.instantiate(module, imports));
        instance.catch(reject);
        parts.memory = imports?.env.memory ?? (await instance).exports.memory;
        return { module: await compiling, instance: await instance };
      };
      load({
        indexURL: "https://runtime.invalid/",
        createPyodideModule: create,
        env: { PYTHONPATH },
        lockFileContents: lock,
        stdout: (/** @type {string} */ line) => {
          if (printed.push(line) > LONGEST_DUMP) printed.shift();
          console.log(line);
        },
        fsInit: (/** @type {any} */ fs) => writeFiles(fs, waiting),
      }).then(resolve, reject);
    });
    // A job is a coroutine, whose promise a dead interpreter would never settle.
    pyodide._api.on_fatal = (/** @type {unknown} */ error) =>
      postMessage({ error: [...printed, String(error).split("\n")[0]].join("\n") });
    self.fetch = () => Promise.reject(new TypeError("there is no network here"));
    linkKernel(pyodide, parts.memory);
  },

  /** @param {string} module */
  load(module) {
    // What imports create lives for ever, so collecting would cost time now and cause pauses later.
    python("gc.disable")();
    pyodide.pyimport(module).destroy();
    python("gc.freeze")();
    python("gc.enable")();
  },

  /** @param {string} message */
  render: (message) => python("attention_widgets.engine.browser.handle")(message),

  /** @param {string} message */
  job: (message) => python("attention_widgets.jobs.run")(message, report, ask),

  /** @param {{question: number, value?: unknown, error?: string}} reply */
  answer({ question, value, error }) {
    if (error === undefined) questions.get(question)?.resolve(value);
    else questions.get(question)?.reject(new Error(error));
    questions.delete(question);
  },
};

/** @type {Record<string, any>} */
const functions = {};

/** @param {string} name */
function python(name) {
  functions[name] ??= pyodide.pyimport(name);
  return functions[name];
}

/** @param {string} json @param {"progress" | "streamed"} [channel] */
const report = (json, channel = "progress") => postMessage({ [channel]: json });

/** @param {string} service @param {string} request */
const ask = (service, request) =>
  new Promise((resolve, reject) => {
    questions.set(++questionCount, { resolve, reject });
    postMessage({ question: questionCount, service, request });
  });

// The steps of the start take turns here. The page, busy with its first layout, would be slow to
// hear one step end and send the next.
const AT_ONCE = ["compile", "render", "job", "answer"];
/** @type {Promise<unknown>} */
let starting = Promise.resolve();

addEventListener("message", async ({ data: { id, operation, argument } }) => {
  const perform = async () => operations[operation](argument);
  const inTurn = !AT_ONCE.includes(operation);
  if (inTurn) starting = starting.then(perform);
  const result = inTurn ? starting : perform();
  try {
    postMessage({ id, value: await result });
  } catch (/** @type {any} */ error) {
    // A Python exception has a `type`, and leaves the interpreter usable. Nothing else does.
    postMessage({ id, error: String(error?.message ?? error), pythonType: error?.type });
  }
});

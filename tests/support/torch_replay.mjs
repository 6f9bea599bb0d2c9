// Replays <folder>/jobs.json on the PyTorch subset in Pyodide, and writes <folder>/outcomes.json.
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { linkKernel } from "../../static/js/runtime/kernel.js";

const [runtime, numpy, folder, ...packages] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(runtime, "pyodide.mjs")).href);
const { instantiate } = WebAssembly;
let memory; // Pyodide does not show it
WebAssembly.instantiate = async (binary, imports) => {
  const made = await instantiate(binary, imports);
  memory ??= imports?.env?.memory ?? made.instance?.exports.memory;
  return made;
};
const python = await loadPyodide();
const kernel = new URL("../../static/js/runtime/kernel", import.meta.url);
python.mountNodeFS("/kernel", fileURLToPath(kernel));
linkKernel(python, memory);
const site = python.runPython("import site; site.getsitepackages()[0]");
python.unpackArchive(new Uint8Array(readFileSync(numpy)), "zip", { extractDir: site });
for (const path of packages) python.mountNodeFS(`${site}/${basename(path)}`, path);
python.globals.set("jobs", readFileSync(join(folder, "jobs.json"), "utf8"));
const outcomes = python.runPython(`
import json, sys
assert "simd_kernel" in sys.modules
sys.dont_write_bytecode = True
from support.torch_replay import replay_on_subset
replay_on_subset(json.loads(jobs))
`);
writeFileSync(join(folder, "outcomes.json"), outcomes);

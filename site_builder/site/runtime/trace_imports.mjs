// Starts Pyodide on a pack of sources, as a worker does, and prints as JSON the files that it has
// loaded: after starting, and after importing the modules that are named.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder, packScript, ...modules] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
const { PYTHONPATH, unpack, writeFiles } = await import(pathToFileURL(packScript).href);

const LOADED = `import sys
specs = (vars(module).get("__spec__") for module in list(sys.modules.values()) if type(module) is type(sys))
" ".join(spec.origin[1:] for spec in specs if spec and spec.has_location)`;

try {
  const files = await unpack(readFileSync(join(folder, "sources.pack")));
  const pyodide = await loadPyodide({
    stdLibURL: join(folder, "empty.zip"),
    env: { PYTHONPATH },
    fsInit: (/** @type {any} */ fs) => writeFiles(fs, files),
  });
  const started = pyodide.runPython(LOADED).split(" ");
  for (const module of modules) pyodide.pyimport(module);
  console.log(JSON.stringify([started, pyodide.runPython(LOADED).split(" ")]));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}

// Runs compile_sources.py in Pyodide, on the files of one folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, folder] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
// A fixed hash seed makes the bytecode the same on every run. Column numbers are a fifth of it.
const pyodide = await loadPyodide({ env: { PYTHONHASHSEED: "0", PYTHONNODEBUGRANGES: "1" } });
pyodide.mountNodeFS("/files", folder);
try {
  pyodide.runPython(readFileSync(new URL("compile_sources.py", import.meta.url), "utf8"));
} catch (error) {
  console.error(String(error));
  process.exit(1);
}

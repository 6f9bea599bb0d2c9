// Offers Python the SIMD kernel, whose source is static/kernel. It comes in the pack for jobs.
const BUILDS = ["/kernel/fused.wasm", "/kernel/plain.wasm"];

/**
 * Does nothing in a browser without SIMD, where NumPy does the work.
 * @param {any} pyodide
 * @param {WebAssembly.Memory} memory Python's, so that the kernel takes its arrays by address
 */
export function linkKernel(pyodide, memory) {
  const builds = BUILDS.filter((path) => pyodide.FS.analyzePath(path).exists);
  const files = builds.map((path) => pyodide.FS.readFile(path));
  const bytes = files.find((file) => WebAssembly.validate(file));
  if (!bytes) return;
  const { exports } = new WebAssembly.Instance(new WebAssembly.Module(bytes), { env: { memory } });
  // A module of Python's own, where looking up a name does not cross to JavaScript.
  const module = pyodide.pyimport("types").ModuleType("simd_kernel");
  Object.assign(module, exports);
  pyodide.pyimport("sys").modules.set("simd_kernel", module);
}

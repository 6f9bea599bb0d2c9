// The kernel: WebAssembly SIMD for what NumPy does slowly in a browser. This is AssemblyScript;
// `python -m site_builder.development.kernel` compiles it.
//
// It runs in Python's memory, so it may have no data and no stack: only locals.
// It checks nothing, which is left to its callers in Python.
export { activate, adam, addRows, combine } from "./elements";
export { linear } from "./linear";
export { product } from "./product";
export { dropout } from "./random";
export { normalise, normaliseBack, softmax, softmaxBack } from "./rows";

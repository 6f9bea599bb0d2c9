"""The baseline of `gpt2`: GPT-2 in ONNX Runtime Web, float32, WebAssembly, one thread.

The graph does what the course's pass does: it takes and returns a KV cache, and scores only the
token after the last.
"""

import shutil
from pathlib import Path
from typing import Any

import numpy as np
from onnx import TensorProto, helper, numpy_helper
from safetensors.numpy import load_file

from .harness import npm_package

VERSION = "1.31.1"
_LAYERS, _HEADS, _HEAD_DIM = 12, 12, 64
START = """async () => {
  const ort = await import("/ort/ort.wasm.min.mjs");
  ort.env.wasm.numThreads = 1;
  const session = await ort.InferenceSession.create("/ort/gpt2.onnx");
  const whole = (numbers) => new ort.Tensor("int32", Int32Array.from(numbers));
  let [caches, past] = [{}, 0];
  window.pass = async (ids, isCached) => {
    if (!isCached) past = 0;
    const [positions, keys] = [ids.map((_, i) => past + i), past + ids.length];
    const row = (at) => Array.from({ length: keys }, (_, j) => (j > at ? -1e9 : 0));
    const mask = new ort.Tensor("float32", positions.flatMap(row), [ids.length, keys]);
    const inputs = { ids: whole(ids), positions: whole(positions), mask };
    for (const name of session.inputNames.slice(3)) {
      inputs[name] = past ? caches[`new_${name}`] : new ort.Tensor("float32", [], [12, 0, 64]);
    }
    const started = performance.now();
    caches = await session.run(inputs);
    const seconds = (performance.now() - started) / 1000;
    past = keys;
    return [seconds, caches.logits.data.reduce((best, x, i, all) => (x > all[best] ? i : best), 0)];
  };
}"""


def publish(source: Path, site: Path) -> None:
    (site / "ort").mkdir()
    files = npm_package("onnxruntime-web", VERSION) / "dist"
    for name in "ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm":
        shutil.copy(files / name, site / "ort")
    graph = _graph(load_file(source / "model.safetensors"))
    model = helper.make_model(graph, opset_imports=[helper.make_opsetid("", 20)], ir_version=10)
    (site / "ort/gpt2.onnx").write_bytes(model.SerializeToString())


def _graph(published: dict[str, Any]) -> Any:
    nodes: list[Any] = []
    caches: list[str] = []
    constants = {
        "by_head": np.array([0, _HEADS, _HEAD_DIM]),
        "flat": np.array([0, -1]),
        "last": np.array([-1]),
        "scale": np.float32(_HEAD_DIM**-0.5),
        "scores": published["wte.weight"].T,
        **published,
    }

    def op(kind: str, *inputs: str, name: str = "", **attributes: Any) -> str:
        nodes.append(helper.make_node(kind, inputs, [name or f"n{len(nodes)}"], **attributes))
        return str(nodes[-1].output[0])

    def norm(x: str, name: str) -> str:
        return op("LayerNormalization", x, f"{name}.weight", f"{name}.bias", epsilon=1e-5)

    def linear(x: str, name: str) -> str:
        return op("Gemm", x, f"{name}.weight", f"{name}.bias")

    x = op("Add", op("Gather", "wte.weight", "ids"), op("Gather", "wpe.weight", "positions"))
    for layer in range(_LAYERS):
        h, parts = f"h.{layer}", [f"{role}{layer}" for role in "qkv"]
        wide = linear(norm(x, f"{h}.ln_1"), f"{h}.attn.c_attn")
        nodes.append(helper.make_node("Split", [wide], parts, axis=1, num_outputs=3))
        q, k, v = (op("Transpose", op("Reshape", p, "by_head"), perm=[1, 0, 2]) for p in parts)
        caches += [f"keys{layer}", f"values{layer}"]
        k, v = (
            op("Concat", old, new, axis=1, name=f"new_{old}")
            for old, new in zip(caches[-2:], (k, v), strict=True)
        )
        scores = op("Mul", op("MatMul", q, op("Transpose", k, perm=[0, 2, 1])), "scale")
        blend = op("MatMul", op("Softmax", op("Add", scores, "mask")), v)
        merged = op("Reshape", op("Transpose", blend, perm=[1, 0, 2]), "flat")
        x = op("Add", x, linear(merged, f"{h}.attn.c_proj"))
        hidden = op("Gelu", linear(norm(x, f"{h}.ln_2"), f"{h}.mlp.c_fc"), approximate="tanh")
        x = op("Add", x, linear(hidden, f"{h}.mlp.c_proj"))
    op("MatMul", norm(op("Gather", x, "last"), "ln_f"), "scores", name="logits")

    port, used = helper.make_tensor_value_info, {name for node in nodes for name in node.input}
    inputs = [port(name, TensorProto.INT32, ["new"]) for name in ("ids", "positions")]
    inputs += [port("mask", TensorProto.FLOAT, ["new", "keys"])]
    inputs += [port(name, TensorProto.FLOAT, [_HEADS, "past", _HEAD_DIM]) for name in caches]
    names = ["logits", *(f"new_{name}" for name in caches)]
    outputs = [port(name, TensorProto.FLOAT, None) for name in names]
    kept = [numpy_helper.from_array(np.asarray(constants[n]), n) for n in used & constants.keys()]
    return helper.make_graph(nodes, "gpt2", inputs, outputs, kept)

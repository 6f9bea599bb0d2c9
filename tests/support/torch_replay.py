"""Runs snippets with whatever `import torch` gives, and compares what two libraries made of them.

It needs only NumPy and the standard library, so that it runs in Pyodide too. A job is
`[source, variant]`; the value of the source's last expression is its result. The variant, such as
"float16" or "transposed grad", says how the tensors named in `SHAPES` are made.
"""

import ast
import contextlib
import copy
import functools
import io
import json
import math
import re
import sys
import warnings
import zlib

import numpy as np

SHAPES = {
    **dict.fromkeys(["x", "y"], (2, 3, 4)),
    **dict.fromkeys(["q", "k", "v"], (2, 4, 3, 6)),
    **{"m": (3, 4), "w": (4, 4), "u": (4,), "s": (), "col": (3, 1), "none": (0, 4)},
}
CONSTANTS = {
    "mask": "torch.tensor([[1, 0, 0, 1], [0, 1, 1, 0], [1, 1, 0, 1]]).bool()",
    "past": "torch.ones(3, 3).tril().bool()",
    "ids": "torch.tensor([[2, 0, 1], [1, 1, 2]])",
    "pick": "torch.tensor([1, 0, 1])",
}
TOLERANCES = {"torch.bfloat16": 6e-2, "torch.float16": 8e-3, "torch.float64": 1e-6}


def _input(torch, name, variant):
    words, shape = variant.split(), SHAPES[name]
    dtype = next((word for word in words if hasattr(np, word) and word[-1] in "2468l"), "float32")
    # Distinct sixteenths, which every float type holds exactly, in a scrambled order.
    steps = np.arange(math.prod(shape), dtype=np.int64) * 37 + zlib.crc32(name.encode()) % 151
    values = (steps % 151 - 75).reshape(shape)
    if dtype == "bool":
        values = values % 3 > 0
    elif "int" not in dtype:
        values = values / 16 + (1j * (values % 5) if "complex" in dtype else 0)
    tensor = torch.tensor(np.asarray(values).astype(dtype))
    if "transposed" in words and len(shape) > 1:
        a, b = (1, 2) if len(shape) == 4 else (0, 1)
        tensor = tensor.transpose(a, b).contiguous().transpose(a, b).detach()
    if "grad" in words:
        tensor = tensor.requires_grad_().clone()
    return tensor.bfloat16() if "bfloat16" in words else tensor


def _tensors_in(torch, value):
    if isinstance(value, tuple | list):
        return [tensor for part in value for tensor in _tensors_in(torch, part)]
    return [value] if isinstance(value, torch.Tensor) else []


def _gradients(torch, result, inputs, leaves, words):
    """Each leaf's gradient, for a sum of the results in which every element has its own weight."""
    outputs = [each for each in _tensors_in(torch, result) if each.requires_grad]
    if not outputs:
        return None
    loss = 0
    for number, output in enumerate(outputs):
        reals = torch.view_as_real(output.clone()) if output.is_complex() else output
        weights = (torch.arange(reals.numel()) * 5 + number) % 13 / 4 - 1.125
        loss = loss + (reals * weights.reshape(reals.shape)).sum()
    overwritten = {"inputs": inputs.values(), "results": outputs}.get(words[-1], ())
    with torch.no_grad():
        for tensor in overwritten:
            tensor.detach()[(0,) * tensor.dim() if tensor.numel() else ...] = 1
    loss.backward()
    return {name: leaf.grad for name, leaf in leaves.items()}


def _back(torch, source, variant):
    """The outcome of a variant with "back". One that ends in "inputs" or "results" first
    overwrites those, which `backward` must either refuse or be unharmed by."""
    leaves = {
        name: _input(torch, name, variant).requires_grad_() for name in _named(source, SHAPES)
    }
    inputs = {name: leaf.clone() for name, leaf in leaves.items()}
    result, printed = _run(torch, source, inputs)
    gradients = _gradients(torch, result, inputs, leaves, variant.split())
    return {"gradients": _describe(torch, gradients), "printed": printed}


def _array(torch, tensor):
    return (tensor.float() if tensor.dtype is torch.bfloat16 else tensor).numpy(force=True)


def _describe(torch, value):
    if isinstance(value, torch.Tensor):
        array = _array(torch, value)
        numbers = np.stack([array.real, array.imag], -1) if value.is_complex() else array
        steps = [step for n, step in zip(value.shape, value.stride(), strict=True) if n > 1]
        return {
            "class": type(value).__name__,
            "dtype": str(value.dtype),
            "shape": list(value.shape),
            "strides": steps if value.numel() else [],
            "grad": [value.requires_grad, type(value.grad_fn).__name__],
            "values": numbers.ravel().tolist(),
        }
    if isinstance(value, dict):
        return [[key, _describe(torch, each)] for key, each in value.items()]
    if isinstance(value, tuple | list):
        return [type(value).__name__, *(_describe(torch, each) for each in value)]
    if isinstance(value, np.ndarray):
        return ["ndarray", str(value.dtype), _describe(torch, value.tolist())]
    return value if isinstance(value, int | float | str | None) else repr(value)


@functools.cache
def _compiled(source):
    *body, last = ast.parse(source).body
    statements = compile(ast.Module(body, []), "<case>", "exec")
    return statements, compile(ast.Expression(last.value), "<case>", "eval")


def _named(source, among):
    return sorted(among.keys() & set(re.findall(r"(?<![.\w])\w+", source)))


def _run(torch, source, inputs):
    space = {"torch": torch, "nn": torch.nn, "F": torch.nn.functional, "__name__": "__main__"}
    space |= {"np": np, "math": math, "copy": copy, **inputs}
    space |= {name: eval(CONSTANTS[name], space) for name in _named(source, CONSTANTS)}
    statements, last = _compiled(source)
    torch.manual_seed(123)
    try:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            exec(statements, space)
            return eval(last, space), printed.getvalue()
    finally:
        torch.set_grad_enabled(True)
        torch.set_default_dtype(torch.float32)
        torch.set_printoptions(profile="default")


def _forward(torch, source, variant):
    inputs = {name: _input(torch, name, variant) for name in _named(source, SHAPES)}
    result, printed = _run(torch, source, inputs)
    parts = result if isinstance(result, tuple | list) else [result]
    tensors = [part for part in parts if isinstance(part, torch.Tensor)]
    return {
        "result": _describe(torch, result),
        "printed": printed,
        "inputs afterwards": _describe(torch, inputs),
        "shares": [
            [part is given, np.shares_memory(_array(torch, part.data), _array(torch, given.data))]
            for part in tensors
            for given in inputs.values()
        ],
    }


def outcome(source, variant):
    import torch

    try:
        return (_back if "back" in variant.split() else _forward)(torch, source, variant)
    except Exception as error:
        return {"raises": type(error).__name__, "message": str(error)[:150]}


def replay(jobs):
    """The outcomes, as JSON text."""
    with warnings.catch_warnings(action="ignore"):
        return json.dumps([outcome(*job) for job in jobs])


def replay_on_subset(jobs):
    """Leaves the subset in `sys.modules`, so it needs an interpreter of its own."""
    from numpy_torch.hosting import MODULES

    sys.modules.update(MODULES)
    return replay(jobs)


def difference(ours, theirs, tolerance=2e-5, where=""):
    """The first way in which two outcomes differ, or None."""
    if isinstance(ours, dict) and isinstance(theirs, dict) and ours.keys() == theirs.keys():
        tolerance = TOLERANCES.get(theirs.get("dtype"), tolerance)
        pairs = [(f"{where} {key}", ours[key], theirs[key]) for key in theirs if key != "message"]
        if "raises" in ours and ours["raises"] != theirs["raises"]:
            return f"{ours} but PyTorch: {theirs}"
    elif isinstance(ours, list) and isinstance(theirs, list) and len(ours) == len(theirs):
        pairs = [(where, *pair) for pair in zip(ours, theirs, strict=True)]
    else:
        if isinstance(ours, float) and isinstance(theirs, float):
            close = math.isclose(ours, theirs, rel_tol=tolerance, abs_tol=tolerance)
            same = close or (math.isnan(ours) and math.isnan(theirs))
        else:
            same = type(ours) is type(theirs) and ours == theirs
        return None if same else f"{where} {str(ours)[:300]} but PyTorch: {str(theirs)[:300]}"
    found = (difference(a, b, tolerance, at) for at, a, b in pairs)
    return next(filter(None, found), None)


if __name__ == "__main__":
    sys.stdout.write(replay_on_subset(json.load(sys.stdin)))

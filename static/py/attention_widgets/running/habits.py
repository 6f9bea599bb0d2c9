"""Habits from PyTorch and from plain Python, which NumPy answers with a riddle or with silence."""

import ast
import inspect
import re
import sys
from collections.abc import Mapping
from typing import Any

from .reports import Problem
from .sandbox import package

# PyTorch's spelling, and NumPy's for the same thing. Each key is what Python's error names.
METHODS = {
    "bmm": ("a.bmm(b)", "a @ b"),
    "bool": ("x.bool()", "x.astype(bool)"),
    "chunk": ("x.chunk(n, dim)", "np.split(x, n, axis)"),
    "clamp": ("x.clamp(a, b)", "x.clip(a, b)"),
    "clone": ("x.clone()", "x.copy()"),
    "contiguous": ("x.contiguous()", "x"),
    "cos": ("x.cos()", "np.cos(x)"),
    "dim": ("x.dim()", "x.ndim"),
    "exp": ("x.exp()", "np.exp(x)"),
    "expand": ("x.expand(shape)", "np.broadcast_to(x, shape)"),
    "float": ("x.float()", "x.astype(float)"),
    "masked_fill": ("x.masked_fill(mask, value)", "np.where(mask, value, x)"),
    "matmul": ("a.matmul(b)", "a @ b"),
    "mm": ("a.mm(b)", "a @ b"),
    "permute": ("x.permute(order)", "x.transpose(order)"),
    "repeat_interleave": ("x.repeat_interleave(n, dim)", "x.repeat(n, axis)"),
    "sin": ("x.sin()", "np.sin(x)"),
    "softmax": ("x.softmax(dim=-1)", "softmax(x)"),
    "sqrt": ("x.sqrt()", "np.sqrt(x)"),
    "t": ("x.t()", "x.T"),
    "tril": ("x.tril()", "np.tril(x)"),
    "triu": ("x.triu()", "np.triu(x)"),
    "unsqueeze": ("x.unsqueeze(dim)", "np.expand_dims(x, axis)"),
}
KEYWORDS = {"dim": "axis", "keepdim": "keepdims", "diagonal": "k"}
# NumPy has these names too, for something else: the call, the error that it gets, both spellings.
FALSE_FRIENDS = (
    (".size(", "'int' object is not callable", "x.size(i)", "x.shape[i]"),
    (".view(", r"view\(\) takes|as a data type|sub-type of ndarray", "x.view(…)", "x.reshape(…)"),
)
IDLE_TRANSPOSES = {("-2", "-1"), ("0", "1"), ("0", "-1"), ("-2", "1")}


def recognise(error: BaseException, line: str, given: Mapping[str, Any]) -> Problem | None:
    """The habit behind an error. `line` is the learner's line that raised it."""
    match error:
        case NameError(name=str(name)) if name in sys.stdlib_module_names and f"{name}." in line:
            return {"key": "not-imported", "values": {"module": name}}
        case NameError(name=str(name)) if not isinstance(error, UnboundLocalError):
            return {"key": "undefined", "values": {"name": name}}
        case ModuleNotFoundError(name=str(name)) if package(name) == "scipy" and "softmax" in given:
            return {"key": "import-given", "values": {"module": "scipy", "name": "softmax"}}
        case AttributeError(name=str(name)) if type(error.obj).__module__ == "numpy":
            spellings = METHODS.get(name.removesuffix("_"))
            return _pytorch(*spellings) if spellings else None
        case TypeError(args=[str(message)]) | ValueError(args=[str(message)]):
            return _from_message(message, line, given)
    return None


def _from_message(message: str, line: str, given: Mapping[str, Any]) -> Problem | None:
    for call, complaint, theirs, ours in FALSE_FRIENDS:
        if call in line and re.search(complaint, message):
            return _pytorch(theirs, ours)
    helper = given.get(message.partition("() ")[0].rpartition(".")[2])
    if callable(helper) and "argument" in message:
        signature = f"{helper.__name__}{inspect.signature(helper)}"
        return {"key": "given-signature", "values": {"signature": signature}}
    keyword = re.search(r"keyword argument '(\w+)'", message)
    if keyword and keyword[1] in KEYWORDS:
        return _pytorch(f"{keyword[1]}=", f"{KEYWORDS[keyword[1]]}=")
    if "truth value of an" in message:
        return {"key": "truth-value", "values": {}}
    if "arrays can be converted to Python scalars" in message:
        return {"key": "one-number", "values": {}}
    return None


def _pytorch(theirs: str, ours: str) -> Problem:
    return {"key": "pytorch-spelling", "values": {"pytorch": theirs, "numpy": ours}}


def doubts(code: str, *, in_torch: bool = False) -> list[Problem]:
    """Calls that do nothing: NumPy's `transpose` into the same order, an unused `masked_fill`."""
    found: list[Problem] = []
    for node in ast.walk(ast.parse(code)) if re.search("transpose|masked_fill", code) else ():
        match node:
            case ast.Call(func=ast.Attribute(attr="transpose", end_lineno=int(line)), args=[a, b]):
                axes = ast.unparse(a), ast.unparse(b)
                if axes in IDLE_TRANSPOSES and not in_torch:
                    values: dict[str, str | int] = {"line": line, "axes": ", ".join(axes)}
                    found.append({"key": "idle-transpose", "values": values})
            case ast.Expr(value=ast.Call(func=ast.Attribute(attr="masked_fill"))) if in_torch:
                found.append({"key": "idle-fill", "values": {"line": node.lineno}})
    return found


def multiplies_infinity(code: str) -> bool:
    """Whether ∞ is multiplied by something that may hold zeros. Results cannot show that."""
    if "inf" not in code.lower():
        return False
    nodes = list(ast.walk(ast.parse(code)))
    infinite = {"inf", "infinity"}

    def is_infinite(node: ast.expr) -> bool:
        match node:
            case ast.UnaryOp(operand=inner) | ast.Call(args=[inner]):
                return is_infinite(inner)
            case ast.Name(id=text) | ast.Attribute(attr=text) | ast.Constant(value=str(text)):
                return text.lower().lstrip("+-") in infinite
        return False

    for node in nodes:
        if isinstance(node, ast.Assign) and is_infinite(node.value):
            infinite |= {ast.unparse(target).lower() for target in node.targets}
    for node in nodes:
        match node:
            case (
                ast.BinOp(op=ast.Mult(), left=a, right=b)
                | ast.AugAssign(op=ast.Mult(), target=a, value=b)
                | ast.Call(func=ast.Attribute(attr="mul" | "multiply"), args=[a, b])
                | ast.Call(func=ast.Attribute(attr="mul" | "mul_", value=a), args=[b])
            ):
                for one, other in (a, b), (b, a):
                    if is_infinite(one) and not _has_no_zeros(other):
                        return True
    return False


def _has_no_zeros(node: ast.expr) -> bool:
    match node:
        case ast.UnaryOp(op=ast.USub(), operand=inner):
            return _has_no_zeros(inner)
        case ast.Constant(value=number):
            return bool(number)
        case ast.Call(func=ast.Attribute(attr="ones" | "ones_like")):
            return True
    return False

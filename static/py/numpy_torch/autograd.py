"""`backward`, and `torch.autograd`. First derivatives only."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Sequence
from operator import itemgetter
from typing import Any

import numpy as np

from . import dtypes
from .dtypes import Array
from .errors import MissingHere, refuse_options
from .graph import Node, leading_to, walk
from .ops.gradients import NoGrad, detach
from .registry import METHOD, offered, offered_class
from .settings import settings
from .strides import preserved
from .tensor import Tensor, allocate, fresh, node_for, store, values_of, version_of

AUTOGRAD = "torch.autograd"


def _several(given: Any) -> tuple[Any, ...]:
    return (given,) if isinstance(given, Tensor) else tuple(given)


def _starts(outputs: Any, gradients: Any, create_graph: bool) -> list[tuple[Node, Array]]:
    if create_graph:
        raise MissingHere("create_graph=True", "Only first derivatives are computed.")
    outputs, starts = _several(outputs), []
    gradients = [None] * len(outputs) if gradients is None else _several(gradients)
    if len(gradients) != len(outputs):
        raise RuntimeError(f"got {len(outputs)} tensors and {len(gradients)} gradients")
    for number, (output, gradient) in enumerate(zip(outputs, gradients, strict=True)):
        if (node := output._source()) is None:
            raise RuntimeError(
                f"element {number} of tensors does not require grad and does not have a grad_fn"
            )
        if gradient is None:
            if output._array.size != 1 or output._dtype.is_complex:
                kind = "real scalar" if output._array.size == 1 else "scalar"
                raise RuntimeError(f"grad can be implicitly created only for {kind} outputs")
            starts.append((node, np.ones(output._shape)))
        elif not isinstance(gradient, Tensor):
            raise TypeError(f"gradients can be Tensors or None, but got {type(gradient).__name__}")
        elif gradient._shape != output._shape:
            raise RuntimeError(
                f"Mismatch in shape: grad_output[{number}] has a shape of {gradient.shape} and "
                f"output[{number}] has a shape of {output.shape}."
            )
        elif gradient._dtype.is_complex != output._dtype.is_complex:
            raise RuntimeError("An output and its gradient must both be complex, or neither")
        else:
            starts.append((node, values_of(gradient)))
    return starts


def _accumulate(tensor: Tensor, gradient: Array) -> None:
    if (held := tensor._grad) is None:
        tensor._grad = fresh(gradient, tensor._dtype, preserved(*tensor._layout))
    else:
        store(held, held._array + gradient)
        held._storage.writes += 1


def _reaching(
    inputs: Sequence[Tensor], starts: list[tuple[Node, Array]], retain: bool
) -> list[Any]:
    """Each input's gradient, or None. No other part of the graph is run, or freed."""
    goals = [node for each in inputs if (node := each._source())]
    if len(goals) < len(inputs):
        raise RuntimeError("One of the differentiated Tensors does not require grad")
    if not goals:
        raise RuntimeError("`inputs` argument cannot be empty.")
    found = dict.fromkeys(goals)
    for node, gradient in walk(starts, retain, leading_to(goals, (node for node, _ in starts))):
        if node in found:
            found[node] = gradient
    return [found[goal] for goal in goals]


@offered(METHOD, python=True)
def backward(
    input: Tensor,
    gradient: Any = None,
    retain_graph: Any = None,
    create_graph: Any = False,
    inputs: Any = None,
) -> None:
    starts = _starts(input, [gradient], create_graph)
    with NoGrad():
        if inputs is not None:
            inputs = list(dict.fromkeys(_several(inputs)))
            for tensor, found in zip(inputs, _reaching(inputs, starts, retain_graph), strict=True):
                if found is not None:
                    _accumulate(tensor, found)
            return
        for node, found in walk(starts, retain_graph):
            keeper = node.keeper() if node.keeper else None
            if keeper is not None and (keeper._wants_grad or keeper._node):
                _accumulate(keeper, found)


@offered(AUTOGRAD, python=True)
def grad(
    outputs: Any,
    inputs: Any,
    grad_outputs: Any = None,
    retain_graph: Any = None,
    create_graph: Any = False,
    only_inputs: bool = True,
    allow_unused: bool | None = None,
    is_grads_batched: bool = False,
    materialize_grads: bool = False,
) -> tuple[Tensor | None, ...]:
    refuse_options("grad", is_grads_batched=is_grads_batched, materialize_grads=materialize_grads)
    inputs, starts = _several(inputs), _starts(outputs, grad_outputs, create_graph)
    with NoGrad():
        found = _reaching(inputs, starts, retain_graph)
    if not allow_unused and any(each is None for each in found):
        raise RuntimeError(
            "One of the differentiated Tensors appears to not have been used in the graph. Set "
            "allow_unused=True if this is the desired behavior."
        )
    return tuple(
        None if gradient is None else fresh(gradient, tensor._dtype)
        for tensor, gradient in zip(inputs, found, strict=True)
    )


class _Context:
    """The `ctx` of a Function."""

    def __init__(self, args: tuple[Any, ...]) -> None:
        self.needs_input_grad = tuple(isinstance(each, Tensor) and each._tracked for each in args)
        self.saved_tensors: tuple[Tensor | None, ...] = ()
        self._constant: tuple[Tensor, ...] = ()

    def save_for_backward(self, *tensors: Tensor | None) -> None:
        if not all(isinstance(each, Tensor | None) for each in tensors):
            raise TypeError("save_for_backward can only save variables")
        self.saved_tensors = tensors

    def mark_non_differentiable(self, *tensors: Tensor) -> None:
        self._constant = tensors

    def __getattr__(self, name: str) -> Any:
        if name in ("mark_dirty", "save_for_forward", "set_materialize_grads"):
            raise MissingHere(f"ctx.{name}")
        raise AttributeError(f"'ctx' object has no attribute {name!r}")


class _ByOutput(dict[int, Array]):
    """The gradients of a Function's outputs, as they arrive."""

    def __add__(self, other: _ByOutput) -> _ByOutput:
        return _ByOutput(self | other)


@offered_class(AUTOGRAD)
class Function:
    setup_context: Any = None

    @staticmethod
    def forward(*args: Any, **keywords: Any) -> Any:
        raise NotImplementedError("You must implement the forward function for your Function.")

    @staticmethod
    def backward(ctx: Any, *gradients: Any) -> Any:
        raise NotImplementedError("You must implement the backward method for your Function.")

    @classmethod
    def apply(cls, *args: Any, **keywords: Any) -> Any:
        refuse_options("Function.apply", **dict.fromkeys(keywords, True))
        context = _Context(args)
        with NoGrad():
            if cls.setup_context:
                result = cls.forward(*args)
                cls.setup_context(context, args, result)
            else:
                result = cls.forward(context, *args)
        if not (settings.grad_enabled and any(context.needs_input_grad)):
            return result
        outputs = _joined(cls, context, args, result if isinstance(result, tuple) else (result,))
        return tuple(outputs) if isinstance(result, tuple) else outputs[0]


def _joined(
    function: type[Function], context: _Context, args: tuple[Any, ...], results: tuple[Any, ...]
) -> list[Any]:
    """The results, with one node behind them all that calls the function's `backward`."""
    name = f"{function.__name__}Backward"
    given, made = (
        [(each._shape, each._dtype) if isinstance(each, Tensor) else None for each in values]
        for values in (args, results)
    )

    def call(arrived: _ByOutput) -> list[Array | None]:
        gradients = [
            kind and (fresh(arrived[at], kind[1]) if at in arrived else allocate(*kind))
            for at, kind in enumerate(made)
        ]
        returned = function.backward(context, *gradients)
        returned = returned if isinstance(returned, tuple) else (returned,)
        if len(returned) < len(given) or any(each is not None for each in returned[len(given) :]):
            raise RuntimeError(
                f"function {name} returned an incorrect number of gradients "
                f"(expected {len(given)}, got {len(returned)})"
            )
        for at, (kind, gradient) in enumerate(zip(given, returned, strict=False)):
            if gradient is not None:
                _check_returned(name, at, gradient, kind and kind[0], context.needs_input_grad[at])
        return [None if each is None else values_of(each) for each in returned]

    hub = node_for(
        allocate((), dtypes.float32), name, [(x, itemgetter(at)) for at, x in enumerate(args)]
    )
    assert hub is not None
    hub.dtype, hub.first = None, call
    hub.saved = [version_of(each) for each in context.saved_tensors if each is not None]

    def output(at: int, result: Any) -> Any:
        if not isinstance(result, Tensor):
            return result
        tensor = detach(result)  # another object, since the context may hold the result
        if result._dtype.kind >= dtypes.FLOATING and id(result) not in map(id, context._constant):
            edge = hub, lambda g: _ByOutput({at: g})
            tensor._node = Node(name, result._shape, dtypes.working(result._dtype), [edge], [])
        return tensor

    return [output(*pair) for pair in enumerate(results)]


def _check_returned(name: str, at: int, gradient: Any, shape: Any, needed: bool) -> None:
    if shape is None:
        raise RuntimeError(
            f"function {name} returned a gradient different than None at position {at + 1}, but "
            "the corresponding forward input was not a Variable"
        )
    if not isinstance(gradient, Tensor):
        raise TypeError(f"expected Variable or None (got {type(gradient).__name__})")
    sizes = zip(shape[::-1], gradient._shape[::-1], strict=False)
    if needed and (len(shape) > len(gradient._shape) or any(n not in (1, m) for n, m in sizes)):
        raise RuntimeError(
            f"Function {name} returned an invalid gradient at index {at} - got "
            f"{list(gradient._shape)} but expected shape compatible with {list(shape)}"
        )


class GradcheckError(RuntimeError):
    __module__ = "torch.autograd.gradcheck"


@offered(AUTOGRAD, python=True)
def gradcheck(
    func: Callable[..., Any],
    inputs: Any,
    *,
    eps: float = 1e-6,
    atol: float = 1e-5,
    rtol: float = 1e-3,
    raise_exception: bool = True,
    fast_mode: bool = False,
    **options: Any,
) -> bool:
    refuse_options("gradcheck", **options)
    inputs = _several(inputs)
    varied = [each for each in inputs if isinstance(each, Tensor) and each._tracked]
    if not varied:
        raise ValueError("gradcheck expects at least one input tensor to require gradient")

    def run() -> list[Tensor]:
        return [each for each in _several(func(*inputs)) if each._dtype.kind >= dtypes.FLOATING]

    outputs = run()
    if any(each._dtype.is_complex for each in (*varied, *outputs)):
        raise MissingHere("gradcheck of complex tensors", "Check their view_as_real.")
    for place, input in enumerate(varied):
        for number, numerical in enumerate(_by_differences(run, outputs, input, eps)):
            if not outputs[number]._tracked and any(each._tracked for each in outputs):
                continue
            analytical = _by_going_back(outputs[number], input)
            if np.allclose(analytical, numerical, rtol, atol):
                continue
            if not raise_exception:
                return False
            raise GradcheckError(
                f"Jacobian mismatch for output {number} with respect to input {place},\n"
                f"numerical:{fresh(numerical)!r}\nanalytical:{fresh(analytical)!r}\n"
            )
    return True


def _by_differences(
    run: Callable[[], Iterable[Tensor]], outputs: list[Tensor], input: Tensor, eps: float
) -> list[Array]:
    """Each output's Jacobian, with a row for each element of the input."""
    elements = input._array
    jacobians = [np.zeros((elements.size, each._array.size)) for each in outputs]
    for row, at in enumerate(np.ndindex(elements.shape)):
        middle = elements[at]
        try:
            for step in (eps, -eps):
                elements[at] = middle + step
                for jacobian, output in zip(jacobians, run(), strict=True):
                    jacobian[row] += output._array.ravel().astype(np.float64) / (2 * step)
        finally:
            elements[at] = middle
    return jacobians


def _by_going_back(output: Tensor, input: Tensor) -> Array:
    jacobian = np.zeros((input._array.size, output._array.size))
    for column in range(output._array.size if output._tracked else 0):
        one_hot = fresh(np.eye(1, output._array.size, column).reshape(output._shape))
        (found,) = grad(output, input, one_hot, retain_graph=True, allow_unused=True)
        jacobian[:, column] = 0 if found is None else found._array.ravel()
    return jacobian

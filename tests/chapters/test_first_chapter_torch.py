"""The first chapter's PyTorch listings give the outputs and shapes that the page shows."""

import runpy
import sys

import numpy as np
import pytest
import torch

from site_builder.base.paths import BUNDLED_COURSE
from support.widgets import Driver

pytestmark = pytest.mark.slow

LISTINGS = BUNDLED_COURSE / "attention/listings"
LAYERS = runpy.run_path(str(LISTINGS / "layers_torch.py"))


@pytest.mark.parametrize("function", ["with_loops", "with_matrices"])
def test_simple_attention(book, function):
    context = runpy.run_path(LISTINGS / "simple_torch.py")[function](
        torch.tensor(book["embeddings"])
    )
    expected = book["outputs"]["simple_context"]["printed"]
    np.testing.assert_allclose(context, expected, atol=book["tolerance"])


@pytest.mark.parametrize(
    ("layer", "arguments", "seed", "widget_id", "matrix"),
    [
        ("SelfAttentionV1", (3, 2), 123, "versions", "v1"),
        ("SelfAttentionV2", (3, 2), 789, "versions", "v2"),
        ("CausalAttention", (3, 2, 6, 0.0), 123, "causal-output", "causal-1"),
        ("MultiHeadAttentionWrapper", (3, 2, 6, 0.0, 2), 123, "side-by-side", "wide-1"),
        ("MultiHeadAttention", (3, 2, 6, 0.0, 2), 123, "efficient", "heads-1"),
    ],
)
def test_each_class_gives_the_output_shown(book, layer, arguments, seed, widget_id, matrix):
    torch.manual_seed(seed)
    output = LAYERS[layer](*arguments)(torch.tensor([book["embeddings"]] * 2)).detach()
    np.testing.assert_allclose(output[1], Driver("attention", widget_id).matrix(matrix), atol=1e-6)


def shapes_after_each_line(layer, x):
    """Traces a real forward pass: the shapes of its variables, by the text of each line."""
    source, shapes, running = (LISTINGS / "layers_torch.py").read_text().split("\n"), {}, []

    def trace(frame, event, value):
        if frame.f_code is not layer.forward.__code__:
            return None
        variables = {**frame.f_locals, "return": value}
        if running:
            shapes[source[running[-1] - 1].strip()] = {
                name: list(tensor.shape)
                for name, tensor in variables.items()
                if torch.is_tensor(tensor)
            }
        running.append(frame.f_lineno)
        return trace

    sys.settrace(trace)
    try:
        layer(x)
    finally:
        sys.settrace(None)
    return shapes


@pytest.mark.parametrize(
    ("widget_id", "layer", "arguments"),
    [
        ("causal-code", "CausalAttention", (3, 2, 6, 0.0)),
        ("heads-code", "MultiHeadAttention", (768, 768, 6, 0.0, 12)),
    ],
)
def test_the_shapes_beside_the_code_are_those_of_a_real_run(widget_id, layer, arguments):
    layer = LAYERS[layer](*arguments)
    traced = shapes_after_each_line(layer, torch.zeros(2, 6, arguments[0]))
    spec = Driver("attention", widget_id).widget.spec
    for note in spec.notes:
        last_line = spec.source.text.split("\n")[spec.lines_with(note.line)[0] + note.span - 1]
        real = traced.get(last_line.strip(), {"self.visible": list(layer.visible.shape)})
        for name, axes in note.shapes.items():
            assert real[name] == [spec.sizes[axis] for axis in axes], note.id

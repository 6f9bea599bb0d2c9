"""The PyTorch subset against the real PyTorch, natively and in Pyodide."""

import ast
import inspect
import json
import os
import re
import subprocess
import sys
import zipfile
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

import pytest
import torch

from attention_widgets.kinds.playground.listing import listing
from numpy_torch.hosting import VERSION
from numpy_torch.registry import OFFERED
from site_builder.base.pack import SITE_PACKAGES
from site_builder.base.paths import BUNDLED_COURSE, PYTHON_ROOT
from site_builder.base.tools import node_modules, node_tool, wheels
from site_builder.development import pytorch_reference
from site_builder.site.runtime.under_node import unzip
from site_builder.site.runtime.wide_integers import widened
from support import playground_cases, torch_cases
from support.torch_replay import difference, replay

pytestmark = pytest.mark.slow

TESTS = Path(__file__).parent.parent

NO_DERIVATIVE = ("derivative for", "the derivative for")  # in PyTorch either, as for `//`

MODEL_CONFIG = """
from types import SimpleNamespace
config = SimpleNamespace(
    hidden_size=16, num_attention_heads=4, num_key_value_heads={kv_heads}, head_dim=4,
    attention_bias=True, attention_dropout=0.1, max_position_embeddings=8, q_lora_rank=6,
    kv_lora_rank=6, qk_rope_head_dim=4, qk_nope_head_dim=2, qk_head_dim=6, v_head_dim=3,
    rope_interleave=True, rope_parameters=dict(rope_type="default", rope_theta=100.0),
    _attn_implementation="eager", rms_norm_eps=1e-6,
)
ALL_ATTENTION_FUNCTIONS = SimpleNamespace(get_interface=lambda name, eager: eager)
yarn_apply_mscale = lambda parameters, scale: scale
"""
MODEL_CALL = """
hidden = torch.randn(2, 5, 16)
{model}Attention(config, 0)(
    hidden,
    position_embeddings={model}RotaryEmbedding(config)(hidden, torch.arange(5)[None]),
    attention_mask=torch.full((1, 1, 5, 5), -torch.inf).triu(1),
)
"""


def transformers_layer(folder, model, kv_heads):
    """The attention layer's source as installed, without the decorators that tie it to the rest."""
    package = Path(find_spec("transformers").origin).parent
    tree = ast.parse((package / f"models/{folder}/modeling_{folder}.py").read_text())
    wanted = re.compile("Attention$|RotaryEmbedding|RMSNorm|^rotate|^apply_rot|^repeat_kv|^eager_")
    tree.body = [node for node in tree.body if wanted.search(getattr(node, "name", ""))]
    for node in ast.walk(tree):
        if hasattr(node, "decorator_list"):
            node.decorator_list = [d for d in node.decorator_list if "static" in ast.unparse(d)]
    parts = ["from __future__ import annotations", MODEL_CONFIG.format(kv_heads=kv_heads)]
    return "\n".join([*parts, ast.unparse(tree), MODEL_CALL.format(model=model)])


def playground_program(seed):
    problem = playground_cases.read_problem(playground_cases.random_settings(seed))
    return listing(problem, playground_cases.solve(problem), "torch") + "\nweights, output"


def course_listings():
    calls = {
        "simple_torch": "with_loops(m), with_matrices(m)",
        "layers_torch": "SelfAttentionV1(4, 2)(m), SelfAttentionV2(4, 2)(m), "
        "MultiHeadAttentionWrapper(4, 2, 5, 0.2, 2)(x), MultiHeadAttention(4, 6, 5, 0.2, 2)(x)",
    }
    for path in sorted(BUNDLED_COURSE.rglob("*torch*.py")):
        if path.stem.startswith("calls"):  # they complete listings; test_cells_against_torch.py
            continue
        source = path.read_text()
        call = calls.get(path.stem, "None")
        if "class PaddedAttention" in source:
            call = "out = PaddedAttention(4, 2)(x, ids); out, next_token_loss(out, ids)"
        elif "class ModernAttention" in source:
            call = "a = ModernAttention(w, w[:, :2], w[:, 2:], w, 2, 2); a(x), a(y[:, :1])"
        yield f"{source}\n{call}"


WHOLE_PROGRAMS = {
    "listings": list(course_listings()),
    "training": [path.read_text() for path in sorted(torch_cases.TRAINING.glob("*.txt"))],
    "playground": [playground_program(seed) for seed in range(40)],
    "transformers": [
        transformers_layer("llama", "Llama", 2),
        transformers_layer("deepseek_v2", "DeepseekV2", 4),
        transformers_layer("deepseek_v3", "DeepseekV3", 4),
    ],
}
JOBS = torch_cases.jobs() | {
    topic: [(source, "float32") for source in sources] for topic, sources in WHOLE_PROGRAMS.items()
}
ALL_JOBS = [job for jobs in JOBS.values() for job in jobs]


@pytest.fixture(scope="module")
def real():
    return dict(zip(ALL_JOBS, json.loads(replay(ALL_JOBS)), strict=True))


@pytest.fixture(scope="module")
def subset():
    done = subprocess.run(
        [sys.executable, "-m", "support.torch_replay"],
        input=json.dumps(ALL_JOBS),
        env=os.environ | {"PYTHONPATH": os.pathsep.join(map(str, (TESTS, PYTHON_ROOT)))},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return dict(zip(ALL_JOBS, json.loads(done.stdout), strict=True))


def differences(jobs, ours, theirs):
    found = ((job, difference(ours[job], theirs[job])) for job in jobs)
    return [f"{source[-200:]} [{variant}]: {how}" for (source, variant), how in found if how]


@pytest.mark.parametrize("topic", JOBS)
def test_the_subset_agrees_with_pytorch(topic, subset, real):
    assert JOBS[topic]
    assert not differences(JOBS[topic], subset, real)


def test_it_agrees_in_pyodide_too(real, tmp_path):
    """There NumPy is another release, and its pointers have 32 bits."""
    wanted = {topic: ("int64" if topic == "types" else "float32", "back") for topic in JOBS}
    jobs = [job for topic in JOBS for job in JOBS[topic] if job[1] in wanted[topic]]
    (tmp_path / "jobs.json").write_text(json.dumps(jobs))
    einops = Path(find_spec("einops").origin).parent
    wheel = next(wheel for wheel in wheels() if wheel.name.startswith("numpy"))
    with zipfile.ZipFile(numpy := tmp_path / "numpy.zip", "w") as archive:
        for name, data in widened(unzip(wheel, f"{SITE_PACKAGES}/")).items():
            archive.writestr(name.removeprefix(f"{SITE_PACKAGES}/"), data)
    packages = [
        PYTHON_ROOT / "attention_core",
        PYTHON_ROOT / "numpy_torch",
        TESTS / "support",
        einops,
    ]
    script = TESTS / "support/torch_replay.mjs"
    command = [node_tool("node"), script, node_modules() / "pyodide", numpy, tmp_path, *packages]
    subprocess.run(command, check=True)
    outcomes = json.loads((tmp_path / "outcomes.json").read_text())
    assert not differences(jobs, dict(zip(jobs, outcomes, strict=True)), real)


@pytest.mark.parametrize("topic", ["programs", *WHOLE_PROGRAMS])
def test_whole_programs_run_to_their_end(topic, real):
    assert not [real[job] for job in JOBS[topic] if "raises" in real[job]]


def offered_and_used(sources):
    """The subset's names, in full, that these snippets use."""
    prefixes, used = {"F": "torch.nn.functional", "nn": "torch.nn", "torch": "torch"}, set()
    for source in set(sources):
        for node in ast.walk(ast.parse(source)):
            if isinstance(node, ast.Attribute):
                first, dot, rest = ast.unparse(node).partition(".")
                dotted = first in prefixes and "(" not in rest
                used.add(prefixes[first] + dot + rest if dotted else node.attr)
            elif isinstance(node, ast.ImportFrom):
                used |= {f"{node.module}.{alias.name}" for alias in node.names}
    classes = ("torch.Tensor", "torch.Generator", "torch.nn.Module")
    return {
        f"{place}.{name}"
        for place, names in pytorch_reference.offered_names().items()
        for name in names
        if (name if place in classes else f"{place}.{name}") in used
    }


def test_every_name_is_used_by_a_snippet_that_succeeds(real):
    offered = pytorch_reference.offered_names()
    used = offered_and_used(source for (source, _), made in real.items() if "raises" not in made)
    assert sorted({f"{place}.{name}" for place in offered for name in offered[place]} - used) == []


def differentiable_names():
    """Those whose results get a grad_fn, as PyTorch runs the snippets."""
    found = set()

    class Watch(torch.overrides.TorchFunctionMode):
        def __torch_function__(self, function, types, args=(), kwargs=None):
            result = function(*args, **kwargs or {})
            parts = result if isinstance(result, tuple | list) else [result]
            if any(getattr(part, "grad_fn", None) for part in parts):
                found.add(torch.overrides.resolve_name(function))
            return result

    sources = {source for topic in ("types", "floats", "once") for source, _ in JOBS[topic]}
    with Watch():
        replay([(source, "grad") for source in sources])
    return found & offered_and_used(sources)


def test_every_differentiable_name_has_its_gradient_compared(real):
    compared = offered_and_used(
        source
        for (source, variant), made in real.items()
        if variant == "back"
        and (made.get("gradients") or made.get("message", "").startswith(NO_DERIVATIVE))
    )
    names = differentiable_names()
    assert len(names) > 400
    assert sorted(names - compared) == []


def test_most_chains_have_a_gradient_and_some_are_refused(real):
    refused = ["raises" in real[job] for job in JOBS["chains back"]]
    assert 0.05 < sum(refused) / len(refused) < 0.5


def test_no_name_is_offered_that_pytorch_lacks():
    for place, names in pytorch_reference.offered_names().items():
        owner = resolve_name(place)
        assert not [name for name in names if not hasattr(owner, name)], place


@pytest.mark.parametrize("place", ["torch.nn", "torch.nn.functional", "torch.nn.init"])
def test_parameters_have_the_names_and_order_of_pytorchs(place):
    """Otherwise a valid call would get a TypeError, which blames the learner."""
    for name, ours in OFFERED[place].items():
        theirs = getattr(resolve_name(place), name)
        if inspect.isbuiltin(theirs):
            continue
        have, wanted = (inspect.signature(each).parameters for each in (ours, theirs))
        if not {"args", "modules"} & (have.keys() | wanted.keys()):
            assert list(have) == [each for each in wanted if each != "out"], name


def test_the_list_of_pytorchs_names_is_up_to_date():
    assert torch.__version__.startswith(VERSION)
    listed = ast.literal_eval(pytorch_reference.PYTORCH_NAMES.read_text().partition("NAMES =")[2])
    for place in pytorch_reference.offered_names():
        # Importing a submodule adds its name to the package, so only the others are steady.
        owner = resolve_name(place)
        names = {name for name, value in vars(owner).items() if not inspect.ismodule(value)}
        names -= {"smart_apply"}  # which `transformers` adds to nn.Module
        assert {name for name in names if not name.startswith("_")} <= set(listed[place].split())

"""Snippets on which the PyTorch subset must agree with PyTorch. `torch_replay` runs them.

`x` and `y` are [2, 3, 4]; `q`, `k` and `v` [2, 4, 3, 6]; `m` and `mask` [3, 4]; `w` [4, 4];
`u` [4]; `s` a scalar. In the tables a line is a snippet, and " | " separates several.
"""

# ruff: noqa: SIM905

import random
import re
from pathlib import Path

from support.torch_replay import SHAPES

BACK = ("back", "back inputs", "back results")
FLOATS = ("float32", "grad", "transposed grad", *BACK)
EVERY_TYPE = (
    "float32",
    "transposed grad",
    "float64",
    "float16",
    "bfloat16",
    "int64",
    "bool",
    *BACK,
)

SNIPPETS = Path(__file__).with_name("torch_snippets")
PROGRAMS = SNIPPETS / "programs"
TRAINING = SNIPPETS / "training"  # the value of each is its 20 losses


def snippets(name):
    return (SNIPPETS / f"{name}.txt").read_text().splitlines()


def table(text):
    return [case.strip() for line in text.strip().splitlines() for case in line.split(" | ")]


def forms(names, *argument_lists, in_place=False):
    """Calls of each name as a function and as a method. The first argument is the tensor."""
    cases = []
    for name in names.split():
        for arguments in argument_lists:
            first, _, rest = arguments.partition(", ")
            cases += [f"torch.{name}({arguments})", f"{first}.{name}({rest})"]
            cases += [f"{first}.{name}_({rest})"] * in_place
    return cases


PAIRS = ("x, y", "x, u", "col, u", "x, 2", "x, 0.5", "x, s", "x, mask")
OVER_DIMS = ("x", "x, 1", "x, -1, True", "x, axis=0, keepdims=True", "x, 3", "s, 0", "none, 0")
TYPES = "bool uint8 int8 int16 int32 int64 float16 float32 float64 complex64 complex128".split()

IN_EVERY_TYPE = [
    *forms(
        """abs absolute acos arccos asin arcsin atan arctan ceil cos cosh deg2rad erf exp exp2 expm1
        floor log log10 log1p log2 logical_not bitwise_not neg negative rad2deg reciprocal relu
        round rsqrt sigmoid sign sin sinh sqrt square tan tanh trunc nan_to_num tril triu""",
        "x",
        in_place=True,
    ),
    *forms("add sub mul div eq", *PAIRS, in_place=True),
    *forms("pow lt remainder", "x, u", "x, 2", "x, 0.5", in_place=True),
    *forms(
        """subtract multiply divide true_divide floor_divide fmod ne not_equal le gt ge less greater
        less_equal greater_equal bitwise_and bitwise_or bitwise_xor clamp_min clamp_max""",
        *("x, y", "x, 2"),
        in_place=True,
    ),
    *forms("logical_and logical_or logical_xor atan2", "x, u", "x, 2", in_place=True),
    *forms("maximum minimum max min equal isclose allclose", "x, y", "x, x", "x, u"),
    *forms("isnan isinf isfinite isneginf isposinf", "(x/mask)"),
    *forms("clone detach numel is_floating_point is_complex nonzero ravel conj angle", "x", "s"),
    *forms("sum mean prod all any amax amin argmax argmin max min var std", *OVER_DIMS[:5]),
    *forms("softmax log_softmax cumsum cumprod logsumexp count_nonzero", "x, 1", "x, dim=-1"),
    *forms("clamp clip", "x, -1, 2", "x, max=0.5", "x, u", "x", in_place=True),
    *forms("masked_fill", "x, mask, -1e9", "x, mask, -math.inf", "x, mask, s", in_place=True),
    *forms("matmul", "x, w", "x, u", "u, w", "u, u", "m, x.mT", "x, y.mT", "u, x.mT", "x, y"),
    *forms("sort argsort", "x, stable=True", "x, stable=True, dim=1, descending=True"),
    *snippets("every_type"),
]

IN_FLOATS = [
    *forms("sum mean prod all any amax amin argmax argmin max min var std", *OVER_DIMS[5:]),
    *forms(
        "sum mean amax var std logsumexp any", "x, (0, 2)", "x, [1, 1]", "x, (0, -1), keepdim=True"
    ),
    *forms("var std", "x, False", "x, -1, unbiased=False", "x, dim=1, correction=2"),
    *forms("norm", "x", "x, 1", "x, dim=-1, keepdim=True", "x, p=math.inf, dim=1", "x, 0"),
    *forms("softmax log_softmax", "x", "s, 0", "x, 3", "x, -1, dtype=torch.float64", "(x/0), 1"),
    *forms("reshape", "x, (6, 4)", "x, (-1,)", "x, (5, -1)", "x, (-1, -1)", "x, 6, 4", "s, ()"),
    *forms("reshape", "x, shape=[2, 12]", "x, (2, 12.0)", "none, (2, -1)", "none, (0, -1)"),
    *forms(
        "permute", "x, (2, 0, 1)", "x, 2, 0, 1", "x, (0, 1)", "x, (0, 0, 1)", "x, dims=(0, 2, 1)"
    ),
    *forms("transpose", "x, 0, -1", "x, 1, 1", "x, 0, 3", "x, 0, 2, 1", "s, 0, 0", in_place=True),
    *forms("swapaxes swapdims movedim moveaxis", "x, 0, 2", "x, -1, 1"),
    *forms("t", "m", "u", "x", in_place=True),
    *forms("squeeze", "col", "col, 1", "col, 0", "col, (0, 1)", "col, 2", "s, 0", in_place=True),
    *forms("unsqueeze", "x, 0", "x, -1", "x, 2", "x, 4", "s, 0", in_place=True),
    *forms("flatten", "x", "x, 1", "x, 0, 1", "x, -1", "x, 2, 1", "s"),
    *forms("unflatten", "x, -1, (2, 2)", "x, 2, (-1, 2)", "x, 1, (2, 2)"),
    *forms("broadcast_to", "col, (2, 3, 4)", "m, (4, 4)"),
    *forms("diagonal", "w", "m, 1", "x, -1, -2, -1", "m, 9", "u"),
    *forms("diag trace diag_embed", "m", "u"),
    *forms("as_strided", "u, (2, 2), (1, 1), 1", "u, (3, 3), (2, 1)"),
    *forms("select", "x, 1, -1", "x, 1, 3"),
    *forms("narrow", "x, 2, 1, 2", "x, 2, -2, 2", "x, 2, 3, 2"),
    *forms(
        "split", "x, 3, -1", "x, [1, 3], dim=2", "x, [1, 1], 2", "x, 0", "x, 2, axis=1", "x, 2.0"
    ),
    *forms("chunk tensor_split", "x, 2, -1", "x, 3, dim=2", "x, 5", "x, 0", "s, 1"),
    *forms("tensor_split", "x, [1, 3], 2"),
    *forms("unbind", "x", "x, -1", "s"),
    *forms("tile", "m, (2,)", "m, (2, 1, 2)"),
    *forms(
        "repeat_interleave", "x, 2", "x, 2, dim=1", "x, pick, 1", "x, pick, 0", "x, 2.0", "x, -1"
    ),
    *forms("flip", "x, (0, 2)", "x, 1", "x, dims=[-1]"),
    *forms("roll", "x, 1", "x, -1, 2", "x, (1, 2), (0, 1)", "x, (1, 2), 0"),
    *forms("tril triu", "m, 1", "m, diagonal=-1", "m, 99", "u", "m, k=1", in_place=True),
    *forms(
        "gather", "m, 1, ids", "m, 0, ids", "m, 1, ids + 2", "m, 1, -ids", "x, 1, ids", "m, 1, m"
    ),
    *forms("take_along_dim", "m, m.argsort(), -1", "m, ids[:1], 1", "m, ids"),
    *forms(
        "scatter",
        "m, 1, ids, 9.0",
        "m, 1, ids[:1], w",
        "m, 0, ids[:1], w[:1, :3]",
        "m, 1, ids, value=1",
        in_place=True,
    ),
    *forms("scatter_add", "m, 1, ids, w", "m, 1, ids, w[:2, :3]", "m, 1, ids, col", in_place=True),
    *forms("index_select", "x, 1, pick", "x, 0, pick + 1", "x, 2, pick + 3", "x, 1, ids"),
    *forms("masked_select", "x, mask", "x, m"),
    *forms(
        "masked_fill", "u, mask, 0", "x, past, 0", "x, mask, u", "x, mask.byte(), 0", in_place=True
    ),
    *forms("topk", "x, 2", "x, 1, 0, False", "x, 9"),
    *forms("sort argsort", "x", "x, 0, True"),
    *forms("round", "x, decimals=1"),
    *forms("logaddexp", "x, u"),
    *forms("addcmul addcdiv", "x, y, u", "x, u, y, value=-0.5", in_place=True),
    # Zeros and ties, where a derivative is a convention.
    *forms("abs relu sqrt norm prod std max amin", "(x.round() + x - x.detach())"),
    *forms("prod cumprod max amax", "(x - x.detach() + x.detach().round()), 2"),
    *forms("maximum minimum pow atan2", "(x*mask), (y*mask).abs()"),
    *forms("clamp", "x, u, y", "(x*mask), 0, 1"),
    *forms("bitwise_left_shift bitwise_right_shift", "ids, pick", "ids, 2", in_place=True),
    *(f"ids.__{side}{name}shift__(pick)" for side in ("", "r", "i") for name in "lr"),
    *forms("inner", "x, w", "u, u", "s, m", "m, col"),
    *forms("lerp", "x, y, 0.3", "x, u, y", "x, y.half(), 1", in_place=True),
    *forms(
        "index_copy",
        "m, 0, pick[:2], w[:2]",
        "m, 0, pick, w",
        "m, 0, -pick[:2], w[:2]",
        in_place=True,
    ),
    *forms("index_fill", "m, 1, -pick, 2", "m, 0, pick + 5, 2", in_place=True),
    *forms("nan_to_num", "(x/mask*0)", "(x/mask), 0, 5, -5"),
    *forms("mm", "m, w", "x, w", "m, m"),
    *forms("bmm", "x, y.mT", "x, y", "m, w", "x, y.mT[:1]"),
    *forms("mv", "m, u", "m, w"),
    *forms("dot ger", "u, u", "m, u", "u, u[:2]"),
    *forms("matmul", "s, s", "m, u", "q, k.mT", "x[:1], y.mT", "x, y.mT[:1]", "x, q", "none, w"),
    *forms("addmm", "u, m, w", "u, m, w, beta=0, alpha=2"),
    *forms("baddbmm", "past.to(x), x, y.mT, alpha=0.5"),
    *(
        f"x.__{side}{name}__(y)"
        for side in ("", "r", "i")
        for name in ["add", "sub", "mul", "truediv", "floordiv", "mod", "pow"]
    ),
    *(f"mask.__{side}{name}__(m > 0)" for side in ("", "r", "i") for name in ("and", "or", "xor")),
    *(f"x.__{name}__(u)" for name in ("eq", "ne", "lt", "le", "gt", "ge", "matmul", "contains")),
    *(
        f"s.__{name}__()"
        for name in ("abs", "neg", "pos", "bool", "int", "float", "complex", "repr")
    ),
    *snippets("floats"),
    *(
        f"torch.einsum({equation!r}, {operands})"
        for equation, _, operands in (
            case.partition(": ")
            for case in table("""
        bhqd,bhkd->bhqk: q, k | bqhd,bkhd->bhqk: q, k | bhqk,bkhd->bqhd: q @ k.mT, v.transpose(1, 2)
        ...qd,...kd->...qk: q, k | i,j->ij: u, u | i , i: u, u | ii: w | ii->i: w | ij->ji: m
        ij->: m | ij,jk: m, w | bij,jk,kl->bil: x, w, w | bij,bij->b: x, y | ij,ij->ij: m, col
        ij,kj->ki: m, w | ij,jk->i: m, w | ...j,j: x, u | ij,jk->ik: [m, w] | ij,jk->ik: m, m
        ij->ijk: m | ijk->i: m | ij,jk->ik: m | ij->ii: m | i1->i: m | ij,jk->ik: m, w.half()
        bnd,hde->bhne: x, w.expand(5, 4, 4) | ...ij->ji: x | ij,ij->i: m, col | ,i->i: s, u
        """)
        )
    ),
    *(
        f"F.scaled_dot_product_attention({arguments})"
        for arguments in table("""
        q, k, v, is_causal=True | q, k, v, past | q, k, v, ~past | q, k, v, past.float()
        q, k, v, past.long() | q, k, v, past, is_causal=True | m, m, m, past, is_causal=True
        q, k, v, past[None] | q, k, v, past[0] | q, k, v, mask | q, k, v, scale=0.1
        q[:, :, :1], k, v, is_causal=True | q, k[:, :2], v[:, :2]
        q, k[:, :2], v[:, :2], enable_gqa=True | q, k[:, :3], v[:, :3], enable_gqa=True
        q, k[:, :1], v[:, :1] | q, k, v[..., :2] | q, k.half(), v | x, y, y | u, u, u
        m, m, m, past[None, None] | q, k, v, dropout_p=0.5
        q[0], k[0, :2], v[0, :2], enable_gqa=True | m, m, m, enable_gqa=True | q, k[..., :2], v
        q, k, v, mask=past
        """)
    ),
    *(
        f"a = nn.MultiheadAttention(4, 2, {settings}dtype=x.dtype); {call}"
        for settings in ("", "batch_first=True, ", "bias=False, ")
        for call in table("""
        a(x, x, x) | a(x, y, y, need_weights=False) | a(m, w, w, average_attn_weights=False)
        a(x, m, m) | a(x, x, x, attn_mask=~past) | a(m, m, m, attn_mask=past)
        a(x, x, x, key_padding_mask=ids == 0) | a(m, m, m, is_causal=True)
        a(m, m, m, attn_mask=~past, is_causal=True, need_weights=False)
        a(m, m, m, attn_mask=past.to(x).expand(2, 3, 3)) | a(m, m, m, attn_mask=past.long())
        a.eval().requires_grad_(False)(x, x, x) | a.state_dict(), repr(a)
        a(x, x, x, average_attn_weights=False)
        """)
    ),
]

ONCE = [
    *(f"repr(torch.{name}), torch.ones(2, dtype=torch.{name})" for name in TYPES),
    *(
        f"torch.{name}"
        for name in [
            "short",
            "int",
            "long",
            "half",
            "float",
            "double",
            "cfloat",
            "cdouble",
            "bfloat16",
        ]
    ),
    *(f"torch.promote_types(torch.{a}, torch.{b})" for a in TYPES for b in TYPES),
    *(
        f"torch.ones(2, dtype=torch.{a}) * torch.ones((), dtype=torch.{b})"
        for a in TYPES[:9]
        for b in TYPES[:9]
    ),
    *(
        f"torch.{name}Tensor([1, 0])"
        for name in ["Bool", "Byte", "Char", "Short", "Int", "Long", "Half", "Float", "Double"]
    ),
    *(
        f"repr(torch.tensor({data}))"
        for data in table("""
        [1.0, 20.0] | [1e-5, 1.0] | [1e9, 1.0] | [0.5, -math.inf, math.nan] | [math.inf, 1.0]
        [0.0, -0.0] | [] | [[]] | [1000.5, 0.5] | [1.0, 2000.0] | 1e-9 | [-1, 200] | [1j, -2.5]
        range(2000) | [[0.25] * 50] * 50 | [[[1] * 12] * 12] * 12 | [0.1] * 8, requires_grad=True
        [0.1] * 30, dtype=torch.float64 | [True, False] * 20 | [[-1e9, 0.3]]
        [[math.inf, math.nan]]
        """)
    ),
    *(
        f"torch.set_printoptions({options}); repr(x * 50), repr(x.long()), repr(x * 1e-5)"
        for options in table("""
        precision=2 | sci_mode=False | sci_mode=True | linewidth=30 | threshold=5, edgeitems=1
        profile="short"
        """)
    ),
    *(
        f"nn.init.{call}"
        for call in table("""
        uniform_(m, -1, 1) | normal_(x, std=0.02) | trunc_normal_(x, std=0.02)
        trunc_normal_(x, a=-1, b=1) | constant_(m, 2) | zeros_(m) | ones_(nn.Parameter(m)) | eye_(m)
        xavier_uniform_(m) | xavier_normal_(x, 2) | kaiming_uniform_(m, a=5**0.5)
        kaiming_normal_(x, mode="fan_out", nonlinearity="relu") | xavier_uniform_(u)
        calculate_gain("tanh") | _calculate_fan_in_and_fan_out(x)
        """)
    ),
    *(
        f"a = nn.{layer}; repr(a), a.state_dict(), a(x)"
        for layer in table("""
        Linear(4, 2) | Linear(4, 2, bias=False) | Linear(3, 2) | Linear(4, 2.0) | LayerNorm(4)
        LayerNorm([3, 4], bias=False) | LayerNorm(4, elementwise_affine=False)
        RMSNorm(4, eps=1e-6) | Identity(1) | Flatten() | Unflatten(2, (2, 2)) | ELU() | GELU("tanh")
        LeakyReLU(0.1) | LogSoftmax(dim=1) | ReLU() | ReLU(inplace=True) | SiLU() | Sigmoid()
        Softmax(-1) | Softmax() | Softplus() | Tanh() | Softmax(axis=1) | Dropout(0) | Dropout(1.5)
        Sequential(nn.Linear(4, 2), nn.ReLU()) | Sequential([nn.ReLU()]) | Module() | ModuleList()
        """)
    ),
    *(
        "a = nn.Sequential(nn.Linear(4, 2), nn.Sequential(nn.LayerNorm(2))); "
        f"a.register_buffer('b', mask); {call}"
        for call in table("""
        dict(a.named_parameters()) | list(a.parameters(recurse=False)) | dict(a.named_buffers())
        list(a.buffers()) | dict(a.named_modules()) | list(a.modules()) | dict(a.named_children())
        list(a.children()) | a.extra_repr() | a.double().state_dict() | a.half().float()(x)
        a.bfloat16()(x.bfloat16())
        a.to(torch.float64).cpu()(x) | a.to("cpu").train(False)[1].training | a.to(torch.int64)
        a.zero_grad() | a.forward(x) | a.apply(print) | a.load_state_dict({}) | a.train("no")
        repr(a.load_state_dict({"0.bias": u[:2], "z": u}, strict=False)), a(x)
        repr(a.load_state_dict(a.state_dict())) | a.load_state_dict({"0.bias": u}, strict=False)
        a[0].weight = m; 0 | a.b = 1; 0 | a.b = m; a.state_dict()
        a.register_buffer("c", m, persistent=False); a.state_dict()
        a.register_buffer("c", np.ones(2)) | a.register_buffer("0", m)
        a.c = nn.Buffer(m); a.state_dict() | a.c = 1; a.register_buffer("c", m)
        a.register_parameter("c", m) | a.c
        a.register_parameter("c", nn.Parameter(m)); a.state_dict() | a.add_module("c", nn.ReLU()); a
        a.register_module("c", None); a | a.register_forward_hook(lambda _, i, o: o * 2); a(x)
        a.register_forward_pre_hook(lambda _, i: i[0] * 2); a(x)
        a.register_forward_hook(lambda _, i, o: o * 2).remove(); a(x)
        c = copy.deepcopy(a); c[0].bias.data.zero_(); a(x), c(x) | a[1:], a[-1], len(a) | a[2]
        a.append(nn.Tanh())(x) | del a.b; a.state_dict() | a.requires_grad_(False)(x)
        """)
    ),
    *snippets("once"),
]

STEPS = """
p, r = nn.Parameter(m), nn.Parameter(u)
o = torch.optim.{}
rates = []
for _ in range(9):
    o.zero_grad()
    (p @ r).square().sum().backward()
    o.step()
    {}
    rates.append(o.param_groups[-1]["lr"])
p, r, rates, o.state_dict()["state"], repr(o).splitlines()[:3]
"""
IN_TRAINING = [
    *(
        STEPS.format(optimizer, "pass")
        for optimizer in table("""
        SGD([p, r]) | SGD([p], 0.01, 0.9, 0.1, 0.5) | SGD([r], momentum=0.5, nesterov=True)
        SGD([p], maximize=True) | Adam([p, r], 0.1) | Adam([p], weight_decay=9, betas=(0.5, 0.6))
        AdamW([dict(params=p), dict(params=[r], lr=0.2, weight_decay=1)]) | AdamW([("p", p)], eps=1)
        SGD(p) | SGD([]) | SGD([p * 2]) | SGD([1]) | Adam([p], -1) | Adam([p], betas=(1, 0))
        SGD([dict(params=p), dict(params=p)]) | Optimizer([p], {}) | SGD([p], nesterov=True)
        """)
    ),
    *(
        STEPS.format(f"SGD([p], 0.01); c = torch.optim.lr_scheduler.{schedule}", "c.step()")
        for schedule in table("""
        LambdaLR(o, lambda n: 1 / (n + 1)) | StepLR(o, 2) | ExponentialLR(o, 0.5) | LinearLR(o)
        LinearLR(o, 1.0, 0.0, 6) | CosineAnnealingLR(o, 3, 0.001) | LRScheduler(o) | StepLR(p, 2)
        """)
    ),
    *snippets("gradients"),
]


def _step(rng):
    """One more operation on the last tensor, `a`. It may well be refused."""
    dim, other = (f"{rng.randrange(60)} % max(a.dim(), 1)" for _ in "ab")
    sizes = rng.choice(["-1", "2, -1", "-1, 2", "3, -1", "2, 3, -1", "-1, 1, 2", "2, 2, -1, 3"])
    before = ":, " * rng.randrange(3)
    return rng.choice(
        [
            *(f"a.transpose({dim}, {other})", f"a.movedim({dim}, {other})") * 2,
            *(f"a.view({sizes})", f"a.reshape({sizes})") * 2,
            *(f"a[{before}{part}]" for part in ("1:", "::2", "0", "None", ":1", "[1, 0]")),
            *(
                f"a.{name}({dim})"
                for name in ("unsqueeze", "squeeze", "flatten", "softmax", "flip")
            ),
            *("a.contiguous()", "a.clone()", "a * 2", "a.double()", "a.expand(2, *a.shape)"),
            *(
                "a.add_(1)",
                "a.mul_(-1)",
                "a.masked_fill_(a > 1, 0)",
                "a.clamp_(-2, 2)",
                "a.detach()",
            ),
            *(f"a - a.mean({dim}, keepdim=True)", f"a.sum({dim}, keepdim=True) + a", "a.abs()"),
            *(f"a.chunk(2, {dim})[-1]", f"torch.cat([a, a], {dim})", f"torch.stack([a, a], {dim})"),
            *(
                "torch.where(a > 0, a, 0)",
                "a.masked_fill(a > 0, 0)",
                "(a > 0.1).float()",
                "a.pow(2)",
                "a.tril()",
            ),
        ]
    )


def _product_or_write(rng):
    """The same, for a chain that is differentiated. `b` is an earlier tensor of the chain."""
    return rng.choice(
        [
            *("a @ a.mT / 9", "a.mT @ a / 9", "a @ a.sum(-2).flatten()[: a.size(-1)] / 9"),
            *("a * b.mean()", "a.tanh()", "b", "b", "a.add_(b.sum() / 9)", "a.mul_(b.mean())"),
            *("a[0].copy_(a[-1].sin())", "a[..., 1:].add_(a[..., :1].clone())", "a[-1].zero_()"),
            *("a.__setitem__([0], a[-1] * 2) or a", "a.__setitem__(a > 1, b.mean()) or a"),
            *(
                "a.diagonal().sigmoid_()",
                "a.unfold(-1, 2, 1) * 1",
                "a.unfold(-1, 2, 2)",
                "torch.zeros(a.shape).copy_(a)",
            ),
        ]
    )


def chain(seed, differentiated=False):
    """Views, copies and writes in a random order. The result is every tensor on the way."""
    rng = random.Random(seed)
    lines = [f"a = {rng.choice('xq')}", "seen = [a]"]
    for _ in range(8):
        step = _product_or_write(rng) if differentiated and rng.random() < 0.5 else _step(rng)
        lines += [f"b = seen[{rng.randrange(60)} % len(seen)]"] * differentiated
        lines += [f"try: a = {step}; seen.append(a)"]
        lines += ["except Exception as error: print(type(error).__name__)"]
    return "\n".join([*lines, "seen[0], a" if differentiated else "seen"])


def _in_variants(cases, variants):
    def varies(case):
        return SHAPES.keys() & set(re.findall(r"(?<![.\w])\w+", case))

    return [(case, each) for case in cases for each in (variants if varies(case) else variants[:1])]


def jobs():
    """Pairs of a snippet and a variant, by topic."""
    programs = [path.read_text() for path in sorted(PROGRAMS.glob("*.txt"))]
    return {
        "types": _in_variants(IN_EVERY_TYPE, EVERY_TYPE),
        "floats": _in_variants(IN_FLOATS, FLOATS),
        "once": _in_variants(ONCE, ["float32"]),
        "chains": [(chain(seed), "grad" if seed % 4 == 0 else "float32") for seed in range(300)],
        "chains back": [
            (chain(seed, True), "transposed back" if seed % 3 else "back") for seed in range(400)
        ],
        "gradients": _in_variants(IN_TRAINING, ["float32"]),
        "programs": _in_variants(programs, ["float32"]),
    }

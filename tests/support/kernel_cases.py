"""Runs in the browser's Python: each use of the kernel beside its NumPy form."""

import numpy as np

from attention_core.models.products import with_kernel, with_numpy
from numpy_torch.generator import Generator
from numpy_torch.kernels import elements, link, products, rows

rng = np.random.default_rng(0)
ODDITIES = [np.nan, np.inf, -np.inf, 0, -1e9, 3e8, -100]


def size():
    return int(rng.choice([0, 1, 2, 3, 4, 5, 7, 8, 9, 13, 16, 31, 33]))


def batch():
    return tuple(rng.integers(1, 4, rng.integers(3)).tolist())


def thinned(shape):
    """A shape that broadcasts to this one."""
    return tuple(n if rng.random() < 0.7 else 1 for n in shape[rng.integers(len(shape) + 1) :])


def numbers(*shape, odd=False):
    """Contiguous, or with its axes in any order, and gaps, reversals and repeats along them."""
    is_plain = rng.random() < 0.4
    order = np.arange(len(shape)) if is_plain else rng.permutation(len(shape))
    steps = [1 if is_plain else rng.choice([1, 1, 2, -1]) for _ in shape]
    whole = rng.normal(0, 2, [shape[axis] * abs(steps[axis]) for axis in order]).astype("f4")
    array = whole.transpose(np.argsort(order))[(*(np.s_[::step] for step in steps), ...)]
    if odd and array.size and rng.random() < 0.4:
        array.flat[rng.integers(array.size, size=3)] = rng.choice(ODDITIES, 3)
    return np.broadcast_to(array[:1], shape) if shape and rng.random() < 0.1 else array


def with_way_back(function, x, *args):
    g = numbers(*x.shape)

    def run():
        values, back = function(x, *args)
        found = back(g)
        return values, *(found if isinstance(found, tuple) else [found])

    return run


def product():
    is_large = rng.random() < 0.05  # more than one block
    m, k, n = (6, 515, 261) if is_large else (size(), size(), size())
    lead = batch()
    a, b = numbers(*thinned(lead), m, k, odd=True), numbers(*thinned(lead), k, n, odd=True)
    bias = numbers(n) if rng.random() < 0.5 else None
    like = numbers(*(a @ b).shape) if rng.random() < 0.5 else None
    return lambda: [products.product(a, b, bias, like) / np.float32(k + 1)]


def arithmetic():
    shape = (*batch(), size(), 10 * size() + size())
    a, b = numbers(*shape, odd=True), numbers(*thinned(shape), odd=True)
    functions = elements.add, elements.subtract, elements.multiply, elements.divide
    pairs, bound = ((a, b), (b, a), (a, np.float32(3))), np.float32(0)
    return lambda: [
        *(f(*pair) for f in (*functions, elements.where_positive) for pair in pairs),
        elements.at_least(a, bound),
    ]


def copies():
    a = numbers(*batch(), size(), 10 * size() + size(), odd=True)
    return lambda: [elements.dense(a, a.shape)]


def sums():
    a = numbers(*batch(), size(), size(), odd=True)
    shape, indices = thinned(a.shape), rng.integers(5, size=a.shape[:-1])
    finite = numbers(*a.shape)
    return lambda: [elements.summed_to(finite, shape), elements.summed_by_row(a, indices, 5)]


def gates():
    x = numbers(*batch(), size(), odd=True)
    return lambda: [y for gate in ((), (1,), (1.6, 0.07)) for y in elements.gated(x, *gate)]


def softmax():
    x = numbers(*batch(), size(), size(), odd=True)
    return with_way_back(rows.softmax, x, float(rng.choice([1, 0.3, 0, -1])), rng.random() < 0.5)


def log_softmax():
    return with_way_back(rows.log_softmax, numbers(*batch(), size(), odd=True))


def layer_norm():
    x = numbers(*batch(), size(), size() + 1, odd=True)
    return with_way_back(rows.layer_norm, x, numbers(x.shape[-1]), numbers(x.shape[-1]), 0.1)


def adam():
    shape = (*batch(), size())
    start = numbers(*shape), numbers(*shape, odd=True), numbers(*shape), abs(numbers(*shape))

    def run():
        arrays = tuple(array.copy("K") for array in start)
        elements.adam(arrays, 0.99, (0.1, 0.01), 0.3, 1e-3, 0.2)
        return arrays

    return run


def dropout():
    seed, before, count, chance = rng.integers(999), size(), size() * 40 + size(), rng.random()

    def run():
        generator = Generator().manual_seed(seed)
        generator._twister.rand(before)  # an odd number leaves a draw astride the twister's end
        return elements.dropout_factors(generator, count, chance), generator._twister.rand(700)

    return run


def agrees(run):
    found, kernel = run(), link.kernel
    link.kernel = None
    expected = run()
    link.kernel = kernel
    return all(
        a.shape == b.shape and np.allclose(a, b, 1e-4, 1e-4, equal_nan=True)
        for a, b in zip(found, expected, strict=True)
    )


def wrong_projections():
    sizes = [(1, 1, 1), (1, 4, 8), (2, 5, 9), (3, 7, 768), (64, 130, 96), (1, 1027, 577)]
    for tokens, outputs, width in sizes + rng.integers(1, 40, (150, 3)).tolist():
        x = rng.normal(size=(width, tokens)).T
        values = rng.normal(size=(outputs, width)) * 10.0 ** rng.integers(-7, 4, (outputs, 1))
        for matrix in values.astype("f2"), (values.astype("f4").view("u4") >> 16).astype("u2"):
            scale = with_numpy(abs(x), (matrix.view("u2") & 0x7FFF).view(matrix.dtype))
            if not (abs(with_kernel(x, matrix) - with_numpy(x, matrix)) <= 1e-5 * scale).all():
                yield f"projection {tokens} {outputs} {width}"


def disagreements():
    assert link.kernel is not None
    found, ballast = list(wrong_projections()), []
    makers = product, arithmetic, copies, sums, gates, softmax, log_softmax, layer_norm, adam
    with np.errstate(all="ignore"):
        for make in (*makers, dropout):
            ballast.append(np.empty(20_000_000, "u1"))  # so that the heap grows between calls
            found += [f"{make.__name__} {n}" for n in range(150) if not agrees(make())]
    return found

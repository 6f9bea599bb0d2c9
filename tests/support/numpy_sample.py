"""Code that tries much of NumPy in the browser, against the NumPy that runs the tests."""

import zipfile

import numpy as np

from site_builder.base.tools import wheels

GIVEN = "x = np.array([[3., 1., 2.], [2., 5., 4.], [7., 1., 9.]]); v = x.ravel()"
EXPRESSIONS = """
np.unique(v); np.unique(x, axis=0); np.unique_counts(v).counts; np.median(x, axis=1)
np.percentile(v, 30); np.quantile(v, [.1, .9]); np.nanmedian(v); np.nanmax(x); np.nanstd(x)
np.ma.masked_less(x, 3).mean(1).filled(0); np.ma.median(x); np.ma.identity(2); np.ma.clip(v, 2, 4)
np.isin(v, [1, 2]); np.intersect1d(v, [1, 9]); np.union1d(v, [0]); np.setdiff1d(v, [1])
np.histogram(v, 3)[0]; np.bincount(v.astype(int)); np.digitize(v, [2, 5]); np.cov(x); np.corrcoef(x)
np.average(v, weights=v); np.gradient(v); np.diff(v); np.interp(1.5, [1, 2], [4, 8])
np.einsum('ij,kj->ik', x, x, optimize=True); np.tensordot(x, x, 1); np.kron(x, x); np.cross(*x[:2])
np.linalg.inv(x); np.linalg.svd(x)[1]; np.linalg.eigvalsh(x @ x.T); np.linalg.lstsq(x, x[0])[0]
np.linalg.matrix_rank(x); np.linalg.norm(x, 2); np.linalg.cholesky(x @ x.T); np.linalg.det(x)
np.fft.rfft(v).real; np.fft.fftshift(v); np.convolve(v, [1, 2]); np.polyfit(v, v * v, 2)
np.polynomial.Polynomial([1, 2])(v); np.polynomial.chebyshev.chebval(.5, v); np.poly1d([1, 2])(v)
np.random.RandomState(0).rand(3); np.random.default_rng(0).random(3); np.emath.sqrt(-v).imag
np.pad(x, 1, 'reflect'); np.tril(x); np.roll(x, 1, 0); np.tile(v, 2); np.block([x, x]); np.r_[v, 1]
np.take_along_axis(x, x.argsort(1), 1); np.sort(v); np.partition(v, 4)[4]; np.meshgrid(v, v)
np.apply_along_axis(np.sum, 0, x); np.vectorize(abs)(v); np.fromfunction(np.add, (2, 2))
np.lib.stride_tricks.sliding_window_view(v, 2); np.logaddexp.reduce(x); np.select([x > 2], [x])
np.loadtxt(['1 2', '3 4']); np.genfromtxt(['1,2'], delimiter=',')
np.rec.fromarrays([v], names='a').a; np.trapezoid(v)
np.strings.str_len(['ab']); np.char.count(['aba'], 'a'); np.busday_count('2024-01-01', '2024-02-01')
np.finfo(np.float16).eps; len(np.array2string(x)); np.testing.assert_allclose(x, x) is None
np.array(__import__('pickle').loads(x.dumps())); np.isclose(x, 2); np.nan_to_num([np.nan])
"""

# An absent module is put off to the end: a widget's worker is then replaced, and runs it all again.
PROBE = """
import numpy as np, importlib, warnings
{given}
def try_numpy():
    wrong, absent = [], None
    steps = list({expected!r}.items())
    for expression, expected in steps:
        try:
            with warnings.catch_warnings(action="ignore"):
                if not np.allclose(eval(expression), expected):
                    wrong.append(expression)
        except ModuleNotFoundError as error:
            absent = error
        except Exception as error:
            wrong.append(f"{{expression}}: {{error!r:.80}}")
    if wrong:
        raise ValueError(wrong)
    if absent:
        raise absent
    exec("from numpy import *", {{}})
    return len(steps)
print("NumPy passed", try_numpy())
"""


def public_modules():
    """From the wheel itself, so that nothing which our packing drops can go unnoticed."""
    (wheel,) = (path for path in wheels() if path.name.startswith("numpy"))
    with zipfile.ZipFile(wheel) as archive:
        files = [name for name in archive.namelist() if name.endswith(".py")]
    paths = [name.removesuffix(".py").removesuffix("/__init__").split("/") for name in files]
    return sorted(
        ".".join(parts)
        for parts in paths
        if not any(part.startswith("_") or part in ("tests", "conftest") for part in parts)
    )


def numpy_probe():
    """The code, and what it prints if all is well."""
    names = {"np": np}
    exec(GIVEN, names)
    expressions = EXPRESSIONS.strip().replace("\n", "; ").split("; ")
    expected = {text: np.asarray(eval(text, names)).tolist() for text in expressions}
    modules = public_modules()
    assert {"numpy.ma", "numpy.f2py", "numpy.lib.recfunctions"} <= set(modules)
    expected |= {f"bool(importlib.import_module({name!r}))": True for name in modules}
    return PROBE.format(given=GIVEN, expected=expected), f"NumPy passed {len(expected)}"

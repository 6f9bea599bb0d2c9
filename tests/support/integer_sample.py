"""Code about integers that must print in the browser what it prints on a desktop."""

GIVEN = """
import functools, operator, warnings
warnings.simplefilter("ignore")
L, M = [3, 1, 2, 1], [[2, 1], [1, 3]]
v, x, big = np.array(L), np.array([[.4, .1], [.2, .3]]), 2**30
"""
# Most would overflow in 32 bits. The others use 64-bit arrays where C code wants 32.
EXPRESSIONS = """
np.prod([2, 32, 32, 128, 4096, 2]); 2**20 * np.arange(4096, 4098); np.cumprod([2**16] * 3)
np.sum([big] * 4); np.cumsum([big] * 4); np.asarray((-1, -1)) * big * 4; np.full(2, big) * 4
np.zeros(2, int) + big + big; np.ones(2, 'int') << 40; np.ones(1, np.int_) << 40; np.long(2) ** 40
(x * 1e11).astype(int); np.full_like(v, 2**40); np.linspace(0, 1e10, 3, dtype=int); np.uint(2**40)
np.prod(np.broadcast_to(0, (2**15, 2**10)).shape) * 2**10; np.prod((2**16, 2**16)) // 1024
np.power(2, 40); np.left_shift(1, 40); np.multiply(big, 4); np.square(big); np.abs(-big) * 4
np.dot([big], [4]); np.outer([big], [4]); np.kron([big], [4]); np.einsum('i,i', [big], [4])
np.linalg.matrix_power([[1, 1], [1, 0]], 60); np.polyval([1, 0, 0], big); np.trace([[big] * 2] * 2)
list(map(np.prod, [[big, 4]])); functools.reduce(np.multiply, [big, 2, 2]); np.r_[1:3] * big * 4
(x > .2) * big * 4; (x > .2).sum() * big * 4; (x > 0).cumsum() << 40; np.where(x > .2, big, 0) * 4
np.uint8([255] * 5).prod(); np.int16([-9999] * 3).prod(); np.int32([big] * 4).sum(); np.True_ * big
x.argmax() * big + 4 * big; np.argsort(x) << 40; np.nonzero(v)[0] << 40; np.where(v > 1)[0] << 40
np.count_nonzero(x) * big; np.count_nonzero(x, 0) * big; np.unique(v, return_counts=True)[1] * big
np.bincount(v) * big; np.searchsorted([1, 2], 3) * big; np.histogram(x, 1)[0] * big
np.indices((3,)) * big; np.triu_indices(3)[1] * big; np.unravel_index(5, (2, 3))[1] * big
np.repeat(v, v); v.repeat(v); np.take(v, v); v[v]; np.choose(v, [5, 6, 7, 8]); np.tile(v, v[1:2])
np.partition(v, v[:1])[3]; np.add.reduceat(v, v[1:3]); np.delete(v, v); np.insert(v, v, 9)
np.split(v, v[1:3]); np.pad(v, v[1:3]); np.zeros(v[1:3]); np.roll(v, v[1]); np.bincount(v, v)
np.take_along_axis(x, x.argsort(1), 1); np.searchsorted(v, 2, sorter=v.argsort(stable=True))
np.strings.slice(['abcd'], 1, None); np.strings.multiply(['a'], v); np.ldexp(1., v)
np.random.randint(2**40); np.random.randint(9, size=3) * big; np.random.randint(9, dtype=np.int8)
np.random.permutation(4) * big; np.random.choice(9, 2) * big; np.random.choice(2, 3, p=[.5, .5])
np.random.choice(np.int32(L), 2); np.random.multinomial(9, [.5, .5]); np.random.binomial(v, .5)
np.random.RandomState(1).poisson(9, 2) * big; np.random.default_rng(1).integers(9, size=2) * big
np.random.default_rng(1).choice(9, 3, False); np.random.default_rng(1).multinomial(v, [.5, .5])
v.dtype; v.nbytes; v.dtype == int; np.iinfo(int).max; np.array(2**63); np.array([2**70])
np.int32([big]) * 4; np.zeros(2, 'i4').nbytes; np.where(v > 1, np.int32(1), 0); np.float32(x) * 2
"""
# Each public function, on arguments that have no 32-bit integer in them.
SWEEP = """
def is_narrow(result):
    if isinstance(result, tuple | list):
        return any(map(is_narrow, result))
    return isinstance(result, np.ndarray | np.generic) and result.dtype in (np.int32, np.uint32)

def narrows(function, arguments):
    try:
        return is_narrow(function(*eval(arguments + ",")))
    except Exception as error:
        return "int64" in str(error) and "int32" in str(error)

TRIED = "3; L; M; x; x > .2; 3, 2; L, L; +v, +v; x, 1; x > .2, 3; +v, .5; 5, [.5, .5]; 5, 1, 3"
EFFECTS = ("test", "info", "show", "set", "save", "dump", "tofile", "load", "from", "gen", "memmap")
for owner in np, np.random, np.random.default_rng(), np.array(M), np.add:
    for name in dir(owner):
        if not name.startswith(("_", *EFFECTS)) and callable(function := getattr(owner, name)):
            if any(narrows(function, arguments) for arguments in TRIED.split("; ")):
                print(name)
"""


def expressions():
    """It prints each value on a line, and with that its type."""
    listed = EXPRESSIONS.strip().replace("\n", "; ").split("; ")
    lines = (f"print(*repr({one}).split())" for one in listed)
    return "\n".join([GIVEN, "np.random.seed(1)", *lines])


def sweep():
    """It prints the functions that give 32-bit integers, or insist on them."""
    return GIVEN + SWEEP

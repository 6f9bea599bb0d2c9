"""Gives the browser's NumPy the desktop's default integer, of 64 bits.

NumPy takes the size of a pointer for it, which in WebAssembly is 32 bits, and has no setting for
that. No wrapper in Python could reach operators, or what C code makes of a list. So the places in
the compiled module that choose the type are changed here, and wide_results.py does the rest.
"""

from pathlib import Path

from ...base.pack import SITE_PACKAGES, Files
from .numpy_module import MODULE, NUMPY, Patches, patched

LONG, LONG_LONG = "4107", "4109"  # i32.const of NumPy's type numbers
SAFE, SAME_KIND = "4102", "4103"  # and of its rules for casting
INTP, INT64, UINT64 = "238e02", "239002", "23ac02"  # global.get of the address of a DType
INT_TYPE, NULL = "230b", "4100"  # the address of Python's `int`, and none

PATCHES: Patches = {
    # np.array([1]), and with it np.arange(3), np.prod([2, 3]) and all that takes a list
    "discover_descriptor_from_pylong": ("{} 4109 2002 428080808008 7c", LONG, LONG_LONG),
    "discover_descriptor_from_pylong, for −1": ("1001 45 0440 {} 2100 0c02", LONG, LONG_LONG),
    # np.multiply(2, 3)
    "int_default_descriptor": ("0b 07 00 {} 109805 0b a902", LONG, LONG_LONG),
    # np.power(2, 40), where a ufunc picks its loop by this array that stands for any Python int
    "initialize_static_globals": ("2023 4100 4100 {} 109805 4100 10b51e", LONG, LONG_LONG),
    # np.abs(-3): this short cut no longer takes a Python int, which it would hold in a C long
    "try_trivial_scalar_call": ("{} 2006 46 0440 417e 2108", INT_TYPE, NULL),
    # mask * 3
    "int_common_dtype": ("2000 0d01 {} 280200 2200", INTP, INT64),
    # dtype=int
    "_convert_from_type": (INT_TYPE + "2000 46 0440 {} 109805", LONG, LONG_LONG),
    # mask.sum(): now Int64 if the type number is odd or 0 (signed or bool), and else UInt64
    "reducelike_promote_and_resolve": (
        "027f {} 0b 280200",
        f"{INTP} 200c 45 0d00 1a 2002 280220 4103 4d 0440 {INTP} 200c 4102 6b 2202 4109 4f 0d01 1a"
        " 2300 41d0841b 6a 2002 4102 74 6a 280200 0c01 0b 2002 4104 6a",
        f"{INT64} {UINT64} 200c 4101 71 200c 45 72 1b",
    ),
    # repeat, bincount and their kin narrow counts to a pointer's size, as `take` does already
    "PyArray_FromArray": ("4104 4103 {} 2002 4180808020 71", SAFE, SAME_KIND),
}

# Lines for the end of NumPy's own modules. The names must change before any module imports them.
ENDINGS = {
    "_core/_type_aliases.py": (
        "for _names in allTypes, sctypeDict:\n"
        "    _names.update(dict.fromkeys(['int_', 'intp', 'long'], _names['int64']))\n"
        "    _names.update(dict.fromkeys(['uint', 'uintp', 'ulong'], _names['uint64']))\n"
        "sctypeDict['int'] = sctypeDict['int64']"
    ),
    "__init__.py": "__import__('_wide_results').widen_indices()",
    "_core/strings.py": "np = __import__('_wide_results').NARROW",
    "random/__init__.py": "__import__('_wide_results').widen_draws(globals())",
}


def widened(sources: Files) -> Files:
    module = patched(sources[MODULE], PATCHES)
    wrappers = Path(__file__).with_name("wide_results.py").read_bytes()
    changed = {MODULE: module, f"{SITE_PACKAGES}/_wide_results.py": wrappers}
    for name, ending in ENDINGS.items():
        changed[f"{NUMPY}/{name}"] = sources[f"{NUMPY}/{name}"] + f"\n{ending}\n".encode()
    return sources | changed

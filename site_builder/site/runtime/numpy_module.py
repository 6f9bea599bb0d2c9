"""Edits NumPy's compiled core, which is WebAssembly. All edits fit the pinned wheel only.

After an upgrade, a patch that no longer fits stops the build. To find it again, read the C
function of its name beside the output of `wasm-dis`.
"""

from collections.abc import Container
from io import BytesIO

from ...base.pack import SITE_PACKAGES

NUMPY = f"{SITE_PACKAGES}/numpy"
MODULE = f"{NUMPY}/_core/_multiarray_umath.cpython-314-wasm32-emscripten.so"

# By name: code that occurs once, in hexadecimal; what stands at its {}; and what is to stand there.
Patches = dict[str, tuple[str, str, str]]

_NOP, _TRAP = b"\x01", bytes.fromhex("00 00 0b")  # an instruction, and a whole body
_HEADER_BYTES, _CODE_SECTION = 8, b"\x0a"


def patched(module: bytes, patches: Patches) -> bytes:
    for name, (context, old, new) in patches.items():
        padded = bytes.fromhex(new).ljust(len(bytes.fromhex(old)), _NOP).hex()
        before, after = (bytes.fromhex(context.format(code)) for code in (old, padded))
        if module.count(before) != 1:
            raise ValueError(f"the patch of {name} does not fit this NumPy")
        module = module.replace(before, after)
    return module


def emptied(module: bytes, functions: Container[int]) -> bytes:
    """Without the code of these functions, which are counted from the first that has any."""
    stream = BytesIO(module)
    stream.seek(_HEADER_BYTES)
    while stream.read(1) != _CODE_SECTION:
        stream.read(_read_number(stream))
    head, code = module[: stream.tell()], BytesIO(stream.read(_read_number(stream)))
    bodies = [code.read(_read_number(code)) for _ in range(_read_number(code))]
    kept = [_TRAP if index in functions else body for index, body in enumerate(bodies)]
    section = _number(len(kept)) + b"".join(_number(len(body)) + body for body in kept)
    return head + _number(len(section)) + section + stream.read()


def _read_number(stream: BytesIO) -> int:
    """LEB128: seven bits to a byte, whose eighth says that more follow."""
    (byte,) = stream.read(1)
    return byte if byte < 128 else byte - 128 + 128 * _read_number(stream)


def _number(value: int) -> bytes:
    return bytes([value]) if value < 128 else bytes([value % 128 + 128]) + _number(value // 128)

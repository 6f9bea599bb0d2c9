"""Shortens the linking with which every Pyodide starts.

Emscripten puts hundreds of JavaScript functions into the interpreter's table. For each it catches
a TypeError, and then compiles a module that depends only on the function's signature.
"""

_PATCHES = {
    b"var module=new WebAssembly.Module(bytes);": (
        b"var module=(convertJsFunctionToWasm[sig]??=new WebAssembly.Module(bytes));"
    ),
    # Only Emscripten's JavaScript functions have a `sig`.
    b"try{setWasmTableEntry(ret,func)}": (
        b"try{setWasmTableEntry(ret,sig&&func.sig?convertJsFunctionToWasm(func,sig):func)}"
    ),
}


def with_quick_linking(script: bytes) -> bytes:
    for old, new in _PATCHES.items():
        if script.count(old) != 1:
            raise RuntimeError(f"the patch of {old.decode()} does not fit this Pyodide")
        script = script.replace(old, new)
    return script

"""Compiles static/kernel: python -m site_builder.development.kernel

The results are committed, so that only those who change the kernel need its compiler.
"""

from pathlib import Path

from ..base.paths import KERNEL, STATIC
from ..base.tools import node_tool, run

# Relaxed SIMD has the fused multiply-add, and some browsers do not have relaxed SIMD.
FEATURES = {"plain.wasm": "simd", "fused.wasm": "simd,relaxed-simd"}
_OPTIONS = "-O3 --converge --runtime stub --importMemory --noExportMemory --noAssert"


def compile_kernel(folder: Path) -> None:
    compiler = [node_tool("node"), str(STATIC / "node_modules/assemblyscript/bin/asc.js")]
    for name, features in FEATURES.items():
        run(
            [*compiler, "index.ts", "-o", folder / name, "--enable", features, *_OPTIONS.split()],
            'the kernel did not compile; "python3 build.py test" installs its compiler',
            cwd=STATIC / "kernel",
        )


if __name__ == "__main__":
    compile_kernel(KERNEL)

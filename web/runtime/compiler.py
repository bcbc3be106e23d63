"""Compiles C into WebAssembly side modules that Pyodide can import."""

import os
import shlex
import sys
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

from web.errors import BuildError
from web.runtime.toolchain import toolchain

# Pyodide's calling conventions; a module built without them does not load.
ABI_FLAGS = ("-fPIC", "-fwasm-exceptions", "-sSUPPORT_LONGJMP=wasm")
COMPILE_FLAGS = ("-O3", "-msimd128", "-DNDEBUG", "-w")
# The objects are already optimised, and any higher level runs a wasm-opt too old to read them.
LINK_FLAGS = ("-O0", "-sSIDE_MODULE=2", "-Wl,--strip-all", "-Wl,--compress-relocations")


@dataclass(frozen=True)
class Unit:
    """C files that share their flags. The patterns are separated by spaces."""

    patterns: str
    flags: tuple[str, ...] = ()


def fingerprint() -> object:
    """Returns the inputs that every compiled stage depends on."""
    return toolchain().prefix.parent.name, ABI_FLAGS, COMPILE_FLAGS, LINK_FLAGS


def compile_unit(unit: Unit, tree: Path, headers: Iterable[Path], out: Path) -> list[Path]:
    """Compiles a unit's files into `out` and returns the objects.

    clang is called directly, as starting emcc takes longer than compiling most files.
    """
    files = [
        file.relative_to(tree) for pattern in unit.patterns.split() for file in _matching_files(tree, pattern)
    ]
    emscripten_flags = shlex.split(toolchain().run("emcc", "--cflags", *ABI_FLAGS))
    flags = [*emscripten_flags, *COMPILE_FLAGS, *unit.flags]
    for folder in headers:
        # The map keeps this machine's paths out of __FILE__, and so out of the site.
        flags += [f"-I{folder}", f"-ffile-prefix-map={folder}=."]
    out.mkdir(parents=True, exist_ok=True)

    def compile_file(file: Path) -> Path:
        target = out / "-".join(file.with_suffix(".o").parts)
        toolchain().run("clang", *flags, "-c", file, "-o", target, cwd=tree)
        return target

    objects = []
    pool = ThreadPoolExecutor(os.cpu_count())
    try:
        for target in pool.map(compile_file, files):
            objects.append(target)
            if sys.stdout.isatty():
                print(f"  {len(objects)} of {len(files)} files\x1b[K", end="\r", flush=True)
    finally:
        pool.shutdown(cancel_futures=True)
    return objects


def link(inputs: Sequence[Path], module: str, out: Path) -> None:
    """Links objects and archives into the extension module that Python imports as `module`."""
    export = f"-sEXPORTED_FUNCTIONS=_PyInit_{module}"
    toolchain().run("emcc", *ABI_FLAGS, *LINK_FLAGS, export, *inputs, "-o", out)


def _matching_files(tree: Path, pattern: str) -> list[Path]:
    files = sorted(tree.glob(pattern))
    if not files:
        raise BuildError(f"No source file matches {pattern} in {tree}: update web/runtime/native.py.")
    return files

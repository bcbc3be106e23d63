"""Takes the exports that nothing uses out of Pyodide. A browser would link each of them at every start."""

import shutil
from collections.abc import Sequence
from pathlib import Path

from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.sources import source
from web.runtime.toolchain import SCRIPTS, toolchain

SCRIPT_FILES = ("pyodide.mjs", "pyodide.asm.mjs")
WASM_FILE = "pyodide.asm.wasm"
# Only the wasm features that Pyodide was built with, so that the result asks no more of a browser.
_FEATURES = """
    bulk-memory exception-handling multivalue mutable-globals nontrapping-float-to-int
    reference-types sign-ext
"""


def pruned_pyodide(extensions: Sequence[Path]) -> Path:
    """Returns a folder of Pyodide's files, exporting only what these extensions and our scripts use."""
    script = SCRIPTS / "prune.mjs"

    def prune(folder: Path) -> None:
        published = source(pins.PYODIDE)
        shutil.copy(published / "pyodide.mjs", folder)
        toolchain().run("node", script, published, *extensions, cwd=folder)
        features = (f"--enable-{feature}" for feature in _FEATURES.split())
        files = (published / WASM_FILE, "--graph-file", "graph.json", "-o", WASM_FILE)
        toolchain().run("wasm-metadce", *features, *files, cwd=folder)

    inputs = (pins.PYODIDE, list(map(str, extensions)), _FEATURES, script.read_text(encoding="utf-8"))
    return stage("pruned", inputs, "Pruning Pyodide's exports", prune)

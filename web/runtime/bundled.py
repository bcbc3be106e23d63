"""Adds the bundled runtime to a site. Each pack is a zip that unpacks at the browser's file system root."""

import json
import tempfile
from collections.abc import Mapping
from pathlib import Path

from web import archive
from web.game import ARCHIVE_FOLDER, Game
from web.loader import Loader
from web.runtime import pins
from web.runtime.cache import stage
from web.runtime.interpreter import interpreter
from web.runtime.library import STANDARD_LIBRARY, Library, library
from web.runtime.licences import runtime_licences
from web.runtime.selection import select_modules
from web.runtime.sources import source
from web.runtime.toolchain import toolchain
from web.site import Site

GAME_ROOT = "app"
GAME_FOLDER = f"{GAME_ROOT}/{ARCHIVE_FOLDER}"
# SDL's module carries JavaScript that Emscripten evaluates, so 'wasm-unsafe-eval' is not enough.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'unsafe-inline'; connect-src 'self' data:"
)


def add_bundled_runtime(game: Game, site: Site) -> Loader:
    available = library()
    chosen = select_modules(game.sources, available.modules, interpreter())
    pyodide = source(pins.PYODIDE)
    # Hosts rewrite loose scripts, whose sizes and hashes could then not be checked.
    scripts = {name: (pyodide / name).read_bytes() for name in ("pyodide.mjs", "pyodide.asm.mjs")}

    later = [site.add_hashed("libraries.zip", _library_pack(available, chosen.later))]
    if game.later_files:
        later.append(site.add_hashed("assets.zip", _game_pack(game.later_files)))
    settings = {
        "scripts": site.add_hashed("pyodide.zip", archive.pack(scripts)),
        "wasm": site.add_hashed("python.wasm", (pyodide / "pyodide.asm.wasm").read_bytes()),
        "first": [
            site.add_hashed("modules.zip", _library_pack(available, chosen.first)),
            site.add_hashed("bytecode.zip", _game_pack(_bytecode(game.sources))),
        ],
        "later": later,
        "lockFile": {
            "info": json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"],
            "packages": {},
        },
        "standardLibrary": f"/{STANDARD_LIBRARY}",
        "gameRoot": f"/{GAME_ROOT}",
        "gameFolder": f"/{GAME_FOLDER}",
    }
    page_scripts = ("download.js", "unzip.js", "loader.js")
    return Loader(page_scripts, settings, runtime_licences(), POLICY, works_offline=True)


def _library_pack(available: Library, names: frozenset[str]) -> bytes:
    files = sorted(available.modules[name].file for name in names)

    def pack(folder: Path) -> None:
        contents = {file: (available.root / file).read_bytes() for file in files}
        (folder / "pack.zip").write_bytes(archive.pack_solid(contents))

    folder = stage("solid-pack", (available.root.name, files), f"Packing {len(files)} modules", pack)
    return (folder / "pack.zip").read_bytes()


def _game_pack(files: Mapping[str, bytes]) -> bytes:
    return archive.pack_solid({f"{GAME_FOLDER}/{name}": data for name, data in files.items()})


def _bytecode(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """The game's __pycache__ folders. pygbag's archive keeps the sources, which tracebacks quote."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name, code in sources.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(code)
        options = ("-q", "--invalidation-mode", "unchecked-hash", "-d", f"/{GAME_FOLDER}")
        toolchain().run("python", "-m", "compileall", *options, root)
        return {path.relative_to(root).as_posix(): path.read_bytes() for path in root.rglob("*.pyc")}

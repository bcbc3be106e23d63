"""Adds the bundled runtime to a site, as packs that unpack at the root of the browser's file system."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from games.shell import lineup
from web import archive
from web.game import ARCHIVE_FOLDER, Game
from web.loader import Loader
from web.parts import Part, divide, in_use
from web.runtime import packs, pins, pruning
from web.runtime.interpreter import interpreter
from web.runtime.library import STANDARD_LIBRARY, WITHOUT_COLUMNS, library
from web.runtime.licences import runtime_licences
from web.runtime.selection import LIBRARIES, STANDARD, select_modules
from web.runtime.sources import source
from web.runtime.toolchain import toolchain
from web.site import Site

GAME_FOLDER = "app"
INTERPRETER, COMMON = "python", "arcade"
SCRIPTS = ("download.js", "unpack.js", "packs.js", "python.js", "snapshot.js", "loader.js")
# SDL's module carries JavaScript that Emscripten evaluates, so 'wasm-unsafe-eval' is not enough.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'unsafe-inline'; connect-src 'self' data:"
)


def add_bundled_runtime(game_archive: bytes, site: Site) -> Loader:
    """Cuts pygbag's archive into packs, with bytecode in place of its sources."""
    packed = archive.unpack(game_archive).items()
    files = in_use({name.removeprefix(f"{ARCHIVE_FOLDER}/"): data for name, data in packed})
    sources = Game(files).sources
    made = {name: packs.pack_once(name, contents) for name, contents in _runtime_files(sources).items()}
    compiled = _bytecode(sources)

    def pack_part(name: str, part: Part) -> list[str]:
        """Returns the packs that it needs. Code changes more often than assets, so each has its own."""
        code = {f"{file}c": compiled[file] for file in part.files if file in compiled}
        assets = {file: files[file] for file in part.files if file not in compiled}
        own = {pack: held for pack, held in ((f"{name}-code", code), (f"{name}-assets", assets)) if held}
        for pack, held in own.items():
            made[pack] = packs.pack({f"{GAME_FOLDER}/{file}": data for file, data in held.items()})
        return [*(library for library in LIBRARIES if library in part.imports), *own]

    common, parts = divide(files, lineup.games())
    always = [INTERPRETER, STANDARD, *pack_part(COMMON, common)]
    needs = {name: _once([*always, *pack_part(name, part)]) for name, part in parts.items()}
    lock_file = json.loads((source(pins.PYODIDE) / "pyodide-lock.json").read_bytes())
    settings = {
        "decoder": site.add_hashed("zstd.wasm", packs.decoder()),
        "packs": {name: site.add_hashed(f"{name}.zst", data) for name, data in made.items()},
        "common": always,
        "needs": needs,
        "order": _once(pack for part in needs.values() for pack in part),
        "libraries": LIBRARIES,
        "lockFile": {"info": lock_file["info"], "packages": {}},
        "standardLibrary": f"/{STANDARD_LIBRARY}",
        "gameFolder": f"/{GAME_FOLDER}",
    }
    return Loader(SCRIPTS, settings, runtime_licences(), POLICY, works_offline=True)


def _once(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _runtime_files(sources: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """By pack: the interpreter, and the modules that these sources need of each library."""
    available = library()
    chosen = select_modules(sources, available.modules, interpreter())
    files = {pack: {available.modules[name].file for name in names} for pack, names in chosen.items()}
    extensions = sorted(
        available.root / file for pack in files.values() for file in pack if file.endswith(".so")
    )
    pyodide = pruning.pruned_pyodide(extensions)
    return {
        INTERPRETER: {file: (pyodide / file).read_bytes() for file in pruning.FILES},
        **{pack: {file: (available.root / file).read_bytes() for file in files[pack]} for pack in files},
    }


def _bytecode(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """By the name of its source, which tracebacks give along with the line."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name, code in sources.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(code)
        options = ("-q", "-b", "--invalidation-mode", "unchecked-hash", "-d", f"/{GAME_FOLDER}")
        toolchain().run("python", *WITHOUT_COLUMNS, "-m", "compileall", *options, root)
        return {name: (root / f"{name}c").read_bytes() for name in sources}

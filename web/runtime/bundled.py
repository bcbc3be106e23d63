"""Adds the bundled runtime to a site, as packs that unpack at the root of the browser's file system."""

import json
import tempfile
from collections.abc import Iterable, Mapping
from pathlib import Path

from games.shell import lineup
from web import archive
from web.game import ARCHIVE_FOLDER, python_sources
from web.loader import Loader
from web.parts import Part, divide, in_use
from web.runtime import packs, pins, pruning
from web.runtime.interpreter import interpreter
from web.runtime.library import STANDARD_LIBRARY, WITHOUT_COLUMNS, library
from web.runtime.licences import runtime_licences
from web.runtime.selection import LIBRARIES, STANDARD, select_modules
from web.runtime.sources import source
from web.runtime.streaming import add_streams
from web.runtime.toolchain import SCRIPTS as TOOLCHAIN_SCRIPTS
from web.runtime.toolchain import toolchain
from web.site import Site

GAME_FOLDER = "app"
INTERPRETER_PACK = "python"
COMMON_PART = "arcade"
FINDER = "packed_modules.py"
SCRIPTS = ("download.js", "open-pack.js", "unpack.js", "packs.js", "python.js", "loader.js")
# SDL's module carries JavaScript that Emscripten evaluates, so 'wasm-unsafe-eval' is not enough.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-inline' 'unsafe-eval' blob:; "
    "style-src 'unsafe-inline'; connect-src 'self' data:"
)


def add_bundled_runtime(game_archive: bytes, site: Site) -> Loader:
    """Adds the runtime's packs, and pygbag's archive cut into packs with bytecode in place of sources."""
    packed = archive.unpack(game_archive)
    files = in_use({name.removeprefix(f"{ARCHIVE_FOLDER}/"): data for name, data in packed.items()})
    sources = python_sources(files)
    runtime_files = _runtime_files(sources)
    all_packs = {name: packs.pack_once(name, contents) for name, contents in runtime_files.items()}
    bytecode = _bytecode(sources)

    def add_part(name: str, part: Part) -> list[str]:
        """Packs a part of the game, and returns the names of the packs that it needs, libraries first."""
        own_packs = _pack_part(name, part, files, bytecode)
        all_packs.update(own_packs)
        libraries = [library for library in LIBRARIES if library in part.imports]
        return [*libraries, *own_packs]

    common, parts = divide(files, lineup.games())
    always = [INTERPRETER_PACK, STANDARD, *add_part(COMMON_PART, common)]
    needs = {name: _without_repeats([*always, *add_part(name, part)]) for name, part in parts.items()}
    lock_file = json.loads((source(pins.PYODIDE) / "pyodide-lock.json").read_bytes())
    [wasm] = runtime_files[INTERPRETER_PACK].values()
    settings = {
        "decoder": site.add_hashed("zstd.wasm", packs.decoder()),
        "packs": {name: site.add_pack(name, data) for name, data in all_packs.items()},
        "interpreter": add_streams(wasm, site, len(all_packs[INTERPRETER_PACK])),
        "common": always,
        "needs": needs,
        "order": _without_repeats(pack for needed in needs.values() for pack in needed),
        "libraries": LIBRARIES,
        "lockFile": {"info": lock_file["info"], "packages": {}},
        "standardLibrary": f"/{STANDARD_LIBRARY}",
        "gameFolder": f"/{GAME_FOLDER}",
    }
    return Loader(
        scripts=SCRIPTS, settings=settings, licences=runtime_licences(), policy=POLICY, works_offline=True
    )


def _pack_part(
    name: str, part: Part, files: Mapping[str, bytes], bytecode: Mapping[str, bytes]
) -> dict[str, bytes]:
    """Returns a part's packs by name.

    Code changes more often than assets, and the engine less often than the rest, so they are packed apart.
    """
    code = {f"{GAME_FOLDER}/{file}c": bytecode[file] for file in part.files if file in bytecode}
    assets = {f"{GAME_FOLDER}/{file}": files[file] for file in part.files if file not in bytecode}
    engine = {file: code.pop(file) for file in list(code) if file.startswith(f"{GAME_FOLDER}/games/engine/")}
    part_packs = {}
    if engine:
        part_packs["engine-code"] = packs.pack(engine)
    if code:
        part_packs[f"{name}-code"] = packs.pack(code)
    if assets:
        part_packs[f"{name}-assets"] = packs.pack(assets)
    return part_packs


def _without_repeats(names: Iterable[str]) -> list[str]:
    return list(dict.fromkeys(names))


def _runtime_files(sources: Mapping[str, bytes]) -> dict[str, dict[str, bytes]]:
    """Returns the files of each of the runtime's packs: the interpreter, and the modules that are needed."""
    available = library()
    library_packs = {}
    extensions = []
    for pack, modules in select_modules(sources, available.modules, interpreter()).items():
        files = {available.modules[name].file for name in modules}
        library_packs[pack] = {file: (available.root / file).read_bytes() for file in files}
        extensions += [available.root / file for file in files if file.endswith(".so")]
    [finder] = _bytecode({FINDER: (TOOLCHAIN_SCRIPTS / FINDER).read_bytes()}).values()
    library_packs[STANDARD][f"{STANDARD_LIBRARY}/{FINDER}c"] = finder
    pyodide = pruning.pruned_pyodide(sorted(extensions))
    library_packs[STANDARD] |= {file: (pyodide / file).read_bytes() for file in pruning.SCRIPT_FILES}
    wasm = (pyodide / pruning.WASM_FILE).read_bytes()
    return {INTERPRETER_PACK: {pruning.WASM_FILE: wasm}, **library_packs}


def _bytecode(sources: Mapping[str, bytes]) -> dict[str, bytes]:
    """Returns each source's bytecode for the browser's Python, by the source's name."""
    with tempfile.TemporaryDirectory() as scratch:
        root = Path(scratch)
        for name, code in sources.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_bytes(code)
        script = TOOLCHAIN_SCRIPTS / "compile_game.py"
        toolchain().run("python", "-B", *WITHOUT_COLUMNS, script, f"/{GAME_FOLDER}", cwd=root)
        return {name: (root / f"{name}c").read_bytes() for name in sources}

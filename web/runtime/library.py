"""Every module that the browser could import, as bytecode laid out like its file system."""

import json
import re
import shutil
import zipfile
from dataclasses import dataclass
from pathlib import Path

from web.runtime import native, pins, slimming
from web.runtime.cache import stage
from web.runtime.patches import PYTHON_PACKAGES, apply_patches
from web.runtime.sources import source
from web.runtime.toolchain import SCRIPTS, toolchain

STANDARD_LIBRARY = f"lib/python{pins.PYTHON}"
SITE_PACKAGES = f"{STANDARD_LIBRARY}/site-packages"
# Bytecode keeps its line numbers, but not the columns with which a traceback underlines its source.
WITHOUT_COLUMNS = ("-X", "no_debug_ranges")
NEVER_SHIPPED = ("tests", "examples", "f2py", "_examples", "_pyinstaller", "__*installer", "__briefcase")


@dataclass(frozen=True)
class Module:
    file: str
    needs: list[str]
    """The names that are imported as soon as this module is."""
    may_need: list[str]
    """The names that are imported inside a function or a try block."""


@dataclass(frozen=True)
class Library:
    root: Path
    modules: dict[str, Module]


def library() -> Library:
    """Returns every module that could be shipped, with its imports, compiling them if they are not cached."""
    pygame = native.pygame_module()
    cffi = native.cffi_module()

    def build(folder: Path) -> None:
        with zipfile.ZipFile(source(pins.PYODIDE) / "python_stdlib.zip") as standard:
            standard.extractall(folder / STANDARD_LIBRARY)
        packages = folder / SITE_PACKAGES
        for name, tree in (
            ("pygame", source(pins.PYGAME) / "src_py"),
            ("numpy", source(pins.NUMPY) / "numpy"),
            ("pymunk", source(pins.PYMUNK) / "pymunk"),
        ):
            shutil.copytree(tree, packages / name, ignore=shutil.ignore_patterns(*NEVER_SHIPPED))
        shutil.copy(pygame, packages / "pygame")
        shutil.copy(cffi, packages)
        apply_patches(PYTHON_PACKAGES, packages)
        homes = slimming.slim(folder / STANDARD_LIBRARY)
        command = ("-B", *WITHOUT_COLUMNS, SCRIPTS / "index_library.py", STANDARD_LIBRARY, SITE_PACKAGES)
        index = json.loads(toolchain().run("python", *command, cwd=folder))
        # A name that is imported on first use counts as a module which needs its home.
        for name, home in homes.items():
            index[name] = index["numpy"] | {"needs": [home], "may_need": []}
        (folder / "index.json").write_text(json.dumps(index))

    compiled = (pygame.parent.name, cffi.parent.name)
    scripts = [_code_words(SCRIPTS / name) for name in ("index_library.py", "imports.py")]
    changes = (PYTHON_PACKAGES, slimming.PATCHES, slimming.REPLACEMENTS, slimming.NUMPY_ON_FIRST_USE)
    wheels = (pins.PYODIDE, pins.NUMPY, pins.PYMUNK)
    inputs = (compiled, wheels, changes, NEVER_SHIPPED, WITHOUT_COLUMNS, scripts)
    root = stage("library", inputs, "Compiling the Python libraries to bytecode", build)
    index = json.loads((root / "index.json").read_bytes())
    return Library(root, {name: Module(**fields) for name, fields in index.items()})


def _code_words(script: Path) -> list[str]:
    """Returns a script's words without its comments and docstrings, so editing those rebuilds nothing."""
    return re.sub(r'(?s:""".*?""")|#.*', "", script.read_text(encoding="utf-8")).split()

"""Emscripten, Node.js with its npm, and a Python of the browser's version, installed from conda-forge."""

import os
import platform
import shutil
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from web import shell
from web.errors import MissingToolError
from web.machine import why_no_toolchain
from web.runtime import conda, pins
from web.runtime.cache import stage

SCRIPTS = Path(__file__).with_name("scripts")
PINNED_PACKAGES = Path(__file__).with_name("toolchain-linux-64.txt")
# Pyodide includes these libraries without their notices, so the toolchain's are kept.
COMPRESSORS = {"bzip2": "bzip2", "XZ": "liblzma", "Zstandard": "zstd"}

# Another Python's, compiler's or Emscripten's settings must not reach this one.
_FOREIGN_VARIABLES = (
    "PYTHON",
    "EM_",
    "EMCC_",
    "EMSDK",
    "LLVM",
    "BINARYEN",
    "NODE_JS",
    "CPATH",
    "C_INCLUDE_PATH",
)


@dataclass(frozen=True)
class Toolchain:
    prefix: Path

    @property
    def emscripten(self) -> Path:
        return next(self.prefix.glob("lib/emscripten-*"))

    def notices(self, package: str) -> Path:
        """The folder of licence files for one of `COMPRESSORS`."""
        return self.prefix.parent / "notices" / package

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        """Runs one of the toolchain's programs and returns what it printed."""
        programs = self.prefix / "bin"
        env = {name: value for name, value in os.environ.items() if not name.startswith(_FOREIGN_VARIABLES)}
        env |= {"PATH": f"{programs}{os.pathsep}{env.get('PATH', '')}", "PYTHONHASHSEED": "0"}
        return shell.run(programs / program, *arguments, cwd=cwd, env=env)


@cache
def toolchain() -> Toolchain:
    packages, hashes = choose_packages()

    def install(folder: Path) -> None:
        tools = Toolchain(folder / "env")
        conda.create_environment(tools.prefix, packages, hashes)
        for package in COMPRESSORS.values():
            shutil.copytree(conda.licence_folder(tools.prefix, package), tools.notices(package))

    inputs = (packages, hashes, COMPRESSORS)
    return Toolchain(stage("toolchain", inputs, "Installing Emscripten (2 GB)", install) / "env")


def choose_packages() -> tuple[tuple[str, ...], dict[str, str]]:
    """Returns the packages for this machine and their hashes, of which a Mac has none."""
    if problem := why_no_toolchain():
        raise MissingToolError(problem)
    if platform.system() == "Darwin":
        return pins.TOOLCHAIN, {}
    lines = PINNED_PACKAGES.read_text(encoding="utf-8").splitlines()
    hashes = dict(line.split() for line in lines if not line.startswith("#"))
    return tuple(hashes), hashes

"""Emscripten, Node.js and a Python of the browser's version, installed from conda-forge."""

import json
import os
import platform
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from web import shell
from web.errors import BuildError
from web.runtime import pins
from web.runtime.cache import stage

SCRIPTS = Path(__file__).with_name("scripts")
PINNED_PACKAGES = Path(__file__).with_name("toolchain-linux-64.txt")


@dataclass(frozen=True)
class Toolchain:
    prefix: Path

    @property
    def emscripten(self) -> Path:
        return next(self.prefix.glob("lib/emscripten-*"))

    def run(self, program: str, *arguments: str | Path, cwd: Path | None = None) -> str:
        programs = self.prefix / "bin"
        # Another Python's or Emscripten's settings must not reach this one.
        env = {k: v for k, v in os.environ.items() if not k.startswith(("PYTHON", "EM_", "EMCC_", "EMSDK"))}
        env |= {"PATH": f"{programs}{os.pathsep}{env.get('PATH', '')}", "PYTHONHASHSEED": "0"}
        return shell.run(programs / program, *arguments, cwd=cwd, env=env)


@cache
def toolchain() -> Toolchain:
    hashes = _pinned_hashes()
    packages = tuple(hashes) or pins.TOOLCHAIN

    def install(folder: Path) -> None:
        create_environment(folder / "env", packages)
        if hashes:
            _check_installed(folder / "env", hashes)

    folder = stage("toolchain", (packages, hashes), "Installing Emscripten (2 GB)", install, _check_tools)
    return Toolchain(folder / "env")


def create_environment(prefix: Path, packages: tuple[str, ...]) -> None:
    channel = ("--override-channels", "--channel", "conda-forge")
    shell.run("micromamba", "create", "--yes", "--quiet", "--prefix", prefix, *channel, *packages)


def _check_tools() -> None:
    """All that later stages need too, so that nobody waits for the download in vain."""
    shell.require("micromamba", "npm", "apt-get")
    shell.debian_mirror()


def _pinned_hashes() -> dict[str, str]:
    if (platform.system(), platform.machine()) != ("Linux", "x86_64"):
        return {}
    lines = PINNED_PACKAGES.read_text(encoding="utf-8").splitlines()
    return dict(line.split() for line in lines if not line.startswith("#"))


def _check_installed(prefix: Path, hashes: dict[str, str]) -> None:
    """micromamba checks each download against the channel's hash; this checks that hash against ours."""
    for path in prefix.glob("conda-meta/*.json"):
        record = json.loads(path.read_bytes())
        package = "{name}={version}={build}".format_map(record)
        if hashes.get(package) != record["sha256"]:
            raise BuildError(f"{package} does not match its pin in {PINNED_PACKAGES.name}.")

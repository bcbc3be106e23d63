"""Programs from conda-forge that tests run, kept in the build's cache."""

import os
from importlib.metadata import version
from pathlib import Path

from tests.skipping import cannot_run
from web import shell
from web.runtime.cache import stage
from web.runtime.conda import create_environment

# As near as a desktop gets to what pygbag 0.9.3 hosts.
HOSTED_PYTHON = "python=3.12"
HOSTED_LIBRARIES = ("pygame-ce==2.5.7", "pymunk==6.5.2", "numpy==2.0.2")


def hosted_python() -> Path:
    tools = [f"{name}=={version(name)}" for name in ("pytest", "hypothesis", "platformdirs", "filelock")]
    return _program("python", (HOSTED_PYTHON, "pip"), (*HOSTED_LIBRARIES, *tools))


def actionlint() -> Path:
    return _program("actionlint", ("actionlint=1.7.12", "shellcheck=0.11.0"))


def _program(name: str, packages: tuple[str, ...], from_pip: tuple[str, ...] = ()) -> Path:
    def install(folder: Path) -> None:
        create_environment(folder / "env", packages)
        if from_pip:
            shell.run(folder / "env/bin/python", "-m", "pip", "install", *from_pip)

    if os.name == "nt":
        cannot_run(f"{packages[0]} is not set up on Windows: run these tests in WSL")
    return stage(name, (packages, from_pip), f"Installing {packages[0]}", install) / "env/bin" / name

"""Imports modules straight from the page's packs. It runs in the browser, as soon as Python has started.

Python's own finder asks Emscripten's file system several questions about each module, which is slow.
"""

import marshal
import sys
from collections.abc import Sequence
from importlib.abc import Loader
from importlib.machinery import ModuleSpec
from types import ModuleType
from typing import Any

_HEADER_BYTES = 16  # of a .pyc file


class PackedModules(Loader):
    """Both a finder and a loader."""

    def __init__(self, files: Any) -> None:
        """`files` is the page's Map from each .pyc file's path to its bytes. It grows as packs arrive."""
        self._has = files.has
        self._read = files.get

    def find_spec(
        self, name: str, folders: Sequence[str] | None, _target: object = None
    ) -> ModuleSpec | None:
        for folder in folders or sys.path:
            stem = f"{folder}/{name.rpartition('.')[2]}"
            if self._has(f"{stem}.pyc"):
                return self._spec(name, f"{stem}.pyc")
            if self._has(f"{stem}/__init__.pyc"):
                package = self._spec(name, f"{stem}/__init__.pyc")
                package.submodule_search_locations = [stem]
                return package
        return None

    def exec_module(self, module: ModuleType) -> None:
        file = self._read(module.__file__)
        if file is None:
            raise FileNotFoundError(module.__file__)
        bytecode = file.to_bytes()
        exec(marshal.loads(bytecode[_HEADER_BYTES:]), vars(module))

    def _spec(self, name: str, file: str) -> ModuleSpec:
        spec = ModuleSpec(name, loader=self, origin=file)
        spec.has_location = True
        return spec


def install(files: Any) -> None:
    sys.meta_path.insert(0, PackedModules(files))

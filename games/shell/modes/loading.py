"""Finds a game's modes by their keys, so that listing one in a manifest takes a single line."""

from importlib import import_module
from typing import Any

from games.shell.modes.mode import Mode


def modes_in(package: str, *keys: str) -> tuple[Mode[Any, Any], ...]:
    """For each key, the mode with that key in the package's module of the same name."""
    return tuple(_mode_in(f"{package}.{key}", key) for key in keys)


def _mode_in(module: str, key: str) -> Mode[Any, Any]:
    for value in vars(import_module(module)).values():
        if isinstance(value, Mode) and value.key == key:
            return value
    raise LookupError(f"{module} has no instance of a Mode whose key is {key!r}")

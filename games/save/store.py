"""Named sections of saved data, each a versioned JSON document of its own.

Keeping them apart means that damage to one game's save cannot cost another's.
"""

import json
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

from games.host.protocol import Storage, StorageError
from games.save import fields
from games.save.fields import Data

VERSION = 1

# MIGRATIONS[n](section, data) turns a section's data of version n into version n + 1.
MIGRATIONS: Mapping[int, Callable[[str, Data], Data]] = {}

State = TypeVar("State")


class _TooNewError(Exception):
    pass


class Saves:
    """Loads and stores sections. Trouble never stops play: it becomes one line in `notices`."""

    def __init__(self, storage: Storage) -> None:
        self.notices: list[str] = []
        self._storage = storage
        self._known: dict[str, str | None] = {}  # each section's text as this copy last saw it
        self._unsaved: dict[str, str] = {}  # what storage would not take, kept for this visit
        self._protected: set[str] = set()
        self._told: set[str] = set()

    def load(self, section: str, parse: Callable[[Data], State]) -> State:
        """`parse` gives a new player's state for `{}` and raises `ValueError` for bad data."""
        if section in self._unsaved:
            return parse(_unpack(section, self._unsaved[section]))
        try:
            text = self._known[section] = self._storage.read(section)
            return parse({}) if text is None else self._open(section, text, parse)
        except _TooNewError:
            self._tell(f"Your {section} save is from a newer version, so this visit won’t be saved.")
        except StorageError as error:
            self._tell_unsaved(error)
        self._protected.add(section)
        return parse({})

    def store(self, section: str, data: Data) -> None:
        text = json.dumps({"version": VERSION, "data": data}, separators=(",", ":"), allow_nan=False)
        self._unsaved[section] = text
        if section in self._protected:
            return
        try:
            self._storage.write(section, text)
            del self._unsaved[section]
            self._known[section] = text
            self._storage.write(f"{section}.backup", text)
        except StorageError as error:
            self._tell_unsaved(error)

    def changed_elsewhere(self, section: str) -> bool:
        """Whether another copy of the arcade has saved this section since this one read it."""
        if section not in self._known or section in self._unsaved:
            return False
        try:
            return self._storage.read(section) != self._known[section]
        except StorageError:
            return False

    def _open(self, section: str, text: str, parse: Callable[[Data], State]) -> State:
        try:
            return parse(_unpack(section, text))
        except (ValueError, RecursionError):
            self._set_aside(section, text)
        try:
            state = parse(_unpack(section, self._storage.read(f"{section}.backup") or ""))
        except (ValueError, RecursionError):
            self._tell(f"Your {section} save could not be read. It was set aside, and you start afresh.")
            return parse({})
        self._tell(f"Your {section} save could not be read, so its last good copy is in use.")
        return state

    def _set_aside(self, section: str, text: str) -> None:
        """Takes the first free slot, so one unreadable save never replaces another."""
        slot = 1
        while self._storage.read(f"{section}.unreadable-{slot}") not in (None, text):
            slot += 1
        self._storage.write(f"{section}.unreadable-{slot}", text)

    def _tell_unsaved(self, error: StorageError) -> None:
        self._tell(f"Progress can’t be saved: {str(error).lower()}.")

    def _tell(self, notice: str) -> None:
        if notice not in self._told:
            self._told.add(notice)
            self.notices.append(notice)


def _unpack(section: str, text: str) -> Data:
    document: Any = json.loads(text.removeprefix("\ufeff"))
    if not isinstance(document, dict):
        raise ValueError("a save must be an object")
    version = fields.whole(document, "version", low=1)
    if version > VERSION:
        raise _TooNewError
    if "data" not in document:
        raise ValueError("a save must have data")
    data = fields.table(document, "data")
    for step in range(version, VERSION):
        data = MIGRATIONS[step](section, data)
    return data

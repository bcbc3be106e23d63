"""`Copies`: the earlier progress that Settings can restore. Only the player ever discards any."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from datetime import date
from typing import Any, NamedTuple

from games.engine.host.protocol import Storage, StorageError
from games.engine.save import settings
from games.engine.save.document import KEPT_COPY, REPLACED, pack
from games.engine.save.fields import Data, Saved, read
from games.engine.save.notices import as_reason
from games.engine.save.set_aside import SetAside
from games.engine.save.store import Check, backup_name, opened
from games.engine.text import _

MOST_COPIES = 5
# Restoring keeps what it replaces before it gives up the restored copy, so it needs one name more.
_NAMES = tuple(f"copy-{number}" for number in range(1, MOST_COPIES + 2))


class NoRoomError(Exception):
    """A copy could not be kept. The message tells the player why."""


class Copy(NamedTuple):
    name: str  # in storage; for a save that was set aside, its section
    text: str  # as it is stored
    sections: dict[str, Data] | None  # None if this version cannot read them
    day: date | None = None  # when it was kept, if that is known
    number: int = 0  # higher for a later copy
    was_set_aside: bool = False


@dataclass
class _StoredCopy(Saved):
    day: date | None = None
    number: int = 0
    sections: dict[str, Any] = field(default_factory=dict)


class Copies:
    def __init__(self, storage: Storage, checks: Mapping[str, Check]) -> None:
        self._storage = storage
        self._checks = checks
        self._set_aside = SetAside(storage)

    def listed(self) -> list[Copy]:
        """Returns the kept copies, newest first, and then the saves that were set aside."""
        try:
            return [*self._kept(), *self._kept_by_version_2(), *self._set_aside_saves()]
        except StorageError:
            return []

    def keep(self, sections: Mapping[str, Data], day: date, restoring: Copy | None = None) -> bool:
        """Stores a copy, unless the same is kept already, and returns whether these sections are safe.

        Raises `NoRoomError` if they hold a game's progress and cannot be stored. Settings alone are kept
        only while there is room. `restoring` is about to be discarded, so it does not count as kept.
        """
        try:
            with self._storage.locked():
                self._keep(sections, day, restoring)
        except (NoRoomError, StorageError) as error:
            if not has_games(sections):
                return False
            if isinstance(error, StorageError):
                reason = as_reason(error)
                raise NoRoomError(_("No copy can be kept: {reason}.", reason=reason)) from error
            raise
        return True

    def discard(self, copy: Copy) -> None:
        """Erases a copy, unless another window has put something else in its place. Storage may refuse."""
        with self._storage.locked():
            if copy.was_set_aside:
                self._set_aside.remove(copy.name, copy.text)
            elif self._storage.read(copy.name) in (copy.text, None):
                self._storage.remove(backup_name(copy.name))
                self._storage.remove(copy.name)

    def _keep(self, sections: Mapping[str, Data], day: date, restoring: Copy | None) -> None:
        kept = self._kept()
        staying = [copy for copy in kept if copy != restoring]
        if any(_holds(copy, sections) for copy in staying):
            return
        number = max((copy.number for copy in kept), default=0) + 1
        text = pack(_StoredCopy(day, number, dict(sections)).to_data())
        if opened(KEPT_COPY, text, self._check_copy) is None:
            raise NoRoomError(_("No copy can be kept: {reason}.", reason=_("it is over 1 MB")))
        self._storage.write(_name_for_next(kept, staying), text)

    def _kept(self) -> list[Copy]:
        found = []
        for name in _NAMES:
            text = self._storage.read(name)
            if text is None:
                continue
            data = opened(KEPT_COPY, text, self._check_copy)
            if data is None:
                found.append(Copy(name, text, None))
            else:
                stored = _StoredCopy.from_data(data)
                found.append(Copy(name, text, self._known(stored.sections), stored.day, stored.number))
        return sorted(found, key=lambda copy: copy.number, reverse=True)

    def _kept_by_version_2(self) -> list[Copy]:
        """Returns the one copy that version 2 kept, if it is there. Its backup stands in if need be."""
        stored = (self._storage.read(REPLACED), self._storage.read(backup_name(REPLACED)))
        texts = [text for text in stored if text is not None]
        for text in texts:
            data = opened(REPLACED, text, self._check_sections)
            if data is not None:
                return [Copy(REPLACED, texts[0], self._known(data))]
        return [Copy(REPLACED, text, None) for text in texts[:1]]

    def _set_aside_saves(self) -> Iterator[Copy]:
        for section, check in self._checks.items():
            for text in self._set_aside.texts(section):
                data = opened(section, text, check)
                yield Copy(section, text, None if data is None else {section: data}, was_set_aside=True)

    def _check_copy(self, data: Data) -> None:
        self._check_sections(_StoredCopy.from_data(data).sections)

    def _check_sections(self, sections: Data) -> None:
        for name, data in self._known(sections).items():
            self._checks[name](data)

    def _known(self, sections: Data) -> dict[str, Data]:
        """Returns the sections of the games that this version has, and the settings."""
        return {name: read(dict, sections[name], name) for name in self._checks if name in sections}


def has_games(sections: Mapping[str, Data]) -> bool:
    """Whether the sections hold anything but settings."""
    return any(data for name, data in sections.items() if name != settings.SECTION)


def _holds(copy: Copy, sections: Mapping[str, Data]) -> bool:
    """Whether restoring the copy would bring back everything in the sections."""
    held = copy.sections or {}
    return all(held.get(name) == data for name, data in sections.items() if data)


def _name_for_next(kept: list[Copy], staying: list[Copy]) -> str:
    """Returns a free name or, with the list full, that of the oldest copy which holds only settings."""
    taken = {copy.name for copy in kept}
    free = [name for name in _NAMES if name not in taken]
    if free and len(staying) < MOST_COPIES:
        return free[0]
    for copy in reversed(staying):
        if copy.sections is not None and not has_games(copy.sections):
            return copy.name
    raise NoRoomError(_("No more copies can be kept until you discard one in Settings."))

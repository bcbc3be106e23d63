"""`Saves`: named sections of saved data, each a versioned JSON document of its own.

Keeping them apart means that damage to one game's save cannot cost another's.
"""

from collections.abc import Callable, Iterable, Mapping
from contextlib import suppress
from functools import partial
from typing import TypeVar

from games.engine.host.protocol import Storage, StorageError
from games.engine.save import notices
from games.engine.save.document import MOST_BYTES, TooNewError, pack, unpack
from games.engine.save.fields import Data
from games.engine.save.notices import SaveNotices
from games.engine.save.set_aside import SetAside

State = TypeVar("State")
Check = Callable[[Data], object]  # raises `ValueError` for a section's data that is damaged


class Saves:
    """Loads and stores sections. Trouble never stops play: it becomes a notice, given once."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._set_aside = SetAside(storage)
        self._notices = SaveNotices()
        self._checks: dict[str, Check] = {}
        self._known: dict[str, str | None] = {}  # each section's stored text as this window last saw it
        self._unsaved: dict[str, str] = {}  # what storage does not hold, kept for this visit
        self._protected: set[str] = set()  # sections whose stored text must not be overwritten
        self._faulty: set[str] = set()  # sections whose latest text failed its check

    @property
    def at_risk(self) -> bool:
        """Whether some progress will be gone when this visit ends."""
        return bool(self._unsaved or self._protected)

    def are_stored(self, sections: Iterable[str]) -> bool:
        """Whether storage holds the latest data of each of these sections."""
        return not any(section in self._unsaved for section in sections)

    def take_notices(self) -> list[str]:
        return self._notices.take()

    def load(self, section: str, parse: Callable[[Data], State]) -> State:
        """Returns a section's state, from its backup if the save is damaged or missing.

        `parse` gives a new player's state for `{}` and raises `ValueError` for bad data.
        """
        self._checks[section] = parse
        if section in self._unsaved:
            return parse(unpack(section, self._unsaved[section]))
        self._protected.discard(section)
        try:
            return self._load_stored(section, parse)
        except TooNewError:
            self._protected.add(section)
            self._notices.tell(notices.TOO_NEW, section)
        except StorageError as error:
            self._stop_saving(section, error)
        return parse({})

    def store(self, section: str, data: Data, check: Callable[[], object] | None = None) -> bool:
        """Saves a section. Returns False if the data was dropped, because another window has saved first.

        Only data that can be read back also becomes the backup. To find out, the whole text is parsed,
        unless `check` vouches for all that has changed since the last load or store. It refuses by
        raising `ValueError`.
        """
        was_unsaved = section in self._unsaved
        self._stage(section, pack(data), check)
        if not self._flush(section) and not was_unsaved:
            del self._unsaved[section]
            return False
        return True

    def retry(self) -> None:
        """Offers storage again what it refused."""
        for section in list(self._unsaved):
            self._flush(section)

    def changed_elsewhere(self, section: str) -> bool:
        """Whether another window has saved this section since this one read it."""
        try:
            return section not in self._unsaved and self._is_behind(section)
        except StorageError:
            return False

    def snapshot(self, checks: Mapping[str, Check]) -> dict[str, Data]:
        """Returns the data of each section that has any. Unlike `load`, it never catches this window up."""
        reader = Saves(self._storage)
        reader._unsaved = dict(self._unsaved)
        reader._notices = self._notices
        found = {section: reader.load(section, partial(_checked, check)) for section, check in checks.items()}
        return {section: data for section, data in found.items() if data}

    def other_windows_snapshot(self, checks: Mapping[str, Check]) -> dict[str, Data]:
        """Returns what another window has saved of the sections that this one plays from memory."""
        parted = {}
        with suppress(StorageError):
            for section, check in checks.items():
                if section in self._unsaved and self._is_behind(section):
                    parted[section] = check
        return Saves(self._storage).snapshot(parted)

    def unreadable(self, checks: Mapping[str, Check]) -> dict[str, list[str]]:
        """Returns, by section, the texts that are set aside and any save in place that cannot be read."""
        found = {}
        with suppress(StorageError):
            for section, check in checks.items():
                texts = [*self._set_aside.texts(section), *self._unreadable_in_place(section, check)]
                if texts:
                    found[section] = list(dict.fromkeys(texts))
        return found

    def set_aside(self, section: str, text: str) -> None:
        """Keeps a text that came in an export beside those that were set aside here."""
        try:
            with self._storage.locked():
                self._set_aside.add(section, text)
        except StorageError as error:
            self._notices.tell_unsaved(error)

    def replace(self, section: str, data: Data) -> None:
        """Stores over whatever is there, first setting aside what this version cannot read."""
        self._protected.discard(section)
        try:
            self._known[section] = self._storage.read(section)
            self._set_aside_unreadable(section)
        except StorageError as error:
            self._stop_saving(section, error)
        self._stage(section, pack(data))
        self._flush(section)

    def erase(self, sections: Iterable[str]) -> None:
        """Removes these sections and their backups, first setting aside what this version cannot read."""
        for section in sections:
            self._unsaved.pop(section, None)
            self._protected.discard(section)
            try:
                with self._storage.locked():
                    self._set_aside_unreadable(section)
                    # The backup goes first, or another window would take it for a missing save's.
                    self._storage.remove(backup_name(section))
                    self._storage.remove(section)
                self._known[section] = None
            except StorageError as error:
                self._stop_saving(section, error)
                self._stage(section, pack({}))

    def _load_stored(self, section: str, parse: Callable[[Data], State]) -> State:
        text = self._storage.read(section)
        self._known[section] = text
        if any(self._opens(section, earlier) for earlier in self._set_aside.texts(section)):
            self._notices.tell(notices.READABLE_AGAIN, section)
        if text is not None:
            with suppress(ValueError):
                return parse(unpack(section, text))
        elif self._storage.read(backup_name(section)) is None:
            return parse({})
        with self._storage.locked():
            if not self._is_behind(section):
                return parse(self._recover(section, text))
        return self._load_stored(section, parse)

    def _recover(self, section: str, damaged: str | None) -> Data:
        """Puts the backup in the place of a damaged or missing save, and returns the data to play on."""
        backup = self._storage.read(backup_name(section))
        if backup is None or not self._opens(section, backup):
            self._start_afresh(section)
            return {}
        self._notices.tell(notices.MISSING if damaged is None else notices.DAMAGED, section)
        try:
            self._set_aside_unreadable(section)
        except StorageError as error:
            self._stop_saving(section, error)
        else:
            self._stage(section, backup)
            self._flush(section)
        return unpack(section, backup)

    def _start_afresh(self, section: str) -> None:
        self._notices.tell(notices.LOST, section)
        self.erase([section])

    def _stage(self, section: str, text: str, check: Callable[[], object] | None = None) -> None:
        """Makes `text` the section's next write, and notes whether it is fit to be the backup."""
        self._unsaved[section] = text
        # An earlier fault may still be in the text, where a check of the latest change would miss it.
        if check is None or section in self._faulty:
            is_sound = self._opens(section, text)
        else:
            is_sound = len(text) <= MOST_BYTES and _passes(check)
        if is_sound:
            self._faulty.discard(section)
        else:
            self._faulty.add(section)

    def _flush(self, section: str) -> bool:
        """Writes a section's unsaved text. Returns False if another window has saved first."""
        text = self._unsaved[section]
        try:
            with self._storage.locked():
                # Both windows may have played on while storage was full; then neither is given up.
                if self._is_behind(section):
                    return False
                if section in self._protected:
                    return True
                self._storage.write(section, text)
                self._known[section] = self._unsaved.pop(section)
                if section not in self._faulty:
                    with suppress(StorageError):
                        self._storage.write(backup_name(section), text)
        except StorageError as error:
            self._notices.tell_unsaved(error)
        return True

    def _is_behind(self, section: str) -> bool:
        return section in self._known and self._storage.read(section) != self._known[section]

    def _opens(self, section: str, text: str) -> bool:
        return opened(section, text, self._checks.get(section, dict)) is not None

    def _unreadable_in_place(self, section: str, check: Check) -> list[str]:
        """Returns those of a section's save and backup that are there but cannot be read."""
        texts = (self._storage.read(section), self._storage.read(backup_name(section)))
        return [text for text in texts if text is not None and opened(section, text, check) is None]

    def _set_aside_unreadable(self, section: str) -> None:
        for text in self._unreadable_in_place(section, self._checks.get(section, dict)):
            self._set_aside.add(section, text)

    def _stop_saving(self, section: str, error: StorageError) -> None:
        self._protected.add(section)
        self._notices.tell_unsaved(error)


def backup_name(section: str) -> str:
    return f"{section}.backup"


def opened(section: str, text: str, check: Check) -> Data | None:
    """Returns the data that a section's text holds, or None if it is damaged or from a newer version."""
    try:
        return _checked(check, unpack(section, text))
    except (ValueError, TooNewError):
        return None


def _checked(check: Check, data: Data) -> Data:
    check(data)
    return data


def _passes(check: Callable[[], object]) -> bool:
    try:
        check()
    except ValueError:
        return False
    return True

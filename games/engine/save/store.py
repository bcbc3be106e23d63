"""Named sections of saved data, each a versioned JSON document of its own.

Keeping them apart means that damage to one game's save cannot cost another's.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import suppress
from itertools import count
from typing import TypeVar

from games.engine.host.protocol import Storage, StorageError
from games.engine.save.document import MOST_BYTES, TooNewError, pack, unpack
from games.engine.save.fields import Data
from games.engine.text import N_, _, listed

State = TypeVar("State")
Check = Callable[[Data], object]

_TOO_NEW = N_("Your {game} save is from a newer version. It is left as it is, so this visit won’t be saved.")
_RESTORED = N_("Your {game} save could not be read, so its last good copy is in use.")
_LOST = N_("Your {game} save could not be read. It was set aside, and you start afresh.")
_UNSAVED = N_("Progress can’t be saved: {reason}. To keep it, use Export in Settings.")


class Saves:
    """Loads and stores sections. Trouble never stops play: it becomes a notice, given once."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._checks: dict[str, Check] = {}
        self._known: dict[str, str | None] = {}  # each section's stored text as this copy last saw it
        self._unsaved: dict[str, str] = {}  # what storage does not hold, kept for this visit
        self._protected: set[str] = set()  # sections whose stored text must not be overwritten
        self._faulty: set[str] = set()  # sections whose latest text failed its check
        self._news: dict[str, list[str]] = {}
        self._told: set[tuple[str, str]] = set()

    @property
    def at_risk(self) -> bool:
        """Whether some progress will be gone when this visit ends."""
        return bool(self._unsaved or self._protected)

    def take_notices(self) -> list[str]:
        news, self._news = self._news, {}
        return [_(notice, game=listed([*map(_, names)]), reason=names[0]) for notice, names in news.items()]

    def load(self, section: str, parse: Callable[[Data], State]) -> State:
        """`parse` gives a new player's state for `{}` and raises `ValueError` for bad data."""
        self._checks[section] = parse
        if section in self._unsaved:
            return parse(unpack(section, self._unsaved[section]))
        self._protected.discard(section)
        try:
            text = self._known[section] = self._storage.read(section)
            if text is None:
                return parse({})
            with suppress(ValueError):
                return parse(unpack(section, text))
            with self._storage.locked():
                if not self._moved_on(section):
                    return self._recover(section, text, parse)
            return self.load(section, parse)
        except TooNewError:
            self._protected.add(section)
            self._tell(_TOO_NEW, section.title())
        except StorageError as error:
            self._give_up(section, error)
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
        """Whether another copy of the arcade has saved this section since this one read it."""
        try:
            return section not in self._unsaved and self._moved_on(section)
        except StorageError:
            return False

    def snapshot(self, checks: Mapping[str, Check]) -> dict[str, Data]:
        """The data of each section that has any. It is no `load`: an open scene may still be behind."""
        reader = Saves(self._storage)
        reader._unsaved = dict(self._unsaved)
        reader._news, reader._told = self._news, self._told
        found = {section: reader.load(section, _checked(check)) for section, check in checks.items()}
        return {section: data for section, data in found.items() if data}

    def replace(self, section: str, data: Data) -> None:
        """Stores over whatever is there, first setting aside what this version cannot read."""
        self._protected.discard(section)
        try:
            self._set_aside_if_unreadable(section)
        except StorageError as error:
            self._give_up(section, error)
        self._stage(section, pack(data))
        self._flush(section)

    def erase(self, sections: Iterable[str]) -> None:
        """Removes these sections and their copies, by name: other games may share the storage.

        A save that this version cannot read is set aside, as no other copy of it can be made.
        """
        for section in sections:
            self._unsaved.pop(section, None)
            try:
                for name in (*reversed(list(self._slots(section))), f"{section}.backup"):
                    self._storage.remove(name)
                self._set_aside_if_unreadable(section)
                self._storage.remove(section)
                self._known[section] = None
            except StorageError as error:
                self._give_up(section, error)
                self._stage(section, pack({}))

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

    def _moved_on(self, section: str) -> bool:
        return section in self._known and self._storage.read(section) != self._known[section]

    def _flush(self, section: str) -> bool:
        """Returns False if another copy has saved first."""
        text = self._unsaved[section]
        try:
            with self._storage.locked():
                # Both copies may have played on while storage was full; then neither is given up.
                if self._moved_on(section):
                    return False
                if section in self._protected:
                    return True
                self._storage.write(section, text)
                self._known[section] = self._unsaved.pop(section)
                # A fault in a game must not spoil the backup as well.
                if section not in self._faulty:
                    with suppress(StorageError):
                        self._storage.write(f"{section}.backup", text)
        except StorageError as error:
            self._tell_unsaved(error)
        return True

    def _opens(self, section: str, text: str) -> bool:
        try:
            self._checks.get(section, dict)(unpack(section, text))
        except (ValueError, TooNewError):
            return False
        return True

    def _recover(self, section: str, damaged: str, parse: Callable[[Data], State]) -> State:
        backup = self._storage.read(f"{section}.backup")
        good = backup if backup is not None and self._opens(section, backup) else None
        self._tell(_RESTORED if good else _LOST, section.title())
        try:
            self._set_aside(section, damaged)
            if good:
                self._storage.write(section, good)
            else:
                if backup is not None:
                    self._set_aside(section, backup)
                self._storage.remove(section)
            self._known[section] = good
        except StorageError as error:
            self._give_up(section, error)
        return parse(unpack(section, good) if good else {})

    def _slots(self, section: str) -> Iterator[str]:
        """The names of the copies set aside, and then the first free one."""
        for number in count(1):
            yield (name := f"{section}.unreadable-{number}")
            if self._storage.read(name) is None:
                return

    def _set_aside(self, section: str, text: str) -> None:
        *taken, free = self._slots(section)
        if all(self._storage.read(name) != text for name in taken):
            self._storage.write(free, text)

    def _set_aside_if_unreadable(self, section: str) -> None:
        text = self._known[section] = self._storage.read(section)
        if text is not None and not self._opens(section, text):
            self._set_aside(section, text)

    def _give_up(self, section: str, error: StorageError) -> None:
        self._protected.add(section)
        self._tell_unsaved(error)

    def _tell_unsaved(self, error: StorageError) -> None:
        if all(notice != _UNSAVED for notice, _subject in self._told):
            self._tell(_UNSAVED, str(error)[:1].lower() + str(error)[1:])

    def _tell(self, notice: str, subject: str) -> None:
        if (notice, subject) not in self._told:
            self._told.add((notice, subject))
            self._news.setdefault(notice, []).append(subject)


def _passes(check: Callable[[], object]) -> bool:
    try:
        check()
    except ValueError:
        return False
    return True


def _checked(check: Check) -> Callable[[Data], Data]:
    def parse(data: Data) -> Data:
        check(data)
        return data

    return parse

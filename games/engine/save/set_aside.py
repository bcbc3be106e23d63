"""`SetAside`: the saves that could not be read, each kept exactly as it was found."""

from itertools import count

from games.engine.host.protocol import Storage


class SetAside:
    """A section's texts are numbered from 1 with no gap, as storage cannot list its names."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage

    def texts(self, section: str) -> list[str]:
        """Returns what has been set aside from a section."""
        found = []
        for number in count(1):
            text = self._storage.read(_name(section, number))
            if text is None:
                break
            found.append(text)
        return found

    def add(self, section: str, text: str) -> None:
        """Keeps a text, unless the same one is kept already."""
        texts = self.texts(section)
        if text not in texts:
            self._storage.write(_name(section, len(texts) + 1), text)

    def remove(self, section: str, text: str) -> None:
        """Erases a text. The last one takes its number, so that no gap is left."""
        texts = self.texts(section)
        if text not in texts:
            return
        if text != texts[-1]:
            self._storage.write(_name(section, texts.index(text) + 1), texts[-1])
        self._storage.remove(_name(section, len(texts)))


def _name(section: str, number: int) -> str:
    return f"{section}.unreadable-{number}"

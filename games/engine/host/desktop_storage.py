"""Saves as files in a folder."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from filelock import FileLock, Timeout

from games.engine.host.protocol import StorageError
from games.engine.text import _

# A draft this old was left by a killed process, and not by another window in the middle of a write.
ABANDONED_SECONDS = 3600
LONGEST_WAIT_SECONDS = 1.0


class FileStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._lock = FileLock(folder / ".lock", timeout=LONGEST_WAIT_SECONDS)

    def check_writable(self) -> None:
        """Makes the folder, and raises `StorageError` if no file can be written in it."""
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            # `tempfile` is not used: on Windows it takes a refusal for a name in use, and tries for ever.
            probe = self._draft("probe")
            probe.touch()
            probe.unlink()
        except OSError as error:
            reason = "Not a directory" if isinstance(error, FileExistsError) else error.strerror
            raise StorageError(f"cannot write saves to {self.folder} ({reason})") from error

    def remove_abandoned_drafts(self) -> None:
        for draft in self.folder.glob(".*.arcade-draft"):
            with suppress(OSError):
                if time.time() - draft.stat().st_mtime > ABANDONED_SECONDS:
                    draft.unlink()

    def read(self, name: str) -> str | None:
        try:
            # Stray bytes survive the round trip, so a damaged file can be set aside as it was.
            return self._path(name).read_bytes().decode("utf-8", "surrogateescape")
        except FileNotFoundError:
            return None
        except OSError as error:
            raise StorageError(error.strerror) from error

    def write(self, name: str, text: str) -> None:
        """Writes beside the file and renames, so a kill leaves the old save or the new one."""
        draft = self._draft(name)
        try:
            with draft.open("wb") as file:
                file.write(_as_bytes(text))
                file.flush()
                os.fsync(file.fileno())
            draft.replace(self._path(name))
        except OSError as error:
            with suppress(OSError):
                draft.unlink()
            raise StorageError(error.strerror) from error

    def remove(self, name: str) -> None:
        try:
            self._path(name).unlink(missing_ok=True)
        except OSError as error:
            raise StorageError(error.strerror) from error

    @contextmanager
    def locked(self) -> Iterator[None]:
        try:
            held = self._lock.acquire(poll_interval=0.002)
        except Timeout as error:
            raise StorageError(_("another copy of the arcade is holding the saves")) from error
        except OSError as error:
            raise StorageError(error.strerror) from error
        with held:
            yield

    def _draft(self, name: str) -> Path:
        return self.folder / f".{name}.{os.getpid()}.arcade-draft"

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"


def _as_bytes(text: str) -> bytes:
    """Returns a text's bytes, even if it has half a surrogate pair, as a browser's damaged save may."""
    try:
        return text.encode("utf-8", "surrogateescape")
    except UnicodeEncodeError:
        return text.encode("utf-8", "surrogatepass")

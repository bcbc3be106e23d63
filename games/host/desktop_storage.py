"""Saves as files in a folder."""

import os
import tempfile
import time
from contextlib import suppress
from pathlib import Path

from games.host.protocol import StorageError

# A draft this old was left by a killed process, and not by another copy in the middle of a write.
ABANDONED_SECONDS = 3600


class FileStorage:
    def __init__(self, folder: Path) -> None:
        self.folder = folder

    def check_writable(self) -> None:
        try:
            self.folder.mkdir(parents=True, exist_ok=True)
            tempfile.TemporaryFile(dir=self.folder).close()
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
        draft = self.folder / f".{name}.{os.getpid()}.arcade-draft"
        try:
            with draft.open("wb") as file:
                file.write(text.encode("utf-8", "surrogateescape"))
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

    def _path(self, name: str) -> Path:
        return self.folder / f"{name}.json"

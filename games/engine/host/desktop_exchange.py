"""Text and files in and out of the desktop game: the clipboard, Downloads and a file picker."""

import os
import shutil
import subprocess
import sys
from importlib.util import find_spec
from itertools import count
from pathlib import Path

import platformdirs
import pygame

from games.engine.host.events import MOST_RECEIVED, Event, Notice, Received
from games.engine.text import N_, _

_TITLE = N_("Import into Pocket Arcade")
_NO_PICKER = N_("No file picker was found. Drop the file on this window instead.")
_AT_HOME = N_("Saved in your home folder as {file}")
_DOWNLOADED = N_("Saved in your Downloads folder as {file}")
_TK_PICKER = """
import os, sys, tkinter, tkinter.filedialog
tkinter.Tk().withdraw()
path = tkinter.filedialog.askopenfilename(title=sys.argv[1], initialdir=sys.argv[2])
sys.stdout.buffer.write(os.fsencode(path or ""))
"""


class DesktopExchange:
    has_fields = False

    def __init__(self) -> None:
        self._events: list[Event] = []
        self._picker: subprocess.Popen[bytes] | None = None

    def poll(self) -> list[Event]:
        """Returns the notices and files since the last call, with the picker's choice once it has closed."""
        if self._picker and self._picker.poll() is not None:
            chosen = self._picker.communicate()[0].rstrip(b"\r\n")
            self._picker = None
            if chosen:
                self.receive_file(Path(os.fsdecode(chosen)))
        events = self._events
        self._events = []
        return events

    def copy(self, text: str) -> None:
        try:
            pygame.scrap.put_text(text)
        except pygame.error:
            self._events.append(Notice(_("The clipboard is not available.")))
        else:
            self._events.append(Notice(_("Copied to the clipboard.")))

    def save_file(self, name: str, text: str) -> None:
        folder = _downloads()
        try:
            path = _write_new(folder / name, text)
        except OSError as error:
            self._events.append(
                Notice(_("The file could not be saved ({reason}). Copy the code.", reason=error.strerror))
            )
        else:
            self._events.append(Notice(_(_AT_HOME if folder == Path.home() else _DOWNLOADED, file=path.name)))

    def ask_for_text(self) -> None:
        try:
            text = pygame.scrap.get_text()
        except (pygame.error, UnicodeError):
            self._events.append(Notice(_("The clipboard could not be read.")))
        else:
            self._events.append(Received(text[:MOST_RECEIVED].encode("utf-8", "replace")))

    def ask_for_file(self) -> None:
        """Opens a file picker in another process, as SDL has none. The game goes on drawing meanwhile."""
        if self._picker:
            return
        try:
            self._picker = subprocess.Popen(
                _picker_command(_downloads()), stdout=subprocess.PIPE, stderr=subprocess.DEVNULL
            )
        except OSError:
            self._events.append(Notice(_(_NO_PICKER)))

    def receive_file(self, path: Path) -> None:
        try:
            # Opening a pipe or a device could block for ever.
            if path.exists() and not path.is_file():
                self._events.append(Notice(_("That is not a file.")))
                return
            with path.open("rb") as file:
                self._events.append(Received(file.read(MOST_RECEIVED)))
        except OSError as error:
            self._events.append(Notice(_("That file could not be read ({reason}).", reason=error.strerror)))

    def close(self) -> None:
        if self._picker:
            self._picker.kill()
            self._picker.communicate()
            self._picker = None


def _downloads() -> Path:
    folder = platformdirs.user_downloads_path()
    return folder if folder.is_dir() else Path.home()


def _write_new(wanted: Path, text: str) -> Path:
    """Writes a new file and returns its path. A name that is taken gets a number, as in a browser."""
    numbers = count(2)
    path = wanted
    while path.exists():
        path = wanted.with_stem(f"{wanted.stem}-{next(numbers)}")
    with path.open("x", encoding="utf-8") as file:
        file.write(text)
    return path


def _picker_command(folder: Path) -> list[str]:
    """Returns the command of the first picker that is installed, or raises `FileNotFoundError`."""
    if shutil.which("zenity"):
        return ["zenity", "--file-selection", f"--title={_(_TITLE)}", f"--filename={folder}{os.sep}"]
    if shutil.which("kdialog"):
        return ["kdialog", "--title", _(_TITLE), "--getopenfilename", str(folder)]
    if find_spec("_tkinter"):
        return [sys.executable, "-I", "-c", _TK_PICKER, _(_TITLE), str(folder)]
    raise FileNotFoundError

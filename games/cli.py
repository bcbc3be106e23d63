"""The desktop command. It imports the libraries late, so that a missing one gets a plain message."""

import argparse
import os
import re
import sys
import traceback
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from typing import NoReturn
from urllib.parse import urlencode

from games import __version__
from games.engine import languages
from games.shell.lineup import NAMES

LIBRARIES = {
    "pygame": "pygame-ce",
    "pymunk": "pymunk",
    "numpy": "numpy",
    "platformdirs": "platformdirs",
    "filelock": "filelock",
}
SMALLEST_SIDE = 320
LARGEST_SIDE = 8192


class _Parser(argparse.ArgumentParser):
    """A parser whose errors are one line, without the usage."""

    def error(self, message: str) -> NoReturn:
        self.exit(2, f"{self.prog}: {message} (see --help)\n")


def _read_size(text: str) -> tuple[int, int]:
    match = re.fullmatch(r"(\d{1,5})[xX×](\d{1,5})", text)
    if not match or not all(SMALLEST_SIDE <= int(side) <= LARGEST_SIDE for side in match.groups()):
        raise argparse.ArgumentTypeError(
            f"give it as 390x844, each side from {SMALLEST_SIDE} to {LARGEST_SIDE}"
        )
    return int(match[1]), int(match[2])


def _read_count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def _parse(arguments: Sequence[str] | None) -> argparse.Namespace:
    parser = _Parser(prog="pocket-arcade", description="Small games in one window.")
    parser.add_argument("--game", metavar="|".join(NAMES), help="open a game instead of the hub")
    parser.add_argument(
        "--language", metavar="CODE", help=f"one of {', '.join(languages.NAMES)}, for this run"
    )
    parser.add_argument("--seed", type=int, metavar="N", help="make the luck repeatable")
    parser.add_argument("--size", type=_read_size, metavar="WxH", help="window size")
    parser.add_argument("--save-dir", type=Path, metavar="DIR", help="save here, not in your data folder")
    parser.add_argument("--frames", type=_read_count, metavar="N", help="quit after N frames")
    parser.add_argument("--screenshot", type=Path, metavar="FILE", help="save the last frame as a picture")
    options = parser.parse_args(arguments)
    if problem := _library_problem():
        _fail(f"{problem}; run `python dev.py play`, which installs what the game needs")
    if options.game not in (None, *NAMES):
        parser.error(f"argument --game: choose from {', '.join(NAMES)}")
    return options


def _library_problem() -> str | None:
    """What is wrong with the installed libraries, or None."""
    missing = [package for module, package in LIBRARIES.items() if not find_spec(module)]
    if missing:
        return f"missing {', '.join(missing)}"
    try:
        import pygame
    except ImportError as error:
        return f"pygame-ce does not load ({error})"
    # The original pygame has the same module name.
    return None if hasattr(pygame, "Window") else "the pygame here is not a recent pygame-ce"


def _fail(message: str) -> NoReturn:
    sys.exit(f"pocket-arcade: {message}")


def _report_crash(error: Exception, log: Path) -> NoReturn:
    details = f"Pocket Arcade {__version__}, Python {sys.version} on {sys.platform}\n{traceback.format_exc()}"
    try:
        log.write_text(details, encoding="utf-8", errors="backslashreplace")
        where = f"the details are in {log}"
    except OSError as refusal:
        where = f"{log} could not be written ({refusal.strerror}), so the details follow\n{details}"
    advice = "start again to carry on from your last saved move"
    _fail(f"something went wrong ({type(error).__name__}); {advice}; {where}")


def main(arguments: Sequence[str] | None = None) -> None:
    os.environ.setdefault("PYGAME_HIDE_SUPPORT_PROMPT", "1")
    options = _parse(arguments)

    import platformdirs
    import pygame

    from games.engine.host.desktop import DesktopHost
    from games.engine.host.desktop_storage import FileStorage
    from games.engine.host.protocol import StorageError
    from games.engine.render.scheduler import SCHEDULER
    from games.shell.arcade import Arcade

    storage = FileStorage(options.save_dir or platformdirs.user_data_path("pocket-arcade", appauthor=False))
    try:
        storage.check_writable()
        storage.remove_abandoned_drafts()
        query = urlencode({"lang": options.language}) if options.language else ""
        host = DesktopHost(storage, options.game or "hub", options.size, query)
    except StorageError as error:
        _fail(f"{error}; choose another folder with --save-dir")
    except pygame.error as error:
        _fail(f"cannot open a window ({error})")
    if options.frames is None and pygame.display.get_driver() == "offscreen":
        _fail("no display was found; without one, use --frames N --screenshot FILE")
    if options.frames:
        SCHEDULER.use_even_clock()
    try:
        host.run(Arcade(host, options.seed).frame, options.frames)
    except KeyboardInterrupt:
        return
    except Exception as error:
        _report_crash(error, storage.folder / "crash.log")
    if options.screenshot:
        try:
            pygame.image.save(host.window.get_surface(), options.screenshot)
        except (pygame.error, OSError) as error:
            _fail(f"cannot write the screenshot to {options.screenshot} ({error})")

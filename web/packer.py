"""Runs pygbag on a staged copy of the game."""

import sys
import tempfile
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path

from web import archive, shell
from web.errors import BuildError
from web.game import ARCHIVE_FOLDER

TITLE = "Pocket Arcade"


@dataclass(frozen=True)
class PackedGame:
    game_archive: bytes
    page: str


def pack_with_pygbag(game_files: Mapping[str, bytes], template: Path, icon: Path) -> PackedGame:
    """Returns pygbag's archive of the files, and the page that it renders from the template.

    pygbag packs all that it finds and may rewrite sources, so it only ever sees a copy.
    """
    for path in (template, icon):
        # Given a file that is not there, pygbag asks its own site for it, for ever.
        if not path.is_file():
            raise BuildError(f"{path} is missing.")

    with tempfile.TemporaryDirectory() as scratch:
        staged = Path(scratch, "game")
        for name, data in game_files.items():
            (staged / name).parent.mkdir(parents=True, exist_ok=True)
            (staged / name).write_bytes(data)
        options = ("--build", "--no_opt", "--title", TITLE, "--template", template, "--icon", icon)
        shell.run(sys.executable, "-X", "utf8", "-m", "pygbag", *options, staged, cwd=Path(scratch))
        packed = archive.unpack((staged / "build/web/game.apk").read_bytes())
        page = (staged / "build/web/index.html").read_text(encoding="utf-8")

    dropped = [name for name in game_files if f"{ARCHIVE_FOLDER}/{name}" not in packed]
    if dropped:
        raise BuildError(f"pygbag left {dropped[0]} out of the archive: rename it.")
    # pygbag stamps each entry with the time, so its own zip differs on every run.
    return PackedGame(archive.pack(packed), page)

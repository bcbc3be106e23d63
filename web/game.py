"""Which of the project's files go to the browser."""

from dataclasses import dataclass
from pathlib import Path

from games.shell import lineup
from web.errors import BuildError

ASSET_TYPES = ("jpg", "json", "md", "ogg", "png", "svg", "ttf", "txt")
ALLOWED = ("main.py", "games/**/*.py", *(f"assets/**/*.{suffix}" for suffix in ASSET_TYPES))
DESKTOP_ONLY = ("games/cli.py", "games/engine/host/desktop")
LOADED_LATER = tuple(f"assets/{folder}/" for game in lineup.games() for folder in game.assets)

# pygbag puts the whole project in a folder of this name inside its archive.
ARCHIVE_FOLDER = "assets"


@dataclass(frozen=True)
class Game:
    """Contents by path in the project: what the hub needs, and what can follow it."""

    files: dict[str, bytes]
    later_files: dict[str, bytes]

    @property
    def sources(self) -> dict[str, bytes]:
        return {name: data for name, data in self.files.items() if name.endswith(".py")}


def read_game(project: Path) -> Game:
    if not (project / "main.py").is_file():
        raise BuildError(f"There is no main.py in {project}.")
    game = Game({}, {})
    for path in sorted(path for pattern in ALLOWED for path in project.glob(pattern)):
        name = path.relative_to(project).as_posix()
        if "/." not in name and not name.startswith(DESKTOP_ONLY):
            (game.later_files if name.startswith(LOADED_LATER) else game.files)[name] = path.read_bytes()
    return game

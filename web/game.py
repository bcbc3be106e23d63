"""Which of the project's files go to the browser."""

from dataclasses import dataclass
from pathlib import Path

from web.errors import BuildError

ASSET_TYPES = ("jpg", "json", "md", "ogg", "png", "svg", "ttf", "txt")
DATA = tuple(f"{folder}/**/*.{suffix}" for folder in ("assets", "games") for suffix in ASSET_TYPES)
ALLOWED = ("main.py", "games/**/*.py", *DATA)
DESKTOP_ONLY = ("games/cli.py", "games/engine/host/desktop")
# web/languages.py packs these apart.
LANGUAGES = "assets/languages/"

# pygbag puts the whole project in a folder of this name inside its archive.
ARCHIVE_FOLDER = "assets"


@dataclass(frozen=True)
class Game:
    """Contents by path in the project."""

    files: dict[str, bytes]

    @property
    def sources(self) -> dict[str, bytes]:
        return {name: data for name, data in self.files.items() if name.endswith(".py")}


def read_game(project: Path) -> Game:
    if not (project / "main.py").is_file():
        raise BuildError(f"There is no main.py in {project}.")
    game = Game({})
    for path in sorted(path for pattern in ALLOWED for path in project.glob(pattern)):
        name = path.relative_to(project).as_posix()
        if "/." not in name and not name.startswith((*DESKTOP_ONLY, LANGUAGES)):
            game.files[name] = path.read_bytes()
    return game

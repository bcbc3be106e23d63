"""Which of the project's files go to the browser."""

from collections.abc import Mapping
from pathlib import Path

from web.errors import BuildError

DATA_TYPES = ("jpg", "json", "md", "ogg", "png", "svg", "ttf", "txt")
DATA_PATTERNS = tuple(f"{folder}/**/*.{suffix}" for folder in ("assets", "games") for suffix in DATA_TYPES)
SHIPPED_PATTERNS = ("main.py", "games/**/*.py", *DATA_PATTERNS)
DESKTOP_ONLY = ("games/cli.py", "games/engine/host/desktop")
# web/languages.py packs each language separately.
LANGUAGES = "assets/languages/"

# pygbag puts the whole project in a folder of this name inside its archive.
ARCHIVE_FOLDER = "assets"
# With ffmpeg or pngquant installed, plain `pygbag main.py` writes NAME-pygbag.ogg beside NAME.ogg, and so on.
PYGBAG_COPIES = "*-pygbag.*"


def own_files(folder: Path, pattern: str = "*") -> list[Path]:
    """The files in `folder` that match `pattern`, sorted, without the copies that pygbag has left there."""
    return sorted(path for path in folder.glob(pattern) if not path.match(PYGBAG_COPIES))


def read_game(project: Path) -> dict[str, bytes]:
    """The contents of each file that goes to the browser, by its path in the project."""
    if not (project / "main.py").is_file():
        raise BuildError(f"There is no main.py in {project}.")
    files = {}
    for pattern in SHIPPED_PATTERNS:
        for path in own_files(project, pattern):
            name = path.relative_to(project).as_posix()
            is_hidden = "/." in name
            if not is_hidden and not name.startswith((*DESKTOP_ONLY, LANGUAGES)):
                files[name] = path.read_bytes()
    return dict(sorted(files.items()))


def python_sources(files: Mapping[str, bytes]) -> dict[str, bytes]:
    return {name: code for name, code in files.items() if name.endswith(".py")}

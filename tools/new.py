"""`dev.py new NAME`: copies tools/starter/ to games/NAME/, with its test, and lists it."""

import keyword
import re
import sys
from pathlib import Path

from games.shell.lineup import NAMES

PROJECT = Path(__file__).resolve().parent.parent
STARTER = PROJECT / "tools/starter"
LINEUP = PROJECT / "games/shell/lineup.py"
# The hub's address, two sections of the save, a module, and the folder of an installed package's assets.
RESERVED = ("hub", "settings", "replaced", "cli", "data")


def _copy_starter(name: str) -> None:
    """Writes the new game and its test, with `name` wherever the starter has its own."""
    title = name.replace("_", " ").title()
    sources = {PROJECT / "games" / name / source.name: source for source in STARTER.glob("*.py")}
    sources[PROJECT / "tests" / name / f"test_{name}.py"] = STARTER / "test_game.txt"
    for path, source in sources.items():
        code = source.read_text(encoding="utf-8").replace("starter", name).replace("Starter", title)
        path.parent.mkdir(exist_ok=True)
        path.write_text(code, encoding="utf-8")


def _add_to_lineup(name: str) -> None:
    last_line = f'    "{NAMES[-1]}",\n'
    code = LINEUP.read_text(encoding="utf-8").replace(last_line, f'{last_line}    "{name}",\n')
    LINEUP.write_text(code, encoding="utf-8")


def main(arguments: list[str]) -> None:
    name = arguments[0] if len(arguments) == 1 else ""
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,15}", name) or keyword.iskeyword(name):
        sys.exit("dev.py new: give one name of 2 to 16 small letters, digits or _, such as `lucky_dip`")
    has_folder = any((PROJECT / folder / name).exists() for folder in ("games", "tests"))
    if name in RESERVED or name in NAMES or has_folder:
        sys.exit(f"dev.py new: the name {name} is taken")
    _copy_starter(name)
    _add_to_lineup(name)
    print(f"Made games/{name}/ and tests/{name}/. Play it with: python dev.py play --game {name}")


if __name__ == "__main__":
    main(sys.argv[1:])

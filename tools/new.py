"""`dev.py new NAME`: copies tools/starter/ to games/NAME/, with its test, and lists it."""

import keyword
import re
import sys
from pathlib import Path

from games.shell.lineup import NAMES

PROJECT = Path(__file__).resolve().parent.parent
# The hub's address, two sections of the save, a module, and the folder of an installed package's assets.
RESERVED = ("hub", "settings", "replaced", "cli", "data")


def main(arguments: list[str]) -> None:
    name = arguments[0] if len(arguments) == 1 else ""
    if not re.fullmatch(r"[a-z][a-z0-9_]{1,15}", name) or keyword.iskeyword(name):
        sys.exit("dev.py new: give one name of 2 to 16 small letters, digits or _, such as `lucky_dip`")
    game, tests = PROJECT / "games" / name, PROJECT / "tests" / name
    if name in (*RESERVED, *NAMES) or game.exists() or tests.exists():
        sys.exit(f"dev.py new: the name {name} is taken")

    starter, lineup = PROJECT / "tools/starter", PROJECT / "games/shell/lineup.py"
    files = {game / source.name: source for source in starter.glob("*.py")}
    for path, source in (files | {tests / f"test_{name}.py": starter / "test_game.txt"}).items():
        text = source.read_text(encoding="utf-8").replace("starter", name)
        path.parent.mkdir(exist_ok=True)
        path.write_text(text.replace("Starter", name.replace("_", " ").title()), encoding="utf-8")
    last = f'    "{NAMES[-1]}",\n'
    lineup.write_text(
        lineup.read_text(encoding="utf-8").replace(last, f'{last}    "{name}",\n'), encoding="utf-8"
    )
    print(f"Made games/{name}/ and tests/{name}/. Play it with: python dev.py play --game {name}")


if __name__ == "__main__":
    main(sys.argv[1:])

"""Bakes the monsters into assets/monsters/."""

import argparse
from pathlib import Path

import pygame

from games.paths import ASSETS
from games.roulette.monsters import ALL
from tools.art.monsters.bake import bake
from tools.art.monsters.plans import MODELS
from tools.art.monsters.sheet import save_sheet
from tools.art.output import save_art


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.art.monsters", description=__doc__)
    parser.add_argument("monsters", nargs="*", metavar="ID", help="bake only these")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet of them all")
    options = parser.parse_args()
    if unknown := [monster for monster in options.monsters if monster not in ALL]:
        parser.error(f"no monster is called {unknown[0]}; choose from {', '.join(ALL)}")
    for monster in options.monsters or ALL:
        save_art(bake(MODELS[monster]()), f"monsters/{monster}.png", trim=False)
    if options.sheet:
        pictures = {monster: pygame.image.load(ASSETS / "monsters" / f"{monster}.png") for monster in ALL}
        save_sheet(pictures, options.sheet)


if __name__ == "__main__":
    main()

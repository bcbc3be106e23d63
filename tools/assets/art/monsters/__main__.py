"""Bakes the monsters into assets/monsters/."""

import argparse
from pathlib import Path

from PIL import Image

from games.engine.paths import ASSETS
from games.roulette.rules.monsters import ALL
from tools.assets.art.monsters.bake import bake
from tools.assets.art.monsters.plans import MODELS
from tools.assets.art.monsters.sheet import save_sheet
from tools.assets.png import save_png


def _path(monster: str) -> Path:
    return ASSETS / "monsters" / f"{monster}.png"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.assets.art.monsters", description=__doc__)
    parser.add_argument("monsters", nargs="*", metavar="ID", help="bake only these")
    parser.add_argument("--sheet", type=Path, metavar="FILE", help="also write a contact sheet of them all")
    options = parser.parse_args()
    for monster in options.monsters:
        if monster not in ALL:
            parser.error(f"no monster is called {monster}; choose from {', '.join(ALL)}")
    for monster in options.monsters or ALL:
        picture = Image.fromarray(bake(MODELS[monster]()))
        # For the same bytes, a short palette with a little dither shows fewer bands than a full one without.
        save_png(picture, _path(monster), colours=184, dithering=0.28)
        print(f"assets/monsters/{monster}.png: {_path(monster).stat().st_size:,} bytes")
    if options.sheet:
        pictures = {monster: Image.open(_path(monster)).convert("RGBA") for monster in ALL}
        save_sheet(pictures, options.sheet)


if __name__ == "__main__":
    main()

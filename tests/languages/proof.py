"""`dev.py proof`: checks one language's layout on every screen of the tour, and writes contact sheets."""

import argparse
import os
import sys
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path

import pygame

from games.engine import languages
from games.engine.host.protocol import Viewport
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.sprite import Sprite, blank
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import text_sprite
from games.engine.ui.theme import TextStyle
from tests.languages import unpainted
from tests.languages.pseudo import PSEUDO
from tests.languages.tour_player import SMALLEST, TourPlayer

_GRIDS = {"upright": (6, 2), "sideways": (3, 4)}
_GAP = 6
_CAPTION = 18


def unpainted_tour(codes):
    """The result of `unpainted.tour`, from a process of its own."""
    with ProcessPoolExecutor(1, get_context("spawn")) as apart:
        return apart.submit(unpainted.tour, codes).result()


def _photographs(play, size, only):
    """Yields each screen's name and picture, and more pictures until its list has been shown to the end.

    A picture with the same words as an earlier one is left out.
    """
    ui = Ui(Viewport(*size))
    seen = set()
    for name in play.screens():
        if only and not any(word.lower() in name.lower() for word in only):
            continue
        layer = (play.scene, *play.arcade.shell.modals)[-1]
        offset = 0
        while True:
            if offset:
                layer.scroll.offset = offset
            ui.screen.draw(Sprite(blank(*size, "#0b0d24"), (0, 0), opaque=True), 0, 0)
            play.describe(ui)
            ui.screen.finish()
            words = (offset, *(node.label for node in ui.nodes))
            if words not in seen:
                seen.add(words)
                yield name, ui.screen.surface.copy()
            if not ui.scroll or offset >= ui.scroll.limit or offset > 4 * size[1]:
                break
            offset = min(ui.scroll.limit, offset + ui.scroll.window.height - 30)
        if offset:
            layer.scroll.offset = 0


def write_sheets(code, route, folder, only):
    folder.mkdir(parents=True, exist_ok=True)
    SCHEDULER.has_time = lambda: True
    for size, (way, (columns, rows)) in zip(SMALLEST, _GRIDS.items(), strict=True):
        for old in folder.glob(f"{code}-{way}-*.png"):
            old.unlink()
        shots = list(_photographs(TourPlayer(code, route), size, only))
        width, height = size[0] + _GAP, size[1] + _CAPTION
        for number, first in enumerate(range(0, len(shots), columns * rows), 1):
            sheet = pygame.Surface((columns * width, rows * height))
            for index, (name, shot) in enumerate(shots[first : first + columns * rows]):
                x, y = index % columns * width, index // columns * height
                text_sprite(name, TextStyle(12, "#ffff00"), 1, 0).stamp(sheet, x + 2, y + _CAPTION / 2)
                sheet.blit(shot, (x, y + _CAPTION))
            pygame.image.save(sheet, folder / f"{code}-{way}-{number:02}.png")


def main():
    parser = argparse.ArgumentParser(prog="dev.py proof", description=__doc__)
    parser.add_argument("code", choices=[*languages.NAMES, PSEUDO])
    parser.add_argument("--sheets", type=Path, metavar="DIR", help="also paint the screens, into this folder")
    parser.add_argument(
        "--only", nargs="+", metavar="WORD", help="paint only screens named with one of these"
    )
    options = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    route, faults = unpainted_tour([options.code])
    print(*faults[options.code], f"{len(faults[options.code])} faults of layout", sep="\n", flush=True)
    if options.sheets:
        write_sheets(options.code, route, options.sheets, options.only)
        print(f"The contact sheets are in {options.sheets}")
    return bool(faults[options.code])


if __name__ == "__main__":
    sys.exit(main())

"""The contact sheet: each monster on the game's navy, with its name and its size in the squad."""

import math
from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from games.engine.paths import ASSETS
from games.roulette.rules.monsters import RARE, name_of
from tools.assets.png import save_png

_COLUMNS = 6
_PICTURE = 176
_BADGE = 30
_CELL_WIDTH = 200
_CELL_HEIGHT = 232


def save_sheet(pictures: Mapping[str, Image.Image], path: Path) -> None:
    """Writes the contact sheet of the pictures, which are keyed by their monsters' ids."""
    rows = math.ceil(len(pictures) / _COLUMNS)
    sheet = Image.new("RGBA", (_COLUMNS * _CELL_WIDTH, rows * _CELL_HEIGHT + 8), "#111c3a")
    font = ImageFont.truetype(ASSETS / "fonts" / "Nunito-ExtraBold.ttf", 19)
    for index, (monster, picture) in enumerate(pictures.items()):
        row, column = divmod(index, _COLUMNS)
        left, top = column * _CELL_WIDTH + 12, row * _CELL_HEIGHT + 12
        large = picture.resize((_PICTURE, _PICTURE), Image.Resampling.LANCZOS)
        sheet.alpha_composite(large, (left, top))
        badge = picture.resize((_BADGE, _BADGE), Image.Resampling.LANCZOS)
        sheet.alpha_composite(badge, (left + 20, top + _PICTURE + 4))
        color = "#ffd45e" if monster in RARE else "#dce6ff"
        ImageDraw.Draw(sheet).text((left + 58, top + _PICTURE + 8), name_of(monster), color, font)
    save_png(sheet, path, dithering=0.6)
    print(f"{path}: {path.stat().st_size:,} bytes")

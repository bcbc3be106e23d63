"""The contact sheet: each monster on the game's navy, with its name and its size in the squad."""

from collections.abc import Mapping
from pathlib import Path

from PIL import Image, ImageDraw, ImageFont

from games.engine.paths import ASSETS
from games.roulette.rules.monsters import RARE, name_of
from tools.png import save_png

_COLUMNS = 6
_PICTURE = 176
_BADGE = 30
_CELL = (200, 232)


def save_sheet(pictures: Mapping[str, Image.Image], path: Path) -> None:
    rows = -(-len(pictures) // _COLUMNS)
    sheet = Image.new("RGBA", (_COLUMNS * _CELL[0], rows * _CELL[1] + 8), "#111c3a")
    font = ImageFont.truetype(ASSETS / "fonts" / "Nunito-ExtraBold.ttf", 19)
    for index, (monster, picture) in enumerate(pictures.items()):
        left, top = index % _COLUMNS * _CELL[0] + 12, index // _COLUMNS * _CELL[1] + 12
        for side, place in ((_PICTURE, (left, top)), (_BADGE, (left + 20, top + _PICTURE + 4))):
            sheet.alpha_composite(picture.resize((side, side), Image.Resampling.LANCZOS), place)
        color = "#ffd45e" if monster in RARE else "#dce6ff"
        ImageDraw.Draw(sheet).text((left + 58, top + _PICTURE + 8), name_of(monster), color, font)
    save_png(sheet, path, dithering=0.6)
    print(f"{path}: {path.stat().st_size:,} bytes")

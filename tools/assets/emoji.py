"""Cut the sprites in assets/emoji from Noto Color Emoji: python -m tools.assets.emoji [--font FILE]"""

import argparse
import io
from pathlib import Path

try:
    import numpy as np
    from fontTools.ttLib import TTFont
    from PIL import Image
except ModuleNotFoundError as error:
    raise SystemExit(f"{error.name} is missing: run pip install -e '.[assets]'") from None

from games.vault.rules.characters import CHARACTERS
from tools.assets.png import save_png

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "emoji"
DEBIAN_FONT = Path("/usr/share/fonts/truetype/noto/NotoColorEmoji.ttf")
SIZE = 136

PROPS = {
    "laughing": "😂",
    "boom": "💥",
    "gift": "🎁",
    "unknown": "❔",
}
# The font's ligatures leave out the selector that asks for colour.
EMOJI = {name: text.replace("\N{VARIATION SELECTOR-16}", "") for name, text in (CHARACTERS | PROPS).items()}

# Brightness of the brown original, and the colour it becomes. White stays white.
PURPLE_RAMP = {
    0: (30, 6, 50),
    45: (72, 22, 104),
    100: (144, 90, 216),
    150: (184, 142, 240),
    240: (255, 255, 255),
}


def glyph_name(font: TTFont, emoji: str) -> str:
    """The one glyph that draws `emoji`; a joined sequence is a ligature."""
    first, *rest = (str(font.getBestCmap()[ord(character)]) for character in emoji)
    if not rest:
        return first
    for lookup in font["GSUB"].table.LookupList.Lookup:
        for subtable in lookup.SubTable:
            for ligature in getattr(subtable, "ligatures", {}).get(first, []):
                if ligature.Component == rest:
                    return str(ligature.LigGlyph)
    raise SystemExit(f"The font has no single picture for {emoji!a}")


def centred_picture(font: TTFont, emoji: str) -> Image.Image:
    """The font's own bitmap, never resampled, in the middle of a square."""
    stored = font["CBDT"].strikeData[0][glyph_name(font, emoji)].imageData
    picture = Image.open(io.BytesIO(stored)).convert("RGBA")
    picture = picture.crop(picture.getbbox())
    square = Image.new("RGBA", (SIZE, SIZE))
    square.paste(picture, ((SIZE - picture.width) // 2, (SIZE - picture.height) // 2))
    return square


def tinted_purple(picture: Image.Image) -> Image.Image:
    """The picture with each pixel's colour taken from PURPLE_RAMP by its brightness."""
    brightness = np.asarray(picture.convert("L"))
    pixels = np.array(picture)
    for channel, levels in enumerate(zip(*PURPLE_RAMP.values(), strict=True)):
        pixels[..., channel] = np.interp(brightness, list(PURPLE_RAMP), levels).round()
    return Image.fromarray(pixels)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--font", type=Path, default=DEBIAN_FONT, help="the bitmap NotoColorEmoji.ttf")
    font_path: Path = parser.parse_args().font
    if not font_path.is_file():
        raise SystemExit(f"{font_path} is missing: run apt install fonts-noto-color-emoji, or pass --font")
    font = TTFont(font_path)
    if "CBDT" not in font:
        raise SystemExit(f"{font_path} holds no colour bitmaps: use the CBDT build of Noto Color Emoji")
    for name, emoji in EMOJI.items():
        picture = centred_picture(font, emoji)
        if name == "purple_poop":
            picture = tinted_purple(picture)
        save_png(picture, OUTPUT / f"{name}.png", dithering=0)
    size = sum((OUTPUT / f"{name}.png").stat().st_size for name in EMOJI)
    print(f"{len(EMOJI)} sprites: {size:,} bytes")


if __name__ == "__main__":
    main()

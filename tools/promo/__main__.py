"""Writes a store page's kit to build/promo, and remakes the README's pictures and the site's own."""

import os
from pathlib import Path
from typing import Any

from PIL import Image

from games.engine.host.protocol import Viewport
from tools.assets.art.output import from_surface
from tools.assets.art.roulette import icon
from tools.assets.png import save_png
from tools.promo.filming import FRAME_RATE, film, still
from tools.promo.posters import cover, link_preview, side_by_side, with_one_palette
from tools.promo.store import EMBED_SIZE, store_page
from tools.promo.takes import TAKES

PROJECT = Path(__file__).resolve().parents[2]
PHONE = Viewport(390, 780, 2)
EMBED = Viewport(*EMBED_SIZE, 2)
FILM_SECONDS = 5.5
# The takes that are shown in each place. The posters and the animations share theirs, from left to right.
FILMED = ("expedition", "shop-window", "trick-shots")
SCREENSHOTS = (*FILMED, "duel", "workshop")
IN_THE_README = ("hub", "packs", "duel", "workshop")


def _save(image: Image.Image, name: str, **options: Any) -> None:
    path = PROJECT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **options)
    print(f"{name}: {image.width}×{image.height}, {path.stat().st_size:,} bytes")


def _save_animation(frames: list[Image.Image], name: str, rate: int, **options: Any) -> None:
    first, *rest = frames
    _save(first, name, save_all=True, append_images=rest, duration=1000 // rate, loop=0, **options)


def _save_animations(films: list[list[Image.Image]]) -> None:
    """Saves the films, playing at once, for the README and as a cover."""
    moments = list(zip(*films, strict=True))
    rows = [side_by_side(frames, height=500) for frames in moments]
    _save_animation(rows, "docs/images/play.webp", FRAME_RATE, quality=45)
    # A GIF is large, so the cover has every other frame.
    covers = with_one_palette([cover(frames) for frames in moments[::2]])
    _save_animation(covers, "build/promo/cover.gif", FRAME_RATE // 2)


def _save_icon(name: str, *, square: bool) -> None:
    picture = from_surface(icon(1536, square=square)).resize((512, 512), Image.Resampling.LANCZOS)
    save_png(picture, PROJECT / f"web/images/{name}.png", dithering=0.8)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    takes = {name: make() for name, make in TAKES.items()}
    stills = {name: still(take, PHONE) for name, take in takes.items()}
    for name, picture in stills.items():
        _save(picture, f"build/promo/phone/{name}.png")
    for name in SCREENSHOTS:
        _save(still(takes[name], EMBED), f"build/promo/screenshots/{name}.png")
    for name in IN_THE_README:
        _save(stills[name], f"docs/images/{name}.webp", quality=80, method=6)
    featured = [stills[name] for name in FILMED]
    _save(cover(featured), "build/promo/cover.png")
    _save(link_preview(featured), "web/images/preview.jpg", quality=84, optimize=True)
    _save_animations([film(takes[name], PHONE, FILM_SECONDS) for name in FILMED])
    _save_icon("app-icon", square=False)
    _save_icon("app-square", square=True)
    (PROJECT / "build/promo/store.txt").write_text(store_page(), encoding="utf-8")
    print("build/promo/store.txt: the page's text, tags and settings")


if __name__ == "__main__":
    main()

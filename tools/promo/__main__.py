"""Remakes the README's pictures, the site's icons and preview, and the itch.io page's in build/promo."""

import os
from pathlib import Path
from typing import Any

from PIL import Image

from tools.assets.art.output import from_surface
from tools.assets.art.roulette import icon
from tools.assets.png import save_png
from tools.promo.filming import FRAME_RATE, film
from tools.promo.posters import Placement, poster, side_by_side

PROJECT = Path(__file__).resolve().parents[2]
GAMES = ("roulette", "vault", "comball")
# The second of each film that shows its scene best.
STILLS = {"hub": 0.0, "roulette": 1.5, "vault": 1.9, "comball": 1.3}


def _save(image: Image.Image, name: str, **options: Any) -> None:
    path = PROJECT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **options)
    print(f"{name}: {image.width}×{image.height}, {path.stat().st_size:,} bytes")


def _save_animation(films: dict[str, list[Image.Image]]) -> None:
    """Saves the games' films side by side, as one animation for the README."""
    moments = zip(*(films[game] for game in GAMES), strict=True)
    first, *rest = (side_by_side(frames, height=500) for frames in moments)
    _save(
        first,
        "docs/images/play.webp",
        save_all=True,
        append_images=rest,
        duration=1000 // FRAME_RATE,
        loop=0,
        quality=60,
        method=6,
    )


def _save_posters(stills: dict[str, Image.Image]) -> None:
    """Saves the itch.io page's cover and the site's link preview."""
    cover = poster(
        size=(630, 500),
        logo=Placement(315, 78, height=132),
        phones=[
            (stills["roulette"], Placement(125, 345, height=400, lean=7)),
            (stills["comball"], Placement(505, 345, height=400, lean=-7)),
            (stills["vault"], Placement(315, 345, height=385)),
        ],
    )
    _save(cover, "build/promo/cover.png")
    preview = poster(
        size=(1200, 630),
        logo=Placement(232, 305, height=172),
        phones=[
            (stills["roulette"], Placement(590, 325, height=510, lean=6)),
            (stills["comball"], Placement(1040, 325, height=510, lean=-6)),
            (stills["vault"], Placement(815, 315, height=540)),
        ],
    )
    _save(preview, "web/images/preview.jpg", quality=84, optimize=True)


def _save_icon(name: str, *, square: bool) -> None:
    picture = from_surface(icon(1536, square=square)).resize((512, 512), Image.Resampling.LANCZOS)
    save_png(picture, PROJECT / f"web/images/{name}.png", dithering=0.8)


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    films = {scene: film(scene) for scene in STILLS}
    stills = {scene: films[scene][round(second * FRAME_RATE)] for scene, second in STILLS.items()}
    for scene, still in stills.items():
        _save(still, f"build/promo/{scene}.png")
        _save(still, f"docs/images/{scene}.webp", quality=80, method=6)
    _save_animation(films)
    _save_posters(stills)
    _save_icon("app-icon", square=False)
    _save_icon("app-square", square=True)


if __name__ == "__main__":
    main()

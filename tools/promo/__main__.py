"""Remakes the README's pictures, the site's icons and preview, and the itch.io page's in build/promo."""

import os
from pathlib import Path
from typing import Any

from PIL import Image

from tools.art.roulette import icon
from tools.png import save_png
from tools.promo.filming import FRAME_RATE, film
from tools.promo.posters import from_surface, poster, side_by_side

PROJECT = Path(__file__).resolve().parents[2]
GAMES = ("roulette", "vault", "comball")
# The second of each film that shows its scene best.
STILLS = {"hub": 0.0, "roulette": 1.5, "vault": 1.9, "comball": 1.3}


def _save(image: Image.Image, name: str, **options: Any) -> None:
    path = PROJECT / name
    path.parent.mkdir(parents=True, exist_ok=True)
    image.save(path, **options)
    print(f"{name}: {image.width}×{image.height}, {path.stat().st_size:,} bytes")


def main() -> None:
    os.environ["SDL_VIDEODRIVER"] = os.environ["SDL_AUDIODRIVER"] = "dummy"
    films = {scene: film(scene) for scene in STILLS}
    stills = {scene: films[scene][round(second * FRAME_RATE)] for scene, second in STILLS.items()}
    for scene, still in stills.items():
        _save(still, f"build/promo/{scene}.png")
        _save(still, f"docs/images/{scene}.webp", quality=80, method=6)

    first, *rest = (side_by_side(row, 500) for row in zip(*(films[game] for game in GAMES), strict=True))
    timing = {"duration": 1000 // FRAME_RATE, "loop": 0}
    _save(first, "docs/images/play.webp", save_all=True, append_images=rest, quality=60, method=6, **timing)

    roulette, vault, comball = (stills[game] for game in GAMES)
    fan = [(roulette, (125, 345, 400, 7)), (comball, (505, 345, 400, -7)), (vault, (315, 345, 385, 0))]
    _save(poster((630, 500), (315, 78, 132), fan), "build/promo/cover.png")
    fan = [(roulette, (590, 325, 510, 6)), (comball, (1040, 325, 510, -6)), (vault, (815, 315, 540, 0))]
    _save(poster((1200, 630), (232, 305, 172), fan), "web/images/preview.jpg", quality=84, optimize=True)

    for name, square in (("app-icon", False), ("app-square", True)):
        picture = from_surface(icon(1536, square=square)).resize((512, 512), Image.Resampling.LANCZOS)
        save_png(picture, PROJECT / f"web/images/{name}.png", dithering=0.8)


if __name__ == "__main__":
    main()

"""Writes assets/sounds and assets/music."""

from pathlib import Path

import numpy as np

from tools.assets.sound.effects import all_effects
from tools.assets.sound.ogg import encode
from tools.assets.sound.tunes import dream, lounge, suspense

ASSETS = Path(__file__).resolve().parents[3] / "assets"
EFFECT_QUALITY = 0.2
MUSIC_QUALITY = 0.3


def write(folder: str, name: str, data: bytes) -> int:
    """Writes assets/`folder`/`name`.ogg, and returns its size in bytes."""
    (ASSETS / folder).mkdir(parents=True, exist_ok=True)
    return (ASSETS / folder / f"{name}.ogg").write_bytes(data)


def main() -> None:
    sizes = [
        write("sounds", name, encode(effect.wave, effect.peak, EFFECT_QUALITY))
        for name, effect in all_effects().items()
    ]
    print(f"{len(sizes)} effects: {sum(sizes):,} bytes")
    tracks = {"lounge": (lounge.loop(), lounge.PEAK), "dream": (dream.loop(), dream.PEAK)}
    for number, layer in enumerate(suspense.layers()):
        name = "suspense" if number == 0 else f"suspense_{number}"
        tracks[name] = (layer, np.abs(layer).max())
    for name, (wave, peak) in tracks.items():
        size = write("music", name, encode(wave, peak, MUSIC_QUALITY))
        print(f"{name}: {size:,} bytes")


if __name__ == "__main__":
    main()

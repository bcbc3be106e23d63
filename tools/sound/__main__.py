"""Write assets/sounds and assets/music."""

from pathlib import Path

from tools.sound import music
from tools.sound.effects import all_effects
from tools.sound.ogg import encode

ASSETS = Path(__file__).resolve().parents[2] / "assets"
EFFECT_QUALITY = 0.2
MUSIC_QUALITY = 0.3


def write(folder: str, name: str, data: bytes) -> int:
    (ASSETS / folder).mkdir(parents=True, exist_ok=True)
    return (ASSETS / folder / f"{name}.ogg").write_bytes(data)


def main() -> None:
    sizes = [
        write("sounds", name, encode(effect.wave, effect.peak, EFFECT_QUALITY))
        for name, effect in all_effects().items()
    ]
    print(f"{len(sizes)} effects: {sum(sizes):,} bytes")
    size = write("music", "lounge", encode(music.lounge_loop(), music.PEAK, MUSIC_QUALITY))
    print(f"music: {size:,} bytes")


if __name__ == "__main__":
    main()

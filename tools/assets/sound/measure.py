"""Measure the committed sounds as pygame's mixer decodes them: python -m tools.assets.sound.measure"""

import math
import os
from itertools import accumulate
from pathlib import Path

import numpy as np
import pygame

from tools.assets.sound.dsp import RATE, Wave
from web.game import own_files

ASSETS = Path(__file__).resolve().parents[3] / "assets"
MIXER_RATE = 48_000


def decode(paths: list[Path], rate: int = MIXER_RATE) -> dict[str, Wave]:
    """Each file by name, as stereo samples with full scale at 1. Restarts the mixer and leaves it shut."""
    os.environ["SDL_AUDIODRIVER"] = "dummy"
    pygame.mixer.quit()
    pygame.mixer.init(rate, size=-16, channels=2, allowedchanges=0)
    try:
        return {path.stem: pygame.sndarray.array(pygame.mixer.Sound(path)) / 32768 for path in paths}
    finally:
        pygame.mixer.quit()


def peak(sound: Wave) -> float:
    return float(np.abs(sound).max())


def rms(sound: Wave) -> float:
    return float(np.sqrt(np.mean(sound**2)))


def power_spectrum(sound: Wave) -> Wave:
    """The power of the whole sound, in steps of 1 Hz."""
    seconds = math.ceil(len(sound) / MIXER_RATE)
    power = np.abs(np.fft.rfft(sound.mean(axis=1), seconds * MIXER_RATE)[:-1]) ** 2
    by_hertz: Wave = power.reshape(-1, seconds).sum(axis=1)
    return by_hertz


def centroid(sound: Wave) -> float:
    """The mean frequency by power: how bright the sound is."""
    power = power_spectrum(sound)
    return float(np.average(np.arange(len(power)), weights=power))


def pitch(sound: Wave, start: float, seconds: float) -> int:
    """The strongest frequency in a stretch of the sound."""
    first = round(start * MIXER_RATE)
    stretch = sound[first : first + round(seconds * MIXER_RATE)]
    return int(power_spectrum(stretch).argmax())


def seam_step(loop: Wave) -> float:
    """The jump from the last sample to the first."""
    return peak(loop[0] - loop[-1])


def stacked(sounds: dict[str, Wave], tune: str) -> list[Wave]:
    """A tune alone, and then with each of its layers added."""
    return list(accumulate(sounds[name] for name in sorted(sounds) if name.partition("_")[0] == tune))


def main() -> None:
    tracks = own_files(ASSETS / "music", "*.ogg")
    paths = [*own_files(ASSETS / "sounds", "*.ogg"), *tracks]
    sounds = decode(paths)
    print(f"{'name':<12}{'bytes':>8}{'seconds':>9}{'peak':>7}{'rms':>7}{'centroid':>10}")
    for path in paths:
        sound = sounds[path.stem]
        print(
            f"{path.stem:<12}{path.stat().st_size:>8}{len(sound) / MIXER_RATE:>9.3f}"
            f"{peak(sound):>7.3f}{rms(sound):>7.3f}{centroid(sound):>10.0f}"
        )
    print("merge pops, Hz:", *(pitch(sounds[f"merge_{link}"], start=0.02, seconds=0.06) for link in range(5)))
    print("whistle, Hz:", *(pitch(sounds["game_over"], start=tenth / 10, seconds=0.05) for tenth in range(9)))
    for layers, tune in enumerate(stacked(sounds, "suspense")):
        print(f"suspense + {layers}: {peak(tune):.3f} peak, {rms(tune):.3f} RMS, {centroid(tune):.0f} Hz")
    for rate in (RATE, 44_100, MIXER_RATE):
        for name, loop in decode(tracks, rate).items():
            print(
                f"{name} at {rate} Hz: {len(loop)} samples, seam step {seam_step(loop):.4f}, "
                f"RMS step elsewhere {rms(np.diff(loop, axis=0)):.4f}"
            )


if __name__ == "__main__":
    main()

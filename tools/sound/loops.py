"""What every tune needs: to be played in time, placed in a room and closed into a loop."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from tools.sound.dsp import RATE, Wave, band, mix, ramp, reverberation, samples, times, wrapped
from tools.sound.instruments import Instrument
from tools.sound.notes import hertz, steps

# The file starts in the lull just before the first beat, where a resampler's edge is least heard.
LEAD_IN = 0.04
# When SDL_mixer resamples a file, it loses this many samples from the end.
LOST_SAMPLES = 512


class Band(NamedTuple):
    """Plays lines of so many bars. Each bar is divided evenly among its symbols."""

    bars: int
    bar_seconds: float
    looseness: float  # how far a note may be off its time

    @property
    def length(self) -> int:
        return samples(self.bars * self.bar_seconds)

    def notes(self, instrument: Instrument, lines: Iterable[str], seed: int) -> Wave:
        """`+` joins a chord."""

        def voice(symbol: str, seconds: float, _stroke: int) -> Wave:
            return mix(*((0, instrument(hertz(name), seconds)) for name in symbol.split("+")))

        return self._play(voice, lines, seed)

    def drum(self, drum: Callable[[int], Wave], lines: Iterable[str], seed: int) -> Wave:
        """X is an accent and x a lighter stroke. `drum` is given a seed, so that no two are the same."""
        return self._play(lambda symbol, _, stroke: drum(stroke) * (1 if symbol == "X" else 0.6), lines, seed)

    def _play(self, voice: Callable[[str, float, int], Wave], lines: Iterable[str], seed: int) -> Wave:
        random, played = np.random.default_rng(seed), list[tuple[float, Wave]]()
        for bar, line in zip(range(self.bars), lines, strict=True):
            unit = self.bar_seconds / len(line.split())
            for step in steps(line):
                start = LEAD_IN + bar * self.bar_seconds + step.start * unit
                force = random.uniform(0.8, 0.95) if step.start else 1
                wave = force * voice(step.symbol, step.length * unit, len(played))
                played.append((start + random.uniform(-self.looseness, self.looseness), wave))
        return wrapped(mix(*played), self.length)


def panned(wave: Wave, position: float | Wave) -> Wave:
    """Two rows, left and right. Levels only, so that nothing cancels on a mono speaker."""
    return np.stack([wave * (1 - position), wave * (1 + position)])


def with_second_seam(loop: Wave) -> Wave:
    """Make the loop join its start smoothly whether or not its last samples are lost."""
    blend = ramp(np.linspace(0, 1, LOST_SAMPLES))
    before_last, last = np.split(loop[-2 * LOST_SAMPLES :], 2)
    endings = [(1 - blend) * lead + blend * last for lead in (before_last, loop[:LOST_SAMPLES])]
    return np.concatenate([loop[: -2 * LOST_SAMPLES], *endings])


def with_breath(loop: Wave) -> Wave:
    """Ease off before the first beat, as players do. A held chord would click where a resampler cuts it."""
    time = times(len(loop) / RATE)
    hush = np.maximum(1 - ramp((time - LEAD_IN / 2) / LEAD_IN), ramp((0.5 - time[::-1]) / 0.43))
    return loop * (1 - 0.75 * hush)


def in_hall(dry: Wave, level: float, seconds: float) -> Wave:
    """`dry` has a row for each ear, or just one. The finished loop has a column for each."""
    send = dry.mean(axis=0)
    channels = (
        channel + level * wrapped(reverberation(send, seconds, seed=10 * ear), len(send))
        for ear, channel in enumerate(dry)
    )
    return np.stack([with_second_seam(with_breath(band(channel, 45, 8000))) for channel in channels], axis=1)

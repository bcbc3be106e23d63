"""What every tune needs: to be played in time, placed in a room and closed into a loop."""

from collections.abc import Callable, Iterable
from typing import NamedTuple

import numpy as np

from tools.assets.sound.dsp import RATE, Wave, bandpass, mix, ramp, reverberation, samples, times, wrapped
from tools.assets.sound.instruments import Instrument
from tools.assets.sound.notes import hertz, steps

# The file starts in the lull just before the first beat, where a resampler's edge is least heard.
LEAD_IN = 0.04
# When SDL_mixer resamples a file, it loses this many samples from the end.
LOST_SAMPLES = 512


class Ensemble(NamedTuple):
    """The players of one tune. A part has a line for each bar, which is divided evenly among its symbols."""

    bars: int
    bar_seconds: float
    looseness: float  # how far a note may be off its time

    @property
    def length(self) -> int:
        """The loop's length in samples."""
        return samples(self.bars * self.bar_seconds)

    def notes(self, instrument: Instrument, lines: Iterable[str], seed: int) -> Wave:
        """The loop of a pitched part. `+` joins a chord."""

        def voice(symbol: str, seconds: float, _stroke: int) -> Wave:
            return mix(*((0, instrument(hertz(name), seconds)) for name in symbol.split("+")))

        return self._play(voice, lines, seed)

    def drum(self, drum: Callable[[int], Wave], lines: Iterable[str], seed: int) -> Wave:
        """The loop of a drum's part, in which X is an accent and x a lighter stroke.

        `drum` is given a seed, so that no two strokes are the same.
        """

        def voice(symbol: str, _seconds: float, stroke: int) -> Wave:
            return drum(stroke) * (1 if symbol == "X" else 0.6)

        return self._play(voice, lines, seed)

    def _play(self, voice: Callable[[str, float, int], Wave], lines: Iterable[str], seed: int) -> Wave:
        """Loops `voice(symbol, seconds, stroke number)` for each step, a little uneven in time and force."""
        random = np.random.default_rng(seed)
        played: list[tuple[float, Wave]] = []
        for bar, line in zip(range(self.bars), lines, strict=True):
            step_seconds = self.bar_seconds / len(line.split())
            for step in steps(line):
                start = LEAD_IN + bar * self.bar_seconds + step.start * step_seconds
                force = 1 if step.start == 0 else random.uniform(0.8, 0.95)
                wave = force * voice(step.symbol, step.length * step_seconds, len(played))
                played.append((start + random.uniform(-self.looseness, self.looseness), wave))
        return wrapped(mix(*played), self.length)


def panned(wave: Wave, position: float | Wave) -> Wave:
    """The wave as a row for each ear, at a `position` from -1 on the left to 1 on the right.

    Only the levels differ, so that nothing cancels on a mono speaker.
    """
    return np.stack([wave * (1 - position), wave * (1 + position)])


def with_second_seam(loop: Wave) -> Wave:
    """The loop, blended so that it joins its start smoothly whether or not its last samples are lost."""
    blend = ramp(np.linspace(0, 1, LOST_SAMPLES))
    before_last, last = np.split(loop[-2 * LOST_SAMPLES :], 2)
    endings = [(1 - blend) * lead + blend * last for lead in (before_last, loop[:LOST_SAMPLES])]
    return np.concatenate([loop[: -2 * LOST_SAMPLES], *endings])


def with_hush_at_seam(loop: Wave) -> Wave:
    """The loop, quieter just before its first beat, as a held chord would click where a resampler cuts it."""
    time = times(len(loop) / RATE)
    hush = np.maximum(1 - ramp((time - LEAD_IN / 2) / LEAD_IN), ramp((0.5 - time[::-1]) / 0.43))
    return loop * (1 - 0.75 * hush)


def in_hall(dry: Wave, level: float, seconds: float) -> Wave:
    """The finished loop, with echoes `level` times as loud that last `seconds`.

    `dry` has a row for each ear, or just one. The finished loop has a column for each.
    """
    mono = dry.mean(axis=0)
    channels = []
    for ear, channel in enumerate(dry):
        echoes = wrapped(reverberation(mono, seconds, seed=10 * ear), len(mono))
        filtered = bandpass(channel + level * echoes, low=45, high=8000)
        channels.append(with_second_seam(with_hush_at_seam(filtered)))
    return np.stack(channels, axis=1)

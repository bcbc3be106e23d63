"""Comball's tune, swung and mixed into a stereo loop."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

import numpy as np

from tools.assets.sound.dsp import RATE, Wave, bandpass, mix, reverberation, samples, wrapped
from tools.assets.sound.instruments import (
    Instrument,
    air,
    burst,
    electric_piano,
    rim,
    thump,
    upright_bass,
    vibraphone,
)
from tools.assets.sound.loops import LEAD_IN, panned, with_second_seam
from tools.assets.sound.notes import hertz, steps
from tools.assets.sound.tunes import lounge_score as score

PEAK = 0.28
BEAT = 60 / score.BEATS_PER_MINUTE
STEPS_PER_BAR = 8
LOOP_LENGTH = samples(len(score.BARS) * 4 * BEAT)


class Stroke(NamedTuple):
    """One note, chord or drumbeat as it is played. Its times are in seconds."""

    symbol: str
    bar: int
    start: float
    seconds: float
    force: float


def swung_time(step: int) -> float:
    """When an eighth note starts, in seconds. The second of each beat comes late."""
    beat = step // 2
    on_the_beat = step % 2 == 0
    return LEAD_IN + BEAT * (beat if on_the_beat else beat + score.SWING)


def perform(bars: list[str], seed: int, lag: float = 0) -> Iterator[Stroke]:
    """The strokes of a part, swung, `lag` seconds late, and a little uneven in time and force."""
    random = np.random.default_rng(seed)
    for step in steps(" ".join(bars)):
        start = swung_time(step.start)
        yield Stroke(
            symbol=step.symbol,
            bar=step.start // STEPS_PER_BAR,
            start=start + lag + random.uniform(-0.005, 0.005),
            seconds=swung_time(step.start + step.length) - start,
            force=random.uniform(0.85, 1) * (0.62 if step.symbol == "x" else 1),
        )


def piano_part() -> Wave:
    notes = []
    for stroke in perform([bar.piano for bar in score.BARS], seed=1):
        voicing = score.VOICINGS[score.BARS[stroke.bar].chord]
        for finger, name in enumerate(voicing.split()):
            note = electric_piano(hertz(name), stroke.seconds - 0.04, 0.85 * stroke.force)
            notes.append((stroke.start + 0.011 * finger, stroke.force * note))
    return wrapped(mix(*notes), LOOP_LENGTH)


def single_note_part(instrument: Instrument, bars: list[str], seed: int, lag: float = 0) -> Wave:
    notes = [
        (stroke.start, stroke.force * instrument(hertz(stroke.symbol), stroke.seconds))
        for stroke in perform(bars, seed, lag)
    ]
    return wrapped(mix(*notes), LOOP_LENGTH)


def drum_part(pattern: str, drum: Callable[[int], Wave], seed: int, lag: float = 0) -> Wave:
    """The loop of a four-bar pattern. `drum` is given a seed, so that no two strokes are the same."""
    strokes = perform([pattern] * (len(score.BARS) // 4), seed, lag)
    hits = [(stroke.start, stroke.force * drum(index)) for index, stroke in enumerate(strokes)]
    return wrapped(mix(*hits), LOOP_LENGTH)


def cycles(count: int) -> Wave:
    """A slow sine that fits the loop exactly `count` times."""
    return np.sin(2 * np.pi * count * np.arange(LOOP_LENGTH) / LOOP_LENGTH)


def parts() -> dict[str, Wave]:
    """Each player in stereo, at its level in the mix."""
    bass = single_note_part(upright_bass, [bar.bass for bar in score.BARS], seed=2)
    melody = single_note_part(vibraphone, [bar.melody for bar in score.BARS], seed=3, lag=0.012)
    echo = bandpass(np.roll(melody, samples(BEAT)), low=400, high=1500)
    kick = drum_part(score.KICK, lambda _: thump(hertz("C2"), seconds=0.2), seed=4)
    snare = drum_part(score.RIM, rim, seed=5, lag=0.014)
    hat = drum_part(score.HAT, lambda seed: burst(0.1, low=5500, high=9500, seed=seed, attack=0.002), seed=6)
    brush = drum_part(score.BRUSH, lambda _: air(BEAT, centres=[2200, 3600, 2600], attack=0.25), seed=7)
    return {
        "piano": 0.27 * panned(piano_part(), 0.3 * cycles(8 * len(score.BARS)) - 0.1),
        "bass": 0.36 * panned(bass, 0),
        "melody": 0.37 * (panned(melody, 0.15) + 0.13 * panned(echo, -0.7)),
        "kick": 0.5 * panned(kick, 0),
        "rim": 0.52 * panned(snare, -0.1),
        "hat": 0.27 * panned(hat, 0.35),
        "brush": 0.07 * panned(brush, -0.3),
    }


def on_tape(channel: Wave) -> Wave:
    """The channel as an old tape plays it: round peaks, dull treble, and a pitch that drifts by 3 cents."""
    position = np.arange(LOOP_LENGTH) + 0.0005 * RATE * cycles(25)
    # Linear interpolation flutters the treble, so read from an oversampled copy.
    fine = 8 * np.fft.irfft(np.fft.rfft(np.tanh(0.6 * channel)), 8 * LOOP_LENGTH)
    drifting = np.interp(8 * position % len(fine), np.arange(len(fine)), fine)
    return bandpass(drifting, low=45, high=8000)


def loop() -> Wave:
    """The whole tune, with a row for each sample and a column for each ear."""
    players = parts()
    dry = np.sum(list(players.values()), axis=0)
    echoing = (dry - players["bass"] - players["kick"]).mean(axis=0)
    channels = []
    for ear, channel in enumerate(dry):
        echoes = wrapped(reverberation(echoing, seconds=1.7, seed=10 * ear), LOOP_LENGTH)
        channels.append(with_second_seam(on_tape(channel + 0.3 * echoes)))
    return np.stack(channels, axis=1)

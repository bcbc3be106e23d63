"""Roulette's tune, as a base and three layers of one length, which the game adds as the pot grows."""

from functools import partial

import numpy as np

from tools.assets.sound.dsp import Wave
from tools.assets.sound.instruments import (
    bell,
    burst,
    heartbeat,
    horn,
    marimba,
    pluck,
    strings,
    tick,
    tremolo,
    upright_bass,
)
from tools.assets.sound.loops import Ensemble, in_hall, panned
from tools.assets.sound.tunes import suspense_score as score

PEAK = 0.28  # of all four together
ENSEMBLE = Ensemble(len(score.BARS), 4 * 60 / score.BEATS_PER_MINUTE, looseness=0.002)
CHORDS = [score.CHORDS[bar.chord] for bar in score.BARS]


def base_layer() -> Wave:
    """Strings, bass and marimba, in stereo."""
    pad = ENSEMBLE.notes(partial(strings, swell=0.3), (chord.pad for chord in CHORDS), seed=1)
    bass = ENSEMBLE.notes(upright_bass, (score.BASS.format(**chord._asdict()) for chord in CHORDS), seed=2)
    melody = ENSEMBLE.notes(
        lambda pitch, _: marimba(pitch, seconds=0.6), (bar.melody for bar in score.BARS), seed=3
    )
    return in_hall(
        0.14 * panned(pad, -0.25) + 0.3 * panned(bass, 0) + 0.42 * panned(melody, 0.2), level=0.3, seconds=1.6
    )


def clock_layer() -> Wave:
    """Plucked strings and a clock."""
    lines = (score.PULSE.format(*chord.pulse.split()) for chord in CHORDS)
    plucks = ENSEMBLE.notes(partial(pluck, ring=0.16), lines, seed=4)
    clock = ENSEMBLE.drum(tick, [score.CLOCK] * ENSEMBLE.bars, seed=5)
    return _in_mono_hall(0.62 * plucks + 0.36 * clock)


def heartbeat_layer() -> Wave:
    """A heartbeat and high, trembling strings."""
    heart = ENSEMBLE.drum(heartbeat, [score.HEART] * ENSEMBLE.bars, seed=6)
    high_strings = ENSEMBLE.notes(tremolo, (bar.high for bar in score.BARS), seed=7)
    return _in_mono_hall(0.26 * heart + 0.42 * high_strings)


def horn_layer() -> Wave:
    """Bells, horns and a snare."""
    sparkle = ENSEMBLE.notes(bell, (score.SPARKLE.format(*chord.sparkle.split()) for chord in CHORDS), seed=8)
    stabs = ENSEMBLE.notes(horn, (score.STABS.format(pad=chord.pad) for chord in CHORDS), seed=9)
    snare = ENSEMBLE.drum(partial(burst, 0.12, 1400, 6000), score.SNARE * (ENSEMBLE.bars // 4), seed=10)
    return _in_mono_hall(0.42 * sparkle + 0.2 * stabs + 0.3 * snare)


def _in_mono_hall(wave: Wave) -> Wave:
    return in_hall(wave[np.newaxis], level=0.2, seconds=1.2)


def layers() -> list[Wave]:
    """The four layers at their levels in the mix, which stays within PEAK however many of them play."""
    waves = [base_layer(), clock_layer(), heartbeat_layer(), horn_layer()]
    loudest = np.abs(np.cumsum(np.broadcast_arrays(*waves), axis=0)).max()
    return [wave * PEAK / loudest for wave in waves]

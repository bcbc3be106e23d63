"""Roulette's tune, as a bed and three layers of one length, which the game adds as the pot grows."""

from functools import partial

import numpy as np

from tools.sound.dsp import Wave
from tools.sound.instruments import (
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
from tools.sound.loops import Band, in_hall, panned
from tools.sound.tunes import suspense_score as score

PEAK = 0.28  # of all four together
BAND = Band(len(score.BARS), 4 * 60 / score.BEATS_PER_MINUTE, looseness=0.002)
CHORDS = [score.CHORDS[bar.chord] for bar in score.BARS]


def bed() -> Wave:
    pad = BAND.notes(partial(strings, swell=0.3), (chord.pad for chord in CHORDS), seed=1)
    bass = BAND.notes(upright_bass, (score.BASS.format(**chord._asdict()) for chord in CHORDS), seed=2)
    melody = BAND.notes(lambda pitch, _: marimba(pitch, 0.6), (bar.melody for bar in score.BARS), seed=3)
    return in_hall(0.14 * panned(pad, -0.25) + 0.3 * panned(bass, 0) + 0.42 * panned(melody, 0.2), 0.3, 1.6)


def pulse() -> Wave:
    lines = (score.PULSE.format(*chord.pulse.split()) for chord in CHORDS)
    plucks = BAND.notes(partial(pluck, ring=0.16), lines, seed=4)
    return _mono(0.62 * plucks + 0.36 * BAND.drum(tick, [score.CLOCK] * BAND.bars, seed=5))


def dread() -> Wave:
    heart = BAND.drum(heartbeat, [score.HEART] * BAND.bars, seed=6)
    return _mono(0.26 * heart + 0.42 * BAND.notes(tremolo, (bar.high for bar in score.BARS), seed=7))


def brink() -> Wave:
    sparkle = BAND.notes(bell, (score.SPARKLE.format(*chord.sparkle.split()) for chord in CHORDS), seed=8)
    stabs = BAND.notes(horn, (score.STABS.format(pad=chord.pad) for chord in CHORDS), seed=9)
    snare = BAND.drum(partial(burst, 0.12, 1400, 6000), score.SNARE * (BAND.bars // 4), seed=10)
    return _mono(0.42 * sparkle + 0.2 * stabs + 0.3 * snare)


def _mono(wave: Wave) -> Wave:
    return in_hall(wave[np.newaxis], 0.2, 1.2)


def layers() -> list[Wave]:
    """At their levels in the mix, with headroom however many of them play."""
    waves = [bed(), pulse(), dread(), brink()]
    loudest = np.abs(np.cumsum(np.broadcast_arrays(*waves), axis=0)).max()
    return [wave * PEAK / loudest for wave in waves]

"""The Vault's tune, on a music box, a harp and soft strings, in a large hall."""

from functools import partial

import numpy as np

from tools.assets.sound.dsp import Wave, bandpass, samples
from tools.assets.sound.instruments import harp, music_box, strings
from tools.assets.sound.loops import Ensemble, in_hall, panned
from tools.assets.sound.tunes import dream_score as score

# The Vault's effects are the loudest, and come on each other's heels.
PEAK = 0.21
BEAT = 60 / score.BEATS_PER_MINUTE
ENSEMBLE = Ensemble(len(score.BARS), 3 * BEAT, looseness=0.008)


def loop() -> Wave:
    """The whole tune, with a row for each sample and a column for each ear."""
    chords = [score.CHORDS[bar.chord] for bar in score.BARS]
    pad = ENSEMBLE.notes(
        partial(strings, swell=0.7, brightness=0.35), (chord.pad for chord in chords), seed=1
    )
    arpeggio = ENSEMBLE.notes(harp, (chord.harp for chord in chords), seed=2)
    melody = ENSEMBLE.notes(music_box, (bar.melody for bar in score.BARS), seed=3)
    chimes = ENSEMBLE.notes(music_box, (bar.chime for bar in score.BARS), seed=4)
    echo = bandpass(np.roll(melody + chimes, samples(BEAT / 2)), low=500, high=1800)
    parts = [
        0.14 * panned(pad, 0.1),
        0.38 * panned(arpeggio, -0.3),
        0.46 * panned(melody, 0.15),
        0.1 * panned(chimes, 0.6),
        0.06 * panned(echo, -0.7),
    ]
    return in_hall(np.sum(parts, axis=0), level=0.5, seconds=3.0)

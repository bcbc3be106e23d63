"""Every sound effect. Tunes are in F major, like the music, so that any two agree."""

from dataclasses import dataclass

import numpy as np

from tools.assets.sound.dsp import Wave, bandpass, faded, in_room, mix, noise, partials, sine, times, trimmed
from tools.assets.sound.instruments import (
    Instrument,
    air,
    bell,
    bubble,
    burst,
    electric_piano,
    horn,
    marimba,
    thump,
    vibraphone,
)
from tools.assets.sound.notes import hertz, steps

# The music, one merge and three clacks must add up to less than 1.
MERGE_PEAK = 0.26
CLACK_PEAK = 0.14

CLACK_PITCHES = [1150, 1380, 1650, 1950, 2300, 2700]
# For each link of a chain: the pop's note and the sparkle above it.
MERGE_NOTES = [
    ("F4", "F5 A5 C6"),
    ("A4", "A5 C6 F6"),
    ("C5", "C6 F6 G6 A6"),
    ("F5", "F6 G6 A6 C7"),
    ("A5", "A6 C7 D7 F7 A7"),
]


@dataclass(frozen=True)
class Effect:
    wave: Wave
    peak: float  # what the wave is scaled to in its file, where 1 is full scale


def play(instrument: Instrument, line: str, *, step: float, ring: float = 0) -> Wave:
    """A line of step notation, played at `step` seconds a step. Notes last `ring` seconds longer.

    `+` joins a chord, whose notes are struck quickly one after another.
    """
    parts = []
    for note in steps(line):
        for index, name in enumerate(note.symbol.split("+")):
            start = note.start * step + index * 0.006
            parts.append((start, instrument(hertz(name), note.length * step + ring)))
    return mix(*parts)


def effect(*layers: tuple[float, Wave], peak: float, room: float = 0.2, decay: float = 0.6) -> Effect:
    """Mixes layers, each (start time, wave), with echoes `room` times as loud that last `decay` seconds."""
    return Effect(trimmed(in_room(mix(*layers), room, decay)), peak)


def shared_effects() -> dict[str, Effect]:
    return {
        "tap": effect(
            (0, play(marimba, "C5", step=0.06)),
            (0, 0.1 * burst(0.01, low=1500, high=4000)),
            peak=0.16,
            room=0.05,
        ),
        "deny": effect((0, play(marimba, "D4+A4 Bb3+F4", step=0.1, ring=0.04)), peak=0.2, room=0.1),
        "open": effect((0, play(bubble, "C5 F5", step=0.055, ring=0.07)), peak=0.18, room=0.12),
        "close": effect((0, play(bubble, "C5 F4", step=0.055, ring=0.06)), peak=0.16, room=0.12),
        "coin": effect((0, play(bell, "C6 F6 - -", step=0.06, ring=0.07)), peak=0.2),
        "fanfare": effect(
            (0, play(horn, "C4+C5 F4+A4 A4+C5 A4+F5 - Bb4+D5 C5+E5 F4+A4+C5+F5 - - - - -", step=0.1)),
            (0.7, 0.8 * thump(hertz("F2"), seconds=0.4)),
            (0.7, 0.5 * play(bell, "F6 A6 C7", step=0.07, ring=0.4)),
            peak=0.4,
            room=0.3,
            decay=0.9,
        ),
    }


def roulette_effects() -> dict[str, Effect]:
    return {
        "capsule": effect(
            (0, 0.4 * burst(0.015, low=1200, high=4000)),
            (0.004, play(bubble, "C5", step=0.1)),
            (0.01, 0.16 * air(0.22, centres=[1500, 2800, 4500], attack=0.03)),
            peak=0.3,
        ),
        "ally": effect(
            (0, play(marimba, "F5 A5 C6 -", step=0.08, ring=0.2)),
            (0.16, 0.3 * play(electric_piano, "F4+A4+C5", step=0.2)),
            peak=0.3,
        ),
        "rare": effect(
            (0, play(bell, "F5 A5 C6 E6 G6 A6 - -", step=0.06, ring=0.35)),
            (0.18, 0.45 * play(vibraphone, "F4+C5+E5+A5", step=0.45)),
            peak=0.38,
            room=0.3,
            decay=0.9,
        ),
        "faint": effect(
            (0, play(vibraphone, "A4 G4 F4 D4", step=0.16)),
            (0.48, 0.4 * play(electric_piano, "D3+A3+F4", step=0.35)),
            peak=0.26,
        ),
        "lock": effect(
            (0, 0.6 * burst(0.02, low=1200, high=3500)),
            (0.06, 0.8 * burst(0.03, low=700, high=2500, seed=1)),
            (0.06, 0.8 * thump(hertz("F3"), seconds=0.12)),
            (0.12, 0.6 * play(bell, "C5+G5 F5+A5+C6 -", step=0.09, ring=0.25)),
            peak=0.32,
        ),
        "medal": effect(
            (0, play(bell, "C6 A5 C6 F6 - -", step=0.08, ring=0.25)),
            (0.24, 0.35 * play(horn, "F4+A4+C5", step=0.35)),
            peak=0.32,
            room=0.28,
        ),
    }


def vault_effects() -> dict[str, Effect]:
    return {
        "unbox": effect(
            (0, 0.7 * thump(hertz("F3"), seconds=0.12)),
            (0, 0.4 * air(0.34, centres=[500, 900, 1800, 3600], attack=0.22)),
            (0.04, 0.35 * play(marimba, "F4 A4 C5 D5", step=0.05, ring=0.1)),
            (0.25, play(bubble, "F5", step=0.16)),
            peak=0.3,
        ),
        "common": effect((0, play(marimba, "A5 C6", step=0.05, ring=0.14)), peak=0.2),
        "extreme": effect(
            (0, play(bell, "D5 F5 A5 D6 -", step=0.06, ring=0.3)),
            (0, 0.35 * play(electric_piano, "Bb3+F4+A4", step=0.4)),
            peak=0.3,
            room=0.25,
        ),
        "secret": effect(
            (0, play(bell, "C5 F5 G5 A5 C6 F6 G6 A6 - -", step=0.055, ring=0.45)),
            (0.2, 0.5 * play(vibraphone, "F4+C5+E5+G5", step=0.65)),
            (0.44, 0.3 * play(bell, "C7 A6 F7 C7", step=0.09, ring=0.2)),
            peak=0.38,
            room=0.35,
            decay=1.0,
        ),
        "shop_owner": effect(
            (0, play(horn, "Db4+F4+Ab4 - Db5 Eb4+G4+Bb4 - Eb5 F4+A4+C5+F5 - - - - - - -", step=0.11)),
            (0, 0.9 * play(thump, "Db3 - - Eb3 - - F2 - - -", step=0.11)),
            (0.66, 0.7 * play(electric_piano, "F3+C4", step=0.8)),
            (0.66, 0.3 * burst(0.9, low=3500, high=8000, attack=0.01)),
            (0.7, 0.6 * play(bell, "F5 A5 C6 F6 G6 A6 C7 A6 C7 F7", step=0.07, ring=0.4)),
            peak=0.48,
            room=0.35,
            decay=1.1,
        ),
        "kick": effect(
            (0, thump(hertz("C3"), seconds=0.2)),
            (0, 1.4 * burst(0.12, low=500, high=2600)),
            (0, 0.6 * play(marimba, "F4", step=0.1)),
            (0.04, 0.3 * air(0.3, centres=[2600, 1400, 700], attack=0.06)),
            peak=0.42,
        ),
        "sell": effect(
            (0, 0.5 * burst(0.03, low=1500, high=5000)),
            (0.02, play(bell, "A5 C6 F6+A6 -", step=0.045, ring=0.14)),
            peak=0.24,
        ),
    }


def clack(pitch: float, force: float) -> Effect:
    """Two resin balls: a few inharmonic modes, gone in milliseconds. Force excites the higher ones."""
    modes = [
        (0.42, 0.35, 0.007),
        (1, 1, 0.008),
        (1.37, 0.4 + 0.3 * force, 0.005),
        (1.93, 0.15 + 0.4 * force, 0.004),
        (2.71, 0.3 * force, 0.003),
    ]
    contact = (0.6 + force) * burst(0.012, low=0.7 * pitch, high=2 * pitch, attack=0.0003)
    knock = mix((0, partials(pitch, seconds=0.07, modes=modes)), (0, contact))
    # Rounding off the first spike gives more body under the same low peak.
    saturated = np.pad(np.tanh(1.3 * knock), (24, 0))
    rounded = faded(bandpass(saturated, low=150, high=6500), attack=0.0005, release=0.02)
    return effect((0, rounded), peak=CLACK_PEAK, room=0.16, decay=0.3)


def merge(pop: str, sparkle: str) -> Effect:
    """A bubble's pop on the note `pop`, and then a bell that runs up the notes of `sparkle`."""
    return effect(
        (0, play(bubble, pop, step=0.16)),
        (0, 0.45 * play(marimba, pop, step=0.25)),
        (0.045, 0.45 * play(bell, sparkle, step=0.045, ring=0.22)),
        peak=MERGE_PEAK,
        room=0.25,
    )


def falling_whistle(start: str, end: str, seconds: float) -> Wave:
    """A breathy whistle that slides between two notes, with growing vibrato."""
    time = times(seconds)
    slide = hertz(start) * (hertz(end) / hertz(start)) ** ((time / seconds) ** 1.3)
    pitch = slide * (1 + 0.014 * time / seconds * np.sin(2 * np.pi * 6.5 * time))
    breath = 1 + 0.06 * noise(seconds, low=30, high=400)
    return faded(sine(pitch) * breath + 0.07 * sine(2 * pitch), attack=0.04, release=0.25)


def comball_effects() -> dict[str, Effect]:
    hardest = len(CLACK_PITCHES) - 1
    return {
        **{f"clack_{level}": clack(pitch, level / hardest) for level, pitch in enumerate(CLACK_PITCHES)},
        **{f"merge_{link}": merge(*notes) for link, notes in enumerate(MERGE_NOTES)},
        "cushion": effect(
            (0, thump(hertz("F3"), seconds=0.09)),
            (0, 0.9 * burst(0.05, low=350, high=900)),
            peak=CLACK_PEAK,
            room=0.1,
            decay=0.3,
        ),
        "rail": effect(
            (0, play(marimba, "C4", step=0.07)),
            (0, 0.7 * burst(0.035, low=500, high=1400)),
            peak=CLACK_PEAK,
            room=0.1,
            decay=0.3,
        ),
        "pillar": effect(
            (
                0,
                partials(
                    hertz("A5"), seconds=0.16, modes=[(1, 1, 0.03), (1.59, 0.6, 0.02), (2.83, 0.35, 0.01)]
                ),
            ),
            (0, 0.7 * burst(0.012, low=1500, high=4500)),
            peak=CLACK_PEAK,
            room=0.25,
            decay=0.4,
        ),
        "bumper": effect(
            (0, play(bubble, "F4", step=0.12)),
            (0, 0.6 * thump(hertz("C3"), seconds=0.1)),
            (0.015, 0.55 * play(bell, "C6+F6", step=0.2)),
            peak=0.22,
            room=0.15,
        ),
        "ice": effect(
            (0, air(0.34, centres=[3200, 5200, 4200], attack=0.04)),
            (0.03, 0.25 * play(bell, "C7 F7", step=0.06, ring=0.08)),
            peak=CLACK_PEAK,
            room=0.2,
        ),
        "pocket": effect(
            (0, 0.6 * burst(0.04, low=400, high=1100)),
            (0.02, play(marimba, "C5 A4 F4 C4", step=0.055, ring=0.05)),
            (0.24, 0.9 * thump(hertz("F3"), seconds=0.16)),
            peak=0.24,
            room=0.15,
        ),
        "whoosh": effect(
            (0, air(0.3, centres=[600, 1700, 2300, 1200, 700], attack=0.07)), peak=0.2, room=0.1
        ),
        "game_over": effect(
            (0, 0.7 * falling_whistle("F6", "F4", seconds=1.0)),
            (0.95, 0.6 * play(marimba, "D4+F3", step=0.3)),
            peak=0.26,
        ),
    }


def all_effects() -> dict[str, Effect]:
    return shared_effects() | roulette_effects() | vault_effects() | comball_effects()

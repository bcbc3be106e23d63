"""The Vault's tune: a slow waltz of three times eight bars, the last an answer to the first.

The waltz has the notes of F major, like the effects, but leans on B flat, where E is the floating
Lydian fourth.
"""

from typing import NamedTuple

BEATS_PER_MINUTE = 72


class DreamChord(NamedTuple):
    pad: str
    harp: str  # a bar of eighth notes, from the bass up


CHORDS = {
    "Bbmaj7": DreamChord("D4+F4+A4", "Bb2 F3 A3 D4 F4 D4"),
    "C/Bb": DreamChord("C4+E4+G4", "Bb2 G3 C4 E4 G4 E4"),
    "Am7": DreamChord("C4+E4+G4", "A2 E3 G3 C4 E4 C4"),
    "Dm7": DreamChord("C4+F4+A4", "D3 A3 C4 F4 A4 F4"),
    "Gm7": DreamChord("Bb3+D4+F4", "G2 D3 Bb3 D4 F4 D4"),
    "F/A": DreamChord("C4+F4+A4", "A2 F3 A3 C4 F4 C4"),
    "Csus": DreamChord("C4+F4+G4", "C3 G3 C4 F4 G4 F4"),
    "C": DreamChord("C4+E4+G4", "C3 G3 C4 E4 G4 E4"),
    "F": DreamChord("A3+C4+F4", "F2 C3 A3 - - -"),
    "Fadd9": DreamChord("A3+C4+G4", "F2 C3 A3 C4 G4 C4"),
}


class DreamBar(NamedTuple):
    chord: str
    melody: str
    chime: str = "."  # far above, where the melody rests


BARS = [
    DreamBar("Bbmaj7", "D5 - F5 - A5 -"),
    DreamBar("C/Bb", "G5 - - - E5 -"),
    DreamBar("Bbmaj7", "D5 - F5 - A5 Bb5"),
    DreamBar("C/Bb", "C6 - - - - -", ". . . G6 E6 C7"),
    DreamBar("Am7", "C6 - - A5 G5 -"),
    DreamBar("Dm7", "A5 - - G5 F5 -"),
    DreamBar("Gm7", "D5 - F5 - G5 A5"),
    DreamBar("Csus", "G5 - - - - -", ". . . C7 G6 F6"),
    DreamBar("Dm7", "A5 - - - C6 -"),
    DreamBar("Am7", "E6 - - D6 C6 -"),
    DreamBar("Bbmaj7", "D6 - - C6 A5 -"),
    DreamBar("F/A", "C6 - - - - -", ". . . F6 A6 C7"),
    DreamBar("Gm7", "Bb5 - - A5 G5 -"),
    DreamBar("F/A", "A5 - - G5 F5 -"),
    DreamBar("Csus", "G5 - F5 - G5 -"),
    DreamBar("C", "E5 - - - - -", ". . . C7 G6 E6"),
    DreamBar("Bbmaj7", "D5 - F5 - A5 -"),
    DreamBar("C/Bb", "G5 - - - E5 -"),
    DreamBar("Bbmaj7", "D5 - F5 - A5 C6"),
    DreamBar("Am7", "E6 - - - C6 -"),
    DreamBar("Gm7", "D6 - - Bb5 G5 -"),
    DreamBar("Csus", "F5 - - - G5 -"),
    DreamBar("Fadd9", "F5 - - - - -", ". . . A6 G6 C7"),
    DreamBar("F", ".", "F6 - - - - -"),
]

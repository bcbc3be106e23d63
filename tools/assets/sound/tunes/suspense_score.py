"""Roulette's tune: sixteen bars in D minor, on tiptoe.

The tune keeps to the notes of F major, so that the effects agree with it. The unease comes from a bass that
stays on D, the half steps B flat to A and F to E, and a dominant that is suspended and never gets its third.
"""

from typing import NamedTuple

BEATS_PER_MINUTE = 112.5


class SuspenseChord(NamedTuple):
    pad: str
    root: str
    fifth: str
    pulse: str  # the three notes of the ostinato
    sparkle: str  # the four of the arpeggio


CHORDS = {
    "Dm": SuspenseChord("A3+D4+F4", "D2", "A2", "D3 A3 F3", "D5 F5 A5 D6"),
    "Bb/D": SuspenseChord("Bb3+D4+F4", "D2", "Bb2", "D3 Bb3 F3", "D5 F5 Bb5 D6"),
    "Gm/D": SuspenseChord("Bb3+D4+G4", "D2", "G2", "D3 Bb3 G3", "D5 G5 Bb5 D6"),
    "Gm": SuspenseChord("Bb3+D4+G4", "G2", "D2", "G3 D4 Bb3", "D5 G5 Bb5 D6"),
    "Dm/F": SuspenseChord("A3+D4+F4", "F2", "A2", "F3 D4 A3", "D5 F5 A5 D6"),
    "Em7b5": SuspenseChord("Bb3+D4+G4", "E2", "Bb2", "E3 Bb3 G3", "E5 G5 Bb5 D6"),
    "Asus": SuspenseChord("A3+D4+E4", "A2", "E2", "E3 D4 A3", "E5 A5 D6 E6"),
    "Bb": SuspenseChord("Bb3+D4+F4", "Bb2", "F2", "F3 D4 Bb3", "F5 Bb5 D6 F6"),
    "C": SuspenseChord("C4+E4+G4", "C3", "G2", "G3 E4 C4", "E5 G5 C6 E6"),
}


class SuspenseBar(NamedTuple):
    chord: str
    melody: str
    high: str  # the strings above it, which climb through each half


BARS = [
    SuspenseBar("Dm", "D5 . . A4 . . D5 E5", "A4"),
    SuspenseBar("Bb/D", "F5 . . D5 . . . .", "Bb4"),
    SuspenseBar("Gm/D", "D5 . . Bb4 . . D5 E5", "Bb4"),
    SuspenseBar("Dm", "F5 . E5 . D5 . . .", "A4"),
    SuspenseBar("Gm", "G5 . . D5 . . G5 A5", "Bb4"),
    SuspenseBar("Dm/F", "A5 . . F5 . . D5 .", "D5"),
    SuspenseBar("Em7b5", "E5 . . G5 Bb4 . . .", "D5"),
    SuspenseBar("Asus", "A4 . . . . . Bb4 A4", "E5"),
    SuspenseBar("Dm", "D5 . . A4 . . D5 E5", "A4+F5"),
    SuspenseBar("Bb/D", "F5 . . D5 . . F5 G5", "Bb4+F5"),
    SuspenseBar("Gm", "Bb5 . A5 . G5 . D5 .", "Bb4+G5"),
    SuspenseBar("C", "E5 . . G5 . . . .", "C5+G5"),
    SuspenseBar("Bb", "F5 . . D5 . . F5 G5", "D5+Bb5"),
    SuspenseBar("Em7b5", "Bb5 . . G5 . . E5 .", "D5+Bb5"),
    SuspenseBar("Asus", "A5 . . E5 . . D5 .", "E5+A5"),
    SuspenseBar("Asus", "E5 . . . A4 . Bb4 A4", "D5+A5"),
]

# A digit is a place among the chord's notes.
BASS = "{root} - . {root} . . {fifth} ."
PULSE = "{0} {0} {1} {0} {2} {0} {1} {2}"
SPARKLE = "{0} {1} {2} {3} {2} {1} {0} {1} {2} {3} {2} {1} {3} {2} {1} {2}"
STABS = "{pad} . . {pad} . . {pad} ."

CLOCK = "X x X x X x X x"
HEART = "X . x . . . . . . . . . X . x . . . . . . . . ."
# Four bars, repeated.
SNARE = [*["X . . x . . X . x . . x X . x ."] * 3, "X . . x . . X . x x x x X x X X"]

"""The lounge tune: sixteen bars in F major, written in swung eighth notes."""

from typing import NamedTuple

BEATS_PER_MINUTE = 80
# The share of each beat that its first eighth takes.
SWING = 0.62

# The bass has the roots, so the piano plays the thirds, sevenths and colours.
VOICINGS = {
    "Gm9": "Bb3 D4 F4 A4",
    "C13": "Bb3 D4 E4 A4",
    "C9sus": "Bb3 D4 F4 G4",
    "Fmaj9": "A3 C4 E4 G4",
    "F69": "A3 C4 D4 G4",
    "Dm9": "F3 A3 C4 E4",
    "Am7": "G3 C4 E4 A4",
    "D7b9": "F#3 C4 Eb4 A4",
    "Bbmaj9": "A3 C4 D4 F4",
    "Eb9": "G3 Bb3 Db4 F4",
}


class LoungeBar(NamedTuple):
    chord: str
    piano: str
    bass: str
    melody: str


# On the piano and the drums, X is an accent and x a lighter stroke.
BARS = [
    LoungeBar("Gm9", "X - - x - - - .", "G2 - - G2 D2 - - B1", ". D5 F5 A5 - - G5 F5"),
    LoungeBar("C13", "X - - - . x - .", "C2 - - C2 G2 - E2 -", "E5 - - D5 - - . ."),
    LoungeBar("Fmaj9", "X - - x - - - .", "F2 - - F2 C2 - E2 -", ". C5 E5 G5 - - F5 E5"),
    LoungeBar("Dm9", "X - - - . x - x", "D2 - - D2 A2 - F2 -", "D5 - - A4 - - . ."),
    LoungeBar("Gm9", "X - - x - - - .", "G2 - - G2 D2 - - B1", ". D5 F5 A5 - - C6 Bb5"),
    LoungeBar("C13", "X - - - . x - .", "C2 - - E2 G2 - Bb2 -", "A5 - G5 E5 - - D5 E5"),
    LoungeBar("Am7", "X - - x - - - .", "A2 - - A2 E2 - C2 -", "G5 - - E5 - C5 - ."),
    LoungeBar("D7b9", "X - - - x - - .", "D2 - - D2 F#2 - A2 -", ". A4 C5 Eb5 - D5 C5 A4"),
    LoungeBar("Bbmaj9", "X - - - - x - -", "Bb2 - A2 - F2 - D2 -", "D5 - - F5 A5 - - -"),
    LoungeBar("Eb9", "X - - x - . x -", "Eb2 - F2 - G2 - Bb2 -", "G5 - F5 Db5 - - . ."),
    LoungeBar("Am7", "X - - - - x - -", "A2 - G2 - E2 - C2 -", "C5 - - E5 G5 - - -"),
    LoungeBar("Dm9", "X - - x - . x -", "D2 - E2 - F2 - A2 -", "F5 - E5 D5 - - . ."),
    LoungeBar("Gm9", "X - - x - - - .", "G2 - F2 - D2 - Bb1 -", ". Bb4 D5 F5 A5 - G5 F5"),
    LoungeBar("C9sus", "X - - - . x - -", "C2 - - C2 G2 - C2 -", "G5 - - D5 - F5 - G5"),
    LoungeBar("F69", "X - - x - - x -", "F2 - - F2 C2 - Eb2 -", "F5 - - - - - . ."),
    LoungeBar("D7b9", "X - - - x - . .", "D2 - - D2 A2 - F#2 .", ". . A4 C5 Eb5 - . ."),
]

# Four bars each, repeated.
KICK = "X . . . . x . .   X . . x x . . .   X . . . . x . .   X . . x . x . ."
RIM = ". . X . . . X .   . . X . . . X .   . . X . . . X .   . . X . x . X ."
HAT = "X x X x X x X x   X . X x X x X x   X x X x X x X x   X x X x X x X ."
BRUSH = "x - X - x - X -   x - X - x - X -   x - X - x - X -   x - X - x - . ."

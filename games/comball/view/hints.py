"""How to aim and shoot, in words that fit the player's hands."""

from games.engine.actions import Hands
from games.shell.manifest import Lesson

DRAG_LOWER = "Start your drag lower down."


def first_shot(hands: Hands) -> str:
    if hands.device == "keys":
        return "Arrows aim, Space shoots" if hands.shortcuts else "Arrows aim, the launcher shoots"
    return "Drag, or use arrows and Space" if hands.wants_shortcuts else "Drag, then let go to shoot"


def reminder(hands: Hands) -> str:
    if hands.wants_shortcuts:
        return "Arrows or drag to aim\nSpace to shoot"
    return (
        "Arrows to aim\nEnter on the launcher" if hands.device == "keys" else "Drag to aim\nRelease to shoot"
    )


def lessons(hands: Hands) -> list[Lesson]:
    touch = hands.device == "touch"
    where = "from the bottom of the screen" if touch else "on the table"
    drag = (
        f"Drag {where} and let go: push forward, or pull back like a cue. "
        "A longer drag is stronger. Slide back to the cross to cancel."
    )
    fire = "Space shoots." if hands.shortcuts else "Tab to the launcher, and Enter shoots."
    other_way = (
        Lesson("play", "Or just tap", "Tap the table to aim, then tap the launcher.")
        if touch
        else Lesson("play", "Or use keys", f"Left and Right aim. Up and Down set the power. {fire}")
    )
    return [
        Lesson("target", "Aim and shoot", drag),
        other_way,
        Lesson(
            "merge",
            "Merge equal balls",
            "Two that touch become the next number. Merges in one shot multiply, up to ×5.",
        ),
        Lesson(
            "flag",
            "Keep the line clear",
            "At 45% the table is crowded. Then a ball that stops across the danger line ends the game.",
        ),
    ]

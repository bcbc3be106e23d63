"""How to aim and shoot, in words that fit the player's hands."""

from games.engine.actions import Hands
from games.engine.text import _
from games.shell.manifest import Lesson


def first_shot(hands: Hands) -> str:
    if hands.device == "pad":
        return _("Stick aims, {button} shoots", button=hands.button("a"))
    key = hands.key("shoot")
    if hands.device == "keys":
        return (
            _("Arrows aim, {key} shoots", key=key)
            if hands.shortcuts
            else _("Arrows aim, the launcher shoots")
        )
    return (
        _("Drag, or use arrows and {key}", key=key)
        if hands.wants_shortcuts
        else _("Drag, then let go to shoot")
    )


def called_shots() -> str:
    return _("Only a shot on a green line scores.")


def off_the_table(hands: Hands) -> str:
    return _("{lb} and {rb} reach the buttons.", lb=hands.button("lb"), rb=hands.button("rb"))


def reminder(hands: Hands) -> str:
    if hands.device == "pad":
        return _("Stick to aim\n{button} to shoot", button=hands.button("a"))
    if hands.wants_shortcuts:
        return _("Arrows or drag to aim\n{key} to shoot", key=hands.key("shoot"))
    return (
        _("Arrows to aim\nEnter on the launcher")
        if hands.device == "keys"
        else _("Drag to aim · release to shoot")
    )


def lessons(hands: Hands) -> list[Lesson]:
    touch, pad = hands.device == "touch", hands.device == "pad"
    steering = _(
        "Tilt the stick sideways to aim, and up or down for power; the D-pad is finer. {a} shoots, and "
        "hurries rolling balls. {lb} and {rb} reach the buttons, and {b} returns to the table.",
        **{name: hands.button(name) for name in ("a", "b", "lb", "rb")},
    )
    by_finger = _("Drag from the bottom of the screen and let go: push forward, or pull back like a cue.")
    drag = by_finger if touch else _("Drag on the table and let go: push forward, or pull back like a cue.")
    power = _("A longer drag is stronger. Slide back to the cross to cancel. A tap hurries rolling balls.")
    tapping = Lesson("play", _("Or just tap"), _("Tap the table to aim, then tap the launcher."))
    tabbing = Lesson("play", _("Or use keys"), _("Tab to the launcher, and Enter shoots."))
    merging = _("Two that touch become the next number. Merges in one shot multiply, up to ×5.")
    losing = _("At 45% the table is crowded. Then a ball that stops across the danger line ends the game.")
    daily = _(
        "25 balls, and only a shot on a green line scores. Each in a row raises the multiplier, up to ×5. "
        "Swap trades your ball for the spare."
    )
    puzzles = _(
        "Meet the goal within par for three stars. Undo is free; after a hint, two stars are the most."
    )
    return [
        Lesson("target", _("Aim and shoot"), steering if pad else f"{drag} {power}"),
        *([tapping] if touch else [] if hands.shortcuts or pad else [tabbing]),
        Lesson("merge", _("Merge equal balls"), merging),
        Lesson("flag", _("Keep the line clear"), losing),
        Lesson("calendar", _("Daily table"), daily),
        Lesson("grid", _("Trick Shots"), puzzles),
    ]

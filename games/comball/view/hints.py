"""How to aim and shoot, in words that fit the player's hands."""

from games.engine.actions import Hands
from games.engine.text import _, join_sentences
from games.shell.manifest import Lesson


def first_shot(hands: Hands) -> str:
    """The lesson's line, for a player who has never shot."""
    if hands.device == "pad":
        return _("Stick aims, {button} shoots", button=hands.button("a"))
    if hands.uses_shortcuts:
        return _("Arrows aim, {key} shoots", key=hands.key("shoot"))
    if hands.device == "keys":
        return _("Arrows aim, the launcher shoots")
    if hands.device == "mouse":
        return _("Point to aim, click to shoot")
    return _("Drag, then let go to shoot")


def while_dragging() -> str:
    return _("Let go to shoot\nSlide back to cancel")


def taking_a_hint(hands: Hands) -> str:
    """How to shoot as a hint has aimed, for beside the launcher."""
    if hands.device == "pad":
        return _("AIM IS SET:\nPRESS {key}", key=hands.button("a").upper())
    if hands.uses_shortcuts:
        return _("AIM IS SET:\nPRESS {key}", key=hands.key("shoot").upper())
    if hands.device == "mouse":
        return _("AIM IS SET:\nCLICK THE BALL")
    return _("AIM IS SET:\nTAP THE BALL")


def called_shots() -> str:
    return _("Every merge pays. A green line pays more.")


def doubled_shots() -> str:
    return _("A green line pays double.")


def off_the_table(hands: Hands) -> str:
    return _("{lb} and {rb} reach the buttons.", lb=hands.button("lb"), rb=hands.button("rb"))


def reminder(hands: Hands) -> str:
    if hands.device == "pad":
        return _("Stick to aim\n{button} to shoot", button=hands.button("a"))
    if hands.uses_shortcuts:
        return _("Arrows or drag to aim\n{key} to shoot", key=hands.key("shoot"))
    if hands.device == "mouse":
        return _("Point to aim\nClick to shoot")
    if hands.device == "keys":
        return _("Arrows to aim\nEnter on the launcher")
    return _("Drag to aim · release to shoot")


def lessons(hands: Hands) -> list[Lesson]:
    merging = _("Two that touch become the next number. Merges in one shot multiply, up to ×5.")
    losing = _("At 45% the table is crowded. Then a ball that stops across the danger line ends the game.")
    daily = _(
        "25 balls, and every merge pays. A shot on a green line pays ×2 to ×5 and raises that multiplier; "
        "any other lowers it. Swap trades your ball for the spare."
    )
    puzzles = _(
        "Meet the goal within par for three stars. Undo is free; after a hint, two stars are the most."
    )
    duel = _(
        "Take turns, 12 shots each. Merges score for the shooter, so leave the next ball nothing to hit."
    )
    return [
        Lesson("target", _("Aim and shoot"), _how_to_aim(hands)),
        *_other_ways_to_shoot(hands),
        Lesson("merge", _("Merge equal balls"), merging),
        Lesson("flag", _("Keep the line clear"), losing),
        Lesson("calendar", _("Daily table"), daily),
        Lesson("target", _("Trick Shots"), puzzles),
        Lesson("bolt", _("Duel"), join_sentences(duel, doubled_shots())),
    ]


def _how_to_aim(hands: Hands) -> str:
    if hands.device == "pad":
        return _(
            "Tilt the stick sideways to aim, and up or down for power; the D-pad is finer. {a} shoots, and "
            "hurries rolling balls. {lb} and {rb} reach the buttons, and {b} returns to the table.",
            **{name: hands.button(name) for name in ("a", "b", "lb", "rb")},
        )
    if hands.device == "touch":
        drag = _("Drag from the bottom of the screen and let go: push forward, or pull back like a cue.")
    else:
        drag = _("Drag on the table and let go: push forward, or pull back like a cue.")
    power = _("A longer drag is stronger. Slide back to the cross to cancel. A tap hurries rolling balls.")
    return join_sentences(drag, power)


def _other_ways_to_shoot(hands: Hands) -> list[Lesson]:
    if hands.device == "touch":
        return [Lesson("play", _("Or just tap"), _("Tap the table to aim, then tap the launcher."))]
    if hands.device == "pad":
        return []
    click = _("Point at the table to aim, and click to shoot. Farther away is stronger.")
    ways = [Lesson("play", _("Or just click"), click)]
    if not hands.shortcuts:
        ways.append(Lesson("keys", _("Or use keys"), _("Tab to the launcher, and Enter shoots.")))
    return ways

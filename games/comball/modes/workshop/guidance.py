"""The editor's keys, and how it is used, in words that fit the player's hands."""

from games.engine.actions import PAD_DIRECTIONS, Binding, Hands
from games.engine.text import N_, _
from games.shell.manifest import Lesson

BINDINGS = (
    *(Binding(f"push:{arrow}", arrow, N_("Move the chosen thing"), pad=arrow) for arrow in PAD_DIRECTIONS),
    Binding("next", "n", N_("Choose the next thing"), pad="y"),
    Binding("add", "a", N_("Add")),
    Binding("resize:-1", "-", N_("Smaller")),
    Binding("resize:1", "+ =", N_("Bigger")),
    Binding("turn", "t", N_("Turn it")),
    Binding("remove", "x", N_("Remove")),
    Binding("undo", "u", N_("Undo"), pad="x"),
    Binding("test", "space", N_("Test")),
)


def reminder(hands: Hands) -> str:
    if hands.device == "pad":
        return _("The stick moves a thing, and {y} chooses the next.", y=hands.button_for("next"))
    if hands.uses_shortcuts:
        return _("Arrows move a thing, and {key} chooses the next.", key=hands.key("next"))
    if hands.device == "keys":
        return _("Arrows move a thing. Tab reaches the tools.")
    return _("Drag things about. Tap the felt to add one.")


def lessons(hands: Hands) -> list[Lesson]:
    shaping = _("The tools change the thing that glows: its number or size, and its angle.")
    choosing = _("Goal is what solves it. Hand is the balls to shoot, from one to three.")
    testing = _("Solve it in Test. Your shots become its par and its hint, and then you can share it.")
    keeping = _("All that you make or receive is kept there. Any Trick Shot can be copied as a start.")
    return [
        Lesson("move", _("Set the table"), reminder(hands)),
        Lesson("turn", _("Shape it"), shaping),
        Lesson("target", _("Choose the goal and the hand"), choosing),
        Lesson("share", _("Test and share"), testing),
        Lesson("album", _("Shelf"), keeping),
    ]

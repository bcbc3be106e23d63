"""The card that says how a game ended. It is no modal: the figures and buttons round it stay in reach."""

from typing import NamedTuple

from games.engine.render.color import WHITE
from games.engine.render.easing import overshoot
from games.engine.render.sprite import Sprite
from games.engine.text import _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, GOLD, GOLD_BUTTON, ButtonStyle, Palette, Plate, TextStyle

_HEIGHT, _WIDEST = 262, 290


class Fact(NamedTuple):
    label: str
    value: str
    picture: Sprite | None = None  # shown in place of the value


class Look(NamedTuple):
    plate: Plate
    title: TextStyle
    caption: TextStyle
    ink: str = WHITE
    button: ButtonStyle = GOLD_BUTTON
    second_button: ButtonStyle = GHOST_BUTTON


class Result(NamedTuple):
    """Play again performs `restart`, and Share `share:result`."""

    title: str
    score: int
    facts: tuple[Fact, ...] = ()
    note: str = ""  # over the score, in place of that word
    shares: bool = False
    area: Box | None = None
    look: Look | None = None
    announced: bool = False  # whether the game has already told a screen reader


def draw_result(ui: Ui, result: Result, area: Box, palette: Palette) -> None:
    look = result.look or Look(
        palette.solid(22), TextStyle(30, GOLD), TextStyle(12, palette.muted, tracking=0.5)
    )
    height = min(_HEIGHT - 56 * (not result.facts), area.height - 8)
    # High in its area, so that what ended the game stays in view.
    top = area.y + (area.height - height) * 0.25 - round(28 * (1 - overshoot(ui.entrance("result", 0.3))))
    card = Box(area.x, top, area.width, height).narrowed(min(_WIDEST, area.width - 16))
    ui.plate(look.plate, card)

    title, body = card.inset(12, 14).cut_top(36)
    ui.label(result.title, title.cx, title.cy, look.title, fit=title.width)
    ui.describe(result.title, title, "heading")
    buttons, body = body._replace(height=body.height - 4).cut_bottom(52, 6)
    facts, score = body.cut_bottom(56 * bool(result.facts))
    note, points = result.note or _("Score"), number(result.score)
    ui.label(note.upper(), score.cx, score.y + score.height * 0.22, look.caption)
    ui.label(points, score.cx, score.y + score.height * 0.64, TextStyle(42, look.ink), fit=score.width)
    ui.describe(f"{note} {points}", score)
    if not result.announced:
        ui.announce(result.title)
        ui.announce(f"{note} {points}")

    for fact, box in zip(result.facts, facts.grid(len(result.facts) or 1), strict=False):
        ui.label(fact.label.upper(), box.cx, box.y + 8, look.caption)
        if fact.picture:
            ui.image(fact.picture, box.cx, box.y + 36)
        else:
            ui.label(fact.value, box.cx, box.y + 35, TextStyle(22, look.ink), fit=box.width)
        ui.describe(f"{fact.label} {fact.value}", box)

    share, again = buttons.cut_right(buttons.width * 0.38, 6)
    button(ui, "restart", _("Play again"), again if result.shares else buttons, look.button, size=18)
    if result.shares:
        button(ui, "share:result", _("Share"), share, look.second_button, name=_("Share result"))

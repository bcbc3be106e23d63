"""What stands round a Trick Shot: its name, its goal, its par, the balls to come, and Undo and Hint."""

from games.comball.rules.deal import Deal
from games.comball.rules.game import Danger
from games.comball.rules.puzzles.goals import Chain, Goal, Leave
from games.comball.view import hud, narration
from games.comball.view.art.ball_art import token
from games.comball.view.layout import Layout
from games.comball.view.look import (
    CAPTION,
    CHALK,
    CREAM_BUTTON,
    DARK_CAPTION,
    INK,
    PALE_CAPTION,
    SPENT_BUTTON,
    STICKER,
    YELLOW_BUTTON,
)
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.rating import draw_rating, in_words
from games.engine.ui.text import fits, text_width
from games.engine.ui.theme import TextStyle
from games.engine.ui.view import view

_NAME = TextStyle(26, outline=3, ink=INK, drop=2)


@view
def draw(ui: Ui, layout: Layout, deal: Deal, shots: int, stars: int | None, *, heading: bool) -> None:
    """`stars` are the most earned on it so far; a replay has none to show."""
    puzzle = deal.puzzle
    assert puzzle
    ui.describe(narration.puzzle_title(deal), layout.heading, "heading")
    if heading:
        _draw_heading(ui, layout.heading, deal.seed, _(puzzle.title))
    _draw_goal(ui, layout.goal, puzzle.goal)
    _draw_par(ui, layout.next_ball, puzzle.par, stars)
    hud.draw_line(ui, layout, Danger.CLEAR)
    coming, tray = puzzle.hand[shots + 1 :], layout.beside_launcher(RIGHT)
    ui.figure(N_("Balls Left"), len(puzzle.hand) - shots, layout.beside_launcher(LEFT))
    ui.figure(N_("Shots"), shots, layout.beside_launcher(LEFT))
    ui.figure(N_("Next Ball"), coming[0] if coming else _("None"), tray)
    if coming:
        radius = max(12, round(19 * layout.zoom))
        caption, balls = column(tray, 15, 2 * radius, gap=1)
        ui.label(_("NEXT"), caption.cx, caption.cy, TextStyle(12, CHALK, tracking=0.8), fit=tray.width)
        for number, place in zip(coming, row(balls, *[2 * radius] * len(coming), gap=5), strict=True):
            ui.image(token(number, radius, ui.scale), place.cx, place.cy)


@view
def draw_buttons(ui: Ui, layout: Layout, *, can_undo: bool, can_hint: bool) -> None:
    places = column(layout.strip, Span(44, 54))[0].grid(2, gap=6)
    roomy = places[0].width >= 84
    for place, action, label, icon, enabled in zip(
        places, ("undo", "hint"), (_("Undo"), _("Hint")), ("undo", "bulb"), (can_undo, can_hint), strict=True
    ):
        size, shown = 18 if place.width > 120 else 15, icon if roomy else None
        button(
            ui,
            action,
            label,
            place,
            CREAM_BUTTON,
            size=size,
            icon=shown,
            enabled=enabled,
            disabled_style=SPENT_BUTTON,
        )


def _draw_heading(ui: Ui, box: Box, number: int, title: str) -> None:
    caption, name = column(box, Span(15, 20), Span(26, 40))
    words = _("TRICK SHOT {number}", number=number)
    style = PALE_CAPTION if text_width(words, PALE_CAPTION) <= box.width else TextStyle(12)
    ui.label(words, caption.cx, caption.cy, style, fit=box.width + 10)
    ui.label(title, name.cx, name.cy, _NAME if box.width > 150 else TextStyle(20), fit=box.width + 4)


def _draw_goal(ui: Ui, box: Box, goal: Goal) -> None:
    words, plate = narration.goal(goal), YELLOW_BUTTON.plate
    ui.describe(_("Goal: {goal}", goal=words), box)
    if box.height < 40:
        plate = plate._replace(radius=10, edge_width=2, lip_depth=2)
    ui.plate(plate, box)
    face = box.cut_bottom(plate.lip_depth)[1]
    if box.height < 40:
        style, radius = TextStyle(15, INK), 11.0
        width = text_width(words, style)
        pictured = fits(words, style._replace(size=13), face.width - 40, 20)
        badge, text = row(face.inset(6, 0), 2 * radius * pictured, Span(0, width + 2), gap=5)
        ui.label(words, text.cx, text.cy, style, fit=text.width)
    else:
        upright = face.height > face.width * 0.5
        radius, inner = min(26.0, face.height / 4 if upright else 26), face.inset(10, 6)
        badge, text = (
            column(inner, 2 * radius, Span(44, 64), gap=4)
            if upright
            else row(inner, 2 * radius, FILL, gap=10)
        )
        align = CENTRE if upright else LEFT
        caption, text = column(text, 14, Span(28, 42))
        ui.label(_("GOAL"), caption.x + caption.width * align, caption.cy, DARK_CAPTION, align)
        ui.paragraph(words, text, TextStyle(21, INK), align, None)
    if not badge.width:
        return
    if isinstance(goal, Chain | Leave):
        ui.icon("merge" if isinstance(goal, Chain) else "target", badge.cx, badge.cy, radius * 1.7, INK)
    else:
        ui.image(token(goal.number, round(radius), ui.scale), badge.cx, badge.cy)


def _draw_par(ui: Ui, box: Box, par: int, stars: int | None) -> None:
    ui.figure(N_("Par"), par, box)
    words, small = _("PAR {score}", score=par), box.height < 40
    if not small:
        ui.plate(STICKER, box)
        box = box.cut_bottom(STICKER.lip_depth)[1].inset(8, 4)
    caption, rating = column(box, Span(14, 28), Span(0) if stars is None else Span(15, 28))
    style = PALE_CAPTION if small else CAPTION._replace(size=min(18, round(caption.height * 0.8)), color=INK)
    ui.label(words, caption.cx, caption.cy, style, fit=box.width)
    if stars is not None:
        draw_rating(ui, rating, stars)
        ui.describe(_("Your best: {stars}", stars=in_words(stars)), rating)

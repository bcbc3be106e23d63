"""The Daily table's own figures: the multiplier, the way to par, and the Swap slot."""

from games.comball.rules.deal import Deal
from games.comball.rules.state import TOP_MULTIPLIER
from games.comball.view.art.ball_art import token
from games.comball.view.layout import Layout
from games.comball.view.look import (
    CAPTION,
    CHALK,
    DARK_CAPTION,
    INK,
    IVORY,
    LIME,
    STICKER,
    YELLOW,
    YELLOW_BUTTON,
)
from games.engine.render.cache import cached
from games.engine.render.color import WHITE, mix
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.icons import STAR
from games.engine.ui.rating import star
from games.engine.ui.stats import short_number
from games.engine.ui.text import text_width
from games.engine.ui.theme import TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view

_TRACK = Plate("#d9c18f", "#e6d2a4", 99, INK, 2)
_SLOT_RADIUS = 27.0


def draw_multiplier(ui: Ui, box: Box, multiplier: int) -> None:
    """What the next called shot pays, over a pip for each step."""
    plate, figure = YELLOW_BUTTON.plate if multiplier > 1 else STICKER, f"×{multiplier}"
    ui.figure(N_("Multiplier"), figure, box)
    if box.height < 40:
        ui.plate(plate._replace(radius=10, edge_width=2, lip_depth=2), box)
        words, pips = row(box.inset(7, 0).moved(0, -1), 26, Span(0, grow=1), gap=1)
        ui.label(figure, words.x, words.cy, TextStyle(19, INK), LEFT)
    else:
        ui.plate(plate, box)
        face = box.cut_bottom(plate.lip_depth)[1].inset(6, 6)
        caption, words, pips = column(face, 14, Span(22, 42), 10)
        ui.label(
            _("MULTIPLIER"),
            caption.cx,
            caption.cy,
            DARK_CAPTION,
            fit=face.width,
        )
        ui.label(figure, words.cx, words.cy, TextStyle(round(words.height * 0.85), INK))
    for step, pip in enumerate(pips.narrowed(70).grid(TOP_MULTIPLIER, gap=1.5), 1):
        color = INK if step <= multiplier else "#14121c30"
        ui.plate(Plate(color, color, 3), Box.around(pip.cx, pip.cy, pip.width, 7 if box.height >= 40 else 12))


def draw_par(ui: Ui, box: Box, deal: Deal, day: str, score: int, best: int) -> None:
    """The score as a bar, with a star at each threshold."""
    weekday = deal.weekday
    assert weekday
    ui.plate(STICKER, box)
    face, roomy = (
        box.cut_bottom(STICKER.lip_depth)[1].inset(10 if box.width > 150 else 7, 3),
        box.height >= 64,
    )
    words, line = column(face, Span(15, 22), Span(19, 30))
    ui.figure(N_("Par"), weekday.par, box)
    ui.figure(N_("Stars"), weekday.stars(score), box)
    par = _("PAR {score}", score=weekday.par)
    room = words.width - ui.label(par, words.right, words.cy + 1, CAPTION, RIGHT, words.width) - 8
    name, kept = _(weekday.title), _("BEST {score}", score=short_number(best, CAPTION, 60))
    choices = ((day, name, kept), (day, kept)) if best > score else ((day, name),)
    captions = (" · ".join(parts).upper() for parts in choices)
    caption = next((each for each in captions if text_width(each, CAPTION) <= room), day.upper())
    ui.label(caption, words.x, words.cy + 1, CAPTION, LEFT, room + 6)
    size = 28 if roomy else 20
    bar = Box(line.x, line.cy - size / 4, line.width - size / 2 + 2, size / 2)
    ui.plate(_TRACK, bar)
    if score:
        inner = bar.inset(2)
        width = max(inner.height, inner.width * min(1.0, score / weekday.par))
        ui.plate(Plate(mix(LIME, WHITE, 0.3), "#4fb52c", 99), inner._replace(width=round(width)))
    for threshold in weekday.thresholds:
        x = bar.x + bar.width * threshold / weekday.par
        ui.image(
            star(True, size, ui.scale) if score >= threshold else _empty_star(size, ui.scale), x, bar.cy - 1
        )


@view
def draw_slot(ui: Ui, layout: Layout, spare: int | None, *, can_swap: bool | None) -> None:
    """A socket in the felt, beside the launcher. In a replay, where `can_swap` is None, it is no control."""
    box = layout.beside_launcher(RIGHT)
    radius, style = max(17.0, _SLOT_RADIUS * layout.zoom), TextStyle(12, IVORY if can_swap else CHALK)
    socket, words = row(box, 2 * radius, Span(34, 52), gap=2)
    state = "idle"
    if can_swap is not None:
        place = Box.around(box.cx, box.cy, box.width - 4, max(TOUCH_TARGET, box.height - 8))
        state = ui.control("swap", _("Swap"), place, enabled=can_swap, playfield=True)
    ui.figure(N_("Spare Ball"), spare or _("None"), socket)
    ui.image(_socket(radius, state in ("hover", "pressed"), ui.scale), socket.cx, socket.cy)
    if spare:
        ui.image(token(spare, round(radius * 0.76), ui.scale), socket.cx, socket.cy)
    ui.icon("swap", words.cx, words.cy - 9, 18, YELLOW if can_swap else CHALK)
    ui.label(_("SWAP"), words.cx, words.cy + 9, style, fit=words.width + 4)


@cached(2)
def _socket(radius: float, lit: bool, scale: float) -> Sprite:
    drawing, centre = Drawing(2 * radius, 2 * radius, scale), (radius, radius)
    drawing.circle(centre, radius - 0.5, INK)
    return drawing.circle(centre, radius * 0.86, "#262433", YELLOW if lit else "#4a4857", 2).sprite()


@cached(2)
def _empty_star(size: float, scale: float) -> Sprite:
    return (
        Drawing(24, 24, size * scale / 24)
        .path(STAR, INK, INK, 4.2)
        .path(STAR, "#e6d2a4", "#e6d2a4", 0.8)
        .sprite()
    )

"""The cards of a draft or a camp: a picture, a title, one sentence, and perhaps a price."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.easing import ease_out, phase
from games.engine.render.glows import glow
from games.engine.render.sprite import picture
from games.engine.text import ngettext, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import CYAN, GOLD, NAVY, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules import monsters
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import badge, berry_mark, capsule_mark
from games.roulette.view.styles import family_style

_GAP = 8


class ChoiceCard(NamedTuple):
    action: str
    name: str  # of its button
    monster: str | None  # in its picture. Without one, that is a capsule
    title: str
    subtitle: str
    sentence: str
    price: int | None = None  # in berries
    available: bool = True


def draw(ui: Ui, area: Box, cards: Sequence[ChoiceCard], arrived: float, *, ready: bool) -> None:
    """Draws the cards as they rise into place."""
    count = len(cards)
    side_by_side = area.width > 1.3 * area.height
    height = Span(min(230, area.height), 330) if side_by_side else Span(count * 96, count * 138)
    _sky, table, _floor = column(area, FILL, height, Span(0, 40, spare=1))
    places = table.narrowed(280 * count).grid(count, 1, _GAP) if side_by_side else table.grid(1, count, _GAP)
    for index, (card, place) in enumerate(zip(cards, places, strict=True)):
        risen = ease_out(phase(arrived, 0.2 * index - 0.01, 0.2 * index + 0.6))
        if risen:
            _draw_card(ui, place.moved(0, round(24 * (1 - risen))), card, tall=side_by_side, ready=ready)


def draw_berries(ui: Ui, box: Box, berries: int, size: float, color: str = WHITE) -> None:
    """Draws a number of berries in the middle of a box."""
    style = TextStyle(size, color)
    mark, count = row(box, size, text_width(number(berries), style), gap=3)
    ui.image(berry_mark(round(size * ui.scale)), mark.cx, mark.cy)
    ui.label(number(berries), count.cx, count.cy, style)


@view
def _draw_card(ui: Ui, box: Box, card: ChoiceCard, *, tall: bool, ready: bool) -> None:
    """Draws a card. A `tall` one has its picture above its words, and any other beside them."""
    color = family_style(card.monster).color if card.monster else CYAN
    state = ui.control(card.action, card.name, box, enabled=ready and card.available, sound=None)
    face = button_face(ui, box, ButtonStyle(_plate(card, color), WHITE), state).inset(8, 5)
    if tall:
        portrait, title, subtitle, sentence = column(face, Span(40, grow=1), Span(20, 26), 18, Span(62, 76))
    else:
        portrait, words = row(face.cut_right(2)[1], min(face.height, face.width * 0.26), FILL, gap=8)
        title, subtitle, sentence = column(words, Span(20, 26), 18, Span(46, 56))
    align = CENTRE if tall else LEFT

    _draw_picture(ui, portrait, card, color)
    ink = WHITE if card.available else NAVY.muted
    if card.price is not None:
        corner = Box(face.right - 48, face.y + 3, 48, 26)
        price = corner if tall else corner._replace(y=title.bottom - 22, height=22)  # clear of the subtitle
        ui.plate(Plate("#070d20", "#070d20", 99, GOLD if card.available else "#ffffff33"), price)
        draw_berries(ui, price, card.price, 16, GOLD if card.available else NAVY.muted)
        ui.describe(ngettext("Costs {count} berry", "Costs {count} berries", card.price), price)
        if not tall:
            title = title.cut_right(price.width, 2)[1]
    ui.label(card.title, title.x + title.width * align, title.cy, TextStyle(18, ink), align, fit=title.width)
    ui.paragraph(card.subtitle, subtitle, TextStyle(14, color), align)
    ui.paragraph(card.sentence, sentence, TextStyle(15, ink, 800), align)


def _draw_picture(ui: Ui, box: Box, card: ChoiceCard, color: str) -> None:
    size = min(box.width, box.height, 150)
    pixels = round(size * ui.scale)
    if card.available:
        ui.image(glow(pixels // 2, alpha(color, 0.6)), box.cx, box.cy)
    if card.monster:
        ui.gradual_image(box.cx, box.cy, picture, monsters.picture_of(card.monster), pixels)
        mark = badge(SPECIES[card.monster].family, round(22 * ui.scale), color)
        ui.image(mark, box.cx + size * 0.36, box.cy + size * 0.34)
    else:
        ui.image(capsule_mark(round(pixels * 0.7)), box.cx, box.cy)


def _plate(card: ChoiceCard, color: str) -> Plate:
    """A card's plate, edged in its colour, or for a rare monster in gold."""
    if not card.available:
        return Plate("#111a33", "#0d152b", 18, edge="#ffffff26", lip="#060c1e", lip_depth=4)
    top, bottom = (mix("#13224a", color, share) for share in (0.1, 0))
    plate = Plate(top, bottom, 18, edge=alpha(color, 0.6), lip="#060c1e", lip_depth=4)
    return plate._replace(edge=GOLD, edge_width=2) if card.monster in monsters.RARE else plate

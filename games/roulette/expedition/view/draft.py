"""The draft: a card for each monster on offer."""

from games.engine.render.color import WHITE, alpha, mix
from games.engine.render.easing import ease_out, phase
from games.engine.render.glows import glow
from games.engine.render.sprite import picture
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.theme import GOLD, NAVY, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.squad import Forecast
from games.roulette.expedition.view import route
from games.roulette.expedition.view.hud import SMALL
from games.roulette.expedition.view.position import DraftCard, Position
from games.roulette.rules import monsters
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import emblem
from games.roulette.view.powers import effect_of, name_of_power
from games.roulette.view.styles import family_style

_GAP = 8


@view
def draw_prompt(ui: Ui, box: Box, aside: Box) -> None:
    ui.paragraph(_("Choose a partner"), box, TextStyle(24, GOLD, outline=2, ink=NAVY.well), role="heading")
    ui.paragraph(_("Its power lasts to the end."), aside, TextStyle(14, NAVY.muted, 800))
    ui.announce(_("Choose a partner"))


def draw(ui: Ui, area: Box, position: Position, arrived: float, *, ready: bool) -> None:
    """Draws the cards as they rise into place, and beneath them the last squad where there is room."""
    count = len(position.cards)
    side_by_side = area.width > 1.3 * area.height
    height = Span(min(230, area.height - 8), 330) if side_by_side else Span(count * 96, count * 132)
    _sky, table, last_squad = column(area, FILL, height, Span(56, 88, spare=1))
    places = table.narrowed(280 * count).grid(count, 1, _GAP) if side_by_side else table.grid(1, count, _GAP)
    for index, (card, place) in enumerate(zip(position.cards, places, strict=True)):
        risen = ease_out(phase(arrived, 0.2 * index - 0.01, 0.2 * index + 0.6))
        if risen:
            _draw_card(
                ui, place.moved(0, round(24 * (1 - risen))), index, card, tall=side_by_side, ready=ready
            )
    if last_squad.height:
        _gap, members, caption = column(last_squad, Span(4, 12), Span(34, 52), Span(18, 24))
        route.draw_squad(ui, members, position.last_squad)
        ui.label(_("Your last squad"), caption.cx, caption.cy + 2, SMALL)


@view
def _draw_card(ui: Ui, box: Box, index: int, card: DraftCard, *, tall: bool, ready: bool) -> None:
    """Draws a card. A `tall` one has its portrait above its words, and any other beside them."""
    monster = card.monster
    name = _("Choose {name}", name=monsters.name_of(monster))
    state = ui.control(f"draft:{index}", name, box, enabled=ready, sound=None)
    face = button_face(ui, box, ButtonStyle(_plate(monster), WHITE), state).inset(8, 5)
    if tall:
        portrait, title, effect, note = column(
            face, Span(40, grow=1), Span(20, 26), Span(32, 50), Span(28, 34)
        )
    else:
        portrait, words = row(face.cut_right(4)[1], min(face.height, face.width * 0.27), FILL, gap=8)
        title, effect, note = column(words, Span(20, 26), Span(32, 40), Span(16, 22))
    align = CENTRE if tall else LEFT

    size = round(min(portrait.width, portrait.height, 150) * ui.scale)
    ui.image(glow(size // 2, alpha(family_style(monster).color, 0.6)), portrait.cx, portrait.cy)
    ui.gradual_image(portrait.cx, portrait.cy, picture, monsters.picture_of(monster), size)
    _draw_title(ui, title, monster, align)
    ui.describe(_("{power}: {effect}", power=name_of_power(monster), effect=effect_of(monster)), effect)
    ui.paragraph(effect_of(monster), effect.inset(0, -1), TextStyle(15, weight=800), align, role=None)
    note_style = TextStyle(13, GOLD if any(card.forecast) else NAVY.muted, 800)
    ui.paragraph(_gain(card.forecast), note, note_style, align)


def _plate(monster: str) -> Plate:
    """A card's plate, edged in its family's colour, or for a rare monster in gold."""
    color = family_style(monster).color
    top, bottom = (mix("#13224a", color, share) for share in (0.1, 0))
    plate = Plate(top, bottom, 18, edge=alpha(color, 0.6), lip="#060c1e", lip_depth=4)
    return plate._replace(edge=GOLD, edge_width=2) if monster in monsters.RARE else plate


def _draw_title(ui: Ui, box: Box, monster: str, align: float) -> None:
    """Draws a monster's name, then its family's emblem and its power."""
    color = family_style(monster).color
    name = monsters.name_of(monster)
    power = name_of_power(monster)
    name_style = TextStyle(18 if box.width > 190 else 15)
    power_style = TextStyle(14, color)
    widths = (text_width(name, name_style) + 3, 15, text_width(power, power_style))
    width = min(box.width, sum(widths) + 8)
    line = Box(box.x + (box.width - width) * align, box.y, width, box.height)
    name_box, emblem_box, power_box = row(line, *widths, gap=4)
    ui.label(name, name_box.x, name_box.cy, name_style, LEFT, fit=name_box.width)
    ui.image(emblem(SPECIES[monster].family, round(15 * ui.scale), color), emblem_box.cx, emblem_box.cy)
    ui.label(power, power_box.x, power_box.cy + 0.5, power_style, LEFT, fit=power_box.width + 1)


def _gain(forecast: Forecast) -> str:
    """What a partner would have done for the last squad, in a few words."""
    if forecast.odds:
        return _("Your last squad: {odds}% safer overall", odds=forecast.odds)
    if forecast.rescued and not forecast.value:
        return _("Insures a squad like your last")
    return _("+{value} for your last squad", value=forecast.value)

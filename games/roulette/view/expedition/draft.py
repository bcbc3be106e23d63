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
from games.engine.ui.text import text_width
from games.engine.ui.theme import GOLD, NAVY, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules import monsters
from games.roulette.rules.expedition.squad import Forecast
from games.roulette.rules.species import SPECIES
from games.roulette.view.art.emblems import emblem
from games.roulette.view.expedition import field
from games.roulette.view.expedition.hud import SMALL
from games.roulette.view.expedition.sight import Sight
from games.roulette.view.looks import family_look
from games.roulette.view.powers import effect_of, name_of_power

_GAP = 8


@view
def draw_prompt(ui: Ui, box: Box, aside: Box) -> None:
    ui.paragraph(_("Choose a partner"), box, TextStyle(24, GOLD, outline=2, ink=NAVY.well), role="heading")
    ui.paragraph(_("Its power lasts to the end."), aside, TextStyle(14, NAVY.muted, 800))
    ui.announce(_("Choose a partner"))


def draw(ui: Ui, area: Box, sight: Sight, arrived: float, ready: bool) -> None:
    """The last squad stands beneath the cards, where there is room."""
    cards, abreast = sight.cards, area.width > 1.3 * area.height
    across = Span(min(230, area.height - 8), 330) if abreast else Span(len(cards) * 96, len(cards) * 132)
    _sky, table, last = column(area, FILL, across, Span(56, 88, spare=1))
    places = (
        table.narrowed(280 * len(cards)).grid(len(cards), 1, _GAP)
        if abreast
        else table.grid(1, len(cards), _GAP)
    )
    for index, (card, place) in enumerate(zip(cards, places, strict=True)):
        if risen := ease_out(phase(arrived, 0.2 * index - 0.01, 0.2 * index + 0.6)):
            _draw_card(ui, place.moved(0, round(24 * (1 - risen))), index, *card, abreast, ready)
    if last.height:
        _gap, members, name = column(last, Span(4, 12), Span(34, 52), Span(18, 24))
        field.draw_squad(ui, members, sight.last_squad)
        ui.label(_("Your last squad"), name.cx, name.cy + 2, SMALL)


@view
def _draw_card(
    ui: Ui, box: Box, index: int, monster: str, forecast: Forecast, tall: bool, ready: bool
) -> None:
    look = family_look(monster)
    name, rare, gain = monsters.name_of(monster), monster in monsters.RARE, _gain(forecast)
    top, bottom = (mix("#13224a", look.color, share) for share in (0.1, 0))
    plate = Plate(top, bottom, 18, GOLD if rare else alpha(look.color, 0.6), 1 + rare, "#060c1e", 4)
    state = ui.control(f"draft:{index}", _("Choose {name}", name=name), box, enabled=ready, sound=None)
    face = button_face(ui, box, ButtonStyle(plate, WHITE), state).inset(8, 5)
    spans = (Span(20, 26), Span(32, 50 if tall else 40), Span(28 if tall else 16, 34 if tall else 22))
    if tall:
        portrait, title, effect, note = column(face, Span(40, grow=1), *spans)
    else:
        portrait, rest = row(face.cut_right(4)[1], min(face.height, face.width * 0.27), FILL, gap=8)
        title, effect, note = column(rest, *spans)
    size = round(min(portrait.width, portrait.height, 150) * ui.scale)
    ui.image(glow(size // 2, alpha(look.color, 0.6)), portrait.cx, portrait.cy)
    ui.gradual_image(portrait.cx, portrait.cy, picture, f"monsters/{monster}.png", size)
    _draw_title(ui, title, monster, name, CENTRE if tall else LEFT)
    ui.describe(_("{power}: {effect}", power=name_of_power(monster), effect=effect_of(monster)), effect)
    ui.paragraph(
        effect_of(monster), effect.inset(0, -1), TextStyle(15, weight=800), CENTRE if tall else LEFT, None
    )
    style = TextStyle(13, GOLD if any(forecast) else NAVY.muted, 800)
    ui.paragraph(gain, note, style, CENTRE if tall else LEFT)


def _draw_title(ui: Ui, box: Box, monster: str, name: str, align: float) -> None:
    """A name, then the family's emblem and the power."""
    color, power = family_look(monster).color, name_of_power(monster)
    large, small = TextStyle(18 if box.width > 190 else 15), TextStyle(14, color)
    widths = (text_width(name, large) + 3, 15, text_width(power, small))
    width = min(box.width, sum(widths) + 8)
    first, mark, last = row(
        Box(box.x + (box.width - width) * align, box.y, width, box.height), *widths, gap=4
    )
    ui.label(name, first.x, first.cy, large, LEFT, first.width)
    ui.image(emblem(SPECIES[monster].family, round(15 * ui.scale), color), mark.cx, mark.cy)
    ui.label(power, last.x, last.cy + 0.5, small, LEFT, last.width + 1)


def _gain(forecast: Forecast) -> str:
    if forecast.odds:
        return _("Your last squad: {odds}% safer overall", odds=forecast.odds)
    if forecast.rescued and not forecast.value:
        return _("Insures a squad like your last")
    return _("+{value} for your last squad", value=forecast.value)

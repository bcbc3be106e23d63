"""The map between two routes: a trail that climbs through a picture of each."""

from itertools import pairwise

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.easing import bump, ease_in_out, lerp
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.theme import GOLD, GOLD_BUTTON, MINT, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.expedition.course import target_of
from games.roulette.view.art.outdoors import postcard
from games.roulette.view.expedition.hud import PALE
from games.roulette.view.expedition.layout import Layout
from games.roulette.view.expedition.partners import bubble
from games.roulette.view.expedition.sight import Sight
from games.roulette.view.expedition.words import boon_of, route_name

_GAP, _STOP = 5, 26
_NEXT = Plate("#00000000", "#00000000", 16, GOLD, 2.5)


def draw(ui: Ui, layout: Layout, sight: Sight, travelled: float) -> None:
    """The newest partner leads the way from the last route to the next."""
    area = layout.chart
    if boon := boon_of(sight.route):
        line, area = area.cut_bottom(36 if area.width < 500 else 20, 2)
        ui.paragraph(boon, line, TextStyle(15, GOLD, 800))
    _draw_chart(ui, area, sight.route, sight.routes, sight.rank)
    if boon:
        ui.announce(boon)
    (x, y), (next_x, next_y) = _stops(area, sight.routes)[sight.route - 1 : sight.route + 1]
    share, card = ease_in_out(travelled), _cards(area, sight.routes)[0]
    marker = bubble(sight.partners[-1], round(min(66, card.height - 10, card.width - 24) * ui.scale))
    ui.image(marker, lerp(x, next_x, share), lerp(y, next_y, share) - 16 * bump(share * 2 % 1))
    button(
        ui,
        "set_out",
        _("Set out"),
        layout.onward,
        GOLD_BUTTON,
        size=19,
        icon="flag",
        enabled=travelled >= 1,
        disabled_style=GOLD_BUTTON,
        sound=None,
    )


@view
def _draw_chart(ui: Ui, area: Box, next_route: int, routes: int, rank: int) -> None:
    cards = _cards(area, routes)
    for route, card in enumerate(cards):
        ui.gradual_image(
            card.cx, card.cy, postcard, route, card.width, card.height, ui.scale, route > next_route
        )
        if route == next_route:
            ui.plate(_NEXT, card)
        _draw_words(ui, card, route, next_route, target_of(route, rank))
    ui.image(_trail(area, routes, next_route, ui.scale), area.cx, area.cy)
    for route, (x, y) in enumerate(_stops(area, routes)):
        if route < next_route:
            ui.icon("check", x, y, 16, "#07361f")
        elif route == routes - 1:
            ui.icon("flag", x, y, 15, GOLD)
        elif route > next_route:
            ui.label(number(route + 1), x, y, TextStyle(13))


def _draw_words(ui: Ui, card: Box, route: int, next_route: int, target: int) -> None:
    wide = card.width > 1.5 * card.height
    words = Box(card.x + 14, card.cy - 21, 170, 42) if wide else card.inset(4, 8).cut_bottom(58)[0]
    note, name = words.cut_bottom(18)
    goal, color = (_("Cleared"), MINT) if route < next_route else (_("Target {value}", value=target), PALE)
    align = LEFT if wide else CENTRE
    ui.paragraph(route_name(route), name, TextStyle(18), align, None)
    ui.paragraph(goal, note, TextStyle(14, GOLD if route == next_route else color, 800), align, None)
    said = N_("Next is {route}: {goal}.") if route == next_route else N_("{route}: {goal}.")
    ui.describe(sentence := _(said, route=route_name(route), goal=goal), card)
    if route == next_route:
        ui.announce(sentence)


def _cards(area: Box, routes: int) -> list[Box]:
    return area.grid(routes, 1, _GAP) if area.width > 1.3 * area.height else area.grid(1, routes, _GAP)[::-1]


def _stops(area: Box, routes: int) -> list[Point]:
    cards = enumerate(_cards(area, routes))
    if area.width > 1.3 * area.height:
        return [
            (card.cx, card.y + card.height * (0.5 - 0.03 * route - 0.14 * (route % 2)))
            for route, card in cards
        ]
    return [(card.x + card.width * (0.64 + 0.22 * (route % 2)), card.cy) for route, card in cards]


@cached(1)
def _trail(area: Box, routes: int, next_route: int, scale: float) -> Sprite:
    drawing = Drawing(area.width, area.height, scale)
    stops = [(x - area.x, y - area.y) for x, y in _stops(area, routes)]
    for route, ((x, y), (to_x, to_y)) in enumerate(pairwise(stops)):
        bends = f"{x} {(y + to_y) / 2} {to_x} {(y + to_y) / 2}"
        if area.width > 1.3 * area.height:
            bends = f"{(x + to_x) / 2} {y} {(x + to_x) / 2} {to_y}"
        path = f"M{x} {y}C{bends} {to_x} {to_y}"
        drawing.path(path, None, "#070d2066", 9)
        drawing.path(path, None, GOLD if route < next_route else alpha(WHITE, 0.8), 4, (0.5, 8))
    for route, stop in enumerate(stops):
        drawing.circle(stop, _STOP / 2, MINT if route < next_route else "#0a1633", WHITE, 2)
    return drawing.sprite().sealed()

"""The map between two routes: a trail that climbs through a picture of each."""

from itertools import pairwise

from games.engine.render.cache import cached
from games.engine.render.color import WHITE, alpha
from games.engine.render.easing import bump, ease_in_out, lerp
from games.engine.render.sprite import Point, Sprite
from games.engine.render.vector import Drawing
from games.engine.text import _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.theme import GOLD, GOLD_BUTTON, MINT, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.view.art.outdoors import postcard
from games.roulette.expedition.view.hud import PALE
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.messages import route_name, trail_in_words
from games.roulette.expedition.view.partners import bubble
from games.roulette.expedition.view.position import Position

_GAP = 5
_STOP_RADIUS = 13
_NEXT_ROUTE_EDGE = Plate("#00000000", "#00000000", 16, GOLD, 2.5)


def draw(ui: Ui, layout: ExpeditionLayout, position: Position, travelled: float, *, ready: bool) -> None:
    """Draws the map. The newest partner has `travelled` this share of the way to the next route."""
    area = layout.route_map
    twist = trail_in_words(position.trail) if position.trail else ""
    if twist:
        line, area = area.cut_bottom(36 if area.width < 500 else 20, 2)
        ui.paragraph(twist, line, TextStyle(15, GOLD, 800))
    _draw_routes(ui, area, position.route, position.targets)
    if twist:
        ui.announce(twist)
    _draw_traveller(ui, area, position, ease_in_out(travelled))
    button(
        ui,
        "set_out",
        _("Set out"),
        layout.set_out,
        GOLD_BUTTON,
        size=19,
        icon="flag",
        enabled=ready,
        disabled_style=GOLD_BUTTON,
        sound=None,
    )


def _draw_traveller(ui: Ui, area: Box, position: Position, share: float) -> None:
    stops = _stops(area, position.routes)
    last_x, last_y = stops[position.route - 1]
    next_x, next_y = stops[position.route]
    card = _cards(area, position.routes)[0]
    sprite = bubble(position.monsters[-1], round(min(66, card.height - 10, card.width - 24) * ui.scale))
    hop = 16 * bump(share * 2 % 1)  # two hops take it there
    ui.image(sprite, lerp(last_x, next_x, share), lerp(last_y, next_y, share) - hop)


@view
def _draw_routes(ui: Ui, area: Box, next_route: int, targets: tuple[int, ...]) -> None:
    routes = len(targets)
    for route, card in enumerate(_cards(area, routes)):
        far_off = route > next_route
        ui.gradual_image(card.cx, card.cy, postcard, route, card.width, card.height, ui.scale, far_off)
        if route == next_route:
            ui.plate(_NEXT_ROUTE_EDGE, card)
        _draw_words(ui, card, route, next_route, targets[route])
    ui.image(_trail(area, routes, next_route, ui.scale), area.cx, area.cy)
    for route, (x, y) in enumerate(_stops(area, routes)):
        if route < next_route:
            ui.icon("check", x, y, 16, "#07361f")
        elif route == routes - 1:
            ui.icon("flag", x, y, 15, GOLD)
        elif route > next_route:
            ui.label(number(route + 1), x, y, TextStyle(13))


def _draw_words(ui: Ui, card: Box, route: int, next_route: int, target: int) -> None:
    if card.width > 1.5 * card.height:
        words = Box(card.x + 14, card.cy - 21, 170, 42)
        align = LEFT
    else:
        words = card.inset(4, 8).cut_bottom(58)[0]
        align = CENTRE
    if route < next_route:
        goal = _("Cleared")
        color = MINT
    else:
        goal = _("Target {value}", value=target)
        color = GOLD if route == next_route else PALE
    note, name = words.cut_bottom(18)
    ui.paragraph(route_name(route), name, TextStyle(18), align, role=None)
    ui.paragraph(goal, note, TextStyle(14, color, 800), align, role=None)
    if route == next_route:
        sentence = _("Next is {route}: {goal}.", route=route_name(route), goal=goal)
        ui.announce(sentence)
    else:
        sentence = _("{route}: {goal}.", route=route_name(route), goal=goal)
    ui.describe(sentence, card)


def _runs_across(area: Box) -> bool:
    """Whether the trail runs from left to right. Otherwise it climbs from the bottom."""
    return area.width > 1.3 * area.height


def _cards(area: Box, routes: int) -> list[Box]:
    return area.grid(routes, 1, _GAP) if _runs_across(area) else area.grid(1, routes, _GAP)[::-1]


def _stops(area: Box, routes: int) -> list[Point]:
    """Where the trail stops on each route's card. It zigzags, as every other stop is set aside."""
    stops = []
    for route, card in enumerate(_cards(area, routes)):
        if _runs_across(area):
            stops.append((card.cx, card.y + card.height * (0.5 - 0.03 * route - 0.14 * (route % 2))))
        else:
            stops.append((card.x + card.width * (0.64 + 0.22 * (route % 2)), card.cy))
    return stops


@cached(1)
def _trail(area: Box, routes: int, next_route: int, scale: float) -> Sprite:
    drawing = Drawing(area.width, area.height, scale)
    stops = [(x - area.x, y - area.y) for x, y in _stops(area, routes)]
    for route, ((x, y), (to_x, to_y)) in enumerate(pairwise(stops)):
        if _runs_across(area):
            bends = f"{(x + to_x) / 2} {y} {(x + to_x) / 2} {to_y}"
        else:
            bends = f"{x} {(y + to_y) / 2} {to_x} {(y + to_y) / 2}"
        path = f"M{x} {y}C{bends} {to_x} {to_y}"
        drawing.path(path, None, "#070d2066", 9)
        drawing.path(path, None, GOLD if route < next_route else alpha(WHITE, 0.8), 4, (0.5, 8))
    for route, stop in enumerate(stops):
        drawing.circle(stop, _STOP_RADIUS, MINT if route < next_route else "#0a1633", WHITE, 2)
    return drawing.sprite().sealed()

"""The Expedition's figures and guidance. They stand on the dark of the backdrop, with no panel."""

from games.engine.actions import Hands
from games.engine.render.color import WHITE, alpha
from games.engine.text import N_, _, brief, join_sentences, number
from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import SMALLEST, fits, fitted, text_width
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import CORAL, GOLD, MINT, NAVY, WARNING, Plate, TextStyle
from games.engine.ui.view import view
from games.roulette.expedition.rules.squad import Worth
from games.roulette.expedition.view.cards import draw_berries
from games.roulette.expedition.view.layout import ExpeditionLayout
from games.roulette.expedition.view.messages import guidance, offers, route_name, standing
from games.roulette.expedition.view.position import Position
from games.roulette.view.art.emblems import capsule_mark
from games.roulette.view.hud import Message

PALE = "#dbe6ff"
SMALL = TextStyle(12, PALE, 800)
_CAPSULES_WIDTH = 66
_FEW_CAPSULES = 2
_DIM = "#9db0d8"
_PURSE = Plate("#0a1228", "#0a1228", 99)


@view
def draw_heading(ui: Ui, box: Box, route: int, routes: int, tags: tuple[str, ...]) -> None:
    """Draws the route's name, under its number and the Expedition's `tags`, as far as they fit."""
    place = _("Route {number} of {routes}", number=route + 1, routes=routes)
    short_place = f"{route + 1} / {routes}"
    if route >= routes:
        place = short_place = _("Route {number}", number=route + 1)
    forms = [" · ".join(parts) for parts in ((place, *tags), (short_place, *tags), tags, tags[-1:]) if parts]
    line = next((form for form in forms if text_width(form, SMALL) <= box.width), forms[-1])
    ui.label(line, box.x, box.cy - 12, SMALL, LEFT, fit=box.width)
    if tags:
        ui.describe(" · ".join(tags), box)
    ui.label(route_name(route), box.x, box.cy + 8, TextStyle(22), LEFT, fit=box.width)
    ui.describe(route_name(route), box, "heading")


@view
def describe_figures(ui: Ui, layout: ExpeditionLayout, position: Position) -> None:
    """Gives the figures to the accessible mirror."""
    bar, capsules = bar_and_capsules(layout.progress)
    banked, target = bar.grid(2)
    ui.figure(N_("Route"), position.route + 1, layout.heading)
    ui.figure(N_("Banked"), position.banked, banked)
    ui.figure(N_("Target"), position.target, target)
    ui.figure(N_("Capsules"), position.capsules, capsules)
    ui.figure(N_("Berries"), position.berries, capsules)
    ui.figure(N_("Squad Value"), position.worth.value, layout.worth)


def bar_and_capsules(progress: Box) -> list[Box]:
    """The places of the target's bar and of the count of capsules, within the layout's `progress`."""
    return row(progress, FILL, _CAPSULES_WIDTH, gap=10)


def draw_progress(ui: Ui, box: Box, position: Position) -> None:
    """Draws how near the target is, and the capsules that are left."""
    banked = ui.counted(("banked", position.route), position.banked)
    with_squad = ui.counted(("reached", position.route), position.banked + position.worth.value)
    _draw_bar(ui, box, position.target, banked, with_squad)
    _draw_capsules(ui, box, position.capsules)


@view
def _draw_bar(ui: Ui, box: Box, target: int, banked: int, with_squad: int) -> None:
    bar, _capsules = bar_and_capsules(box)
    style = TextStyle(14)
    y = box.cy - 9
    ui.label(_("Banked {value}", value=banked), bar.x, y, style.colored(GOLD), LEFT, fit=bar.width / 2)
    ui.label(_("Target {value}", value=target), bar.right, y, style, RIGHT, fit=bar.width / 2)
    track = Box(round(bar.x), box.cy + 4, round(bar.width), 10)
    progress_bar(ui, track, with_squad / target, alpha(MINT, 0.75), "#ffffff2b")
    progress_bar(ui, track, banked / target, GOLD, "#00000000")


@view
def _draw_capsules(ui: Ui, box: Box, capsules: int) -> None:
    _bar, place = bar_and_capsules(box)
    caption = SMALL._replace(outline=2, ink=NAVY.well)  # a landscape's moon can be behind it
    ui.label(_("Capsules"), place.cx, box.cy - 11, caption, fit=place.width + 8)
    style = TextStyle(22, WARNING if capsules <= _FEW_CAPSULES else WHITE)
    mark, count = row(place, 20, text_width(number(capsules), style), gap=5)
    ui.image(capsule_mark(round(20 * ui.scale)), mark.cx, box.cy + 8)
    ui.label(number(capsules), count.cx, box.cy + 8, style)


@view
def draw_purse(ui: Ui, box: Box, berries: int) -> None:
    """Draws the berries in hand on a route, under their name where there is the height."""
    if box.height >= 40:
        caption = SMALL._replace(outline=2, ink=NAVY.well)
        ui.label(_("Berries"), box.cx, box.cy - 11, caption, fit=box.width + 8)
        box = box.moved(0, 9)
    ui.plate(_PURSE, Box.around(box.cx, box.cy, 44, 20))  # there can be snow behind it
    draw_berries(ui, box, berries, 15)


def draw_worth(ui: Ui, box: Box, worth: Worth, need: int) -> None:
    """Draws points × multiplier = value. Only the points count up, so the sum is right at every step."""
    points = min(worth.points, ui.counted("points", worth.points))
    _draw_worth(ui, box, points, worth.multiplier, clears=worth.value >= need > 0)


@view
def _draw_worth(ui: Ui, box: Box, points: int, multiplier: int, *, clears: bool) -> None:
    value = points * multiplier
    y = box.cy - 8
    style = TextStyle(round(min(0.66 * box.height, box.width / 9)))
    places = row(box.narrowed(340), FILL, 14, Span(0, grow=0.8), 14, Span(0, grow=1.2))
    figures = (number(points), "×", number(multiplier), "=", brief(value))
    colors = (WHITE, _DIM, GOLD if multiplier > 1 else WHITE, _DIM, GOLD if clears else MINT)
    for place, figure, color in zip(places, figures, colors, strict=True):
        ui.label(figure, place.cx, y, style.colored(color if value else _DIM), fit=place.width + 4)
    for place, caption in zip(places[::2], (_("points"), _("multiplier"), _("value")), strict=True):
        ui.label(caption, place.cx, box.bottom - 7, SMALL.colored(NAVY.muted), fit=place.width + 24)


@view
def draw_loss(ui: Ui, box: Box, lost: int, fallen: float) -> None:
    """Draws what a faint cost, in the place of the squad's worth. It drops in as it has `fallen`."""
    style = TextStyle(42, CORAL, outline=3, ink="#2a0510", drop=2)
    ui.label(f"−{brief(lost)}", box.cx, box.cy - 22 * (1 - fallen), style, fit=box.width)


@view
def draw_guidance(
    ui: Ui, box: Box, position: Position, news: Message | None, *, learning: bool, ready: bool
) -> None:
    """Draws what is at stake, after any `news` of how the last squad ended. `ready` is for the next move."""
    advice = guidance(position, learning=learning)
    if news and ready:
        news = news._replace(text=f"{news.text}\n{standing(position, learning=learning).text}")
    if box.height:
        _draw_message(ui, box, news or advice)
    if ready:
        ui.announce(join_sentences(advice.text, *offers(position)))


@view
def draw_hurry_hint(ui: Ui, box: Box, hands: Hands) -> None:
    if box.height:
        words = hands.choose(_("Tap to hurry."), _("Click to hurry."), _("Press again to hurry."))
        ui.paragraph(words, box, SMALL.colored(_DIM), role=None)


def _draw_message(ui: Ui, box: Box, message: Message) -> None:
    """Draws a message. Its lines run on where the box cannot give each its own."""
    text = message.text
    longest_line = max(text.split("\n"), key=len)
    style = fitted(longest_line, TextStyle(15, message.color or PALE, 800), box.width)
    if not fits(text, style._replace(size=SMALLEST), box.width, box.height):
        text = text.replace("\n", " ")
    ui.paragraph(text, box, style, role=None)

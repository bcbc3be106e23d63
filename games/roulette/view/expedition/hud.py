"""The Expedition's figures and buttons. They stand on the dark of the backdrop, with no panel."""

from games.engine.render.color import WHITE, alpha
from games.engine.text import N_, _, number
from games.engine.ui import theme
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, caption
from games.engine.ui.flow import FILL, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.text import SMALLEST, fits, fitted, text_width
from games.engine.ui.theme import GOLD, MINT, NAVY, ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.roulette.rules.expedition.course import TEAMS
from games.roulette.rules.expedition.squad import Worth
from games.roulette.view.art.emblems import team_mark
from games.roulette.view.controls import OPENS
from games.roulette.view.expedition.layout import Layout
from games.roulette.view.expedition.sight import Sight
from games.roulette.view.expedition.words import guidance, offers, route_name
from games.roulette.view.messages import Message
from games.roulette.view.reveal import Opening

PALE = "#dbe6ff"
SMALL = TextStyle(12, PALE, 800)
_MARK = 20
_DIM = "#9db0d8"


@view
def draw_heading(ui: Ui, box: Box, route: int, routes: int, tag: str) -> None:
    place = _("Route {number} of {routes}", number=route + 1, routes=routes)
    if tag:
        forms = (f"{place} · {tag}", f"{route + 1} / {routes} · {tag}")
        place = next((form for form in forms if text_width(form, SMALL) <= box.width), place)
    ui.label(place, box.x, box.cy - 12, SMALL, LEFT, box.width)
    ui.label(route_name(route), box.x, box.cy + 8, TextStyle(22), LEFT, box.width)
    ui.describe(route_name(route), box, "heading")


@view
def describe_figures(ui: Ui, layout: Layout, truth: Sight) -> None:
    bar, marks = split(layout.standing)
    banked, target = bar.grid(2)
    ui.figure(N_("Route"), truth.route + 1, layout.heading)
    ui.figure(N_("Banked"), truth.banked, banked)
    ui.figure(N_("Target"), truth.target, target)
    ui.figure(N_("Teams"), truth.teams, marks)
    ui.figure(N_("Squad Value"), truth.worth.value, layout.tally)


def split(standing: Box) -> list[Box]:
    """The target's bar, and the teams."""
    return row(standing, FILL, TEAMS * (_MARK + 2), gap=14)


def draw_standing(ui: Ui, box: Box, sight: Sight) -> None:
    banked, value = ui.counted(("banked", sight.route), sight.banked), sight.worth.value
    reached = ui.counted(("reached", sight.route), sight.banked + value)
    _draw_standing(ui, box, sight.target, banked, reached, sight.teams, sight.all_teams)


@view
def _draw_standing(
    ui: Ui, box: Box, target: int, banked: int, reached: int, teams: int, all_teams: int
) -> None:
    (bar, marks), above, below = split(box), box.cy - 9, box.cy + 9
    words = TextStyle(14)
    ui.label(_("Banked {value}", value=banked), bar.x, above, words.colored(GOLD), LEFT, bar.width / 2)
    ui.label(_("Target {value}", value=target), bar.right, above, words, RIGHT, bar.width / 2)
    track = Box(round(bar.x), below - 5, round(bar.width), 10)
    progress_bar(ui, track, reached / target, alpha(MINT, 0.75), "#ffffff2b")
    progress_bar(ui, track, banked / target, GOLD, "#00000000")
    ui.label(_("Teams"), marks.cx, above - 1, SMALL, fit=marks.width + 8)
    for index, place in enumerate(row(marks, *[_MARK] * all_teams, gap=2)):
        ui.image(team_mark(round(_MARK * ui.scale), index >= teams), place.cx, below)


def draw_tally(ui: Ui, box: Box, worth: Worth, need: int) -> None:
    """The sum is right at every step of its count."""
    points = min(worth.points, ui.counted("points", worth.points))
    _draw_tally(ui, box, points, worth.multiplier, worth.value >= need > 0)


@view
def _draw_tally(ui: Ui, box: Box, points: int, multiplier: int, clears: bool) -> None:
    captioned, value = box.height >= 36, points * multiplier
    y, style = box.cy - 7 * captioned, TextStyle(26 if box.height >= 44 else 22)
    places = row(box.narrowed(270), FILL, 12, FILL, 12, FILL)
    figures = (number(points), "×", number(multiplier), "=", number(value))
    colors = (WHITE, _DIM, GOLD if multiplier > 1 else WHITE, _DIM, GOLD if clears else MINT)
    for place, figure, color in zip(places, figures, colors, strict=True):
        ui.label(figure, place.cx, y, style.colored(color if value else _DIM), fit=place.width + 4)
    for place, name in zip(places[::2], (_("points"), _("multiplier"), _("value")), strict=True):
        if captioned:
            ui.label(name, place.cx, y + 19, SMALL.colored(NAVY.muted), fit=place.width + 10)


@view
def draw_guidance(
    ui: Ui, box: Box, sight: Sight, news: Message | None, *, learning: bool, ready: bool
) -> None:
    """`news` is of how the last team ended, and comes first."""
    advice = guidance(sight, learning=learning)
    if news and ready:
        news = news._replace(text=f"{news.text}\n{guidance(sight, learning=False).text}")
    if box.height:
        _draw_message(ui, box, news or advice)
    if ready:
        ui.announce(" ".join([advice.text, *offers(sight)]))


def _draw_message(ui: Ui, box: Box, message: Message) -> None:
    """Its lines run on where they cannot each have one."""
    text = message.text
    style = fitted(max(text.split("\n"), key=len), TextStyle(15, message.color or PALE, 800), box.width)
    ui.paragraph(
        text if fits(text, style._replace(size=SMALLEST), box.width, box.height) else text.replace("\n", " "),
        box,
        style,
        role=None,
    )


@view
def draw_buttons(ui: Ui, layout: Layout, sight: Sight, opening: Opening | None, ready: bool) -> None:
    """Each says beneath its name what it would come to."""
    size = min(fitted(_(label), TextStyle(17), layout.opens[0].width - 14).size for label in OPENS)
    for station, (box, capsule) in enumerate(zip(layout.opens, sight.capsules, strict=True)):
        clears = capsule.worth.value >= sight.need
        lowers = capsule.worth.value < sight.worth.value  # as when it spoils a pure squad
        style = theme.GOLD_BUTTON if clears else theme.SUBDUED_BUTTON if lowers else theme.BLUE_BUTTON
        outcome = _("Clears route") if clears else _("Worth {value}", value=capsule.worth.value)
        if lowers:
            outcome = _("Drops to {value}", value=capsule.worth.value)
        if not ready:
            chosen = opening and opening.station == station
            style, outcome = opening.look.button if opening and chosen else theme.DISABLED_BUTTON, ""
        _button(ui, f"open:{station}", _(OPENS[station]), outcome, box, style, size, enabled=ready)
    can_lock, left = ready and sight.can_lock, sight.need - sight.worth.value
    outcome = _("Leaves {value} to go", value=left) if can_lock else ""
    if text_width(outcome, SMALL) > layout.lock.width - 22:
        outcome = _("Leaves {value}", value=left)
    style = theme.CYAN_BUTTON if can_lock else theme.DISABLED_BUTTON
    _button(ui, "lock", _("Lock Team"), outcome, layout.lock, style, 17, "lock", enabled=can_lock)


def _button(
    ui: Ui,
    action: str,
    label: str,
    outcome: str,
    box: Box,
    style: ButtonStyle,
    size: float,
    icon: str | None = None,
    *,
    enabled: bool,
) -> None:
    face = button_face(ui, box, style, ui.control(action, label, box, enabled=enabled, sound=None))
    caption(ui, label, face.moved(0, -8 * bool(outcome)), style, size, icon)
    if outcome:
        ui.label(outcome, face.cx, face.cy + 11, TextStyle(13, style.text, 800), fit=face.width - 8)
    if outcome and icon:
        ui.describe(outcome, box)

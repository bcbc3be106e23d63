"""The Daily table's own figures: the multiplier, the way to par, and the Swap slot."""

from datetime import date
from typing import cast

from games.comball.modes.daily.rules import LEAST_MULTIPLIER, TOP_MULTIPLIER, DailyRound
from games.comball.modes.daily.weekdays import Weekday
from games.comball.rules.live_table import Danger
from games.comball.view import hints, hud
from games.comball.view.aiming import LauncherNote
from games.comball.view.art.ball_art import token
from games.comball.view.dashboard import Dashboard, lines
from games.comball.view.layout import Layout
from games.comball.view.look import (
    AMBER,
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
from games.engine.text import N_, _, short_date
from games.engine.ui.art.icons import STAR
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import TOUCH_TARGET, Plate, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import star

_TRACK = Plate("#d9c18f", "#e6d2a4", 99, INK, 2)
_SLOT_RADIUS = 27.0


class DailyDashboard(Dashboard):
    @property
    def round(self) -> DailyRound:
        return cast(DailyRound, self.game.state)

    def make_note(self) -> LauncherNote:
        tag = self.tag.upper()
        # The Swap slot has the warning's usual place.
        if self.figures.danger is not Danger.CLEAR:
            return LauncherNote(lines(_("CROWDED!"), tag, self.count_of_balls()), AMBER)
        to_beat = _("BEAT {score}", score=self.round.to_beat) if self.round.to_beat else ""
        return LauncherNote(lines(tag, to_beat, self.count_of_balls()))

    def make_tip(self) -> str:
        return hints.called_shots()

    def draw(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        best = max(self.best, self.figures.score)
        _draw_figures(ui, layout, self.figures, hud.Record(N_("Day’s best"), best), self.round.called_factor)
        if free:
            _draw_par(ui, layout.strip, self.round.weekday, day=self.tag, score=self.figures.score, best=best)
        if not ended:
            self.draw_score(ui, layout)

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        _draw_slot(ui, layout, self.round.slot_number, can_swap=self.round.can_swap)

    def draw_replayed(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        shot = hud.Record(hud.SHOT, self.figures.shots)
        _draw_figures(ui, layout, self.figures, shot, self.round.called_factor)
        if free and not ended:
            self.draw_score(ui, layout)
        _draw_slot(ui, layout, self.round.slot_number, can_swap=None)

    def replay_note(self, today: date) -> LauncherNote:
        return LauncherNote(short_date(self.round.day, today=self.round.day).upper())


@view
def _draw_figures(ui: Ui, layout: Layout, figures: hud.Figures, record: hud.Record, multiplier: int) -> None:
    hud.draw_figures(ui, layout, figures, record)
    _draw_multiplier(ui, layout.best, multiplier)


def _draw_multiplier(ui: Ui, box: Box, multiplier: int) -> None:
    """Draws what the next called shot pays, over a pip for each step."""
    plate = YELLOW_BUTTON.plate if multiplier > LEAST_MULTIPLIER else STICKER
    figure = f"×{multiplier}"
    ui.figure(N_("Multiplier"), figure, box)
    if box.height < 40:
        ui.plate(plate._replace(radius=10, edge_width=2, lip_depth=2), box)
        words, pips = row(box.inset(7, 0).moved(0, -1), 26, Span(0, grow=1), gap=1)
        ui.label(figure, words.x, words.cy, TextStyle(19, INK), LEFT)
    else:
        ui.plate(plate, box)
        face = box.cut_bottom(plate.lip_depth)[1].inset(6, 6)
        caption, words, pips = column(face, 14, Span(22, 42), 10)
        ui.label(_("MULTIPLIER"), caption.cx, caption.cy, DARK_CAPTION, fit=face.width)
        ui.label(figure, words.cx, words.cy, TextStyle(round(words.height * 0.85), INK))
    pip_height = 12 if box.height < 40 else 7
    for step, pip in enumerate(pips.narrowed(70).grid(TOP_MULTIPLIER, gap=1.5), 1):
        color = INK if step <= multiplier else "#14121c30"
        ui.plate(Plate(color, color, 3), Box.around(pip.cx, pip.cy, pip.width, pip_height))


@view
def _draw_par(ui: Ui, box: Box, weekday: Weekday, *, day: str, score: int, best: int) -> None:
    """Draws the score as a bar, with a star at each threshold."""
    ui.plate(STICKER, box)
    face = box.cut_bottom(STICKER.lip_depth)[1].inset(10 if box.width > 150 else 7, 3)
    words, line = column(face, Span(15, 22), Span(19, 30))
    ui.figure(N_("Par"), weekday.par, box)
    ui.figure(N_("Stars"), weekday.stars(score), box)
    par = _("PAR {score}", score=weekday.par)
    par_width = ui.label(par, words.right, words.cy + 1, CAPTION, RIGHT, fit=words.width)
    room = words.width - par_width - 8
    caption = _caption(day, _(weekday.title), best if best > score else None, room)
    ui.label(caption, words.x, words.cy + 1, CAPTION, LEFT, fit=room + 6)
    size = 28 if box.height >= 64 else 20
    bar = Box(line.x, line.cy - size / 4, line.width - size / 2 + 2, size / 2)
    ui.plate(_TRACK, bar)
    if score:
        inner = bar.inset(2)
        width = max(inner.height, inner.width * min(1.0, score / weekday.par))
        ui.plate(Plate(mix(LIME, WHITE, 0.3), "#4fb52c", 99), inner._replace(width=round(width)))
    for threshold in weekday.thresholds:
        if score >= threshold:
            mark = star(earned=True, size=size, scale=ui.scale)
        else:
            mark = _empty_star(size, ui.scale)
        ui.image(mark, bar.x + bar.width * threshold / weekday.par, bar.cy - 1)


def _caption(day: str, name: str, best: int | None, room: float) -> str:
    """As much of the date, the table's name and the day's best as there is room for."""
    choices = [[day, name]]
    if best is not None:
        kept = _("BEST {score}", score=short_number(best, CAPTION, 60))
        choices = [[day, name, kept], [day, kept]]
    captions = (" · ".join(parts).upper() for parts in choices)
    return next((each for each in captions if text_width(each, CAPTION) <= room), day.upper())


@view
def _draw_slot(ui: Ui, layout: Layout, spare: int | None, *, can_swap: bool | None) -> None:
    """Draws a socket in the felt, beside the launcher. In a replay, `can_swap` is None: it is no control."""
    box = layout.beside_launcher(RIGHT)
    radius = max(17.0, _SLOT_RADIUS * layout.zoom)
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
    style = TextStyle(12, IVORY if can_swap else CHALK)
    ui.label(_("SWAP"), words.cx, words.cy + 9, style, fit=words.width + 4)


@cached(2)
def _socket(radius: float, lit: bool, scale: float) -> Sprite:
    drawing = Drawing(2 * radius, 2 * radius, scale)
    centre = (radius, radius)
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

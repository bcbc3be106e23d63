"""The Calendar: each date as a button with its stars, a month at a time, with the streaks and a chart."""

import calendar
from collections.abc import Callable
from datetime import date, timedelta

from games.engine.render.color import alpha
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _, first_weekday, month_of, ngettext, number, short_date, weekdays
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face, icon_button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.theme import GOLD, PLUM, TOUCH_TARGET, ButtonStyle, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.calendar.dates import ONE_DAY
from games.shell.charts import draw_bar
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Grid, Plated, Row, Stretch
from games.shell.dialogs.contents import Custom, Heading, Space
from games.shell.hub.page import GAP, Figure, HubPage
from games.shell.services import Shell

_WEEK = 7
# Every month's weeks share one height, so that the buttons stay where they are.
_WEEKS_HEIGHT = 288
_WIDE = 500  # from this width the figures stand beside the weeks
_CHART_DAYS = 28
_SMALL = TextStyle(12, PLUM.muted, 800)
_TO_COME = Plate("#00000000", "#00000000", 9, "#ffffff14")
_NO_STAR = "#ffffff2e"
# The months that can be shown: each needs a few days on either side.
_FIRST_MONTH = date(1, 3, 1)


class CalendarPage(HubPage):
    widest = 600.0
    narrowest_body = _WEEK * TOUCH_TARGET

    def __init__(self, shell: Shell, day: date, on_chosen: Callable[[date], None]) -> None:
        """Opens on the month of `day`. In today's month, it follows midnight until a page is turned."""
        super().__init__(shell, N_("Calendar"))
        self._on_chosen = on_chosen
        self._opening_day = min(day, shell.today())
        month = max(_first_of(day), _FIRST_MONTH)
        self._chosen_month = month if month < _first_of(shell.today()) else None

    @property
    def figure(self) -> Figure:
        return Figure(N_("Stars"), "star", number(self.standing.stars))

    def body(self, width: float) -> Block:
        today = self.shell.today()
        streaks = Row(
            [
                Custom(34, _draw_streak, N_("Streak"), self.standing.streak(today)),
                Custom(34, _draw_streak, N_("Best streak"), self.standing.best_streak()),
            ],
            gap=GAP,
        )
        chart = Plated(self._chart(54 if width < _WIDE else 84), PLUM.card(12), across=8, down=4)
        if width < _WIDE:
            return Column([self._month_heading(), self._weeks(), streaks, chart], gap=4)
        side = Column([self._month_heading(), Column(streaks.blocks, gap=GAP), chart], gap=GAP)
        return Row(
            [Column([side, Stretch(Space())]), Cell(self._weeks(), max(self.narrowest_body, width * 0.6))],
            gap=10,
        )

    def lead(self, ui: Ui) -> str:
        return f"day:{self._opening_day}"

    def do_turn(self, way: str) -> None:
        month = self._month
        turned = _first_of(month + timedelta(31) if way == "right" else month - ONE_DAY)
        self._chosen_month = min(max(turned, _FIRST_MONTH), _first_of(self.shell.today()))

    def do_day(self, day: str) -> None:
        self.shell.close()
        self._on_chosen(date.fromisoformat(day))

    @property
    def _month(self) -> date:
        return self._chosen_month or _first_of(self.shell.today())

    def _month_heading(self) -> Block:
        month = self._month
        title = Custom(TOUCH_TARGET, _draw_month, month)
        earlier = Custom(TOUCH_TARGET, _draw_turn, "left", _("Earlier month"), month > _FIRST_MONTH)
        has_later = month < _first_of(self.shell.today())
        later = Custom(TOUCH_TARGET, _draw_turn, "right", _("Later month"), has_later)
        return Row([Cell(earlier, TOUCH_TARGET), title, Cell(later, TOUCH_TARGET)], gap=2)

    def _weeks(self) -> Block:
        """The month in whole weeks, so the last days of the month before are there to be played too."""
        month = self._month
        weeks = calendar.Calendar(first_weekday())
        names = [
            Heading(weekdays()[weekday], _SMALL, height=16, across=0, align=CENTRE)
            for weekday in weeks.iterweekdays()
        ]
        days = list(weeks.itermonthdates(month.year, month.month))
        height = _WEEKS_HEIGHT * _WEEK // len(days)
        cells = [self._day(day, height) for day in days]
        return Column([Grid(names, columns=_WEEK), Grid(cells, columns=_WEEK)])

    def _day(self, day: date, height: float) -> Block:
        stars = self.standing.stars_on(day) if day in self.standing.played else None
        in_month = day.month == self._month.month
        return Custom(height, _draw_day, day, self.shell.today(), stars, in_month=in_month)

    def _chart(self, height: float) -> Block:
        """Four weeks of stars, up to the month's last day or today."""
        month = self._month
        month_end = month.replace(day=calendar.monthrange(month.year, month.month)[1])
        last = min(month_end, self.shell.today())
        days = [last - timedelta(back) for back in reversed(range(_CHART_DAYS))]
        totals = tuple(sum(self.standing.stars_on(day)) for day in days)
        span = " – ".join(short_date(day, self.shell.today()) for day in (days[0], last))
        most = MOST_STARS * len(self.standing.stars_on(last))
        return Custom(height, _draw_chart, totals, most, span)


def _first_of(day: date) -> date:
    return day.replace(day=1)


@view
def _draw_month(ui: Ui, box: Box, month: date) -> None:
    ui.paragraph(month_of(month), box, TextStyle(19), role="heading")
    ui.announce(month_of(month))


@view
def _draw_turn(ui: Ui, box: Box, way: str, name: str, enabled: bool) -> None:
    icon_button(ui, f"turn:{way}", name, way, box, style=_turn_style(enabled=enabled), enabled=enabled)


def _turn_style(*, enabled: bool) -> ButtonStyle:
    return ButtonStyle(PLUM.tile(14), "#ffffff") if enabled else ButtonStyle(PLUM.card(14), "#ffffff40")


@view
def _draw_streak(ui: Ui, box: Box, label: str, days: int) -> None:
    ui.plate(PLUM.card(12), box)
    words, figure = row(box.inset(9, 0), FILL, 12 * len(number(days)) + 2, gap=2)
    ui.folded_label(_(label), words.x, words.cy, _SMALL._replace(size=13), LEFT, fit=words.width)
    ui.label(number(days), figure.right, figure.cy, TextStyle(19, GOLD), RIGHT)
    ui.figure(label, days, box)


@view
def _draw_day(
    ui: Ui, box: Box, day: date, today: date, stars: tuple[int, ...] | None, *, in_month: bool
) -> None:
    """Draws a date, and if it was played a row of three stars for each task."""
    if day > today and stars is None:
        if in_month:
            ui.plate(_TO_COME, box.inset(1))
            ui.label(str(day.day), box.cx, box.y + 11, _SMALL)
        return
    plate = PLUM.card(9) if stars is None else PLUM.tile(9)
    if day == today:
        plate = plate._replace(edge=GOLD, edge_width=2)
    state = ui.control(f"day:{day}", _day_in_words(day, today, stars), box)
    face = button_face(ui, box.inset(1), ButtonStyle(plate, "#ffffff"), state)
    figure, marks = face.inset(2).cut_top(15)
    ui.label(str(day.day), figure.cx, figure.cy + 1, TextStyle(13) if in_month else _SMALL)
    if stars is None:
        ui.icon("play", marks.cx, marks.cy - 1, 14, alpha(PLUM.muted, 0.45))
        return
    size = min(10, marks.height // len(stars))
    for line, earned in zip(column(marks, *[size] * len(stars)), stars, strict=True):
        for place in range(MOST_STARS):
            color = GOLD if place < earned else _NO_STAR
            ui.icon("star", line.cx + (place - 1) * (size + 1), line.cy, size + 1, color)


def _day_in_words(day: date, today: date, stars: tuple[int, ...] | None) -> str:
    named = f"{weekdays()[day.weekday()]} {short_date(day, today)}"
    if stars is None:
        return _("{date}: not played", date=named)
    most = MOST_STARS * len(stars)
    return _("{date}: {stars} of {all} stars", date=named, stars=sum(stars), all=most)


@view
def _draw_chart(ui: Ui, box: Box, totals: tuple[int, ...], most: int, span: str) -> None:
    heading, bars = box.cut_top(16, 3)
    taken = ui.label(
        _("Stars per day"), heading.x, heading.cy, _SMALL.colored("#ffffff"), LEFT, fit=box.width
    )
    if box.width - taken > 150:
        ui.label(span, heading.right, heading.cy, _SMALL, RIGHT, fit=box.width - taken - 6)
    width = (bars.width // len(totals)) - 2
    for total, place in zip(totals, bars.grid(len(totals)), strict=True):
        draw_bar(ui, place.narrowed(width), total / max(1, most), GOLD)
    earned = ngettext("{count} star", "{count} stars", sum(totals))
    ui.describe(_("{dates}: {stars}", dates=span, stars=earned), box)

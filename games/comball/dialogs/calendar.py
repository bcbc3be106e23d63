"""The Daily tables that have been played, a month at a time."""

import calendar
from collections.abc import Sequence
from datetime import date

from games.comball.view.look import LIME, TEAL, YELLOW
from games.engine.text import _, first_weekday, month_of, ngettext, short_date, weekdays
from games.engine.ui.box import Box
from games.engine.ui.buttons import icon_button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import CENTRE, Ui
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.calendar.history import History
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Grid, Row
from games.shell.dialogs.contents import Custom, Heading, Space
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

# Every month's weeks share one height, so that the buttons stay where they are.
_WEEKS_UPRIGHT = 327
_WEEKS_WIDE = 195
_GAP = 3
# From this width the month's name stands beside its weeks, which then fit a phone held sideways.
_WIDE = 480
_SMALL = TextStyle(12, TEAL.muted, 800)
_SCORE = _SMALL.colored(GOLD)
_TOTALS = TextStyle(14, GOLD)


class Calendar(Dialog):
    widest = 640.0

    def __init__(self, shell: Shell, histories: Sequence[History]) -> None:
        """`histories` has one for each mode; only a dated mode's holds anything."""
        super().__init__(shell, _("Calendar"))
        self._histories = histories
        self._played_months = {_first_of(day) for history in histories for day in history.stars_by_date()}
        self._chosen_month: date | None = None  # until the player turns a page, it follows today

    def body(self, width: float) -> Block:
        month = self._month
        title = Heading(month_of(month), TextStyle(20), height=TOUCH_TARGET, across=0, align=CENTRE)
        earlier, later = self._turning_buttons()
        if width >= _WIDE:
            turns = Row([Cell(earlier, TOUCH_TARGET), Cell(later, TOUCH_TARGET)], gap=8)
            side = Column([title, turns, self._totals("\n", height=84)], gap=6)
            return Row([Cell(side, 112), self._weeks(_WEEKS_WIDE)], gap=6)
        heading = Row([Cell(earlier, TOUCH_TARGET), title, Cell(later, TOUCH_TARGET)])
        return Column([heading, self._totals(" · ", height=22), self._weeks(_WEEKS_UPRIGHT)], gap=_GAP)

    def do_turn(self, way: str) -> None:
        """Turns to the nearest month that has a result."""
        months = self._months
        at = months.index(self._month) + (1 if way == "right" else -1)
        self._chosen_month = months[min(max(at, 0), len(months) - 1)]

    @property
    def _month(self) -> date:
        return self._chosen_month or _first_of(self.shell.today())

    @property
    def _months(self) -> list[date]:
        return sorted({*self._played_months, self._month, _first_of(self.shell.today())})

    def _turning_buttons(self) -> tuple[Block, Block]:
        months = self._months
        if len(months) == 1:
            return Space(TOUCH_TARGET), Space(TOUCH_TARGET)
        earlier = Custom(TOUCH_TARGET, _draw_turn, "left", _("Earlier month"), self._month != months[0])
        later = Custom(TOUCH_TARGET, _draw_turn, "right", _("Later month"), self._month != months[-1])
        return earlier, later

    def _totals(self, separator: str, height: float) -> Block:
        month = self._month
        stars = sum(self._stars_on(month.replace(day=day)) for day in self._days_of_month() if day)
        earned = ngettext("{count} star this month", "{count} stars this month", stars)
        days = self.shell.standing().streak(self.shell.today())
        streak = ngettext("Streak {count} day", "Streak {count} days", days)
        return Custom(height, _draw_totals, separator.join((earned, streak)), f"{month_of(month)}: {earned}")

    def _weeks(self, height: float) -> Block:
        in_order = calendar.Calendar(first_weekday()).iterweekdays()
        names = Grid(
            [Custom(20, _draw_name, weekdays()[weekday]) for weekday in in_order], columns=7, gap=_GAP
        )
        days = self._days_of_month()
        weeks = len(days) // 7
        day_height = (height - _GAP * (weeks - 1)) / weeks
        cells = [self._day(day, day_height) if day else Space(day_height) for day in days]
        return Column([names, Grid(cells, columns=7, gap=_GAP)], gap=_GAP)

    def _days_of_month(self) -> list[int]:
        """The month's days in whole weeks, with 0 for a day of another month."""
        return list(calendar.Calendar(first_weekday()).itermonthdays(self._month.year, self._month.month))

    def _day(self, number: int, height: float) -> Block:
        day = self._month.replace(day=number)
        return Custom(
            height,
            _draw_day,
            day,
            self.shell.today(),
            played=day in self.shell.standing().played,
            score=max(history.score_on(day) for history in self._histories),
            stars=self._stars_on(day),
        )

    def _stars_on(self, day: date) -> int:
        return max(history.stars_on(day) for history in self._histories)


def _first_of(day: date) -> date:
    return day.replace(day=1)


@view
def _draw_turn(ui: Ui, box: Box, way: str, name: str, enabled: bool) -> None:
    icon_button(ui, f"turn:{way}", name, way, box, enabled=enabled)


@view
def _draw_totals(ui: Ui, box: Box, words: str, spoken: str) -> None:
    ui.paragraph(words, box, _TOTALS)
    ui.announce(spoken)


@view
def _draw_name(ui: Ui, box: Box, name: str) -> None:
    ui.label(name, box.cx, box.cy, _SMALL, fit=box.width)


@view
def _draw_day(ui: Ui, box: Box, day: date, today: date, *, played: bool, score: int, stars: int) -> None:
    """A date that was played, in any game, but has no score here gets a tick."""
    plate = TEAL.tile(9) if played else TEAL.card(9)
    ui.plate(plate._replace(edge=YELLOW, edge_width=2) if day == today else plate, box)
    if box.height >= 50:
        number, rating, figure = column(box.inset(2, 3), 15, 15, 15)
    else:
        top, rating = column(box.inset(3, 1), 14, 14)
        number, figure = row(top, 16, FILL, gap=2) if score else (top, top)
    ui.label(str(day.day), number.cx, number.cy, TextStyle(13) if day <= today else _SMALL)
    name = short_date(day, today)
    if score:
        draw_rating(ui, rating, stars)
        ui.label(
            short_number(score, _SCORE, figure.width), figure.cx, figure.cy, _SCORE, fit=figure.width + 4
        )
        ui.describe(_("{date}: {score} points, {stars}", date=name, score=score, stars=in_words(stars)), box)
    elif played:
        ui.icon("check", box.cx, rating.cy + 1, 16, LIME)
        ui.describe(_("{date}: played", date=name), box)

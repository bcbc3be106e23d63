"""The Daily tables that have been finished, a month at a time."""

import math
from datetime import date, timedelta

from games.comball.rules.player import Player
from games.comball.rules.weekdays import weekday
from games.comball.view.look import LIME, TEAL, YELLOW
from games.engine.text import _, month_of, ngettext, short_date, weekdays
from games.engine.ui.box import Box
from games.engine.ui.buttons import icon_button
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import Ui
from games.engine.ui.rating import draw_rating, in_words
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell

# Every month's weeks share one height, so that the buttons stay where they are.
_WEEKS_UPRIGHT, _WEEKS_WIDE = 327, 195
_GAP, _NAMES, _TOTALS = 3, 20, 22
# From this width the month's name stands beside its weeks, which then fit a phone held sideways.
_WIDE, _SIDE = 480, 112
_SMALL = TextStyle(12, TEAL.muted, 800)
_SCORE = _SMALL.colored(GOLD)


class Calendar(Modal):
    widest = 640.0

    def __init__(self, shell: Shell, player: Player) -> None:
        super().__init__(shell, _("Calendar"))
        self._player, self._month = player, _month_of(player.today)
        self._months = sorted({self._month, *map(_month_of, player.progress.days)})

    def body_height(self, width: float) -> float:
        if width >= _WIDE:
            return _NAMES + _GAP + _WEEKS_WIDE
        return TOUCH_TARGET + _TOTALS + _NAMES + _WEEKS_UPRIGHT + 3 * _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        player, month = self._player, self._month
        if wide := body.width >= _WIDE:
            side, page = row(body, _SIDE, FILL, gap=6)
            title, turns, totals = column(side, 48, TOUCH_TARGET, 84, gap=6)
            earlier, later = row(turns, TOUCH_TARGET, TOUCH_TARGET, gap=8)
        else:
            heading, totals, page = column(body, TOUCH_TARGET, _TOTALS, FILL, gap=_GAP)
            earlier, title, later = row(heading, TOUCH_TARGET, FILL, TOUCH_TARGET)
        names, weeks = column(page, _NAMES, FILL, gap=_GAP)
        for box, way, name, end in (
            (earlier, "left", _("Earlier month"), 0),
            (later, "right", _("Later month"), -1),
        ):
            if len(self._months) > 1:
                icon_button(ui, f"turn:{way}", name, way, box, enabled=month != self._months[end])
        ui.paragraph(month_of(month), title, TextStyle(20), role="heading")
        scores = {day: score for day, score in player.progress.days.items() if _month_of(day) == month}
        stars = sum(weekday(day).stars(score) for day, score in scores.items())
        earned = ngettext("{count} star this month", "{count} stars this month", stars)
        streak = ngettext("Streak {count} day", "Streak {count} days", player.streak)
        ui.paragraph(("\n" if wide else " · ").join((earned, streak)), totals, TextStyle(14, GOLD))
        ui.announce(f"{month_of(month)}: {earned}")
        for name, place in zip(weekdays(), names.grid(7, gap=_GAP), strict=True):
            ui.label(name, place.cx, place.cy, _SMALL, fit=place.width)
        record = player.progress.daily
        days = [day for offset in range(31) if _month_of(day := month + timedelta(offset)) == month]
        places = weeks.grid(7, math.ceil((month.weekday() + len(days)) / 7), _GAP)[month.weekday() :]
        for day, place in zip(days, places, strict=False):
            in_streak = record.day is not None and 0 <= (record.day - day).days < record.streak
            _draw_day(ui, place, day, player.today, scores.get(day), in_streak)

    def do_turn(self, way: str) -> None:
        """To the nearest month that has a result."""
        at = self._months.index(self._month) + (1 if way == "right" else -1)
        self._month = self._months[min(max(at, 0), len(self._months) - 1)]


def _month_of(day: date) -> date:
    return day.replace(day=1)


@view
def _draw_day(ui: Ui, box: Box, day: date, today: date, score: int | None, in_streak: bool) -> None:
    """A day of the streak that has no score was played with sixty balls, and gets a tick."""
    plate = TEAL.tile(9) if score is not None or in_streak else TEAL.card(9)
    ui.plate(plate._replace(edge=YELLOW, edge_width=2) if day == today else plate, box)
    if box.height >= 50:
        number, rating, figure = column(box.inset(2, 3), 15, 15, 15)
    else:
        top, rating = column(box.inset(3, 1), 14, 14)
        number, figure = row(top, 16, FILL, gap=2) if score is not None else (top, top)
    ui.label(str(day.day), number.cx, number.cy, TextStyle(13) if day <= today else _SMALL)
    name = short_date(day, today)
    if score is not None:
        stars = weekday(day).stars(score)
        draw_rating(ui, rating, stars)
        ui.label(
            short_number(score, _SCORE, figure.width), figure.cx, figure.cy, _SCORE, fit=figure.width + 4
        )
        ui.describe(_("{date}: {score} points, {stars}", date=name, score=score, stars=in_words(stars)), box)
    elif in_streak:
        ui.icon("check", box.cx, rating.cy + 1, 16, LIME)
        ui.describe(_("{date}: played", date=name), box)

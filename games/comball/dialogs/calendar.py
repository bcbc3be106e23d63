"""The Daily tables that have been finished, a month at a time."""

from datetime import date, timedelta

from games.comball.rules.player import Player
from games.comball.rules.weekdays import weekday
from games.comball.view import dates
from games.comball.view.look import LIME, TEAL, YELLOW
from games.engine.text import N_, _, ngettext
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

_WEEKDAYS = (N_("Mon"), N_("Tue"), N_("Wed"), N_("Thu"), N_("Fri"), N_("Sat"), N_("Sun"))
# Every month gets six, so that the buttons stay where they are.
_WEEKS = 6
_CELL, _GAP, _NAMES, _TOTALS = 52, 3, 20, 22
_SMALL = TextStyle(12, TEAL.muted, 800)


class Calendar(Modal):
    def __init__(self, shell: Shell, player: Player) -> None:
        super().__init__(shell, _("Calendar"))
        self._player, self._month = player, _month_of(player.today)
        self._months = sorted({self._month, *map(_month_of, player.progress.days)})

    def body_height(self, width: float) -> float:
        return TOUCH_TARGET + _TOTALS + _NAMES + _WEEKS * (_CELL + _GAP) + 2 * _GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        player, month = self._player, self._month
        heading, totals, names, weeks = column(body, TOUCH_TARGET, _TOTALS, _NAMES, FILL, gap=_GAP)
        earlier, title, later = row(heading, TOUCH_TARGET, FILL, TOUCH_TARGET)
        for box, way, name, end in (
            (earlier, "left", _("Earlier month"), 0),
            (later, "right", _("Later month"), -1),
        ):
            if len(self._months) > 1:
                icon_button(ui, f"turn:{way}", name, way, box, enabled=month != self._months[end])
        ui.paragraph(dates.month(month), title, TextStyle(20), role="heading")
        scores = {day: score for day, score in player.progress.days.items() if _month_of(day) == month}
        stars = sum(weekday(day).stars(score) for day, score in scores.items())
        earned = ngettext("{count} star this month", "{count} stars this month", stars)
        streak = ngettext("Streak {count} day", "Streak {count} days", player.streak)
        ui.paragraph(f"{earned} · {streak}", totals, TextStyle(14, GOLD))
        ui.announce(f"{dates.month(month)}: {earned}")
        for name, place in zip(_WEEKDAYS, names.grid(7, gap=_GAP), strict=True):
            ui.label(_(name), place.cx, place.cy, _SMALL, fit=place.width)
        record = player.progress.daily
        for offset, place in enumerate(weeks.grid(7, _WEEKS, _GAP)[month.weekday() :][:31]):
            if _month_of(day := month + timedelta(offset)) == month:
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
    number, rating, figure = column(box.inset(2, 3), 15, 15, 15)
    ui.label(str(day.day), number.cx, number.cy, TextStyle(13) if day <= today else _SMALL)
    name = dates.short(day, today)
    if score is not None:
        stars = weekday(day).stars(score)
        draw_rating(ui, rating, stars)
        ui.label(short_number(score, _SMALL, figure.width), figure.cx, figure.cy, _SMALL, fit=box.width)
        ui.describe(_("{date}: {score} points, {stars}", date=name, score=score, stars=in_words(stars)), box)
    elif in_streak:
        ui.icon("check", box.cx, rating.bottom, 18, LIME)
        ui.describe(_("{date}: played", date=name), box)

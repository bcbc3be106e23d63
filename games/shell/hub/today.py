"""The Today page: a date's tasks with their stars, the streak, the next look, and a result to share."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from games.engine.links import write_link
from games.engine.render.color import alpha, mix
from games.engine.render.sprite import picture
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _, brief, ngettext, short_date, weekdays
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import text_width
from games.engine.ui.stats import progress_bar, short_number
from games.engine.ui.theme import (
    GHOST_BUTTON,
    GOLD,
    GOLD_BUTTON,
    MINT,
    PLUM,
    TOUCH_TARGET,
    VIOLET_BUTTON,
    ButtonStyle,
    Plate,
    TextStyle,
)
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.calendar.dates import minutes_to_midnight
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Grid, Plated, Row, Stretch
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.hub.best_game import BestGamePage, best_game, best_score, stars_as_text
from games.shell.hub.calendar import CalendarPage
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, HubPage
from games.shell.manifest import HUB, Game
from games.shell.rewards.looks import next_look
from games.shell.rewards.standing import DayTask
from games.shell.services import Shell

_ABREAST = 490  # from this width the tasks stand side by side
_NARROWEST_TASK = 156
_FOOT_HEIGHT = 46
_SMALL = TextStyle(13, PLUM.muted, 800)
_STREAK = TextStyle(12, GOLD)
_TILE = ButtonStyle(PLUM.tile(14), "#ffffff")


class TodayPage(HubPage):
    widest = 620.0

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        """Without a `day`, the page shows today and turns over at midnight."""
        super().__init__(shell, N_("Today"))
        self._show(day)

    @property
    def day(self) -> date:
        return self._chosen_day or self.shell.today()

    @property
    def tasks(self) -> list[DayTask]:
        return self.standing.tasks_on(self.day)

    @property
    def figure(self) -> Figure:
        return Figure(N_("Stars Today"), "star", _tally(self.tasks))

    def body(self, width: float) -> Block:
        heading = self._heading()
        style = GOLD_BUTTON if all(task.stars for task in self.tasks) else VIOLET_BUTTON
        name = _("Share today’s result")
        share = DialogButton("share", _("Share"), style, height=_FOOT_HEIGHT, icon="share", name=name)
        if width >= _ABREAST:
            tasks = Grid(
                [self._upright_card(task) for task in self.tasks], narrowest=_NARROWEST_TASK, gap=GAP
            )
            task_width = tasks.cells(Box(0, 0, width, 0))[0].width
            looks = Custom(_FOOT_HEIGHT, _draw_looks, self.standing.stars)
            return Column([heading, tasks, Row([looks, Cell(share, task_width)], gap=GAP)], gap=GAP)
        cards = [self._wide_card(task) for task in self.tasks]
        looks = Custom(_FOOT_HEIGHT, _draw_looks, self.standing.stars)
        return Column([heading, *cards, looks, share], gap=GAP)

    def do_calendar(self) -> None:
        self.shell.open(CalendarPage(self.shell, self.day, on_chosen=self._show))

    def do_best(self, name: str) -> None:
        task = self._task_of(name)
        if best := best_game(self.shell, task, self.day):
            self.shell.open(BestGamePage(self.shell, task, best))

    def do_task(self, name: str) -> None:
        self.shell.go(name, self._task_of(name).task.query(self.day))

    def do_share(self) -> None:
        lines = [
            _("Pocket Arcade, {date}: {stars} stars", date=short_date(self.day), stars=_tally(self.tasks))
        ]
        for each in self.tasks:
            lines.append(f"{stars_as_text(each.stars)} {_(each.task.title)}")
        if address := self.shell.host.address:
            parameters: dict[str, object] = {"page": "today"}
            if self.day != self.shell.today():
                parameters["date"] = self.day
            lines.append(write_link(address, HUB, parameters))
        self.shell.share("\n".join(lines))

    def _show(self, day: date | None) -> None:
        """Turns the page to that date, which then stands in its title unless it is today's."""
        today = self.shell.today()
        self._chosen_day = None if day == today else day
        self.title = _("Today")
        if self._chosen_day:
            self.title = f"{weekdays()[self.day.weekday()]} {short_date(self.day, self.day)}"

    def _task_of(self, game: str) -> DayTask:
        return next(each for each in self.tasks if each.game.name == game)

    def _heading(self) -> Block:
        """The date, the streak and when the next tasks come, beside the Calendar's button."""
        today = self.shell.today()
        if self.day != today:
            remark = _("Its stars still count.")
        elif all(task.done for task in self.tasks):
            remark = _("All done! New tasks in {time}.", time=self._time_left)
        else:
            remark = _("New tasks in {time}", time=self._time_left)
        words = Custom(TOUCH_TARGET, _draw_date, self.day, streak=self.standing.streak(today), remark=remark)
        return Row([words, Cell(Custom(TOUCH_TARGET, _draw_calendar_button), 76)], gap=4)

    @property
    def _time_left(self) -> str:
        hours, minutes = divmod(minutes_to_midnight(self.shell.now()), 60)
        if hours:
            return _("{hours} h {minutes} min", hours=hours, minutes=minutes)
        return _("{minutes} min", minutes=minutes)

    def _with_best(self, block: Block, task: DayTask) -> Block:
        """The block, with the button of the task's best game beside it once there is one."""
        score = best_score(self.shell, task, self.day)
        if not score:
            return block
        button = Custom(TOUCH_TARGET, _draw_best, task.game.name, task.task.title, score)
        return Row([block, Cell(Column([button]), 60)], gap=4)

    def _upright_card(self, task: DayTask) -> Block:
        top = Custom(44, _draw_task, task.game, task.task.title, task.stars, done=task.done)
        buttons = self._with_best(self._play_button(task), task)
        content = Column([top, Stretch(self._briefing(task)), buttons], gap=2)
        return Plated(content, _plate(task), across=8, down=6)

    def _wide_card(self, task: DayTask) -> Block:
        title = Custom(44, _draw_task, task.game, task.task.title, task.stars, done=task.done)
        top = Row([title, Cell(self._play_button(task), 88)], gap=4)
        foot = self._with_best(self._briefing(task), task)
        return Plated(Column([top, foot], gap=3), _plate(task), across=10, down=7)

    def _can_play(self, task: DayTask) -> bool:
        return task.can_be_played(self.day, self.shell.today())

    def _briefing(self, task: DayTask) -> Block:
        words = task.briefing.text if self._can_play(task) else _("This task earns stars only for today.")
        return Text(words, _SMALL.colored(task.game.card.muted), across=2, down=1)

    def _play_button(self, task: DayTask) -> Block:
        title = _(task.task.title)
        can_play = self._can_play(task)
        if task.briefing.under_way and can_play and not task.done:
            label = _("Continue")
            name = _("Continue {title}", title=title)
        else:
            label = _("Play")
            name = _("Play {title}", title=title)
        style = GHOST_BUTTON if task.done else task.game.card.button
        return DialogButton(f"task:{task.game.name}", label, style, size=15, name=name, enabled=can_play)


def _tally(tasks: Sequence[DayTask]) -> str:
    return out_of(sum(task.stars for task in tasks), MOST_STARS * len(tasks))


def _plate(task: DayTask) -> Plate:
    """A plate in the game's colours, edged with gold once the task has all its stars."""
    card = task.game.card
    plate = Plate(mix(*card.colors, 0.62), mix(*card.colors, 0.12), 18, alpha(card.muted, 0.3), 1)
    if task.stars == MOST_STARS:
        return plate._replace(edge=alpha(GOLD, 0.85), edge_width=1.5)
    return plate


@view
def _draw_date(ui: Ui, box: Box, day: date, *, streak: int, remark: str) -> None:
    top, foot = box.cut_left(6)[1].cut_top(18)
    taken = ui.label(short_date(day), top.x, top.cy, TextStyle(13), LEFT, fit=top.width * 0.62)
    ui.describe(short_date(day), top, "heading")
    days = ngettext("{count}-day streak", "{count}-day streak", streak)
    room = top.cut_left(taken + 6)[1]
    if streak:
        words = days if text_width(days, _STREAK) <= room.width - 12 else brief(streak)
        ui.icon("bolt", room.x + 7, room.cy, 15, GOLD)
        ui.label(words, room.x + 16, room.cy, _STREAK, LEFT)
    ui.figure(N_("Streak"), streak, room)
    ui.paragraph(remark, foot, _SMALL._replace(size=12), LEFT)


@view
def _draw_calendar_button(ui: Ui, box: Box) -> None:
    face = button_face(ui, box, _TILE, ui.control("calendar", _("Calendar"), box, sound=None))
    ui.icon("calendar", face.cx, face.cy - 8, 18)
    ui.label(_("Calendar"), face.cx, face.cy + 10, TextStyle(12), fit=face.width - 4)


@view
def _draw_best(ui: Ui, box: Box, game: str, title: str, score: int) -> None:
    name = _("Best game of {task}: {score}", task=_(title), score=score)
    face = button_face(ui, box, GHOST_BUTTON, ui.control(f"best:{game}", name, box, sound=None))
    ui.label(_("Best"), face.cx, face.cy - 9, TextStyle(12, weight=800), fit=face.width - 4)
    figure = TextStyle(14, GOLD)
    ui.label(short_number(score, figure, face.width - 6), face.cx, face.cy + 8, figure, fit=face.width - 4)


@view
def _draw_task(ui: Ui, box: Box, game: Game[Any], title: str, stars: int, *, done: bool) -> None:
    """Draws the game's picture beside the task's title and stars, with a tick once it is done."""
    art, heading = row(box, box.height, FILL, gap=6)
    if game.card.icon:
        ui.icon(game.card.icon, art.cx, art.cy, art.height * 0.7, game.card.button.plate.top)
    else:
        ui.image(picture(f"{HUB}/{game.name}.png", round((art.height + 2) * ui.scale)), art.cx, art.cy)
    name, rating = heading.grid(1, 2)
    ui.label(_(title), name.x, name.cy, TextStyle(18), LEFT, fit=name.width)
    draw_rating(ui, rating.cut_left(MOST_STARS * rating.height)[0].moved(-2, 0), stars)
    ui.describe(_("{task}: {stars}", task=_(title), stars=in_words(stars)), heading)
    if done:
        ui.icon("check", rating.x + MOST_STARS * rating.height + 10, rating.cy, 18, MINT)
        ui.describe(_("Done"), rating)


@view
def _draw_looks(ui: Ui, box: Box, stars: int) -> None:
    style = ButtonStyle(PLUM.tile(16), PLUM.muted)
    face = button_face(ui, box, style, ui.control("looks", _("Looks"), box, sound=None))
    icon, middle, arrow = row(face.inset(10, 6), 24, FILL, 14, gap=8)
    goal = next_look(stars)
    words = _("Every look is yours")
    if goal:
        words = ngettext(
            "{count} star to {look}", "{count} stars to {look}", goal.stars - stars, look=_(goal.name)
        )
    ui.icon("gift", icon.cx, icon.cy, 24, goal.color if goal else GOLD)
    ui.icon("right", arrow.cx, arrow.cy, 18, PLUM.muted)
    line, bar = column(middle, 20, 6, gap=4)
    taken = ui.label(_("Looks"), line.x, line.cy, TextStyle(15), LEFT)
    ui.label(words, line.right, line.cy + 1, _SMALL, RIGHT, fit=line.width - taken - 6)
    ui.describe(words, line)
    progress_bar(ui, bar, stars / goal.stars if goal else 1, goal.color if goal else GOLD)

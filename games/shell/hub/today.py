"""The Today page: a date's tasks with their stars, the way to the next look, and a result to share."""

from collections.abc import Sequence
from datetime import date
from typing import Any

from games.engine.links import write_link
from games.engine.render.color import alpha, mix
from games.engine.render.sprite import picture
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _, ngettext, short_date
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar
from games.engine.ui.theme import (
    GHOST_BUTTON,
    GOLD,
    GOLD_BUTTON,
    PLUM,
    VIOLET_BUTTON,
    ButtonStyle,
    Plate,
    TextStyle,
)
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Card, Cell, Column, Grid, Row
from games.shell.dialogs.contents import Custom, DialogButton, Text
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


class TodayPage(HubPage):
    widest = 620.0

    def __init__(self, shell: Shell, day: date | None = None) -> None:
        """Without a `day`, the page shows today and turns over at midnight."""
        super().__init__(shell, N_("Today"))
        self._chosen_day = day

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
        heading = Custom(18, _draw_date, self.day, len(self.standing.played))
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
        looks = Custom(_FOOT_HEIGHT + 6, _draw_looks, self.standing.stars)
        return Column([heading, *cards, looks, share], gap=GAP)

    def do_task(self, name: str) -> None:
        task = next(each.task for each in self.tasks if each.game.name == name)
        self.shell.go(name, task.query(self.day))

    def do_share(self) -> None:
        lines = [
            _("Pocket Arcade, {date}: {stars} stars", date=short_date(self.day), stars=_tally(self.tasks))
        ]
        for each in self.tasks:
            stars = ("★" * each.stars).ljust(MOST_STARS, "☆")
            lines.append(f"{stars} {_(each.task.title)}")
        if address := self.shell.host.address:
            parameters: dict[str, object] = {"page": "today"}
            if self.day != self.shell.today():
                parameters["date"] = self.day
            lines.append(write_link(address, HUB, parameters))
        self.shell.host.share("\n".join(lines))

    def _upright_card(self, task: DayTask) -> Block:
        top = Custom(44, _draw_task, task.game, task.task.title, task.stars)
        content = Column([top, self._briefing(task, height=44), self._play_button(task)], gap=1)
        return Card(content, _plate(task), across=8, down=6)

    def _wide_card(self, task: DayTask) -> Block:
        title = Custom(48, _draw_task, task.game, task.task.title, task.stars)
        top = Row([title, Cell(self._play_button(task), 88)], gap=4)
        return Card(Column([top, self._briefing(task, height=35)], gap=3), _plate(task), across=10, down=8)

    def _can_play(self, task: DayTask) -> bool:
        return task.task.any_date or self.day == self.shell.today()

    def _briefing(self, task: DayTask, height: float) -> Block:
        words = task.briefing.text if self._can_play(task) else _("This task earns stars only for today.")
        return Text(words, _SMALL.colored(task.game.card.muted), across=2, height=height)

    def _play_button(self, task: DayTask) -> Block:
        title = _(task.task.title)
        done = task.stars == MOST_STARS
        can_play = self._can_play(task)
        if task.briefing.under_way and can_play and not done:
            label = _("Continue")
            name = _("Continue {title}", title=title)
        else:
            label = _("Play")
            name = _("Play {title}", title=title)
        style = GHOST_BUTTON if done else task.game.card.button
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
def _draw_date(ui: Ui, box: Box, day: date, days_played: int) -> None:
    box = box.inset(6, 0).moved(0, -1)
    ui.paragraph(short_date(day), box, TextStyle(13.5), LEFT, "heading")
    played = ngettext("{count} day played", "{count} days played", days_played)
    ui.paragraph(played if days_played else _("New tasks every day"), box, _SMALL, RIGHT)


@view
def _draw_task(ui: Ui, box: Box, game: Game[Any], title: str, stars: int) -> None:
    """Draws the game's picture beside the task's title and stars."""
    art, heading = row(box, box.height, FILL, gap=6)
    if game.card.icon:
        ui.icon(game.card.icon, art.cx, art.cy, art.height * 0.7, game.card.button.plate.top)
    else:
        ui.image(picture(f"{HUB}/{game.name}.png", round((art.height + 2) * ui.scale)), art.cx, art.cy)
    name, rating = heading.grid(1, 2)
    ui.label(_(title), name.x, name.cy, TextStyle(18), LEFT, fit=name.width)
    draw_rating(ui, rating.cut_left(MOST_STARS * rating.height)[0].moved(-2, 0), stars)
    ui.describe(_("{task}: {stars}", task=_(title), stars=in_words(stars)), heading)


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

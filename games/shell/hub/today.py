"""The Today page: the date's tasks with their stars, the way to the next look, and a result to share."""

from collections.abc import Sequence
from datetime import date

from games.engine.render.color import alpha, mix
from games.engine.render.sprite import picture
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _, ngettext, short_date
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face
from games.engine.ui.flow import FILL, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.rating import draw_rating, in_words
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
from games.shell.hub.dock import out_of
from games.shell.hub.page import GAP, Figure, Page, Tiles
from games.shell.manifest import HUB, TODAY_QUERY
from games.shell.rewards.looks import next_look
from games.shell.rewards.standing import DayTask, Standing
from games.shell.services import Shell

_ABREAST = 490  # from this width the tasks stand side by side
_ROWS, _COLUMNS = Tiles(_ABREAST, 102), Tiles(156, 146)
_DATE, _FOOT = 18, 46
_SMALL = TextStyle(13, PLUM.muted, 800)


class TodayPage(Page):
    widest = 620.0

    def __init__(self, shell: Shell, standing: Standing) -> None:
        super().__init__(shell, N_("Today"), standing)
        self._turn_to(shell.today())

    @property
    def figure(self) -> Figure:
        return Figure(N_("Stars Today"), "star", _tally(self._errands))

    def update(self, seconds: float) -> None:
        if (day := self.shell.today()) != self._day:
            self._turn_to(day)

    def body_height(self, width: float) -> float:
        foot = _FOOT if width >= _ABREAST else 2 * _FOOT + GAP + 6
        return _DATE + _tiles(width).height_of(len(self._errands), width) + foot + 2 * GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        tiles, count, wide = _tiles(body.width), len(self._errands), body.width >= _ABREAST
        heading, tasks, foot = column(body, _DATE, tiles.height_of(count, body.width), FILL, gap=GAP)
        _draw_date(ui, heading.inset(6, 0).moved(0, -1), self._day, len(self.standing.played))
        for box, errand in zip(tiles.places(count, tasks), self._errands, strict=True):
            _draw_errand(ui, box, errand, wide)
        looks, share = (
            row(foot, FILL, tiles.places(1, tasks)[0].width, gap=GAP)
            if wide
            else column(foot, FILL, _FOOT, gap=GAP)
        )
        _draw_looks(ui, looks, self.standing.stars)
        style = GOLD_BUTTON if all(errand.stars for errand in self._errands) else VIOLET_BUTTON
        button(ui, "share", _("Share"), share, style, icon="share", name=_("Share today’s result"))

    def do_task(self, name: str) -> None:
        errand = next(errand for errand in self._errands if errand.game.name == name)
        self.shell.go(name, errand.task.query(self.shell.today()))

    def do_share(self) -> None:
        self.shell.host.share(result(self._day, self._errands, self.shell.host.address))

    def _turn_to(self, day: date) -> None:
        self._day, self._errands = day, self.standing.tasks_on(day)


def result(day: date, errands: Sequence[DayTask], address: str) -> str:
    lines = [_("Pocket Arcade, {date}: {stars} stars", date=short_date(day), stars=_tally(errands))]
    lines += [f"{('★' * each.stars).ljust(MOST_STARS, '☆')} {_(each.task.title)}" for each in errands]
    return "\n".join(lines + [f"{address}#{HUB}?{TODAY_QUERY}"] * bool(address))


def _tally(errands: Sequence[DayTask]) -> str:
    return out_of(sum(errand.stars for errand in errands), MOST_STARS * len(errands))


def _tiles(width: float) -> Tiles:
    return _COLUMNS if width >= _ABREAST else _ROWS


@view
def _draw_date(ui: Ui, box: Box, day: date, days_played: int) -> None:
    ui.paragraph(short_date(day), box, TextStyle(13.5), LEFT, "heading")
    played = ngettext("{count} day played", "{count} days played", days_played)
    ui.paragraph(played if days_played else _("New tasks every day"), box, _SMALL, RIGHT)


@view
def _draw_errand(ui: Ui, box: Box, errand: DayTask, upright: bool) -> None:
    game, task, stars, briefing = errand
    look, title, done = game.card, _(task.title), stars == MOST_STARS
    edge = alpha(GOLD, 0.85) if done else alpha(look.muted, 0.3)
    ui.plate(Plate(mix(*look.colors, 0.62), mix(*look.colors, 0.12), 18, edge, 1 + done / 2), box)
    if upright:
        top, words, play = column(box.inset(8, 6), 44, FILL, 44, gap=1)
    else:
        top, words = column(box.inset(10, 8), 48, FILL, gap=3)
        top, play = row(top, FILL, 88, gap=4)
    art, heading = row(top, top.height, FILL, gap=6)
    if look.icon:
        ui.icon(look.icon, art.cx, art.cy, art.height * 0.7, look.button.plate.top)
    else:
        ui.image(picture(f"{HUB}/{game.name}.png", round((art.height + 2) * ui.scale)), art.cx, art.cy)
    name, rating = heading.grid(1, 2)
    ui.label(title, name.x, name.cy, TextStyle(18), LEFT, name.width)
    draw_rating(ui, rating.cut_left(MOST_STARS * rating.height)[0].moved(-2, 0), stars)
    ui.describe(_("{task}: {stars}", task=title, stars=in_words(stars)), heading)
    ui.paragraph(briefing.text, words.inset(2, 0), _SMALL.colored(look.muted), LEFT)
    label, spoken = _("Play"), _("Play {title}", title=title)
    if briefing.under_way and not done:
        label, spoken = _("Continue"), _("Continue {title}", title=title)
    style = GHOST_BUTTON if done else look.button
    button(ui, f"task:{game.name}", label, play, style, size=15, name=spoken)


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
    ui.label(words, line.right, line.cy + 1, _SMALL, RIGHT, line.width - taken - 6)
    ui.describe(words, line)
    progress_bar(ui, bar, stars / goal.stars if goal else 1, goal.color if goal else GOLD)

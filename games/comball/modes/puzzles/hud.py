"""What stands round a Trick Shot: its name, its goal, its par, the balls to come, and Undo and Hint."""

from functools import cached_property
from typing import NamedTuple, cast

from games.comball.modes.puzzles import words
from games.comball.modes.puzzles.goals import Chain, Goal, Leave
from games.comball.modes.puzzles.puzzle import Puzzle
from games.comball.modes.puzzles.rooms import room_of
from games.comball.modes.puzzles.rules import PuzzleRound
from games.comball.rules.live_table import Danger
from games.comball.view import aiming, hud
from games.comball.view.aiming import LauncherNote
from games.comball.view.art.ball_art import token
from games.comball.view.dashboard import Dashboard, lines
from games.comball.view.layout import Layout
from games.comball.view.look import (
    CAPTION,
    CHALK,
    CREAM_BUTTON,
    DARK_CAPTION,
    INK,
    PALE_CAPTION,
    SPENT_BUTTON,
    STICKER,
    YELLOW,
    YELLOW_BUTTON,
)
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import fits, text_width
from games.engine.ui.theme import TextStyle
from games.engine.ui.view import view
from games.engine.ui.widgets.rating import draw_rating, in_words

_NAME = TextStyle(26, outline=3, ink=INK, drop=2)


class Names(NamedTuple):
    """What a puzzle is called."""

    caption: str  # above the title
    title: str
    spoken: str


class PuzzleDashboard(Dashboard):
    """`best` is the most stars that the puzzle has earned."""

    @property
    def round(self) -> PuzzleRound:
        return cast(PuzzleRound, self.game.state)

    @cached_property
    def names(self) -> Names:
        number = self.round.number
        return Names(_("TRICK SHOT {number}", number=number), _(self.round.puzzle.title), words.title(number))

    def make_note(self) -> LauncherNote:
        hint = self.round.hint
        if hint is None:
            return super().make_note()
        power = _("HINT: {percent}%", percent=round(hint.power * 100))
        return LauncherNote(lines(power, self.count_of_balls()), YELLOW)

    def make_tip(self) -> str:
        return _(room_of(self.round.number).idea)

    def shared_with_toasts(self, layout: Layout) -> Box:
        return layout.heading

    def cheer(self, before: Dashboard) -> str:
        return ""

    def draw(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        _draw_puzzle(
            ui, layout, self.round.puzzle, self.names, self.figures.shots, stars=self.best, heading=free
        )
        if hint := self.round.hint:
            aiming.draw_hint(ui, layout, hint)

    def draw_controls(self, ui: Ui, layout: Layout) -> None:
        can_hint = self.round.has_hint and not self.game.rolling
        _draw_buttons(ui, layout, can_undo=self.figures.shots > 0, can_hint=can_hint)

    def draw_replayed(self, ui: Ui, layout: Layout, *, free: bool, ended: bool) -> None:
        _draw_puzzle(ui, layout, self.round.puzzle, self.names, self.figures.shots, stars=None, heading=free)


@view
def _draw_puzzle(
    ui: Ui, layout: Layout, puzzle: Puzzle, names: Names, shots: int, *, stars: int | None, heading: bool
) -> None:
    """`stars` are the most earned on it so far; a replay has none to show."""
    ui.describe(names.spoken, layout.heading, "heading")
    if heading:
        draw_heading(ui, layout.heading, names)
    draw_goal(ui, layout.goal, puzzle.goal)
    _draw_par(ui, layout.next_ball, puzzle.par, stars)
    hud.draw_line(ui, layout, Danger.CLEAR)
    coming = puzzle.hand[shots + 1 :]
    tray = layout.beside_launcher(RIGHT)
    ui.figure(N_("Balls Left"), len(puzzle.hand) - shots, layout.beside_launcher(LEFT))
    ui.figure(N_("Shots"), shots, layout.beside_launcher(LEFT))
    ui.figure(N_("Next Ball"), coming[0] if coming else _("None"), tray)
    if coming:
        radius = max(12, round(19 * layout.zoom))
        caption, balls = column(tray, 15, 2 * radius, gap=1)
        ui.label(_("NEXT"), caption.cx, caption.cy, TextStyle(12, CHALK, tracking=0.8), fit=tray.width)
        places = row(balls, *(2 * radius for _ball in coming), gap=5)
        for ball, place in zip(coming, places, strict=True):
            ui.image(token(ball, radius, ui.scale), place.cx, place.cy)


@view
def _draw_buttons(ui: Ui, layout: Layout, *, can_undo: bool, can_hint: bool) -> None:
    undo, hint = column(layout.buttons, Span(44, 54))[0].grid(2, gap=6)
    _draw_button(ui, "undo", _("Undo"), undo, icon="undo", enabled=can_undo)
    _draw_button(ui, "hint", _("Hint"), hint, icon="bulb", enabled=can_hint)


def _draw_button(ui: Ui, action: str, label: str, box: Box, *, icon: str, enabled: bool) -> None:
    button(
        ui,
        action,
        label,
        box,
        CREAM_BUTTON,
        size=18 if box.width > 120 else 15,
        icon=icon if box.width >= 84 else None,
        enabled=enabled,
        disabled_style=SPENT_BUTTON,
    )


def draw_heading(ui: Ui, box: Box, names: Names) -> None:
    caption, name = column(box, Span(15, 20), Span(26, 40))
    label = names.caption
    style = PALE_CAPTION if text_width(label, PALE_CAPTION) <= box.width else TextStyle(12)
    ui.label(label, caption.cx, caption.cy, style, fit=box.width + 10)
    ui.label(names.title, name.cx, name.cy, _NAME if box.width > 150 else TextStyle(20), fit=box.width + 4)


def draw_goal(ui: Ui, box: Box, goal: Goal) -> None:
    ui.describe(_("Goal: {goal}", goal=words.goal(goal)), box)
    if box.height < 40:
        _draw_goal_on_one_line(ui, box, goal)
        return
    ui.plate(YELLOW_BUTTON.plate, box)
    face = box.cut_bottom(YELLOW_BUTTON.plate.lip_depth)[1]
    if face.height > face.width * 0.5:
        radius = min(26.0, face.height / 4)
        badge, text = column(face.inset(10, 6), 2 * radius, Span(44, 64), gap=4)
        align = CENTRE
    else:
        radius = 26.0
        badge, text = row(face.inset(10, 6), 2 * radius, FILL, gap=10)
        align = LEFT
    caption, text = column(text, 14, Span(28, 42))
    ui.label(_("GOAL"), caption.x + caption.width * align, caption.cy, DARK_CAPTION, align)
    ui.paragraph(words.goal(goal), text, TextStyle(21, INK), align, None)
    draw_badge(ui, badge, goal, radius)


def _draw_goal_on_one_line(ui: Ui, box: Box, goal: Goal) -> None:
    plate = YELLOW_BUTTON.plate._replace(radius=10, edge_width=2, lip_depth=2)
    ui.plate(plate, box)
    face = box.cut_bottom(plate.lip_depth)[1]
    label = words.goal(goal)
    style = TextStyle(15, INK)
    radius = 11.0
    has_badge = fits(label, style._replace(size=13), face.width - 40, 20)
    badge_width = 2 * radius if has_badge else 0
    badge, text = row(face.inset(6, 0), badge_width, Span(0, text_width(label, style) + 2), gap=5)
    ui.label(label, text.cx, text.cy, style, fit=text.width)
    if badge.width:
        draw_badge(ui, badge, goal, radius)


def draw_badge(ui: Ui, box: Box, goal: Goal, radius: float) -> None:
    """Draws the goal's ball, or an icon for a goal that names none."""
    if isinstance(goal, Chain):
        ui.icon("merge", box.cx, box.cy, radius * 1.7, INK)
    elif isinstance(goal, Leave):
        ui.icon("target", box.cx, box.cy, radius * 1.7, INK)
    else:
        ui.image(token(goal.number, round(radius), ui.scale), box.cx, box.cy)


def _draw_par(ui: Ui, box: Box, par: int, stars: int | None) -> None:
    """A `par` of 0 is that of a puzzle which its maker has yet to solve."""
    ui.figure(N_("Par"), par or _("None"), box)
    small = box.height < 40
    if not small:
        ui.plate(STICKER, box)
        box = box.cut_bottom(STICKER.lip_depth)[1].inset(8, 4)
    caption, rating = column(box, Span(14, 28), Span(0) if stars is None else Span(15, 28))
    style = PALE_CAPTION if small else CAPTION._replace(size=min(18, round(caption.height * 0.8)), color=INK)
    ui.label(_("PAR {score}", score=par or "—"), caption.cx, caption.cy, style, fit=box.width)
    if stars is not None:
        draw_rating(ui, rating, stars)
        ui.describe(_("Your best: {stars}", stars=in_words(stars)), rating)

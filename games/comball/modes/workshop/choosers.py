"""The editor's dialogs, which choose a thing to add, the goal and the hand."""

from collections.abc import Callable
from dataclasses import dataclass

from games.comball.modes.puzzles import words as puzzle_words
from games.comball.modes.puzzles.goals import Goal
from games.comball.modes.puzzles.hud import draw_badge
from games.comball.modes.workshop import pictures, words
from games.comball.modes.workshop.design import GOAL_NUMBERS, HAND_NUMBERS, LONGEST_HAND, Design
from games.comball.modes.workshop.things import Corner, PlacedBall, Thing
from games.comball.rules.physics.balls import TOP_NUMBER
from games.comball.rules.physics.pieces import Bumper, Ice, Pillar, Pocket, Rail
from games.comball.view.art.ball_art import token
from games.comball.view.look import CREAM_BUTTON, INK, SPENT_BUTTON, TEAL, YELLOW_BUTTON
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button_face
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.theme import GHOST_BUTTON, MINT_BUTTON, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Grid, Row
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from games.shell.services import Shell

# Each as it is when first added. The editor then moves it to its place.
BALLS: tuple[Thing, ...] = tuple(PlacedBall(value, 0, 0) for value in range(1, TOP_NUMBER + 1))
PIECES: tuple[Thing, ...] = (
    Pillar(0, 0, 24),
    Bumper(0, 0, 24),
    Rail((0, 0), (120, 0)),
    Ice(0, 0, 120, 180),
    Pocket(0, 0),
    Corner(on_right=False, cut=100),
)

_GAP = 6
_NOTE = TextStyle(13, TEAL.muted, 700)
_PLACES_IN_HAND = (N_("First ball"), N_("Second ball"), N_("Third ball"))


class AddChooser(Dialog):
    widest = 548.0

    def __init__(self, shell: Shell, on_chosen: Callable[[Thing], None]) -> None:
        super().__init__(shell, _("Add"))
        self._on_chosen = on_chosen

    def lead(self, ui: Ui) -> str:
        return "choose:0"

    def body(self, width: float) -> Block:
        tiles = [_Tile(index, thing) for index, thing in enumerate((*BALLS, *PIECES))]
        balls = Grid(tiles[: len(BALLS)], columns=6 if width > 300 else 4, gap=_GAP)
        return Column(
            [balls, Grid(tiles[len(BALLS) :], columns=6 if width > 400 else 3, gap=_GAP)], gap=2 * _GAP
        )

    def do_choose(self, index: str) -> None:
        self.shell.dismiss([self])
        self._on_chosen((*BALLS, *PIECES)[int(index)])


@dataclass(frozen=True)
class _Tile(Block):
    index: int
    thing: Thing

    def measure(self, width: float) -> float:
        return 52 if isinstance(self.thing, PlacedBall) else 80

    def draw(self, ui: Ui, box: Box) -> None:
        name = words.name(self.thing)
        face = button_face(ui, box, GHOST_BUTTON, ui.control(f"choose:{self.index}", name, box, sound=None))
        if not isinstance(self.thing, PlacedBall):
            label, face = face.inset(3, 2).cut_bottom(30)
            ui.paragraph(name, label, TextStyle(13), role=None)
        ui.image(pictures.emblem(self.thing, 38, ui.scale), face.cx, face.cy)


class _DesignChooser(Dialog):
    """Changes a copy of the design, and hands it over as it closes, so that one Undo takes all of it back."""

    widest = 460.0

    def __init__(self, shell: Shell, title: str, design: Design, on_done: Callable[[Design], None]) -> None:
        super().__init__(shell, title)
        self.design = design
        self._on_done = on_done

    def on_close(self) -> None:
        super().on_close()
        # A scene that is about to load its state again must not save the old one.
        if self.shell.destination != self.shell.scene_name:
            self._on_done(self.design)

    def done_button(self) -> Block:
        return DialogButton("cancel", _("Done"), MINT_BUTTON, height=48, sound=None)


class GoalChooser(_DesignChooser):
    def __init__(self, shell: Shell, design: Design, on_done: Callable[[Design], None]) -> None:
        super().__init__(shell, _("Goal"), design, on_done)

    def lead(self, ui: Ui) -> str:
        return f"kind:{list(GOAL_NUMBERS).index(type(self.design.goal))}"

    def body(self, width: float) -> Block:
        goal = self.design.goal
        goals = [self.design.with_goal(kind, goal.number).goal for kind in GOAL_NUMBERS]
        kinds = [Custom(48, _draw_goal, index, each, chosen=each == goal) for index, each in enumerate(goals)]
        sizes = GOAL_NUMBERS[type(goal)]
        stepper = [
            _step_button("step:-1", "minus", _("Lower number"), enabled=goal.number > sizes.least),
            Cell(Text(number(goal.number), TextStyle(26), align=CENTRE, height=48, announced=True), 44),
            _step_button("step:1", "plus", _("Higher number"), enabled=goal.number < sizes.most),
        ]
        foot = Row([*stepper, self.done_button()], gap=_GAP)
        return Column([Grid(kinds, columns=2 if width > 400 else 1, gap=_GAP), foot], gap=2 * _GAP)

    def do_kind(self, index: str) -> None:
        self.design = self.design.with_goal(list(GOAL_NUMBERS)[int(index)], self.design.goal.number)

    def do_step(self, steps: str) -> None:
        goal = self.design.goal
        self.design = self.design.with_goal(type(goal), goal.number + int(steps))


class HandChooser(_DesignChooser):
    """The last ball of a hand of two or three is taken out by stepping it below 1."""

    def __init__(self, shell: Shell, design: Design, on_done: Callable[[Design], None]) -> None:
        super().__init__(shell, _("Hand"), design, on_done)

    def lead(self, ui: Ui) -> str:
        return "step:0:1"

    def body(self, width: float) -> Block:
        note = Text(_("The balls to shoot, in order."), _NOTE, across=6)
        places = [self._place(index) for index in range(LONGEST_HAND)]
        return Column([note, *places, self.done_button()], gap=4)

    def do_step(self, place: str, steps: str) -> None:
        index = int(place)
        hand = self.design.hand
        ball = self._ball_at(index) + int(steps)
        kept = (ball,) if ball else ()
        self.design = self.design.with_hand((*hand[:index], *kept, *hand[index + 1 :]))

    def _ball_at(self, index: int) -> int:
        """The number of the ball in that place, or 0 if it is empty."""
        return self.design.hand[index] if index < len(self.design.hand) else 0

    def _place(self, index: int) -> Block:
        ball = self._ball_at(index)
        title = _(_PLACES_IN_HAND[index])
        length = len(self.design.hand)
        can_lower = ball > 1 or (ball == 1 and index == length - 1 and index > 0)
        can_raise = ball < HAND_NUMBERS.most and index <= length
        blocks = [
            Text(title, TextStyle(16), across=6, height=TOUCH_TARGET, role=None),
            _step_button(f"step:{index}:-1", "minus", _("{place}: lower", place=title), enabled=can_lower),
            Cell(Custom(TOUCH_TARGET, _draw_held, title, ball), 44),
            _step_button(f"step:{index}:1", "plus", _("{place}: higher", place=title), enabled=can_raise),
        ]
        return Row(blocks, gap=_GAP)


def _step_button(action: str, icon: str, name: str, *, enabled: bool) -> Block:
    step = DialogButton(
        action, "", CREAM_BUTTON, size=19, icon=icon, name=name, enabled=enabled, disabled_style=SPENT_BUTTON
    )
    return Cell(step, TOUCH_TARGET + 6)


@view
def _draw_goal(ui: Ui, box: Box, index: int, goal: Goal, *, chosen: bool) -> None:
    label = puzzle_words.goal(goal)
    state = ui.control(f"kind:{index}", label, box, switched_on=chosen)
    face = button_face(ui, box, YELLOW_BUTTON if chosen else CREAM_BUTTON, state)
    badge, text = face.inset(8, 4).cut_left(28, 6)
    draw_badge(ui, badge, goal, 14)
    ui.paragraph(label, text, TextStyle(15, INK), LEFT, None)


@view
def _draw_held(ui: Ui, box: Box, title: str, ball: int) -> None:
    spoken = _("{place}: {ball}", place=title, ball=ball or _("None"))
    ui.describe(spoken, box)
    ui.announce(spoken)
    if ball:
        ui.image(token(ball, 20, ui.scale), box.cx, box.cy)
    else:
        ui.label("—", box.cx, box.cy, TextStyle(18))

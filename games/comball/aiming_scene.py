"""`AimingScene`: the base of Comball's screens, which turns finger, mouse, keys and stick into an aim."""

import math
from abc import abstractmethod

from games.comball.progress import Progress
from games.comball.rules.aim import Aim, Arrow
from games.comball.rules.live_table import LiveTable
from games.comball.table_mode import RoundT
from games.comball.view.layout import arrange
from games.comball.view.look import YELLOW
from games.engine.text import _
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Drag
from games.shell.mode_scene import ModeScene
from games.shell.modes.mode import RecordsT

# A mouse that is still moving slips as it clicks. A drag that is this brief and this short is such a click.
_SLIP_SECONDS = 0.15
_SLIP_DISTANCE = 40.0


class AimingScene(ModeScene[Progress, RoundT, RecordsT]):
    game: LiveTable

    def start(self) -> None:
        self.aim = Aim()
        self.drag: Drag | None = None  # the drag that is aiming
        self._drag_began = 0.0

    @property
    def at_rest(self) -> bool:
        return super().at_rest and not self.aim.changing

    @property
    def follows_mouse(self) -> bool:
        """Whether the aim goes where the mouse points."""
        return True

    def update(self, seconds: float) -> None:
        super().update(seconds)
        self.aim.advance(seconds)

    @abstractmethod
    def do_shoot(self) -> None: ...

    def do_aim(self, arrow: str) -> bool:
        """Turns the aim. Once the game is over it returns False, so that the arrows move the focus."""
        if not self.game.over:
            self.aim.key_down(Arrow[arrow.upper()])
        return not self.game.over

    def on_release(self, action: str) -> None:
        if action.startswith("aim:"):
            self.aim.key_up(Arrow[action.removeprefix("aim:").upper()])

    def on_stick(self, right: float, up: float) -> None:
        if self.game.over:
            self.aim.steer(0, 0)
        else:
            self.aim.steer(right, up)

    def on_drag(self, ui: Ui, drag: Drag) -> bool:
        if drag.phase == "start" and not self.game.over:
            self._start_drag(ui, drag)
        if not self.drag or drag.phase == "cancel":
            self.on_interrupt()
            return False
        self.drag = None if drag.phase == "end" else drag
        self.aim.drag(drag.at[0] - drag.start[0], drag.start[1] - drag.at[1])
        if drag.phase == "end" and self._is_slipped_click(drag):
            self.aim.cancel()
            self.on_tap(ui, *drag.start)
        elif drag.phase == "end" and self.aim.release():
            self.do_shoot()
        return True

    def on_hover(self, ui: Ui, x: float, y: float) -> None:
        if self.follows_mouse and self.is_tappable(ui, x, y):
            self.aim.hover(arrange(ui.safe).on_table(x, y))

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        """A finger's tap on the table aims, and a click there also shoots. Either hurries rolling balls."""
        self.game.hurry()
        if not self.is_tappable(ui, x, y):
            return
        is_click = self.shell.hands.device == "mouse"
        if self.follows_mouse or not is_click:
            self.aim.point_at(arrange(ui.safe).on_table(x, y))
        if is_click:
            self.do_shoot()

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return arrange(ui.safe).felt.contains(x, y) and not self.game.over

    def on_interrupt(self) -> None:
        self.drag = None
        self.aim.cancel()

    def _start_drag(self, ui: Ui, drag: Drag) -> None:
        on_table = self.is_tappable(ui, *drag.start)
        if arrange(ui.safe).starts_aim(ui.view.height, *drag.start) or (on_table and not drag.touch):
            self.drag = drag
            self._drag_began = self.timeline.now
        elif on_table:
            self.shell.toast(_("Start your drag lower down."), YELLOW)

    def _is_slipped_click(self, drag: Drag) -> bool:
        is_brief = self.timeline.now - self._drag_began < _SLIP_SECONDS
        is_short = math.dist(drag.start, drag.at) < _SLIP_DISTANCE
        return not drag.touch and self.aim.armed and is_brief and is_short

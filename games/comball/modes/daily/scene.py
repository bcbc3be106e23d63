"""The Daily table's screen, which adds Swap."""

from games.comball import scene
from games.comball.modes.daily.hud import DailyDashboard
from games.comball.modes.daily.rules import DailyRound
from games.comball.rules.physics.events import Merge
from games.comball.view import aiming, hints
from games.comball.view.look import YELLOW
from games.engine.timeline import Wait
from games.shell.modes import NoRecords


class Scene(scene.Scene[DailyRound, NoRecords]):
    dashboard_type = DailyDashboard

    def do_swap(self) -> None:
        if self.round.swap():
            self.play()
            self.stage.loading = self.timeline.play(Wait(aiming.LOAD_SECONDS))
            self.refresh_dashboard()

    def on_event(self, event: object) -> None:
        if isinstance(event, Merge) and event.chain == 1 and not event.points:
            self.shell.toast(hints.called_shots(), YELLOW, "target")
        super().on_event(event)

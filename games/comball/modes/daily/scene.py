"""The Daily table's screen, which adds Swap."""

from games.comball import scene
from games.comball.modes.daily.hud import DailyDashboard
from games.comball.modes.daily.rules import DailyRound
from games.comball.view import aiming
from games.engine.timeline import Wait
from games.shell.modes import NoRecords


class Scene(scene.Scene[DailyRound, NoRecords]):
    dashboard_type = DailyDashboard

    def do_swap(self) -> None:
        if self.round.swap():
            self.play()
            self.stage.loading = self.timeline.play(Wait(aiming.LOAD_SECONDS))
            self.refresh_dashboard()

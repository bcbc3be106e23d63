"""The tour's part for Today's history: the Calendar, an earlier date, a best game and a mode's chart."""

from datetime import timedelta

from games.engine.host.events import Activate, Route
from tests.access.screens import choose, enter, finished_daily, settle
from tests.harness import PLAY_DATE
from tests.shell.setups import star_log


def history(play):
    today = PLAY_DATE
    days = {(today - timedelta(back)).isoformat(): 900 * back for back in (1, 2, 4, 40)}
    games = {"daily": finished_daily(today).to_data()}
    comball = {"has_shot": True, "mode": "daily", "days": days, "games": games}
    enter(play, "comball", comball=comball, vault={"stars": star_log(40, today - timedelta(1))})
    play.scene.saved.tally = {"0": 2, "1": 14, "3": 1}
    play.scene.play()
    play.step(Activate("modes"))
    settle(play)
    yield "Modes, with a chart of results"
    play.step(Route("hub", "page=today"))
    settle(play, 0.5)
    play.step(Activate("best:comball"))
    settle(play)
    yield "hub: Best game"
    play.press("escape")
    choose(play, "Calendar")
    yield "hub: Calendar"
    play.step(Route("hub", f"page=today&date={today - timedelta(1)}"))
    settle(play, 0.5)
    yield "hub: an earlier date"

"""Record Comball games in Chromium and replay them here: `python -m tools.bench.replays SITE`."""

import argparse
import inspect
import json
from collections.abc import Sequence
from pathlib import Path

import pymunk
from playwright.sync_api import Page

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import DailyRound
from games.comball.modes.endless import ENDLESS
from games.comball.modes.endless.rules import EndlessRound
from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.comball.rules.round import TableRound
from games.comball.table_mode import table_in
from games.engine.links import read_link, write_query
from tools.balance.comball import bots
from tools.balance.comball.daily import FIRST_TESTED, days_from
from tools.chromium import launch, serving, wait_for_scene

_RECORD = """
import json
from games.comball.rules.replay import Replay
game = LiveTable({kind}.dealt({seed}))
random = Random(game.state.code)
while not game.over:
    game.shoot({bot}(game, random).rounded())
    game.settle()
json.dumps([Replay.of(game.state).text, game.state.to_data()])
"""


def record(page: Page, deal: TableRound) -> tuple[str, TableRound]:
    """Has a bot play in the page's own Python. Returns its link's parameters, and how the game ended."""
    bot = "aiming_bot" if isinstance(deal, DailyRound) else "random_bot"
    script = _RECORD.format(kind=type(deal).__name__, seed=deal.seed, bot=bot)
    answer = page.evaluate("(code) => arcadeRuntime.runPython(code)", inspect.getsource(bots) + script)
    replay, ending = json.loads(answer)
    return write_query({"deal": deal.code, "replay": replay}), deal.from_data(ending)


def replayed(query: str) -> Playback:
    link = read_link(query)
    table = table_in(link, [ENDLESS, DAILY])
    playback = Playback(Replay.from_words(table.round, link.parameters["replay"]))
    while not playback.ended:
        playback.skip(1)
    return playback


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder of a bundled build")
    parser.add_argument("--games", type=int, default=35, help="of each kind (default 35)")
    options = parser.parse_args(arguments)
    kinds: dict[str, list[TableRound]] = {
        "Daily": [DailyRound.on(day) for day in days_from(FIRST_TESTED, options.games)],
        "Endless": [EndlessRound(seed) for seed in range(options.games)],
    }
    print(f"replaying on pymunk {pymunk.version}")
    with serving(options.site) as url, launch() as browser:
        page = browser.new_page()
        page.goto(f"{url}#comball")
        wait_for_scene(page, "comball")
        for name, deals in kinds.items():
            games = [(replayed(query), ending) for query, ending in (record(page, deal) for deal in deals)]
            shown = [(playback.game.state, ending) for playback, ending in games if not playback.drifted]
            exact = sum(state.to_data() == ending.to_data() for state, ending in shown)
            wrong = sum(state.score != ending.score for state, ending in shown)
            print(f"{name}: {len(shown)} of {len(games)} played to the end, {exact} to the last ball;")
            print(
                f"  {len(games) - len(shown)} stopped for drifting, {wrong} shown with another score",
                flush=True,
            )


if __name__ == "__main__":
    main()

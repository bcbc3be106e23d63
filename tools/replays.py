"""Record Comball games in Chromium and replay them here: `python -m tools.replays SITE`."""

import argparse
import inspect
import json
from collections.abc import Sequence
from pathlib import Path

import pymunk
from playwright.sync_api import Page

from games.comball.rules.deal import Deal
from games.comball.rules.playback import Playback
from games.comball.rules.share import read_message
from games.comball.rules.state import GameState
from tools import bots
from tools.chromium import launch, serving, wait_for_scene
from tools.daily import FIRST_TESTED, days_from

_RECORD = """
import json
from games.comball.rules.replay import Replay
from games.comball.rules.share import link_query
game, random = Game(GameState.racked(Deal.from_code("{code}"))), Random("{code}")
while not game.over:
    game.shoot({bot}(game, random).rounded())
    game.settle()
json.dumps([link_query(game.state.deal, Replay.of(game.state)), game.state.to_data()])
"""


def record(page: Page, deal: Deal) -> tuple[str, GameState]:
    """A bot plays in the page's own Python. Returns its link's parameters, and how the game ended."""
    script = _RECORD.format(code=deal.code, bot="aiming_bot" if deal.day else "random_bot")
    answer = page.evaluate("(code) => arcadeRuntime.runPython(code)", inspect.getsource(bots) + script)
    query, ending = json.loads(answer)
    return query, GameState.from_data(ending)


def replayed(query: str) -> Playback:
    replay = read_message(query).replay
    assert replay
    playback = Playback(replay)
    while not playback.ended:
        playback.skip(1)
    return playback


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder of a bundled build")
    parser.add_argument("--games", type=int, default=35, help="of each kind (default 35)")
    options = parser.parse_args(arguments)
    kinds = {
        "Daily": [Deal.daily(day) for day in days_from(FIRST_TESTED, options.games)],
        "Endless": [Deal(seed) for seed in range(options.games)],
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

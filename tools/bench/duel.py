"""Time the computer's thinking in a throttled Chromium: `python -m tools.bench.duel SITE`."""

import argparse
import json
import sys
from collections.abc import Sequence
from itertools import pairwise
from pathlib import Path
from statistics import median

from playwright.sync_api import Page

from tools.bench.meter import phone, run_python
from tools.chromium import START_TIMEOUT_MS, button, launch, serving, wait_for_scene

MOST_SECONDS = 3.0

# Notes the time of each frame in which the computer is thinking, with a list for each turn.
_WATCH = """
import time
from games.comball.modes.duel.computer import ComputerTurn
thinking = {}
advance = ComputerTurn.advance
def timed_advance(turn, seconds, **named):
    frames = thinking.setdefault(turn, [])
    if turn.search.choice is None or not getattr(turn, "timed", False):
        frames.append(time.perf_counter())
    turn.timed = turn.search.choice is not None
    advance(turn, seconds, **named)
ComputerTurn.advance = timed_advance
"""
_COLLECT = "import json; json.dumps(list(thinking.values()))"


def wait_for_turn(page: Page, turn: str) -> None:
    page.locator("[data-stat=Turn]", has_text=turn).wait_for(state="attached", timeout=START_TIMEOUT_MS)


def thinking_frames(page: Page, turns: int) -> list[list[float]]:
    """Plays so many turns against the hardest level. Returns the times of each turn's frames, in seconds."""
    run_python(page, _WATCH)
    for _ in range(turns):
        wait_for_turn(page, "Your turn")
        page.keyboard.press("Space")
        wait_for_turn(page, "Vera")
    wait_for_turn(page, "Your turn")
    frames: list[list[float]] = json.loads(page.evaluate("(code) => arcadeRuntime.runPython(code)", _COLLECT))
    return frames


def main(arguments: Sequence[str] | None = None) -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("site", type=Path, help="the folder of a bundled build")
    parser.add_argument("--turns", type=int, choices=range(1, 12), default=8, help="to time (default 8)")
    parser.add_argument("--throttle", type=float, default=4, help="how much slower the CPU is (default 4)")
    options = parser.parse_args(arguments)
    with serving(options.site) as url, launch() as browser, phone(browser) as page:
        page.goto(f"{url}#comball?mode=duel")
        wait_for_scene(page, "comball")
        button(page, "Opponent").dispatch_event("click")
        button(page, "Play Vera · Hard").dispatch_event("click")
        button(page, "Shoot").wait_for(state="attached")
        page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": options.throttle})
        turns = thinking_frames(page, options.turns)
    waits = [frames[-1] - frames[0] for frames in turns]
    gaps = [1000 * (later - earlier) for frames in turns for earlier, later in pairwise(frames)]
    print(f"thinking: median {median(waits):.2f} s, longest {max(waits):.2f} s, in {len(waits)} turns")
    print(f"its frames: median {median(gaps):.0f} ms apart, longest {max(gaps):.0f} ms")
    return 0 if max(waits) <= MOST_SECONDS else 1


if __name__ == "__main__":
    sys.exit(main())

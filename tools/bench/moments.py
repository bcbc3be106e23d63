"""The busiest moments of each game, and its stillest, played by touch."""

from collections.abc import Callable, Mapping
from functools import cache
from typing import Any, NamedTuple

from playwright.sync_api import Page

from games.vault.rules.catalog import ITEMS, SECTIONS
from tools.bench.chain_table import chain_table
from tools.bench.meter import FrameTimes, as_saved, measure
from tools.chromium import centre_of, tap

_REOPEN = """([name, save]) => {
  localStorage[`pocket-arcade:${name}`] = save;
  location.hash = `${name}?${Date.now()}`;
}"""


class TimedMoment(NamedTuple):
    name: str
    scene: str
    play: Callable[[Page], FrameTimes]
    needs_restoring: bool = False  # before it can be played again


@cache
def saves() -> Mapping[str, Any]:
    """By section, the saves from which each game's moments can be played at once."""
    table = chain_table(20, (1, 1, 2, 2, 3, 4, 5), lowest=110, shots=1)
    held = ITEMS[:20]
    completed = [rarity.id for rarity, items in SECTIONS.items() if set(items) <= set(held)]
    run = {"roles": ["ally", "rare", "faint"], "pot": 24, "squad": ["hootle", "embit"]}
    # With this seed, two of the partners act on the middle capsule's monster.
    partners = ["mossnout", "pricklo", "wrigglet", "starwyrm", "woolump"]
    summit = {"seed": 12, "route": 5, "partners": partners, "squad": [{"monster": "sproutle"}] * 2}
    return {
        "roulette": {"run": run, "expedition": {"own": summit}},
        "vault": {"coins": 100_000, "inventory": {item.id: 3 for item in held}, "celebrated": completed},
        "comball": {"games": {"endless": table.to_data()}},
    }


def _tapping(page: Page, name: str, seconds: float) -> FrameTimes:
    """The frames of the seconds after the named button is tapped."""
    place = centre_of(page, name)
    return measure(page, seconds, lambda: page.touchscreen.tap(*place))


def _reveal(page: Page) -> FrameTimes:
    frames = _tapping(page, "Open Middle", 1.35)
    page.wait_for_timeout(300)
    return frames


def _expedition(page: Page) -> FrameTimes:
    """Measures a rattle and a catch in the Expedition. A build without that mode plays its classic reveal."""
    page.evaluate("location.hash = 'roulette?mode=expedition'")
    page.wait_for_timeout(3000)
    return _tapping(page, "Open Middle", 2.6)


def _pack(page: Page) -> FrameTimes:
    frames = _tapping(page, "Unbox Pack — 20", 1.5)
    page.wait_for_timeout(1500)
    return frames


def _shop(page: Page) -> FrameTimes:
    tap(page, "Shop")
    page.wait_for_timeout(700)
    session = page.context.new_cdp_session(page)

    def flick() -> None:
        for step in range(12):
            kind = "touchMove" if step else "touchStart"
            finger = {"x": 195, "y": 760 - 45 * step}
            session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [finger]})
        session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})

    frames = measure(page, 0.7, flick)
    page.keyboard.press("Escape")
    return frames


def _chain(page: Page) -> FrameTimes:
    frames = _tapping(page, "Shoot", 1.3)
    page.wait_for_timeout(1500)
    return frames


def _funfair(page: Page) -> FrameTimes:
    """Measures a shot on the Daily table with the most pieces. A build without it plays its merges."""
    page.evaluate("location.hash = 'comball?deal=c20260301'")
    page.wait_for_timeout(6000)
    return _chain(page)


def restore(page: Page, scene: str) -> None:
    """Reopens the game on its first save, by storage and address alone, so that any build can be measured."""
    page.evaluate(_REOPEN, [scene, as_saved(saves()[scene])])


def _at_rest(page: Page) -> FrameTimes:
    page.wait_for_timeout(1500)
    return measure(page, 2)


def _idle_modal(page: Page) -> FrameTimes:
    tap(page, "Shop")
    frames = _at_rest(page)
    page.keyboard.press("Escape")
    return frames


REVEAL = TimedMoment("Capsule reveal", "roulette", _reveal, needs_restoring=True)
MERGES = TimedMoment("Three merges among 20 balls", "comball", _chain, needs_restoring=True)
PACK = TimedMoment("Pack opening", "vault", _pack)
BUSIEST = (REVEAL, PACK, MERGES)  # of each game
BUSY = (
    REVEAL,
    TimedMoment("Expedition catch", "roulette", _expedition, needs_restoring=True),
    PACK,
    TimedMoment("Shop scrolling", "vault", _shop),
    MERGES,
    TimedMoment("A shot on Sunday's Daily table", "comball", _funfair, needs_restoring=True),
)
IDLING = ("roulette", "vault")  # the games whose picture never stands still
STILL = (TimedMoment("Table at rest", "comball", _at_rest), TimedMoment("Idle Shop", "vault", _idle_modal))

# Code that multiplies what a moment draws by ten. No table holds 200 balls, so those are copies.
TENFOLD = {
    REVEAL: (
        "from games.roulette.view import stations\n"
        "stations._BURSTS[:] = (stations._burst(station, 180) for station in range(3))"
    ),
    MERGES: (
        "from games.comball.rules.live_table import LiveTable\n"
        "real = LiveTable.balls\n"
        "LiveTable.balls = lambda game: ["
        "ball._replace(id=ball.id + 1000 * copy, x=(ball.x + 31 * copy) % 360)"
        " for ball in real(game) for copy in range(10)]"
    ),
}

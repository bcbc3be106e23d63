"""The parts of the bench that time play on a throttled processor: freezes, busy moments and idling."""

import argparse
from collections.abc import Iterable, Sequence
from itertools import product
from random import randrange
from typing import NamedTuple

from playwright.sync_api import Browser, Page

from games.engine.languages import ENGLISH, NAMES
from tools.bench import explorer, freezes, moments
from tools.bench.freezes import Freeze, Plan, Setup
from tools.bench.meter import RATIO, WIDTH, FrameTimes, arcade, in_turn, pooled, script_share, throttle
from tools.bench.report import report, report_ratio
from tools.chromium import wait_for_packs

_HOSTS = ("browser", "desktop")
_WORST_SHOWN = 20
_LONGEST_STEP_MS = 200
_ARRIVALS = (explorer.ENTERING, explorer.ROTATING)
_PLAYINGS = 3  # of a busy moment in one visit
_SECONDS_TO_BAKE = 6  # a game's pictures ahead
_IDLE_SECONDS = 5
_UNTOUCHED_SECONDS = 30


class _Finding(NamedTuple):
    freeze: Freeze
    where: str  # the host and the setup


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("freezes, busy and idle")
    group.add_argument("--throttle", type=int, default=4, help="the browser's slowdown; default: 4")
    group.add_argument("--visits", type=int, default=2, help="to each build, for busy and idle; default: 2")
    group.add_argument("--host", nargs="+", choices=_HOSTS, default=_HOSTS)
    group.add_argument("--save", nargs="+", choices=freezes.SAVES, default=freezes.SAVES)
    group.add_argument("--language", nargs="+", choices=NAMES, default=(ENGLISH, "ja"), help="default: en ja")
    group.add_argument("--size", nargs="+", choices=freezes.SIZES, default=list(freezes.SIZES))
    addresses = explorer.addresses()
    group.add_argument("--address", nargs="+", choices=addresses, default=addresses)
    group.add_argument("--moves", type=int, default=20, help="made at random in each mode; default: 20")
    group.add_argument(
        "--seed", type=int, default=randrange(10_000), help="of those moves; default: a new one"
    )


class InPlay:
    """Measures the build at the first address, and compares it with another if there is a second."""

    def __init__(self, browser: Browser, urls: Sequence[str], options: argparse.Namespace) -> None:
        self._browser = browser
        self._urls = urls
        self._options = options

    def freezes(self) -> None:
        """Reports the longest freezes of every mode, dialog and move, the worst first."""
        options = self._options
        plan = Plan(options.address, options.moves, options.seed)
        findings = []
        for host, *choices in product(options.host, options.save, options.language, options.size):
            setup = Setup(*choices)
            found = (
                self._explore(self._urls[0], setup, plan)
                if host == "browser"
                else freezes.on_desktop(setup, plan)
            )
            findings += [_Finding(freeze, ", ".join((host, *setup))) for freeze in found]
        findings.sort(reverse=True)
        print(f"The longest freezes of {len(findings)} steps, with --seed {plan.seed}:")
        for (ms, step), where in findings[:_WORST_SHOWN]:
            print(f"{ms:6.0f} ms  {step.kind:<9} {step.name} ({where})")
        for host in options.host:
            self._report_worst(host, [freeze for freeze, where in findings if where.startswith(host)], plan)

    def _explore(self, url: str, setup: Setup, plan: Plan) -> Iterable[Freeze]:
        return freezes.in_browser(self._browser, url, setup, plan, self._options.throttle)

    def _report_worst(self, host: str, found: list[Freeze], plan: Plan) -> None:
        for kind in (explorer.DIALOG, explorer.MOVE):
            worst = _worst(found, [kind])
            target = f"at most {_LONGEST_STEP_MS}"
            report(f"Worst {kind}, {host}", f"{worst:.0f} ms", target, met=worst <= _LONGEST_STEP_MS)
        arrivals = [_worst(found, _ARRIVALS)]
        if host == "browser" and self._urls[1:]:
            # Another build may be too old to read the ten-year save.
            setup = Setup("new", ENGLISH, self._options.size[0])
            other = self._explore(self._urls[1], setup, plan._replace(arrivals_only=True))
            arrivals.append(_worst(other, _ARRIVALS))
        report_ratio(f"Worst entry or rotation, {host}", arrivals, "ms", 0.4)

    def busy(self) -> None:
        """Reports the script time of each game's busiest moment, and whether Auto keeps its full picture."""
        for moment in moments.BUSIEST:
            runs: dict[str, list[FrameTimes]] = {url: [] for url in self._urls}
            for visit in range(self._options.visits):
                for url in in_turn(self._urls, visit):
                    runs[url].append(self._play(f"{url}?quality=full", moment)[0])
            costs = [pooled(played).script_cost for played in runs.values()]
            report_ratio(f"{moment.name}, script", costs, "ms a frame", 0.8)
            played, ratio = self._play(self._urls[0], moment)
            figure = f"pixel ratio {ratio:g}, {played.on_time:.1%} on time"
            report("  on Auto", figure, f"{RATIO}, 95%", met=ratio == RATIO and played.on_time >= 0.95)

    def _play(self, url: str, moment: moments.TimedMoment) -> tuple[FrameTimes, float]:
        """The frames of several playings in one visit, and the lowest pixel ratio after any of them."""
        with arcade(self._browser, url, moment.scene, moments.saves()) as page:
            self._settle(page)
            samples = []
            widths = []
            for _playing in range(_PLAYINGS):
                samples.append(moment.play(page))
                widths.append(page.evaluate("document.getElementById('canvas').width"))
                if moment.needs_restoring:
                    moments.restore(page, moment.scene)
                page.wait_for_timeout(2000)
            return pooled(samples), min(widths) / WIDTH

    def idle(self) -> None:
        """Reports the share of a core that an idle game spends in script: at once, and once left alone."""
        for scene in moments.IDLING:
            shares: dict[str, list[tuple[float, float]]] = {url: [] for url in self._urls}
            for visit in range(self._options.visits):
                for url in in_turn(self._urls, visit):
                    shares[url].append(self._leave_alone(f"{url}?quality=full", scene))
            for index, (when, most) in enumerate((("at once", 0.6), (f"after {_UNTOUCHED_SECONDS} s", 0.33))):
                means = [
                    100 * sum(visit[index] for visit in visits) / len(visits) for visits in shares.values()
                ]
                report_ratio(f"Idle {scene}, {when}", means, "% of a core", most)

    def _leave_alone(self, url: str, scene: str) -> tuple[float, float]:
        with arcade(self._browser, url, scene, moments.saves()) as page:
            self._settle(page)
            page.touchscreen.tap(1, 1)
            at_once = script_share(page, _IDLE_SECONDS)
            page.wait_for_timeout(1000 * (_UNTOUCHED_SECONDS - _IDLE_SECONDS))
            return at_once, script_share(page, _IDLE_SECONDS)

    def _settle(self, page: Page) -> None:
        """Lets a game fetch its files, decode its music and bake its pictures. Then slows it down."""
        wait_for_packs(page)
        page.touchscreen.tap(1, 1)
        page.wait_for_timeout(1000 * _SECONDS_TO_BAKE)
        throttle(page, self._options.throttle)


def _worst(found: Iterable[Freeze], kinds: Sequence[str]) -> float:
    return max((freeze.ms for freeze in found if freeze.step.kind in kinds), default=0.0)

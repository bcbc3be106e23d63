"""Builds the site, measures it in Chromium and prints each figure beside its target."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import product
from statistics import median
from typing import Any

from playwright.sync_api import Browser

from games.shell.lineup import games
from games.shell.manifest import Game
from tools.bench import baselines, in_play, loading, moments, resident, visits
from tools.bench.commit import build_commit
from tools.bench.host import SiteServer, hosting
from tools.bench.meter import FrameTimes, arcade, in_turn, pooled, run_python, throttle
from tools.bench.report import report, report_ratio
from tools.chromium import launch
from web.bundle import build_site
from web.cli import OneLineParser
from web.errors import BuildError

REPEATS = 3  # playings of a moment in one visit
VISITS = 4  # to each build, for each busy moment
STARTS = 7
ENTRIES = 5
RETURNS = 5
THROTTLE = 4
MOST_SLOWER = 1.1


def report_gaps(name: str, played: FrameTimes) -> None:
    figure = f"{played.on_time:.1%} on time, worst gap {max(played.gaps):.0f} ms"
    report(name, figure, "95%, 100 ms", met=played.on_time >= 0.95 and max(played.gaps) <= 100)


def report_cost(name: str, ours: list[FrameTimes], theirs: list[FrameTimes] | None = None) -> None:
    """Reports the cost of a frame over all visits, and its ratio to the other build's if there is one."""
    cost = pooled(ours).cost
    if theirs is None:
        report(name, f"{cost:.1f} ms a frame")
        return
    other_cost = pooled(theirs).cost
    ratios = [our.cost / their.cost for our, their in zip(ours, theirs, strict=True)]
    figure = f"{cost:.1f} ÷ {other_cost:.1f} ms = {cost / other_cost:.2f}"
    figure += f" ({min(ratios):.2f} to {max(ratios):.2f})"
    report(name, figure, f"at most {MOST_SLOWER}", met=cost <= MOST_SLOWER * other_cost)


class Bench:
    """Measures this build, on the first server, and compares it with another if there is a second."""

    def __init__(self, browser: Browser, servers: Sequence[SiteServer], minutes: float) -> None:
        self._browser = browser
        self._servers = servers
        self._minutes = minutes
        self._url = servers[0].url
        self._full = f"{self._url}?quality=full"

    def frames(self) -> None:
        """Reports the cost and smoothness of each busy moment."""
        for moment in moments.BUSY:
            runs: dict[SiteServer, list[FrameTimes]] = {server: [] for server in self._servers}
            for visit in range(VISITS):
                for server in in_turn(self._servers, visit):
                    runs[server].append(self._play(moment, f"{server.url}?quality=full"))
            report_cost(moment.name, *runs.values())
            report_gaps("", pooled(runs[self._servers[0]]))
            hasty = pooled([loading.on_arrival(self._browser, self._full, moment) for _ in range(REPEATS)])
            report_gaps(f"  played on arrival, at {hasty.cost:.1f} ms", hasty)

    def still(self) -> None:
        """Reports the cost of each still screen, against that of a page which only fills its canvas."""
        for moment in moments.STILL:
            floor = baselines.floor(self._browser).cost
            cost = self._play(moment, self._full).cost
            figure = f"{cost:.1f} ms ÷ {floor:.1f} ms floor = {cost / floor:.2f}"
            report(moment.name, figure, "at most 0.25", met=cost <= 0.25 * floor)

    def tenfold(self) -> None:
        """Reports how the cost of a moment grows when it draws ten times as much."""
        for moment, code in moments.TENFOLD.items():
            growth = self._play(moment, self._full, code=code).cost / self._play(moment, self._full).cost
            report(
                f"{moment.name}, tenfold", f"{growth:.1f} × the usual cost", "at most 10", met=growth <= 10
            )

    def slow(self) -> None:
        """Reports the frame rate of each busy moment on a throttled processor."""
        for moment in moments.BUSY:
            rate = self._play(moment, self._url, slowdown=THROTTLE).rate
            report(
                f"{moment.name}, {THROTTLE}× throttle", f"{rate:.0f} frames a second", "30", met=rate >= 30
            )

    def start(self) -> None:
        """Reports the bytes and times of first visits and an update."""
        size = visits.front_page_bytes(self._browser, self._servers[0])
        report("The front page", f"{size / 1e3:.0f} kB gzipped", "at most 200", met=size <= 200e3)
        for turn, (game, by_link) in enumerate(product(games(), (True, False))):
            by_server = {
                server: visits.first_visit(self._browser, server, game, by_link)
                for server in in_turn(self._servers, turn)
            }
            firsts = [by_server[server] for server in self._servers]
            name = f"{game.title} {'by link' if by_link else 'through the hub'}"
            sizes = [f"{visit.size / 1e6:.2f}" for visit in firsts]
            report(name, f"{' against '.join(sizes)} MB gzipped", "at most 6", met=firsts[0].size <= 6e6)
            report_ratio(
                "  first visit, 10 Mbit/s and 100 ms", [visit.ms for visit in firsts], "ms", MOST_SLOWER
            )
        size = visits.update_bytes(self._servers[0])
        report(
            "A release with one line edited", f"{size / 1e6:.2f} MB gzipped", "under 0.5", met=size < 0.5e6
        )

    def returns(self) -> None:
        """Reports the time until each game takes input on a throttled return visit to itch.io's copy."""
        with hosting(build_site("bundled", address=visits.ITCH_ADDRESS).files) as itch:
            hosts = [itch, *self._servers[1:]]
            for name, times in visits.returns(self._browser, hosts, RETURNS, THROTTLE, worker=False).items():
                report_ratio(f"Return visit at {THROTTLE}×, {name}", list(map(median, times)), "ms", 0.7)

    def kept(self) -> None:
        """Reports the same for a site that its service worker has kept."""
        by_game = visits.returns(self._browser, self._servers, RETURNS, THROTTLE, worker=True)
        for name, times in by_game.items():
            report_ratio(f"Kept site at {THROTTLE}×, {name}", list(map(median, times)), "ms", MOST_SLOWER)

    def resident(self) -> None:
        """Reports the most memory that the page's process holds."""
        peaks = [resident.peak_mb(self._browser, f"{server.url}?quality=full") for server in self._servers]
        report_ratio("The page's peak memory (PSS)", peaks, "MB", 0.75)

    def entry(self) -> None:
        """Reports the times of a cold start and of entering each game, against a stock Pyodide's start."""
        stock_times = []
        cold_times = []
        for _ in range(STARTS):
            stock_times.append(baselines.stock_start_ms(self._browser))
            cold_times.append(loading.cold_start_ms(self._browser, self._url))
        stock = median(stock_times)
        cold = median(cold_times)
        figure = f"{cold:.0f} ms ÷ {stock:.0f} ms stock = {cold / stock:.2f}"
        report("Cold start", figure, "at most 0.75", met=cold <= 0.75 * stock)
        for game in games():
            self._report_entry(game)

    def _report_entry(self, game: Game[Any]) -> None:
        stock_times = []
        entries = []
        for _ in range(ENTRIES):
            stock_times.append(baselines.stock_start_ms(self._browser))
            entries.append(loading.entry_ms(self._browser, self._full, game.name))
        stock = median(stock_times)
        first, again = map(median, zip(*entries, strict=True))
        figure = f"{first:.0f} ms ÷ {stock:.0f} ms = {first / stock:.2f}; then {again:.0f} ms"
        report(f"Hub to {game.title}", figure, "under 0.25", met=first < 0.25 * stock)

    def memory(self) -> None:
        """Reports whether the heap stays flat through a long spell of play."""
        sizes, in_use = zip(*loading.heap_mb(self._browser, self._full, self._minutes, 50), strict=True)
        middle = len(sizes) // 2
        halfway = sizes[middle]
        end = sizes[-1]
        name = f"Heap, {self._minutes:g} min and 50 rotations"
        figure = f"{sizes[0]:.0f} MB, {halfway:.0f} half way, {end:.0f} at the end"
        report(name, figure, "at most 165, flat", met=end <= 165 and end == halfway)
        # The heap grows in steps of a fifth, which can hide a leak for a long time.
        early = max(in_use[: max(1, middle)])
        late = max(in_use[middle:])
        report("Most in use between rounds", f"{early:.0f} MB in the first half, {late:.0f} in the second")

    def _play(self, moment: moments.TimedMoment, url: str, code: str = "", slowdown: int = 1) -> FrameTimes:
        """The frames of several playings of a moment in one visit, after running `code` in the page.

        Throttled, the moment is first played as often again, uncounted, to let the quality settle.
        """
        with arcade(self._browser, url, moment.scene, moments.saves()) as page:
            run_python(page, code)
            throttle(page, slowdown)
            samples = []
            for _ in range(REPEATS if slowdown == 1 else 2 * REPEATS):
                page.wait_for_timeout(1500)
                samples.append(moment.play(page))
                if moment.needs_restoring:
                    moments.restore(page, moment.scene)
            return pooled(samples[-REPEATS:])


PARTS: dict[str, Callable[[Bench], None]] = {
    "frames": Bench.frames,
    "still": Bench.still,
    "start": Bench.start,
    "returns": Bench.returns,
    "kept": Bench.kept,
    "resident": Bench.resident,
    "entry": Bench.entry,
    "tenfold": Bench.tenfold,
    "slow": Bench.slow,
    "memory": Bench.memory,
}
IN_PLAY: dict[str, Callable[[in_play.InPlay], None]] = {
    "freezes": in_play.InPlay.freezes,
    "busy": in_play.InPlay.busy,
    "idle": in_play.InPlay.idle,
}


def _minutes(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of minutes")
    return float(text)


def main() -> None:
    parser = OneLineParser(prog="dev.py bench", description=__doc__)
    parts = [*PARTS, *IN_PLAY]
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="run just these parts")
    parser.add_argument(
        "--minutes", type=_minutes, default=1, help="of play, for the memory part; default: 1"
    )
    parser.add_argument(
        "--against", metavar="REV", help="a commit whose visits and busy moments take turns with this build's"
    )
    in_play.add_options(parser)
    options = parser.parse_args()
    try:
        sites = [build_site("bundled").files]
        if options.against:
            sites.append(build_commit(options.against))
        with ExitStack() as stack:
            servers = [stack.enter_context(hosting(files)) for files in sites]
            browser = stack.enter_context(launch())
            bench = Bench(browser, servers, options.minutes)
            play = in_play.InPlay(browser, [server.url for server in servers], options)
            for part in options.only:
                if part in IN_PLAY:
                    IN_PLAY[part](play)
                else:
                    PARTS[part](bench)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

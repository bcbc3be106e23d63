"""Builds the site, measures it in Chromium and prints each figure beside its target."""

import argparse
import sys
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from itertools import product
from statistics import median

from playwright.sync_api import Browser

from games.shell.lineup import games
from tools.bench import baselines, loading, moments, visits
from tools.bench.commit import build_commit
from tools.bench.host import Host, hosting
from tools.bench.meter import Frames, arcade, pooled, run_python
from tools.chromium import launch
from web.bundle import build_site
from web.cli import OneLineParser
from web.errors import BuildError

REPEATS, VISITS, STARTS, ENTRIES, RETURNS = 3, 4, 7, 5, 5
THROTTLE = 4
MOST_SLOWER = 1.15


def report(name: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"{'ok  ' if met else 'MISS'} {target}" if target else ""
    print(f"{name:<42} {figure:<44} {verdict}", flush=True)


def report_gaps(name: str, played: Frames) -> None:
    figure = f"{played.on_time:.1%} on time, worst gap {max(played.gaps):.0f} ms"
    report(name, figure, "95%, 100 ms", played.on_time >= 0.95 and max(played.gaps) <= 100)


def compare(name: str, times: Sequence[float], most: float) -> None:
    """This build's milliseconds, and the other's if there is one."""
    match times:
        case [ours, other]:
            report(
                name,
                f"{ours:.0f} ÷ {other:.0f} ms = {ours / other:.2f}",
                f"at most {most}",
                ours <= most * other,
            )
        case _:
            report(name, f"{times[0]:.0f} ms")


class Bench:
    def __init__(self, browser: Browser, hosts: Sequence[Host], minutes: float) -> None:
        """The first host has this build, and a second the one to compare with."""
        self._browser, self._hosts, self._minutes = browser, hosts, minutes
        self._url, self._other = hosts[0].url, hosts[1].url if hosts[1:] else None
        self._full = f"{self._url}?quality=full"

    def frames(self) -> None:
        for moment in moments.BUSY:
            # A shared machine's speed drifts, so the builds take turns, and take turns to go first.
            builds: dict[str, list[Frames]] = {url: [] for url in (self._url, self._other) if url}
            for visit in range(VISITS):
                for url in list(builds)[:: (-1) ** visit]:
                    builds[url].append(self._play(moment, f"{url}?quality=full"))
            played = pooled(builds[self._url])
            if self._other:
                other = pooled(builds[self._other]).cost
                ratios = [ours.cost / theirs.cost for ours, theirs in zip(*builds.values(), strict=True)]
                figure = f"{played.cost:.1f} ÷ {other:.1f} ms = {played.cost / other:.2f}"
                figure += f" ({min(ratios):.2f} to {max(ratios):.2f})"
                report(moment.name, figure, f"at most {MOST_SLOWER}", played.cost <= MOST_SLOWER * other)
            else:
                report(moment.name, f"{played.cost:.1f} ms a frame")
            report_gaps("", played)
            hasty = pooled([loading.on_arrival(self._browser, self._full, moment) for _ in range(REPEATS)])
            report_gaps(f"  played on arrival, at {hasty.cost:.1f} ms", hasty)

    def still(self) -> None:
        for moment in moments.STILL:
            floor, cost = baselines.floor(self._browser).cost, self._play(moment, self._full).cost
            figure = f"{cost:.1f} ms ÷ {floor:.1f} ms floor = {cost / floor:.2f}"
            report(moment.name, figure, "at most 0.25", cost <= 0.25 * floor)

    def tenfold(self) -> None:
        for moment, code in moments.TENFOLD.items():
            growth = self._play(moment, self._full, code=code).cost / self._play(moment, self._full).cost
            report(f"{moment.name}, tenfold", f"{growth:.1f} × the usual cost", "at most 10", growth <= 10)

    def slow(self) -> None:
        for moment in moments.BUSY:
            rate = self._play(moment, self._url, throttle=THROTTLE).rate
            report(f"{moment.name}, {THROTTLE}× throttle", f"{rate:.0f} frames a second", "30", rate >= 30)

    def start(self) -> None:
        size = visits.front_page_bytes(self._browser, self._hosts[0])
        report("The front page", f"{size / 1e3:.0f} kB gzipped", "at most 200", size <= 200e3)
        for turn, (game, by_link) in enumerate(product(games(), (True, False))):
            order = (-1) ** turn
            firsts = [visits.first(self._browser, host, game, by_link) for host in self._hosts[::order]][
                ::order
            ]
            name = f"{game.title} {'by link' if by_link else 'through the hub'}"
            sizes = [f"{visit.size / 1e6:.2f}" for visit in firsts]
            report(name, f"{' against '.join(sizes)} MB gzipped", "at most 7.5", firsts[0].size <= 7.5e6)
            compare("  first visit, 10 Mbit/s and 100 ms", [visit.ms for visit in firsts], 0.75)
        for name, times in visits.returns(self._browser, self._hosts, RETURNS).items():
            compare(f"Return visit, {name}", [median(each) for each in times], 0.7)
        size = visits.update_bytes(self._hosts[0])
        report("A release with one line edited", f"{size / 1e6:.2f} MB gzipped", "under 0.5", size < 0.5e6)

    def entry(self) -> None:
        runs = [
            (baselines.stock_start_ms(self._browser), loading.cold_start_ms(self._browser, self._url))
            for _ in range(STARTS)
        ]
        stock, ours = map(median, zip(*runs, strict=True))
        report(
            "Cold start",
            f"{ours:.0f} ms ÷ {stock:.0f} ms stock = {ours / stock:.2f}",
            "at most 0.75",
            ours <= 0.75 * stock,
        )
        for game in games():
            entries = [
                (
                    baselines.stock_start_ms(self._browser),
                    *loading.entry_ms(self._browser, self._full, game.name),
                )
                for _ in range(ENTRIES)
            ]
            stock, first, again = map(median, zip(*entries, strict=True))
            figure = f"{first:.0f} ms ÷ {stock:.0f} ms = {first / stock:.2f}; then {again:.0f} ms"
            report(f"Hub to {game.title}", figure, "under 0.25", first < 0.25 * stock)

    def memory(self) -> None:
        sizes, in_use = zip(*loading.heap_mb(self._browser, self._full, self._minutes, 50), strict=True)
        middle = len(sizes) // 2
        halfway, end = sizes[middle], sizes[-1]
        figure = f"{sizes[0]:.0f} MB, {halfway:.0f} half way, {end:.0f} at the end"
        report(
            f"Heap, {self._minutes:g} min and 50 rotations",
            figure,
            "at most 165, flat",
            end <= 165 and end == halfway,
        )
        # The heap grows in steps of a fifth, which can hide a leak for a long time.
        early, late = max(in_use[: max(1, middle)]), max(in_use[middle:])
        report("Most in use between rounds", f"{early:.0f} MB in the first half, {late:.0f} in the second")

    def _play(self, moment: moments.Moment, url: str, code: str = "", throttle: int = 1) -> Frames:
        """At full speed the first playing counts; throttled, it is spent letting the quality settle."""
        with arcade(self._browser, url, moment.scene, moments.saves()) as page:
            run_python(page, code)
            if throttle > 1:
                page.context.new_cdp_session(page).send("Emulation.setCPUThrottlingRate", {"rate": throttle})
            samples = []
            for _ in range(REPEATS if throttle == 1 else 2 * REPEATS):
                page.wait_for_timeout(1500)
                samples.append(moment.play(page))
                if moment.needs_restoring:
                    moments.restore(page, moment.scene)
            return pooled(samples[-REPEATS:])


PARTS: dict[str, Callable[[Bench], None]] = {
    "frames": Bench.frames,
    "still": Bench.still,
    "start": Bench.start,
    "entry": Bench.entry,
    "tenfold": Bench.tenfold,
    "slow": Bench.slow,
    "memory": Bench.memory,
}


def _minutes(text: str) -> float:
    if not text.replace(".", "", 1).isdecimal() or not float(text):
        raise argparse.ArgumentTypeError(f"{text!r} is not a number of minutes")
    return float(text)


def main() -> None:
    parser = OneLineParser(prog="dev.py bench", description=__doc__)
    parser.add_argument("--only", nargs="+", choices=PARTS, default=list(PARTS), help="run just these parts")
    parser.add_argument(
        "--minutes", type=_minutes, default=1, help="of play, for the memory part; default: 1"
    )
    parser.add_argument(
        "--against", metavar="REV", help="a commit whose visits and busy moments take turns with this build's"
    )
    options = parser.parse_args()
    try:
        sites = [build_site("bundled").files, *([build_commit(options.against)] if options.against else [])]
        with ExitStack() as stack:
            hosts = [stack.enter_context(hosting(files)) for files in sites]
            bench = Bench(stack.enter_context(launch()), hosts, options.minutes)
            for part in options.only:
                PARTS[part](bench)
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

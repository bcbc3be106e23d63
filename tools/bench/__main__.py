"""Builds the site, measures it in Chromium and prints each figure beside its target."""

import argparse
import sys
import tempfile
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from statistics import median

from playwright.sync_api import Browser

from games.shell.lineup import games
from tools.bench import baselines, loading, moments
from tools.bench.commit import build_commit
from tools.bench.meter import Frames, arcade, pooled, run_python
from tools.chromium import launch, serving
from web.bundle import build_site
from web.cli import OneLineParser
from web.errors import BuildError

REPEATS, VISITS, STARTS, ENTRIES = 3, 4, 7, 5
THROTTLE = 4
MOST_SLOWER = 1.15


def report(name: str, figure: str, target: str = "", met: bool = True) -> None:
    verdict = f"{'ok  ' if met else 'MISS'} {target}" if target else ""
    print(f"{name:<42} {figure:<44} {verdict}", flush=True)


def report_gaps(name: str, played: Frames) -> None:
    figure = f"{played.on_time:.1%} on time, worst gap {max(played.gaps):.0f} ms"
    report(name, figure, "95%, 100 ms", played.on_time >= 0.95 and max(played.gaps) <= 100)


class Bench:
    def __init__(self, browser: Browser, site: Path, url: str, other: str | None, minutes: float) -> None:
        """`other` is the address of the build to compare with."""
        self._other = other
        self._browser, self._site, self._url, self._minutes = browser, site, url, minutes
        self._full = f"{url}?quality=full"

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
        runs = [
            (baselines.stock_start_ms(self._browser), *loading.cold_start(self._browser, self._url))
            for _ in range(STARTS)
        ]
        stock, ours = median(run[0] for run in runs), median(run[1] for run in runs)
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
        everything = [path.name for path in self._site.iterdir()]
        for name, files, most in (("before the hub", runs[0][2], 7.5), ("in all", everything, 11)):
            size = loading.gzipped_mb(self._site, files)
            report(f"Download {name}", f"{size:.2f} MB gzipped", f"at most {most}", size <= most)

    def memory(self) -> None:
        sizes, in_use = zip(*loading.heap_mb(self._browser, self._full, self._minutes, 50), strict=True)
        middle = len(sizes) // 2
        halfway, end = sizes[middle], sizes[-1]
        figure = f"{sizes[0]:.0f} MB, {halfway:.0f} half way, {end:.0f} at the end"
        report(
            f"Heap, {self._minutes:g} min and 50 rotations",
            figure,
            "under 200, flat",
            end < 200 and end == halfway,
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
        "--against", metavar="REV", help="a commit whose busy moments take turns with this build's"
    )
    options = parser.parse_args()
    try:
        with tempfile.TemporaryDirectory() as scratch, launch() as browser:
            site = Path(scratch) / "web"
            other = (
                serving(build_commit(options.against, Path(scratch))) if options.against else nullcontext()
            )
            build_site("bundled").write(site)
            with serving(site) as url, other as other_url:
                for part in options.only:
                    PARTS[part](Bench(browser, site, url, other_url, options.minutes))
    except BuildError as error:
        sys.exit(str(error))


if __name__ == "__main__":
    main()

"""Makes random legal Workshop tables, plays them, and sends each through its link.

Usage: python -m tools.balance.comball.workshop [--tables 1000] [--first 0]
"""

import argparse
import statistics
import time
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import combinations
from random import Random

from games.comball.modes.puzzles.goals import Goal, Make
from games.comball.modes.workshop import WORKSHOP, things
from games.comball.modes.workshop.choosers import BALLS, PIECES
from games.comball.modes.workshop.code import read_code, write_code
from games.comball.modes.workshop.design import (
    GOAL_NUMBERS,
    HAND_NUMBERS,
    LONGEST_HAND,
    MOST_BALLS,
    MOST_PIECES,
    Design,
)
from games.comball.modes.workshop.rules import WorkshopRound
from games.comball.modes.workshop.things import Thing
from games.comball.rules.live_table import LiveTable
from games.comball.rules.physics.balls import HEIGHT, STEP, TOP_NUMBER, WIDTH, Shot, gap
from games.comball.rules.physics.events import Rest
from games.comball.rules.physics.spacing import MOST_OVERLAP
from games.engine.links import read_link, write_link

ADDRESS = "https://someone.github.io/pocket-arcade/"
# A ball at rest that is deeper than this in a cushion or a piece, in px, is stuck in it.
_DEEPEST = 1.0


@dataclass
class Trial:
    """One random table, and what became of it."""

    design: Design  # with a goal that its shots met, if they met any
    faults: set[str] = field(default_factory=set)
    shots: int = 0
    link: str = ""
    seconds_to_check: float = 0


def random_design(random: Random) -> Design:
    """A table made by the editor's own moves. Half of them are filled to the limits."""
    hand = tuple(random.randint(1, HAND_NUMBERS.most) for _ball in range(random.randint(1, LONGEST_HAND)))
    design = Design((), hand, Make(TOP_NUMBER))
    is_full = random.random() < 0.5
    piece_count = MOST_PIECES if is_full else random.randint(0, MOST_PIECES)
    ball_count = MOST_BALLS if is_full else random.randint(1, MOST_BALLS)
    balls = BALLS[: random.choice((3, 5, TOP_NUMBER))]
    wanted = [*random.choices(PIECES, k=piece_count), *random.choices(balls, k=ball_count)]
    random.shuffle(wanted)
    for thing in wanted:
        index = len(design.things)
        placed = design.nearest_room(index, _varied(thing, random))
        if placed and not design.with_thing(index, placed).over_limit():
            design = design.with_thing(index, placed)
    return design


def _varied(thing: Thing, random: Random) -> Thing:
    if thing in PIECES:
        thing = things.resized(thing, random.randint(-4, 8))
        for _turn in range(random.randrange(12)):
            thing = things.turned(thing)
    return things.moved_to(thing, random.uniform(0, WIDTH), random.uniform(0, HEIGHT))


def try_table(seed: int) -> Trial:
    random = Random(seed)
    design = random_design(random)
    trial = Trial(design)
    if read_code(write_code(design)) != design:
        trial.faults.add("changed by its code")
    table = LiveTable(WorkshopRound.of(design))
    shots: list[Shot] = []
    unmet = list(_goals_for(design))
    while table.can_shoot:
        shots.append(Shot.of(random.uniform(-72, 72), random.choice((100, random.randint(0, 100)))))
        table.shoot(shots[-1])
        trial.faults.update(_faults_of_shot(table))
        met = [goal for goal in unmet if goal.is_met(table.happened, table.state.balls)]
        if met:
            trial.design = replace(design, goal=random.choice(met), solution=tuple(shots))
        unmet = [goal for goal in unmet if goal not in met]
    trial.shots = len(shots)
    if trial.design.solution:
        _follow_link(trial)
    return trial


def _goals_for(design: Design) -> Iterator[Goal]:
    """Every goal that the design could be tested with."""
    for kind, numbers in GOAL_NUMBERS.items():
        goals = map(kind, range(numbers.least, numbers.most + 1))
        yield from (goal for goal in goals if not goal.is_met([], design.rack))


def _faults_of_shot(table: LiveTable) -> Iterator[str]:
    """Plays the shot in flight to its rest, and names whatever goes wrong."""
    while table.turn:
        if not all(table.plan.encloses(ball.x, ball.y) for ball in table.turn.table.balls()):
            yield "escaped"
        if any(isinstance(event, Rest) and event.jammed for event in table.advance(STEP)):
            yield "jammed"
    balls = table.state.balls
    if any(table.plan.clearance(ball) < -_DEEPEST for ball in balls):
        yield "stuck in a piece"
    if any(gap(first, second) < -MOST_OVERLAP for first, second in combinations(balls, 2)):
        yield "stuck in a ball"
    if table.state.lost:
        yield "lost by the line"


def _follow_link(trial: Trial) -> None:
    """Opens the design's link as a friend would. A refusal raises `LinkError`."""
    trial.link = write_link(ADDRESS, "comball", WORKSHOP.link_to(WorkshopRound.of(trial.design)))
    started = time.process_time()
    opened = WORKSHOP.linked_round(read_link(trial.link))
    trial.seconds_to_check = time.process_time() - started
    if opened is None or opened.design != trial.design:
        trial.faults.add("changed by its link")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=1000)
    parser.add_argument("--first", type=int, default=0, help="the first table's seed")
    options = parser.parse_args()
    trials = {seed: try_table(seed) for seed in range(options.first, options.first + options.tables)}
    for seed, trial in trials.items():
        if trial.faults:
            print(f"Table {seed}: {', '.join(sorted(trial.faults))}")
    faults = Counter(fault for trial in trials.values() for fault in trial.faults)
    linked = [trial for trial in trials.values() if trial.link]
    checks = [1000 * trial.seconds_to_check for trial in linked]
    print(
        f"{len(trials)} tables, {sum(trial.shots for trial in trials.values())} shots, faults: {dict(faults)}"
    )
    print(
        f"{len(linked)} solved and linked; the longest link has {max(len(t.link) for t in linked)} characters"
    )
    print(f"Checking a link: median {statistics.median(checks):.0f} ms, most {max(checks):.0f} ms")


if __name__ == "__main__":
    main()

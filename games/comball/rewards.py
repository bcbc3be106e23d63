"""Comball's part in the arcade: the Daily table, and eight trophies."""

from collections.abc import Callable, Mapping
from datetime import date

from games.comball.modes.daily import DAILY
from games.comball.modes.daily.rules import TOP_MULTIPLIER
from games.comball.modes.endless import ENDLESS
from games.comball.modes.puzzles import TRICK_SHOTS
from games.comball.modes.puzzles.rooms import PUZZLES, ROOMS
from games.comball.progress import Progress
from games.comball.rules.feats import Feat
from games.engine.save.days import MOST_STARS
from games.engine.text import N_
from games.shell.manifest import Task, Trophy


def _daily_stars(progress: Progress) -> Mapping[date, int]:
    return progress.modes.of(DAILY).history.stars_by_date()


def _most(feat: Feat) -> Callable[[Progress], int]:
    return lambda progress: progress.feats.get(feat, 0)


def _most_solved_in_a_room(progress: Progress) -> int:
    records = progress.modes.of(TRICK_SHOTS).records
    solved = {puzzle for puzzle, stars in zip(PUZZLES.values(), records.stars, strict=False) if stars != "0"}
    return max(len(solved.intersection(room.puzzles)) for room in ROOMS)


TASK = Task[Progress](
    N_("Daily table"),
    "target",
    stars=_daily_stars,
    briefing=lambda progress, day: DAILY.briefing(progress.modes.of(DAILY), day),
    query=DAILY.query_for,
    any_date=True,
)

TROPHIES: tuple[Trophy[Progress], ...] = (
    Trophy(
        N_("Off the Cushion"),
        N_("Merge off a bounce, outside Trick Shots."),
        _most(Feat.BANKED),
        presenter="puddlop",
    ),
    Trophy(
        N_("Eight Ball"), N_("Make an 8, outside Trick Shots."), _most(Feat.BALL), goal=8, presenter="hootle"
    ),
    Trophy(
        N_("Chain Reaction"),
        N_("Make {goal} merges in one shot, outside Trick Shots."),
        _most(Feat.CHAIN),
        goal=4,
        presenter="embit",
    ),
    Trophy(
        N_("Called It"),
        N_("Raise the Daily table’s multiplier to ×{goal}."),
        _most(Feat.MULTIPLIER),
        goal=TOP_MULTIPLIER,
        presenter="boltbit",
    ),
    Trophy(
        N_("Up to Par"),
        N_("Earn {goal} stars on one Daily table."),
        lambda progress: max(_daily_stars(progress).values(), default=0),
        goal=MOST_STARS,
        presenter="jellume",
    ),
    Trophy(
        N_("Room Service"),
        N_("Solve all {goal} Trick Shots of one room."),
        _most_solved_in_a_room,
        goal=len(ROOMS[0].puzzles),
        presenter="wispel",
    ),
    Trophy(
        N_("High Roller"),
        N_("Score {goal} in Endless."),
        lambda progress: progress.modes.of(ENDLESS).records.best,
        goal=15_000,
        presenter="lunaray",
    ),
    Trophy(
        N_("Perfect Ten"),
        N_("Make a 10, outside Trick Shots."),
        _most(Feat.BALL),
        goal=10,
        presenter="starwyrm",
    ),
)

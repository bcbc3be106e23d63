"""Comball's part in the arcade: the Daily table, and eight trophies."""

from collections.abc import Callable
from datetime import date

from games.comball.rules.deal import Deal
from games.comball.rules.progress import Feat, Progress
from games.comball.rules.puzzles.rooms import PUZZLES, ROOMS
from games.comball.rules.state import TOP_MULTIPLIER
from games.comball.rules.weekdays import weekday
from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _
from games.shell.manifest import Briefing, Task, Trophy


def _stars(progress: Progress) -> dict[date, int]:
    return {day: weekday(day).stars(score) for day, score in progress.days.items()}


def _briefing(progress: Progress, day: date) -> Briefing:
    table, deal = weekday(day), Deal.daily(day)
    stars = table.stars(progress.days.get(day, 0))
    if not progress.daily.takes(day, day):
        words = _("For practice only: you have finished a later day’s table.")
    elif stars == MOST_STARS:
        words = _("{table}: you have made par.", table=_(table.title))
    elif stars:
        words = _(
            "{table}: {score} points earn the next star.", table=_(table.title), score=table.thresholds[stars]
        )
    else:
        words = _("{table}: par is {score}. Your best try counts.", table=_(table.title), score=table.par)
    return Briefing(words, any(state.deal == deal and state.under_way for state in progress.games.values()))


def _most(feat: Feat) -> Callable[[Progress], int]:
    return lambda progress: progress.feats.get(feat, 0)


def _best_room(progress: Progress) -> int:
    solved = {puzzle for number, puzzle in PUZZLES.items() if progress.stars_for(number)}
    return max(len(solved.intersection(room.puzzles)) for room in ROOMS)


TASK = Task[Progress](
    N_("Daily table"), "target", _stars, _briefing, lambda day: f"deal={Deal.daily(day).code}"
)

TROPHIES: tuple[Trophy[Progress], ...] = (
    Trophy(
        N_("Off the Cushion"),
        N_("Merge off a bounce, outside Trick Shots."),
        _most(Feat.BANKED),
        presenter="puddlop",
    ),
    Trophy(
        N_("Eight Ball"),
        N_("Make an 8, outside Trick Shots."),
        lambda progress: progress.highest_ball,
        8,
        "hootle",
    ),
    Trophy(
        N_("Chain Reaction"),
        N_("Make {goal} merges in one shot, outside Trick Shots."),
        _most(Feat.CHAIN),
        4,
        "embit",
    ),
    Trophy(
        N_("Called It"),
        N_("Raise the Daily table’s multiplier to ×{goal}."),
        _most(Feat.MULTIPLIER),
        TOP_MULTIPLIER,
        "boltbit",
    ),
    Trophy(
        N_("Up to Par"),
        N_("Earn {goal} stars on one Daily table."),
        lambda progress: max(_stars(progress).values(), default=0),
        MOST_STARS,
        "jellume",
    ),
    Trophy(
        N_("Room Service"),
        N_("Solve all {goal} Trick Shots of one room."),
        _best_room,
        len(ROOMS[0].puzzles),
        "wispel",
    ),
    Trophy(
        N_("High Roller"), N_("Score {goal} in Endless."), lambda progress: progress.best, 15_000, "lunaray"
    ),
    Trophy(
        N_("Perfect Ten"),
        N_("Make a 10, outside Trick Shots."),
        lambda progress: progress.highest_ball,
        10,
        "starwyrm",
    ),
)

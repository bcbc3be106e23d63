"""The table in words, for a screen reader."""

import math
from collections.abc import Sequence

from games.comball.rules.game import Danger, Game
from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.events import Merge
from games.comball.rules.physics.guide import Guide

_WARNINGS = {
    Danger.CLEAR: "",
    Danger.CROWDED: " The table is crowded: keep the danger line clear.",
    Danger.CROSSED: " The table is crowded, and a ball is across the danger line.",
}


def outcome(game: Game, merges: Sequence[Merge]) -> str:
    made = ", then ".join(
        f"ball {merge.number}" if merge.id is not None else "two 11s vanish" for merge in merges
    )
    points = sum(merge.points for merge in merges)
    result = f"Made {made}: {points:,} points. Score {game.score:,}." if merges else "No merge."
    return result + ("" if game.over else _WARNINGS[game.danger])


def ending(game: Game, best: int) -> str:
    cause = "Game over: a ball crossed the danger line." if game.state.lost else "Daily table complete."
    return f"{cause} Score {game.score:,}, best {best:,}, highest ball {game.highest}."


def prospect(loaded: Ball, guide: Guide) -> str:
    """It leaves out the angle, so that it is read again only when the aim finds something new."""
    if guide.target is None:
        return f"Ball {loaded.number} would hit no ball."
    bank = " off a cushion" if len(guide.path) > 2 else ""
    match = ": a match" if guide.target.number == loaded.number else ""
    return f"Ball {loaded.number} would hit ball {guide.target.number}{bank}{match}."


def aim(shot: Shot) -> str:
    degrees = round(math.degrees(shot.angle))
    heading = f"{abs(degrees)}° {'right' if degrees > 0 else 'left'}" if degrees else "straight up"
    return f"Aim {heading}, power {shot.power:.0%}"

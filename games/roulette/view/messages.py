"""What the message card says."""

from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.ui.theme import GOLD
from games.roulette.rules.game import Lock, Pull, Role, Run
from games.roulette.view.looks import ROLES

SUBTITLE = "Tap a capsule — one helps your streak, one is a rare pull, one wipes the run."
_TAP_HINT = "You can tap the 3D capsules too."
_KEY_HINT = "Space = random pick, C = lock team, R = new run."


class Message(NamedTuple):
    text: str
    color: str | None = None


def hint(hands: Hands) -> str:
    return f"{_TAP_HINT}\n{_KEY_HINT}" if hands.shortcuts else _TAP_HINT


def welcome(hands: Hands) -> Message:
    """The whole game in two lines, for a screen too small for the subtitle."""
    how = "Press 1, 2 or 3" if hands == Hands("keys") else f"{hands.verb} a capsule"
    return Message(f"{how} to start a streak.\nTwo of them pay. One ends the run.")


def at_rest(run: Run) -> Message:
    if run.over:
        lost = f" and you lost {run.lost:,}" if run.lost else ""
        return Message(f"Your squad fainted{lost}.\nPress New Run to play again.", ROLES[Role.FAINT].color)
    return Message(
        "Pick a capsule, or lock in your streak." if run.pot else "Pick a capsule to start a streak."
    )


def after_pull(pull: Pull, run: Run) -> Message:
    color = ROLES[pull.role].color
    if pull.role is Role.ALLY:
        return Message(
            f"A friendly monster joined. Streak +{pull.change:,}.\nLock the team or risk another pull.", color
        )
    if pull.role is Role.RARE:
        return Message(
            f"Rare pull! Your streak jumps to {run.pot:,}.\nLock the team or risk another pull.", color
        )
    return at_rest(run)


def after_lock(lock: Lock) -> Message:
    album = f"{lock.new_in_album} new in your Album." if lock.new_in_album else "On to the next encounter."
    return Message(f"Team locked in! +{lock.amount:,} to your bank.\n{album}", GOLD)

"""What the message card says."""

from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.render.cache import measured
from games.engine.text import _, brief, ngettext
from games.engine.ui.theme import GOLD
from games.roulette.rules.game import Lock, Pull
from games.roulette.rules.progress import Role, Run
from games.roulette.view.looks import ROLES


class Message(NamedTuple):
    text: str
    color: str | None = None


@measured(2)
def hint(hands: Hands) -> str:
    if hands.device == "pad":
        buttons = {"any": hands.button_for("open_any"), "lock": hands.button_for("lock")}
        return _("{a} = open, {any} = random pick, {lock} = lock team.", a=hands.button("a"), **buttons)
    keys = {"any": hands.key("open_any"), "lock": hands.key("lock"), "new": hands.key("new_run")}
    shortcuts = _("{any} = random pick, {lock} = lock team, {new} = new run.", **keys)
    return "\n".join([_("You can tap the 3D capsules too."), shortcuts][: 1 + hands.shortcuts])


def welcome(hands: Hands) -> Message:
    """The whole game in two lines, for a screen too small for the subtitle."""
    how = hands.choose(
        _("Tap a capsule to start a streak."),
        _("Click a capsule to start a streak."),
        _("Choose a capsule to start a streak."),
    )
    if hands.uses_shortcuts:
        left, middle, right = (hands.key(f"open:{station}") for station in range(3))
        how = _("Press {left}, {middle} or {right} to start a streak.", left=left, middle=middle, right=right)
    elif hands.device == "pad":
        how = _("Press {button} to open a capsule.", button=hands.button("a"))
    return Message(how + "\n" + _("Two of them pay. One ends the run."))


def fainted(run: Run) -> str:
    return (
        _("Your squad fainted and you lost {lost}.", lost=brief(run.lost))
        if run.lost
        else _("Your squad fainted.")
    )


def at_rest(run: Run) -> Message:
    if run.over:
        return Message(fainted(run) + "\n" + _("Press New Run to play again."), ROLES[Role.FAINT].color)
    return Message(
        _("Pick a capsule, or lock in your streak.") if run.pot else _("Pick a capsule to start a streak.")
    )


def after_pull(pull: Pull, run: Run) -> Message:
    if pull.role is Role.FAINT:
        return at_rest(run)
    ally = _("A friendly monster joined. Streak +{gain}.", gain=brief(pull.change))
    news = ally if pull.role is Role.ALLY else _("Rare pull! Your streak jumps to {pot}.", pot=brief(run.pot))
    return Message(news + "\n" + _("Lock the team or risk another pull."), ROLES[pull.role].color)


def after_lock(lock: Lock) -> Message:
    album = ngettext("{count} new in your Album.", "{count} new in your Album.", len(lock.newcomers))
    news = _("Team locked in! +{amount} to your bank.", amount=brief(lock.amount))
    return Message(news + "\n" + (album if lock.newcomers else _("On to the next encounter.")), GOLD)

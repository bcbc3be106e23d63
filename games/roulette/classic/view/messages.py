"""What Classic's message card and its hint say."""

from games.engine.actions import Hands
from games.engine.render.cache import measured
from games.engine.text import _, brief, ngettext
from games.engine.ui.theme import GOLD
from games.roulette.classic.rules.game import Lock, Pull
from games.roulette.classic.rules.run import Run
from games.roulette.rules.roles import STATIONS, Role
from games.roulette.view.hud import Message
from games.roulette.view.styles import ROLE_STYLES


@measured(2)
def hint(hands: Hands) -> str:
    """The line at the foot of the screen, which names the keys or buttons of the device in use."""
    if hands.device == "pad":
        return _(
            "{a} = open, {any} = random pick, {lock} = lock team.",
            a=hands.button("a"),
            any=hands.button_for("open_any"),
            lock=hands.button_for("lock"),
        )
    lines = [_("You can tap the 3D capsules too.")]
    if hands.shortcuts:
        shortcuts = _(
            "{any} = random pick, {lock} = lock team, {new} = new run.",
            any=hands.key("open_any"),
            lock=hands.key("lock"),
            new=hands.key("new_run"),
        )
        lines.append(shortcuts)
    return "\n".join(lines)


def welcome(hands: Hands) -> Message:
    """The whole game in two lines, for a new player on a screen too small for the subtitle."""
    if hands.uses_shortcuts:
        left, middle, right = (hands.key(f"open:{station}") for station in range(STATIONS))
        how = _("Press {left}, {middle} or {right} to start a streak.", left=left, middle=middle, right=right)
    elif hands.device == "pad":
        how = _("Press {button} to open a capsule.", button=hands.button("a"))
    else:
        how = hands.choose(
            _("Tap a capsule to start a streak."),
            _("Click a capsule to start a streak."),
            _("Choose a capsule to start a streak."),
        )
    return Message(how + "\n" + _("Two of them pay. One ends the run."))


def fainted(run: Run) -> str:
    if run.lost:
        return _("Your squad fainted and you lost {lost}.", lost=brief(run.lost))
    return _("Your squad fainted.")


def at_rest(run: Run) -> Message:
    """The message while there is no move to report."""
    if run.over:
        return Message(fainted(run) + "\n" + _("Press New Run to play again."), ROLE_STYLES[Role.FAINT].color)
    if run.pot:
        return Message(_("Pick a capsule, or lock in your streak."))
    return Message(_("Pick a capsule to start a streak."))


def after_pull(pull: Pull, run: Run) -> Message:
    if pull.role is Role.FAINT:
        return at_rest(run)
    if pull.role is Role.ALLY:
        news = _("A friendly monster joined. Streak +{gain}.", gain=brief(pull.change))
    else:
        news = _("Rare pull! Your streak jumps to {pot}.", pot=brief(run.pot))
    return Message(news + "\n" + _("Lock the team or risk another pull."), ROLE_STYLES[pull.role].color)


def after_lock(lock: Lock) -> Message:
    news = _("Squad locked in! +{amount} to your bank.", amount=brief(lock.amount))
    if lock.newcomers:
        more = ngettext("{count} new in your Album.", "{count} new in your Album.", len(lock.newcomers))
    else:
        more = _("On to the next encounter.")
    return Message(news + "\n" + more, GOLD)

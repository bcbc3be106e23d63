"""Which day a Daily table belongs to, and what finishing it would count for, in words."""

from datetime import date

from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.engine.text import N_, _, short_date


def tag(player: Player) -> str:
    """What the table in play is called, in a word or a date; nothing for Endless."""
    if day := player.game.state.deal.day:
        return short_date(day, player.today)
    return _("Shared") if player.mode is Mode.SHARED else ""


def standing(player: Player, mode: Mode) -> str:
    """Empty unless that table is another day's, or will not count."""
    state, finished = player.progress.games.get(mode), player.progress.daily.day
    if mode is Mode.DAILY and finished and not player.counts(mode):
        words, day = N_("Today’s table won’t count: you have already finished that of {date}."), finished
    elif mode is Mode.DAILY or not (state and state.deal.day):
        return ""
    elif not player.counts(mode):
        words, day = N_("The table of {date} won’t count toward your streak or best."), state.deal.day
    elif _is_owed(player, day := state.deal.day):
        words = N_("The table of {date} counts for that day, if you finish it before today’s.")
    else:
        words = N_("The table of {date} counts for that day, and not for today.")
    return _(words, date=short_date(day, player.today))


def greeting(player: Player) -> str:
    """What to say as a table is taken up."""
    other, untouched = (
        player.progress.games.get(Mode.OTHER_DAY),
        player.mode is Mode.DAILY and not player.game.shots,
    )
    day = (
        other.deal.day if untouched and other and other.under_way and player.counts(Mode.OTHER_DAY) else None
    )
    if (words := standing(player, player.mode)) or not day:
        return words
    words = _("This is today’s table. That of {date} is under Tables.", date=short_date(day, player.today))
    return words + " " + _("Finish it first for it to count.") if _is_owed(player, day) else words


def _is_owed(player: Player, day: date) -> bool:
    """Whether the streak still lacks that day."""
    return day < player.today and day != player.progress.daily.day

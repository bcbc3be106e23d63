"""Which day a Daily table belongs to, and what finishing it would count for, in words."""

from datetime import date

from games.comball.rules.player import Player
from games.comball.rules.progress import Mode

_MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")


def short(day: date, today: date) -> str:
    return f"{day.day} {_MONTHS[day.month - 1]}" + f" {day.year}" * (day.year != today.year)


def tag(player: Player) -> str:
    """What the table in play is called, in a word; nothing for Endless."""
    day = player.game.state.deal.day
    if day and player.mode is not Mode.DAILY:
        return short(day, player.today).upper()
    return "" if player.mode is Mode.ENDLESS else player.mode.upper()


def standing(player: Player, mode: Mode) -> str:
    """Empty unless that table is another day's, or will not count."""
    state, record = player.progress.games.get(mode), player.progress.daily
    if mode is Mode.DAILY:
        if player.counts(mode) or not record.day:
            return ""
        return (
            f"Today’s table won’t count: you have already finished that of {short(record.day, player.today)}."
        )
    if not (state and state.deal.day):
        return ""
    day = short(state.deal.day, player.today)
    if not player.counts(mode):
        return f"The table of {day} won’t count toward your streak or best."
    if state.deal.day < player.today and state.deal.day != record.day:
        return f"The table of {day} counts for that day, if you finish it before today’s."
    return f"The table of {day} counts for that day, and not for today."


def greeting(player: Player) -> str:
    """What to say as a table is taken up."""
    if words := standing(player, player.mode):
        return words
    other = player.progress.games.get(Mode.OTHER_DAY)
    untouched = player.mode is Mode.DAILY and not player.game.shots
    if untouched and other and other.under_way and other.deal.day and player.counts(Mode.OTHER_DAY):
        day = short(other.deal.day, player.today)
        at_stake = other.deal.day < player.today and other.deal.day != player.progress.daily.day
        advice = " Finish it first for it to count." * at_stake
        return f"This is today’s table. That of {day} is under Tables.{advice}"
    return ""

"""The choice of table, for the shell's mode picker."""

from games.comball.rules.deal import DAILY_BALLS
from games.comball.rules.player import Player
from games.comball.rules.progress import Mode
from games.comball.rules.puzzles.puzzle import MOST_STARS
from games.comball.rules.puzzles.rooms import PUZZLES
from games.comball.rules.weekdays import weekday
from games.comball.view import dates
from games.engine.text import _, ngettext, short_date
from games.engine.ui.theme import CYAN_BUTTON, GOLD_BUTTON, MINT_BUTTON
from games.shell.modes import ModeRow, Modes


def tables(player: Player) -> Modes:
    games, rows = player.progress.games, []

    def add(mode: Mode, title: str, pitch: str, record: str) -> None:
        result, under_way = player.last_result(mode), mode in games and games[mode].under_way
        share = _("Share last result of {table}: {score}", table=title, score=result.score) if result else ""
        if result and result.deal.puzzle:
            share = _("Share last try at Trick Shot {number}", number=result.deal.seed)
        style = {Mode.DAILY: GOLD_BUTTON, Mode.PUZZLE: CYAN_BUTTON}.get(mode, MINT_BUTTON)
        rows.append(
            ModeRow(mode, title, dates.standing(player, mode) or pitch, record, under_way, style, share)
        )

    streak = ngettext("Streak {count} day", "Streak {count} days", player.streak)
    best = _("Today’s best {score}", score=player.best_today)
    add(
        Mode.DAILY,
        _("Daily table"),
        _(
            "{table}: the same rack and {balls} balls for everyone today.",
            table=_(weekday(player.today).title),
            balls=DAILY_BALLS,
        ),
        f"{best} · {streak}",
    )
    if (other := games.get(Mode.OTHER_DAY)) and other.deal.day:
        title = _("{date} table", date=short_date(other.deal.day, player.today))
        add(Mode.OTHER_DAY, title, "", _("Score {score}", score=other.score))
    stars = _("Stars {count} of {most}", count=player.progress.puzzle_stars, most=MOST_STARS * len(PUZZLES))
    add(
        Mode.PUZZLE,
        _("Trick Shots"),
        _("{count} puzzles with bumpers, ice and pockets.", count=len(PUZZLES)),
        stars,
    )
    best = _("Best {score}", score=player.progress.best)
    add(Mode.ENDLESS, _("Endless table"), _("Play until the table overflows."), best)
    if shared := games.get(Mode.SHARED):
        record = _("Score {score} · Code {code}", score=shared.score, code=shared.deal.code)
        add(Mode.SHARED, _("Shared table"), _("The deal from a link or a code."), record)
    buttons = {
        "share:table": _("Share this table"),
        "enter_code": _("Enter a code"),
        "calendar": _("Calendar"),
        "replays": _("Replays"),
    }
    return Modes(_("Tables"), tuple(rows), tuple(buttons.items()))

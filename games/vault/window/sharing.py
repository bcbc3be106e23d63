"""A finished window as a message: its nine emoji, or only the colours of their kinds."""

from games.engine.save.days import MOST_STARS
from games.engine.text import _
from games.shell.modes import Share
from games.vault.rules.characters import CHARACTERS
from games.vault.window.rules.places import ROWS
from games.vault.window.rules.round import WindowRound
from games.vault.window.rules.scoring import RULES


def as_message(round: WindowRound, *, shows_emoji: bool) -> Share:
    """The window under its name and over its score, with the parameters of a link to the same deal."""
    marks = [CHARACTERS[emoji] if shows_emoji else RULES[emoji].kind.square for emoji in round.window]
    rows = ["".join(marks[place] for place in row) for row in ROWS]
    stars = "★" * round.stars + "☆" * (MOST_STARS - round.stars)
    score = _("Score {score}", score=round.score)
    name = round.day.isoformat() if round.day else str(round.code)
    text = "\n".join([_("Shop Window {name}", name=name), *rows, f"{score} {stars}"])
    return Share(text, {"mode": "window", "date" if round.day else "code": name})

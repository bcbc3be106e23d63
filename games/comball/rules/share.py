"""A result to pass on, and the link or code that opens the same deal."""

import re

from games.comball.rules.daily import DailyRecord
from games.comball.rules.deal import Deal
from games.comball.rules.state import GameState
from games.engine.text import _, ngettext

LINK_PARAMETER = "deal"
LONGEST_MESSAGE = 2000

_IN_WORDS = re.compile(r"(?<![a-z0-9])(?:e[0-9a-f]{8}|d[0-9]{8})(?![a-z0-9])")
# As a Chinese or Japanese keyboard types them.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class CodeError(Exception):
    """The message tells the player why. It never quotes what was offered."""


def share_text(state: GameState, record: DailyRecord) -> str:
    day = state.deal.day
    title = _("Comball Daily {date}", date=day.isoformat()) if day else _("Comball")
    code = _("Table code: {code}", code=state.deal.code)
    if not state.shots:
        return _("{title}: play the same balls as me.", title=title) + f" {code}"
    facts = [
        ngettext(
            "{score} points in {count} shot",
            "{score} points in {count} shots",
            state.shots,
            score=state.score,
        ),
        _("highest ball {ball}", ball=state.highest),
    ]
    if day and day == record.day and record.streak > 1:
        facts.append(ngettext("{count}-day streak", "{count}-day streak", record.streak))
    return _("{title}: {facts}. Can you beat it?", title=title, facts=", ".join(facts)) + f" {code}"


def link_query(deal: Deal) -> str:
    """What follows the "?" in the arcade's address."""
    return f"{LINK_PARAMETER}={deal.code}"


def linked_deal(query: str) -> Deal | None:
    """None if a link's parameters ask for no deal. Raises `CodeError` if they name it badly."""
    values = re.findall(rf"(?:^|[&?;]){LINK_PARAMETER}\b([^&?]*)", query, re.IGNORECASE)
    return read_code(" ".join(value.removeprefix("=") for value in values)) if values else None


def read_code(text: str) -> Deal:
    """Takes a code as people type it, or a link or whole message that holds one."""
    if len(text) > LONGEST_MESSAGE:
        raise CodeError(_("That is far too long for a table’s code."))
    text = text.translate(_FULL_WIDTH).lower().replace("%3d", "=")
    codes = set(_IN_WORDS.findall(text) or _IN_WORDS.findall(re.sub(r"[\s-]", "", text)))
    if len(codes) > 1:
        raise CodeError(_("That holds more than one table’s code."))
    if not codes:
        raise CodeError(_("A table’s code is E or D and eight more characters, such as e00c0ffee."))
    try:
        return Deal.from_code(codes.pop())
    except ValueError:
        raise CodeError(_("That code names a date that does not exist.")) from None

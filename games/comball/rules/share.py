"""A result to pass on, and the link or code that opens the same deal or its replay."""

import re
from typing import NamedTuple

from games.comball.rules.daily import DailyRecord
from games.comball.rules.deal import CODE, Deal
from games.comball.rules.puzzles.rooms import PUZZLES
from games.comball.rules.replay import LONGEST, OtherPhysicsError, Replay
from games.comball.rules.state import GameState
from games.engine.text import _, ngettext

LONGEST_MESSAGE = 2000  # beside any replay in it

_IN_WORDS = re.compile(rf"(?<![a-z0-9])(?:{CODE})(?![a-z0-9])")
_PUZZLE = re.compile(r"(?<![a-z0-9])puzzle=([0-9]{1,8})(?![a-z0-9])")
_REPLAY = re.compile(r"(?<![a-z0-9])replay=([a-z0-9]*)([a-z0-9\s]*)")
_MOST_LINES = LONGEST // 60
# As a Chinese or Japanese keyboard types them.
_FULL_WIDTH = {code + 0xFEE0: code for code in range(ord("!"), ord("~") + 1)}


class CodeError(Exception):
    """The message tells the player why. It never quotes what was offered."""


class Link(NamedTuple):
    deal: Deal
    replay: Replay | None = None
    notice: str = ""  # why its replay cannot be shown


def share_text(state: GameState, record: DailyRecord) -> str:
    day = state.deal.day
    title = _("Comball Daily {date}", date=day.isoformat()) if day else _("Comball")
    code = _("Table code: {code}", code=state.deal.code)
    if state.deal.puzzle:
        title = _("Comball Trick Shot {number}", number=state.deal.seed)
        if state.solved:
            return (
                ngettext(
                    "{title}: solved in {count} shot.",
                    "{title}: solved in {count} shots.",
                    state.shots,
                    title=title,
                )
                + f" {code}"
            )
        return _("{title}: can you solve it?", title=title) + f" {code}"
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
    if state.over and state.stars:
        facts.append(ngettext("{count} star", "{count} stars", state.stars))
    if day and day == record.day and record.streak > 1:
        facts.append(ngettext("{count}-day streak", "{count}-day streak", record.streak))
    return _("{title}: {facts}. Can you beat it?", title=title, facts=", ".join(facts)) + f" {code}"


def link_query(deal: Deal, replay: Replay | None = None) -> str:
    """What follows the "?" in the arcade's address."""
    table = f"puzzle={deal.seed}" if deal.puzzle else f"deal={deal.code}"
    return f"{table}&replay={replay.text}" if replay else table


def read_link(query: str) -> Link | None:
    """None if a link's parameters ask for nothing. Raises `CodeError` if they are damaged."""
    deal, replay = linked_deal(query), _REPLAY.search(_tidied(query))
    if replay and not deal:
        raise CodeError(_("That replay is damaged or cut off."))
    return _with_replay(deal, replay) if deal else None


def read_message(text: str) -> Link:
    """Like `read_code`, but with the replay that the text holds."""
    if len(text) > LONGEST_MESSAGE + LONGEST:
        raise CodeError(_("That is too long for a table’s code or a replay."))
    text = _tidied(text)
    replay = _REPLAY.search(text)
    return _with_replay(read_code(text[: replay.start()] if replay else text), replay)


def linked_deal(query: str) -> Deal | None:
    named = re.findall(r"(?:^|[&?;])(deal|puzzle)\b=?([^&?]*)", query, re.IGNORECASE)
    values = [value if name.lower() == "deal" else _puzzle_code(value) for name, value in named]
    return read_code(" ".join(values)) if values else None


def read_code(text: str) -> Deal:
    """Takes a code as people type it, or a link or whole message that holds one."""
    if len(text) > LONGEST_MESSAGE:
        raise CodeError(_("That is far too long for a table’s code."))
    text = _PUZZLE.sub(lambda found: _puzzle_code(found[1]), _tidied(text))
    codes = set(_IN_WORDS.findall(text) or _IN_WORDS.findall(re.sub(r"[\s-]", "", text)))
    if len(codes) > 1:
        raise CodeError(_("That holds more than one table’s code."))
    if not codes:
        raise CodeError(_("A table’s code is a letter and eight more characters, such as e00c0ffee."))
    code = codes.pop()
    try:
        return Deal.from_code(_puzzle_code(code[1:]) if code.startswith("t") else code)
    except ValueError:
        raise CodeError(_("That code names a date that does not exist.")) from None


def _tidied(text: str) -> str:
    return text.translate(_FULL_WIDTH).lower().replace("%3d", "=").replace("%26", "&").replace("%3f", "?")


def _puzzle_code(number: str) -> str:
    found = re.fullmatch(r"\s*([0-9]{1,8})\W*", _tidied(number))
    if not (found and int(found[1]) in PUZZLES):
        raise CodeError(_("Trick Shots are numbered from 1 to {last}.", last=len(PUZZLES)))
    return Deal.trick_shot(int(found[1])).code


def _with_replay(deal: Deal, found: re.Match[str] | None) -> Link:
    if not found:
        return Link(deal)
    text, refusals = found[1], []
    # Mail may have broken it into lines, and there may be other words after it.
    for more in ("", *found[2].split()[:_MOST_LINES]):
        text += more
        try:
            return Link(deal, Replay.from_text(deal, text))
        except OtherPhysicsError as error:
            return Link(deal, notice=str(error))
        except ValueError as error:
            refusals.append(str(error))
    raise CodeError(refusals[0])

"""A finished game as a link carries it: its deal and its shots, and never its score."""

import re
from dataclasses import dataclass
from typing import Self

from games.comball.rules import tape
from games.comball.rules.round import TableRound
from games.engine.links import LinkError
from games.engine.text import N_, _

_SEAL_LENGTH = 4
_CHECKSUM_LENGTH = 4
LONGEST = 1 + tape.MOST_SHOTS * tape.SHOT_LENGTH + _SEAL_LENGTH + _CHECKSUM_LENGTH
# Mail breaks long lines at about 70 characters.
_MOST_LINES = LONGEST // 60
_DAMAGED = N_("That replay is damaged or cut off.")


class OtherPhysicsError(LinkError):
    """The replay is whole, but this version would play its shots differently."""


@dataclass(frozen=True)
class Replay:
    deal: TableRound  # untouched
    tape: str
    seal: str  # a digest of how the game ended

    @classmethod
    def of(cls, state: TableRound) -> Self | None:
        """The round's replay, or None unless it is over and every shot was recorded on these physics."""
        if not (state.over and state.moves and state.tape.startswith(state.revision)):
            return None
        return cls(state.dealt_for(state.tape), state.tape, seal(state))

    @classmethod
    def from_words(cls, deal: TableRound, words: str) -> Self:
        """Reads a replay that may be broken over lines, with other words after it. Raises `LinkError`."""
        text = ""
        refusals = []
        for line in re.findall("[a-z0-9]+", words)[:_MOST_LINES] or [""]:
            text += line
            try:
                return cls.from_text(deal, text)
            except OtherPhysicsError:
                raise
            except LinkError as error:
                refusals.append(error)
        raise refusals[0]

    @classmethod
    def from_text(cls, deal: TableRound, text: str) -> Self:
        """Reads exactly what `text` wrote. Raises `LinkError`."""
        if len(text) > LONGEST:
            too_long = _("That replay is too long: one holds {count} shots at most.", count=tape.MOST_SHOTS)
            raise LinkError(too_long)
        body = text[:-_CHECKSUM_LENGTH]
        replay = cls(deal.dealt_for(body), body[:-_SEAL_LENGTH], body[-_SEAL_LENGTH:])
        if replay.text != text or not replay.tape:
            raise LinkError(_(_DAMAGED))
        if not replay.tape.startswith(replay.deal.revision):
            raise OtherPhysicsError(_("That replay is from a version with other physics. Here is its table."))
        try:
            shots = len(tape.read_moves(replay.tape))
        except ValueError:
            raise LinkError(_(_DAMAGED)) from None
        if not shots or deal.runs_out_at(shots - 1):
            raise LinkError(_(_DAMAGED))
        return replay

    @property
    def text(self) -> str:
        body = self.tape + self.seal
        return body + tape.digest(self.deal.code + body, _CHECKSUM_LENGTH)


def seal(state: TableRound) -> str:
    """A digest of how the game ended."""
    return tape.digest(f"{state.score} {state.highest} {state.lost} {state.goal_met}", _SEAL_LENGTH)

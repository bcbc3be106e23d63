"""A finished game as a link carries it: its deal and its shots, and never its score."""

from dataclasses import dataclass
from typing import Self

from games.comball.rules import tape
from games.comball.rules.deal import Deal
from games.comball.rules.state import GameState
from games.engine.text import _

_SEAL = _CHECKSUM = 4
LONGEST = 1 + tape.MOST_SHOTS * tape.SHOT_LENGTH + _SEAL + _CHECKSUM


class OtherPhysicsError(ValueError):
    """The replay is whole, but this version would play its shots differently."""


@dataclass(frozen=True)
class Replay:
    deal: Deal
    tape: str
    seal: str  # a digest of how it ended

    @classmethod
    def of(cls, state: GameState) -> Self | None:
        """None unless the game is over, and every shot was recorded on these physics."""
        whole = state.over and state.moves and state.tape.startswith(tape.PHYSICS)
        return cls(state.deal, state.tape, seal(state)) if whole else None

    @classmethod
    def from_text(cls, deal: Deal, text: str) -> Self:
        """Raises a `ValueError` whose message is for the player."""
        if len(text) > LONGEST:
            raise ValueError(
                _("That replay is too long: one holds {count} shots at most.", count=tape.MOST_SHOTS)
            )
        body = text[:-_CHECKSUM]
        replay, damaged = cls(deal, body[:-_SEAL], body[-_SEAL:]), _("That replay is damaged or cut off.")
        if replay.text != text or not replay.tape:
            raise ValueError(damaged)
        if not replay.tape.startswith(tape.PHYSICS):
            raise OtherPhysicsError(_("That replay is from a version with other physics. Here is its table."))
        try:
            shots = len(tape.read_moves(replay.tape))
        except ValueError:
            shots = 0
        if not shots or deal.runs_out_at(shots - 1):
            raise ValueError(damaged)
        return replay

    @property
    def text(self) -> str:
        body = self.tape + self.seal
        return body + tape.digest(self.deal.code + body, _CHECKSUM)


def seal(state: GameState) -> str:
    return tape.digest(f"{state.score} {state.highest} {state.lost} {state.solved}", _SEAL)

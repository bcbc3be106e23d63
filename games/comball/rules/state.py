"""One game as it is saved: the table at its last rest, and the shot fired since, if any."""

from dataclasses import dataclass
from typing import Any, Self

from games.comball.rules.deal import HIGHEST_DEALT, Deal
from games.comball.rules.physics.balls import HEIGHT, MAX_ANGLE, TOP_NUMBER, WIDTH, Ball, Shot, crowding
from games.comball.rules.tape import Move, read_moves
from games.engine.save.fields import LARGEST, Data, Saved, Within, read, require
from games.engine.text import N_

# Play ends near 0.6. Far more than fit would stall the solver.
MOST_CROWDING = 1.5
# A shot at a table that full jams it and loses, and leaves one more ball on it.
MOST_CROWDING_WHEN_LOST = 1.6
TOP_MULTIPLIER = 5

# Written only when they differ from a new game's.
_SPARSE = ("lost", "tape", "multiplier", "spare", "swapped", "solved", "hinted", "hint_shown")


@dataclass
class GameState(Saved):
    """`balls`, `shots` and `score` leave out `shot`, which is played again after a reload."""

    deal: Deal
    balls: tuple[Ball, ...] = ()
    shots: int = 0
    score: int = 0
    highest: int = 0
    shot: Shot | None = None
    lost: bool = False
    tape: str = ""  # every shot so far, or nothing if any is unknown
    # The Daily table's.
    multiplier: int = 1  # what the next called shot pays
    spare: int = 0  # the ball that a swap left in the slot; until then it holds the deal's last
    swapped: bool = False  # the loaded ball and the slot's have changed places
    # A puzzle's.
    solved: bool = False
    hinted: bool = False
    hint_shown: bool = False

    @classmethod
    def racked(cls, deal: Deal) -> Self:
        return cls(deal, deal.rack())

    @property
    def stars(self) -> int | None:
        """What it has earned so far, if its deal gives stars."""
        if puzzle := self.deal.puzzle:
            return puzzle.stars(self.shots, hinted=self.hinted) if self.solved else 0
        return self.deal.weekday.stars(self.score) if self.deal.weekday else None

    @property
    def over(self) -> bool:
        return self.lost or self.solved or self.deal.runs_out_at(self.shots)

    @property
    def hint(self) -> Shot | None:
        """The solution's next shot, while it is on show."""
        puzzle = self.deal.puzzle
        return puzzle.shots[self.shots] if self.hint_shown and puzzle and self.shots < puzzle.par else None

    @property
    def moves(self) -> list[Move]:
        """Empty unless its tape holds every shot."""
        try:
            moves = read_moves(self.tape)
        except ValueError:
            return []
        return moves if len(moves) == self.shots else []

    @property
    def under_way(self) -> bool:
        return not self.over and (self.shots > 0 or self.shot is not None)

    def to_data(self) -> dict[str, Any]:
        data: dict[str, Any] = {
            "deal": self.deal.code,
            "balls": [[ball.number, ball.x, ball.y] for ball in self.balls],
            "shots": self.shots,
            "score": self.score,
            "highest": self.highest,
        }
        if self.shot is not None:
            data["shot"] = {"angle": self.shot.angle, "power": self.shot.power}
        return data | {
            name: value for name in _SPARSE if (value := getattr(self, name)) != getattr(GameState, name)
        }

    @classmethod
    def from_data(cls, data: Data) -> Self:
        deal = Deal.from_code(data.get("deal"))
        rows = read(list[Any], data.get("balls", []), "balls")
        state = cls(
            deal,
            tuple(deal.plan.fitted(_read_ball(index, row)) for index, row in enumerate(rows)),
            _number(data, "shots", int, 0, deal.length or LARGEST),
            _number(data, "score", int, 0, LARGEST),
            _number(data, "highest", int, 0, TOP_NUMBER),
            _read_shot(read(dict, data["shot"], "shot")) if "shot" in data else None,
            tape=read(str, data.get("tape", ""), "tape"),
            multiplier=read(int, data.get("multiplier", 1), "multiplier", Within(1, TOP_MULTIPLIER)),
            spare=_number(data, "spare", int, 0, HIGHEST_DEALT),
        )
        for flag in ("lost", "swapped", "solved", "hinted", "hint_shown"):
            setattr(state, flag, read(bool, data.get(flag, False), flag))
        fits = crowding(state.balls) <= (MOST_CROWDING_WHEN_LOST if state.lost else MOST_CROWDING)
        require(fits, N_("{field} holds more than fit on the table"), "balls")
        require(not (state.over and state.shot), N_("{field} cannot follow the end of the game"), "shot")
        return state


def _number(data: Data, name: str, kind: type, low: float, high: float) -> Any:
    return read(kind, data.get(name, 0), name, Within(low, high))


def _read_ball(ball_id: int, row: Any) -> Ball:
    require(
        isinstance(row, list) and len(row) == 3, N_("{field} must hold lists of number, x and y"), "balls"
    )
    named = dict(zip(("number", "x", "y"), row, strict=True))
    place = _number(named, "x", float, 0, WIDTH), _number(named, "y", float, 0, HEIGHT)
    return Ball(ball_id, _number(named, "number", int, 1, TOP_NUMBER), *place)


def _read_shot(data: Data) -> Shot:
    return Shot(_number(data, "angle", float, -MAX_ANGLE, MAX_ANGLE), _number(data, "power", float, 0, 1))

"""One game as it is saved: the table at its last rest, and the shot fired since, if any."""

from dataclasses import dataclass
from typing import Any, Self

from games.comball.rules.deal import Deal
from games.comball.rules.physics.balls import HEIGHT, MAX_ANGLE, TOP_NUMBER, WIDTH, Ball, Shot, crowding
from games.engine.save.fields import LARGEST, Data, Saved, Within, read, require
from games.engine.text import N_

# Play ends near 0.6. Far more than fit would stall the solver.
MOST_CROWDING = 1.5
# A shot at a table that full jams it and loses, and leaves one more ball on it.
MOST_CROWDING_WHEN_LOST = 1.6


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

    @property
    def over(self) -> bool:
        return self.lost or self.deal.runs_out_at(self.shots)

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
        if self.lost:
            data["lost"] = True
        return data

    @classmethod
    def from_data(cls, data: Data) -> Self:
        deal = Deal.from_code(data.get("deal"))
        rows = read(list[Any], data.get("balls", []), "balls")
        state = cls(
            deal,
            tuple(_read_ball(index, row) for index, row in enumerate(rows)),
            _number(data, "shots", int, 0, deal.length or LARGEST),
            _number(data, "score", int, 0, LARGEST),
            _number(data, "highest", int, 0, TOP_NUMBER),
            _read_shot(read(dict, data["shot"], "shot")) if "shot" in data else None,
            read(bool, data.get("lost", False), "lost"),
        )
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
    return Ball(ball_id, _number(named, "number", int, 1, TOP_NUMBER), *place).inside_walls()


def _read_shot(data: Data) -> Shot:
    return Shot(_number(data, "angle", float, -MAX_ANGLE, MAX_ANGLE), _number(data, "power", float, 0, 1))

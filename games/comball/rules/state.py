"""One game as it is saved: the table at its last rest, and the shot fired since, if any."""

from dataclasses import dataclass
from typing import Any

from games.comball.rules.deal import Deal
from games.comball.rules.physics.balls import HEIGHT, MAX_ANGLE, TOP_NUMBER, WIDTH, Ball, Shot, crowding
from games.engine.save import fields

# Play ends near 0.6. Far more than fit would stall the solver.
MOST_CROWDING = 1.5
# A shot at a table that full jams it and loses, and leaves one more ball on it.
MOST_CROWDING_WHEN_LOST = 1.6


@dataclass
class GameState:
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
    def from_data(cls, data: fields.Data) -> "GameState":
        deal = Deal.from_code(data.get("deal"))
        state = cls(
            deal,
            tuple(_read_ball(index, row) for index, row in enumerate(fields.sequence(data, "balls"))),
            fields.whole(data, "shots", high=deal.length or fields.LARGEST),
            fields.whole(data, "score"),
            fields.whole(data, "highest", high=TOP_NUMBER),
            _read_shot(fields.table(data, "shot")) if "shot" in data else None,
            fields.flag(data, "lost"),
        )
        if crowding(state.balls) > (MOST_CROWDING_WHEN_LOST if state.lost else MOST_CROWDING):
            raise ValueError("balls holds more than fit on the table")
        if state.over and state.shot is not None:
            raise ValueError("shot cannot follow the end of the game")
        return state


def _read_ball(ball_id: int, row: object) -> Ball:
    if not isinstance(row, list) or len(row) != 3:
        raise ValueError("balls must hold lists of number, x and y")
    named = dict(zip(("number", "x", "y"), row, strict=True))
    return Ball(
        ball_id,
        fields.whole(named, "number", low=1, high=TOP_NUMBER),
        fields.number(named, "x", low=0, high=WIDTH),
        fields.number(named, "y", low=0, high=HEIGHT),
    ).inside_walls()


def _read_shot(data: fields.Data) -> Shot:
    return Shot(
        fields.number(data, "angle", low=-MAX_ANGLE, high=MAX_ANGLE),
        fields.number(data, "power", low=0, high=1),
    )

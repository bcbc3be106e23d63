"""`TableRound`: one game as it is saved, with the plain rules that a mode's subclass may change."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Annotated, Any, ClassVar, Self

from games.comball.rules.deal import dealt_ball
from games.comball.rules.feats import Feat, is_banked
from games.comball.rules.physics.balls import HEIGHT, MAX_ANGLE, TOP_NUMBER, WIDTH, Ball, Shot, crowding
from games.comball.rules.physics.events import Event, Merge
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.rules.physics.scoring import CHAINED, Scoring
from games.comball.rules.tape import MOST_SHOTS, PHYSICS, Move, read_moves
from games.engine.links import LinkError
from games.engine.save.fields import LARGEST, SPARSE, Data, Saved, Within, plus, read, require
from games.engine.text import N_, _

# Play ends near 0.6. Far more than fit would stall the solver.
MOST_CROWDING = 1.5
# A shot at a table that full jams it and loses, and leaves one more ball on it.
MOST_CROWDING_WHEN_LOST = 1.6

CODE_FORM = N_("A table’s code is a letter and eight more characters, such as e00c0ffee.")

# These are saved in a shorter form than their types would give.
_WRITTEN_BY_HAND = ("seed", "balls", "shot")


@dataclass
class TableRound(Saved):
    """The table at its last rest, and the shot fired since, if any, which is played again after a reload.

    As it stands, it deals balls from its seed on an empty table until the table overflows.
    """

    # The first character of a deal's code. It is never p: pygbag reads "py" in an address as an order.
    letter: ClassVar[str]
    shows_points: ClassVar[bool] = True
    usual_scorings: ClassVar[tuple[Scoring, ...]] = (CHAINED,)  # whose points are lettered ahead of play

    seed: int = 0
    balls: tuple[Ball, ...] = ()
    shots: int = 0
    score: int = 0
    highest: Annotated[int, Within(0, TOP_NUMBER)] = 0
    shot: Shot | None = None
    lost: bool = field(default=False, metadata=SPARSE)
    tape: str = field(default="", metadata=SPARSE)  # every shot so far, or nothing if any is unknown
    shared: bool = field(default=False, metadata=SPARSE)  # dealt from a link or a code
    beat_record: bool = field(default=False, metadata=SPARSE)
    to_beat: int = field(default=0, metadata=SPARSE)  # a friend's score on this deal
    unchecked_replay: str = field(default="", metadata=SPARSE)  # a friend's, until its score is known

    # The deal.

    @classmethod
    def dealt(cls, seed: int) -> Self:
        """An untouched round, with its rack on the table."""
        fresh = cls(seed)
        fresh.balls = fresh.rack()
        return fresh

    def dealt_for(self, tape: str) -> Self:
        """An untouched round of the same deal, on which to play that tape."""
        return self.dealt(self.seed)

    @classmethod
    def seed_in(cls, code: str) -> int:
        """The seed that a code with this class's letter names. Raises `LinkError` if it names none."""
        if not re.fullmatch(f"{cls.letter}[0-9a-f]{{8}}", code):
            raise LinkError(_(CODE_FORM))
        return int(code[1:], 16)

    @property
    def code(self) -> str:
        """The deal's name in links and saves."""
        return f"{self.letter}{self.seed:08x}"

    @property
    def plan(self) -> Plan:
        return PLAIN

    @property
    def length(self) -> int | None:
        """How many balls there are to shoot, or None if they never run out."""
        return None

    def rack(self) -> tuple[Ball, ...]:
        """The balls on the table before the first shot."""
        return ()

    def ball_for(self, shot: int) -> int | None:
        """The number of the ball for that shot, counted from 0, or None once the deal has run out."""
        return None if self.runs_out_at(shot) else dealt_ball(self.seed, shot)

    def runs_out_at(self, shot: int) -> bool:
        return self.length is not None and shot >= self.length

    # Where the round stands.

    @property
    def shots_fired(self) -> int:
        """How many shots have been fired: `shots`, and the one in flight."""
        return self.shots if self.shot is None else plus(self.shots, 1)

    @property
    def balls_left(self) -> int | None:
        """The balls still to shoot, with the loaded one; None if they never run out."""
        return None if self.length is None else self.length - self.shots_fired

    @property
    def loaded_number(self) -> int | None:
        return self.ball_for(self.shots_fired)

    @property
    def next_number(self) -> int | None:
        """The number of the ball after the loaded one."""
        return self.ball_for(min(self.shots_fired + 1, LARGEST))

    @property
    def goal_met(self) -> bool:
        """Whether the round has been won before its balls ran out."""
        return False

    @property
    def over(self) -> bool:
        return self.lost or self.goal_met or self.runs_out_at(self.shots)

    @property
    def failed(self) -> bool:
        """Whether an ending gets no fanfare."""
        return self.lost

    @property
    def under_way(self) -> bool:
        """Whether it has begun and not ended. Taking up a friend's score counts as beginning."""
        begun = self.shots_fired or self.to_beat or self.unchecked_replay
        return bool(begun) and not self.over

    @property
    def stars(self) -> int | None:
        """The stars earned so far, or None in a mode that gives none."""
        return None

    @property
    def moves(self) -> list[Move]:
        """Every shot so far, or an empty list unless the tape holds them all."""
        try:
            moves = read_moves(self.tape)
        except ValueError:
            return []
        return moves if len(moves) == self.shots else []

    @property
    def revision(self) -> str:
        """The character that starts the round's tape, and stands for the rules that play it."""
        return PHYSICS

    def in_todays_points(self, score: int) -> int:
        """A score by this round's scoring, as one to compare with a new round's."""
        return score

    @property
    def too_long_to_record(self) -> bool:
        return self.shots > MOST_SHOTS

    # What a mode adds to a shot.

    @property
    def aided(self) -> bool:
        """Whether the coming shot has the mode's own help, such as a swap. A replay records it."""
        return False

    def set_aided(self, *, aided: bool) -> None:
        """Gives or withholds that help, for a shot that is being replayed."""
        return

    def start_shot(self, shot: Shot, ball: Ball) -> Scoring:
        """Called as the ball is fired. Returns what its merges pay."""
        return CHAINED

    def end_shot(self, happened: Sequence[Event]) -> list[Event]:
        """Called with the balls at rest, before `shots` rises. Returns any events of the mode's own.

        The table sets `lost` afterwards, so a rule that ends the round belongs in `over` or `goal_met`.
        """
        return []

    def feats(self, happened: Sequence[Event]) -> dict[Feat, int]:
        """What the shot that has just ended counts for."""
        merges = sum(isinstance(event, Merge) for event in happened)
        banked = merges if is_banked(happened) else 0
        return {Feat.BALL: self.highest, Feat.CHAIN: merges, Feat.BANKED: banked}

    def take_challenge(self, *, score: int = 0, unchecked_replay: str = "") -> None:
        """Sets a friend's score to beat, or the replay that will give it once it has been checked."""
        self.to_beat = score
        self.unchecked_replay = unchecked_replay

    # The save.

    def to_data(self) -> dict[str, Any]:
        plain = {name: value for name, value in super().to_data().items() if name not in _WRITTEN_BY_HAND}
        data = {"deal": self.code, "balls": [[ball.number, ball.x, ball.y] for ball in self.balls], **plain}
        if self.shot is not None:
            data["shot"] = {"angle": self.shot.angle, "power": self.shot.power}
        return data

    @classmethod
    def from_data(cls, data: Data) -> Self:
        loaded = super().from_data({name: data[name] for name in data if name not in _WRITTEN_BY_HAND})
        try:
            loaded.seed = cls.seed_in(read(str, data.get("deal"), "deal"))
        except LinkError:
            raise ValueError(_("{field} holds the wrong kind of deal", field="deal")) from None
        rows = read(list[Any], data.get("balls", []), "balls")
        loaded.balls = tuple(loaded.plan.fitted(_read_ball(index, row)) for index, row in enumerate(rows))
        if "shot" in data:
            loaded.shot = _read_shot(read(dict, data["shot"], "shot"))
        loaded._check_table()
        return loaded

    def _check_table(self) -> None:
        read(int, self.shots, "shots", Within(0, self.length or LARGEST))
        most = MOST_CROWDING_WHEN_LOST if self.lost else MOST_CROWDING
        require(crowding(self.balls) <= most, N_("{field} holds more than fit on the table"), "balls")
        require(not (self.over and self.shot), N_("{field} cannot follow the end of the game"), "shot")


def _read_ball(ball_id: int, row: Any) -> Ball:
    is_triple = isinstance(row, list) and len(row) == 3
    require(is_triple, N_("{field} must hold lists of number, x and y"), "balls")
    number = read(int, row[0], "number", Within(1, TOP_NUMBER))
    x = read(float, row[1], "x", Within(0, WIDTH))
    y = read(float, row[2], "y", Within(0, HEIGHT))
    return Ball(ball_id, number, x, y)


def _read_shot(data: Data) -> Shot:
    angle = read(float, data.get("angle", 0), "angle", Within(-MAX_ANGLE, MAX_ANGLE))
    power = read(float, data.get("power", 0), "power", Within(0, 1))
    return Shot(angle, power)

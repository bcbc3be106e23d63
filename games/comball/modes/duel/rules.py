"""The Duel's rules: two players take turns at one table, and each merge scores for its shooter."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import IntEnum
from itertools import combinations, count
from typing import NamedTuple

from games.comball.modes.duel.opponents import CHARACTERS, Character, Opponent
from games.comball.rules.deal import dealt_ball
from games.comball.rules.feats import Feat
from games.comball.rules.physics.balls import HEIGHT, WIDTH, Ball, Shot, gap
from games.comball.rules.physics.events import Event, Merge
from games.comball.rules.physics.guide import trace
from games.comball.rules.physics.plan import Plan
from games.comball.rules.physics.scoring import Flat, Scoring
from games.comball.rules.round import TableRound
from games.comball.rules.scramble import random_bits
from games.engine.save.fields import SPARSE, Saved, plus

SHOTS_EACH = 12
# What a shot on a green line is paid at. It makes aiming pay, and makes a match that is left open costly.
CALLED_FACTOR = 2

_PLAN = Plan(cloth="green")
_RACKED = (1, 1, 2, 2, 3, 3, 4, 4, 5, 5)
# A triangle that points at the launcher, with room between any two balls.
_SPOTS = [
    (WIDTH / 2 + 78 * (place - (3 - row) / 2), HEIGHT - 52 - 68 * row)
    for row in range(4)
    for place in range(4 - row)
]
_NEIGHBOURS_GAP = 40.0
# Where the rack's luck starts in a seed's sequence, clear of the balls that it deals.
_RACK_DRAWS = 1000


class Player(IntEnum):
    """Between friends, ONE is Yellow and TWO is Blue. Against the computer, ONE is the person."""

    ONE = 1
    TWO = 2

    @property
    def other(self) -> "Player":
        return Player.TWO if self is Player.ONE else Player.ONE


class Scores(NamedTuple):
    one: int
    two: int

    def of(self, player: Player) -> int:
        return self.one if player is Player.ONE else self.two


@dataclass
class DuelRound(TableRound):
    """`score` is Player 1's, and `opponent_score` is Player 2's."""

    letter = "v"
    usual_scorings = (Flat(1), Flat(CALLED_FACTOR))

    opponent: Opponent = Opponent.EASY
    opponent_starts: bool = field(default=False, metadata=SPARSE)
    opponent_score: int = 0
    recorded: bool = field(default=False, metadata=SPARSE)  # its result is in the records

    @property
    def plan(self) -> Plan:
        return _PLAN

    @property
    def length(self) -> int:
        return 2 * SHOTS_EACH

    def rack(self) -> tuple[Ball, ...]:
        """Equal balls are never neighbours, or any opening shot would knock them together."""
        racks = (_shuffled_rack(self.seed, _RACK_DRAWS * attempt) for attempt in count(1))
        return next(rack for rack in racks if not _has_equal_neighbours(rack))

    def ball_for(self, shot: int) -> int | None:
        """Both players get the same twelve balls. The second to shoot begins halfway through them."""
        if self.runs_out_at(shot):
            return None
        turn, seat = divmod(shot, 2)
        return dealt_ball(self.seed, (turn + seat * SHOTS_EACH // 2) % SHOTS_EACH)

    def player_of(self, shot: int) -> Player:
        """Who takes that shot, counted from 0."""
        starter = Player.TWO if self.opponent_starts else Player.ONE
        return starter.other if shot % 2 else starter

    def next_ball_of(self, player: Player) -> int | None:
        """The number of the next ball that the player will fire, or None if there is none."""
        if self.over:
            return None
        return self.loaded_number if self.player_of(self.shots_fired) is player else self.next_number

    def is_computer(self, player: Player) -> bool:
        return player is Player.TWO and self.character is not None

    @property
    def character(self) -> Character | None:
        """The computer's player, or None in a Duel with a friend."""
        return CHARACTERS.get(self.opponent)

    @property
    def shooter(self) -> Player:
        """Whose turn it is. A turn lasts until its balls rest."""
        return self.player_of(self.shots)

    @property
    def last_shooter(self) -> Player:
        return self.shooter.other

    @property
    def scores(self) -> Scores:
        return Scores(self.score, self.opponent_score)

    @property
    def winner(self) -> Player | None:
        """Who has won a finished Duel, or None for a draw. Whoever overflows the table loses."""
        if self.lost:
            return self.last_shooter.other
        if self.score == self.opponent_score:
            return None
        return Player.ONE if self.score > self.opponent_score else Player.TWO

    @property
    def failed(self) -> bool:
        return self.over and self.winner is not None and self.is_computer(self.winner)

    @property
    def under_way(self) -> bool:
        """The computer's opening shot is nothing to lose."""
        unprompted_shots = 1 if self.is_computer(self.player_of(0)) else 0
        return self.shots_fired > unprompted_shots and not self.over

    def start_shot(self, shot: Shot, ball: Ball) -> Scoring:
        # A replay stands for one player's score, so a Duel keeps none.
        self.tape = ""
        is_called = trace(shot, ball.number, self.balls, self.plan).matches(ball.number)
        return Flat(CALLED_FACTOR if is_called else 1)

    def end_shot(self, happened: Sequence[Event]) -> list[Event]:
        """Hands Player 2's points over, as the table adds every shot's to `score`."""
        if self.shooter is Player.TWO:
            points = points_in(happened)
            self.score -= points
            self.opponent_score = plus(self.opponent_score, points)
        return []

    def feats(self, happened: Sequence[Event]) -> dict[Feat, int]:
        """Only a person's own merges count toward trophies."""
        if self.is_computer(self.last_shooter):
            return {}
        made = [event.number for event in happened if isinstance(event, Merge)]
        return {**super().feats(happened), Feat.BALL: min(self.highest, max(made, default=0))}


def _shuffled_rack(seed: int, first_draw: int) -> tuple[Ball, ...]:
    order = sorted(range(len(_RACKED)), key=lambda index: random_bits(seed, first_draw + index))
    return tuple(Ball(place, _RACKED[index], *_SPOTS[place]) for place, index in enumerate(order))


def _has_equal_neighbours(rack: Sequence[Ball]) -> bool:
    return any(
        first.number == second.number and gap(first, second) < _NEIGHBOURS_GAP
        for first, second in combinations(rack, 2)
    )


def points_in(happened: Sequence[object]) -> int:
    """What a shot's merges have earned."""
    return sum(event.points for event in happened if isinstance(event, Merge))


@dataclass
class HeadToHead(Saved):
    """Player 1's results against one opponent."""

    won: int = 0
    drawn: int = 0
    lost: int = 0


@dataclass
class DuelRecords(Saved):
    against: dict[Opponent, HeadToHead] = field(default_factory=dict)

    @property
    def wins(self) -> int:
        """The wins against the computer, at any level."""
        return sum(self.head_to_head(opponent).won for opponent in CHARACTERS)

    def head_to_head(self, opponent: Opponent) -> HeadToHead:
        return self.against.get(opponent, HeadToHead())

    def enter(self, finished: DuelRound) -> None:
        results = self.against.setdefault(finished.opponent, HeadToHead())
        if finished.winner is None:
            results.drawn = plus(results.drawn, 1)
        elif finished.winner is Player.ONE:
            results.won = plus(results.won, 1)
        else:
            results.lost = plus(results.lost, 1)

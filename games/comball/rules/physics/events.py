"""What the rules report, for the scene to turn into effects. Speeds are in px/s."""

from dataclasses import dataclass

from games.comball.rules.physics.balls import Ball, Shot
from games.comball.rules.physics.pieces import Pocket, Solid


@dataclass(frozen=True)
class Launch:
    """A ball left the launcher."""

    ball: Ball
    shot: Shot


@dataclass(frozen=True)
class Clack:
    """Two balls met at (x, y), closing at `speed`."""

    ids: tuple[int, int]
    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Cushion:
    """A ball met a cushion, or a `piece`, at (x, y), closing at `speed`. A bumper may have `kicked` it."""

    id: int
    x: float
    y: float
    speed: float
    piece: Solid | None = None
    kicked: bool = False
    angled: bool = False


@dataclass(frozen=True)
class Skid:
    """A ball began to slide on ice at (x, y)."""

    id: int
    x: float
    y: float
    speed: float


@dataclass(frozen=True)
class Pocketed:
    """A ball fell into a pocket."""

    ball: Ball
    pocket: Pocket


@dataclass(frozen=True)
class Merge:
    """Two balls made `number` at (x, y). Two 11s make a 12, which scores but leaves no ball and no id."""

    parents: tuple[Ball, Ball]
    id: int | None
    number: int
    x: float
    y: float
    points: int
    chain: int  # its place among the shot's merges, from 1
    chain_factor: int = 1  # what that place multiplied its points by


@dataclass(frozen=True)
class Rest:
    """The shot is over."""

    seconds: float  # since the launch
    frozen: bool  # the time limit ended the shot
    jammed: bool = False  # the balls have no room to lie apart, which takes an edited save


@dataclass(frozen=True)
class Call:
    """The verdict after a Rest on the Daily table: whether the shot was `called`, and the new multiplier."""

    called: bool
    multiplier: int


@dataclass(frozen=True)
class GameOver:
    """The game ended with the last Rest. `lost` is false when the balls ran out or a puzzle was solved."""

    score: int
    highest: int
    lost: bool


Impact = Clack | Cushion | Skid
Event = Launch | Impact | Pocketed | Merge | Rest | Call | GameOver

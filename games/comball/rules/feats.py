"""What a shot can be remembered for, toward trophies."""

from collections.abc import Sequence
from enum import StrEnum

from games.comball.rules.physics.events import Clack, Cushion, Event, Merge


class Feat(StrEnum):
    BALL = "ball"  # the highest ball
    CHAIN = "chain"  # merges in one shot
    BANKED = "banked"  # merges by a shot that bounced before it met a ball
    MULTIPLIER = "multiplier"


def is_banked(shot: Sequence[Event]) -> bool:
    """Whether the fired ball bounced before it met another ball. `shot` is the shot's events."""
    for event in shot:
        if isinstance(event, Clack | Cushion | Merge):
            return isinstance(event, Cushion)
    return False

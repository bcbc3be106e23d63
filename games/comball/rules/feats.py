"""What a shot can be remembered for, toward trophies."""

from enum import StrEnum


class Feat(StrEnum):
    BALL = "ball"  # the highest ball
    CHAIN = "chain"  # merges in one shot
    BANKED = "banked"  # merges by a shot that bounced before it met a ball
    MULTIPLIER = "multiplier"

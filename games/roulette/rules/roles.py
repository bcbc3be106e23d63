"""What an opened capsule can turn out to be."""

from enum import StrEnum

STATIONS = 3  # the places of the capsules: 0 is the left one, and 2 the right


class Role(StrEnum):
    ALLY = "ally"
    RARE = "rare"
    FAINT = "faint"

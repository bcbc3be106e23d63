"""What version 2 knew of how many games were played, in the form of a mode's `tally`."""

from collections import Counter
from collections.abc import Iterable


def tally_of_stars(stars: Iterable[int]) -> dict[str, int]:
    """Counts one game for each date or Trick Shot, with the stars of its best try."""
    return dict(Counter(map(str, stars)))

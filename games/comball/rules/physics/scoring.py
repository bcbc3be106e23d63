"""What the merges of one shot pay."""

from dataclasses import dataclass

MOST_CHAIN_FACTOR = 5
FLAT_POINTS = 10


@dataclass(frozen=True)
class Chained:
    """Making ball n pays 2ⁿ, times the merge's place in the shot's chain, times `factor`."""

    factor: int = 1

    def chain_factor(self, chain: int) -> int:
        return min(chain, MOST_CHAIN_FACTOR)

    def points(self, number: int, chain: int) -> int:
        return (1 << number) * self.chain_factor(chain) * self.factor


@dataclass(frozen=True)
class Flat:
    """Making ball n pays 10n, times `factor`, wherever it comes in a chain. One lucky shot decides little."""

    factor: int = 1

    def chain_factor(self, chain: int) -> int:
        return 1

    def points(self, number: int, chain: int) -> int:
        return FLAT_POINTS * number * self.factor


Scoring = Chained | Flat
CHAINED = Chained()

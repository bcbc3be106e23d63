"""What the main screen says of the save."""

from typing import NamedTuple

from games.vault.rules.catalog import PACK_PRICE
from games.vault.rules.prizes import Kind, can_claim, next_prize
from games.vault.rules.progress import Progress, Pull


class Standing(NamedTuple):
    last_pack: tuple[Pull, ...]
    found: int
    affordable: int  # packs
    stranded: bool
    orders_ready: int
    prize_ready: bool  # a Secret or the Invitation; a player may well be saving for a dearer foil

    @classmethod
    def of(cls, progress: Progress) -> "Standing":
        prize = next_prize(progress)
        return cls(
            progress.last_pack,
            progress.found(),
            progress.coins // PACK_PRICE,
            progress.is_stranded,
            progress.orders_ready,
            bool(prize and prize.kind is not Kind.FOIL and can_claim(progress)),
        )

    @property
    def waiting(self) -> int:
        """The things to collect in Orders."""
        return self.orders_ready + self.prize_ready

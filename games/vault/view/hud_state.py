"""What the main screen says of the save."""

from typing import NamedTuple

from games.vault.rules.catalog import PACK_PRICE
from games.vault.rules.prizes import PrizeKind, can_claim, next_prize
from games.vault.rules.progress import Progress, PulledItem


class HudState(NamedTuple):
    """The save's figures at one moment, which the screen can go on showing while a pack opens."""

    last_pack: tuple[PulledItem, ...]
    found: int
    affordable_packs: int
    stranded: bool
    spares_value: int  # the coins that Sell spares pays, or 0 while it is not on offer
    orders_ready: int
    prize_ready: bool  # a Secret or the Invitation; a player may well be saving for a dearer foil

    @classmethod
    def of(cls, progress: Progress) -> "HudState":
        prize = next_prize(progress)
        return cls(
            last_pack=progress.last_pack,
            found=progress.found(),
            affordable_packs=progress.coins // PACK_PRICE,
            stranded=progress.is_stranded,
            spares_value=progress.duplicates_value if progress.coins < PACK_PRICE else 0,
            orders_ready=progress.orders_ready,
            prize_ready=bool(prize and prize.kind is not PrizeKind.FOIL and can_claim(progress)),
        )

    @property
    def waiting(self) -> int:
        """The number on the Orders button: the things that are ready to collect there."""
        if self.prize_ready:
            return self.orders_ready + 1
        return self.orders_ready

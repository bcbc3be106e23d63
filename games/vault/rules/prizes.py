"""What stamps buy: a chosen Secret, then the Invitation, then foils."""

from enum import Enum, auto
from typing import NamedTuple

from games.vault.rules.catalog import FOIL_STAMPS, ITEMS, OWNER, SECRET, SECTIONS, Item
from games.vault.rules.progress import Progress

SECRET_STAMPS = 20
INVITATION_STAMPS = 50


class PrizeKind(Enum):
    SECRET = auto()
    INVITATION = auto()
    FOIL = auto()


class Prize(NamedTuple):
    kind: PrizeKind
    stamps: int  # the price of the cheapest choice
    choices: tuple[Item, ...]  # none while foils are still shut


def next_prize(progress: Progress) -> Prize | None:
    """The prize that stamps buy next, or None once there is nothing left to buy."""
    missing_secrets = tuple(item for item in SECTIONS[SECRET] if not progress.owned(item))
    if missing_secrets:
        return Prize(PrizeKind.SECRET, SECRET_STAMPS, missing_secrets)
    if not progress.invited and not progress.owned(OWNER):
        return Prize(PrizeKind.INVITATION, INVITATION_STAMPS, (OWNER,))
    without_foil = [item for item in ITEMS if item.id not in progress.foils]
    if not without_foil:
        return None
    offered = tuple(item for item in without_foil if progress.can_foil(item))
    cheapest = min(FOIL_STAMPS[item.rarity] for item in offered or without_foil)
    return Prize(PrizeKind.FOIL, cheapest, offered)


def can_claim(progress: Progress) -> bool:
    """Whether the stamps held can buy the next prize."""
    prize = next_prize(progress)
    return bool(prize and prize.choices and progress.stamps >= prize.stamps)

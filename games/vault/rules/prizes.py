"""What stamps buy: a chosen Secret, then the Invitation, then foils."""

from enum import Enum, auto
from typing import NamedTuple

from games.vault.rules.catalog import COMMON, EXTREME, ITEMS, OWNER, SECRET, SECTIONS, SHOP_OWNER, Item
from games.vault.rules.progress import WHOLE_SET, Progress

SECRET_STAMPS = 20
INVITATION_STAMPS = 50
FOIL_STAMPS = {COMMON: 5, EXTREME: 10, SECRET: 20, SHOP_OWNER: 50}
FOIL_SPARES = {COMMON: 10, EXTREME: 3, SECRET: 3, SHOP_OWNER: 3}


class Kind(Enum):
    SECRET = auto()
    INVITATION = auto()
    FOIL = auto()


class Prize(NamedTuple):
    kind: Kind
    stamps: int
    choices: tuple[Item, ...]  # none while foils are still shut


def next_prize(progress: Progress) -> Prize | None:
    """None once there is nothing left to buy."""
    if secrets := tuple(item for item in SECTIONS[SECRET] if not progress.owned(item)):
        return Prize(Kind.SECRET, SECRET_STAMPS, secrets)
    if not progress.invited:
        return Prize(Kind.INVITATION, INVITATION_STAMPS, (OWNER,))
    plain = [item for item in ITEMS if item.id not in progress.foils]
    if not plain:
        return None
    offered = tuple(item for item in plain if can_foil(progress, item))
    return Prize(Kind.FOIL, min(FOIL_STAMPS[item.rarity] for item in offered or plain), offered)


def can_claim(progress: Progress) -> bool:
    prize = next_prize(progress)
    return bool(prize and prize.choices and progress.stamps >= prize.stamps)


def foils_open(progress: Progress) -> bool:
    """From 25 of 25 on. An invited Owner counts even if he was sold, as he cannot be invited again."""
    sold_owner = progress.invited and not progress.owned(OWNER)
    return WHOLE_SET in progress.celebrated or len(progress.inventory) + sold_owner == len(ITEMS)


def can_foil(progress: Progress, item: Item) -> bool:
    """Whatever the price."""
    return item.id in progress.inventory and item.id not in progress.foils and foils_open(progress)


def can_press(progress: Progress, item: Item) -> bool:
    return progress.spares(item) >= FOIL_SPARES[item.rarity] and can_foil(progress, item)

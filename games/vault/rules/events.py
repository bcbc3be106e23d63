"""What the rules report of each move, for the scene to show."""

from typing import NamedTuple

from games.vault.rules.catalog import COMMON, Item
from games.vault.rules.orders import Order
from games.vault.rules.progress import PulledItem
from games.vault.rules.skins import Skin


class Pack(NamedTuple):
    """An opened pack."""

    pulls: tuple[PulledItem, ...]
    completed: tuple[str, ...] = ()  # the sets that it completed for the first time


class Bundle(NamedTuple):
    """Several packs, opened at once."""

    packs: tuple[Pack, ...]

    @property
    def merged(self) -> Pack:
        """All the packs as one, in the order of the deal: Commons held before, new Commons, then the rest.

        The copies of an item stay together and in order, so that its "New" comes before its "×2".
        """
        pulls = [pull for pack in self.packs for pull in pack.pulls]
        new_items = {pull.item for pull in pulls if pull.new}

        def place_in_deal(pull: PulledItem) -> tuple[bool, tuple[int, float], str]:
            exciting = pull.item.rarity is not COMMON or pull.item in new_items
            return exciting, pull.item.rareness, pull.item.id

        completed = tuple(name for pack in self.packs for name in pack.completed)
        return Pack(tuple(sorted(pulls, key=place_in_deal)), completed)


class PrizeClaimed(NamedTuple):
    """A Secret or the Shop Owner, bought with stamps."""

    parcel: Pack  # of that one item


class OrderDelivered(NamedTuple):
    slot: int
    order: Order


class OrderSwapped(NamedTuple):
    slot: int
    order: Order  # the new one


class FoilMade(NamedTuple):
    item: Item


class TopUp(NamedTuple):
    """The coins that the house gave."""

    coins: int


class Sale(NamedTuple):
    item: Item | None  # None for all the duplicates
    copies: int
    pay: int


class SkinChosen(NamedTuple):
    skin: Skin
    bought: bool


class BonusCoin:
    """One free coin was taken."""


Opening = Pack | Bundle | PrizeClaimed  # a move whose outcome is revealed card by card
Trade = OrderDelivered | OrderSwapped | FoilMade | TopUp | Sale | SkinChosen | BonusCoin  # any other move
VaultEvent = Opening | Trade

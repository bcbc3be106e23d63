"""Packs, the default mode: unbox, collect and sell. Its screen is scene.py."""

from dataclasses import dataclass
from random import Random

from games.engine.links import Link
from games.engine.save.fields import Saved
from games.engine.text import N_, _
from games.engine.ui.theme import PINK_BUTTON
from games.shell.calendar.dates import Today
from games.shell.modes import Listing, Mode, ModeSave, NoRecords
from games.vault.rules.catalog import PACK_PRICE, PACK_SIZE


@dataclass
class Unboxing(Saved):
    """The mode's one round, which never ends. It holds nothing, as the collection is the whole game's."""

    @property
    def under_way(self) -> bool:
        return False

    @property
    def over(self) -> bool:
        return False


class Packs(Mode[Unboxing, NoRecords]):
    key = "packs"
    title = N_("Packs")
    icon = "gift"
    button = PINK_BUTTON
    round_type = Unboxing
    records_type = NoRecords

    def new_round(self, save: ModeSave[Unboxing, NoRecords], slot: str, random: Random) -> Unboxing:
        return Unboxing()

    def reads(self, link: Link) -> bool:
        return link.word("page") == "orders"

    def linked_slot(self, link: Link) -> str:
        return ""

    def listing(self, save: ModeSave[Unboxing, NoRecords], today: Today) -> Listing:
        price = _("Each pack costs {price} coins and drops {size} emojis.", price=PACK_PRICE, size=PACK_SIZE)
        return Listing(_(self.title), price, _("Unbox all 25 emojis."))


PACKS = Packs()

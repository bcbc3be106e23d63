"""The Shop, where emoji are sold."""

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD_BUTTON, MINT_BUTTON, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Row
from games.shell.dialogs.contents import Custom
from games.vault.dialogs.greeter import greeter
from games.vault.dialogs.page import VaultPage
from games.vault.dialogs.shelves import shelves
from games.vault.dialogs.tiles import NOT_OWNED, Holding, empty_shop_tile, held_tile, shop_tile
from games.vault.rules.catalog import ITEMS, Item
from games.vault.view.cards import draw_tag
from games.vault.view.reveal import FOIL_READY, OWNED, WANTED
from games.vault.view.styles import FOIL_TEXT, SPENT_BUTTON, WANTED_COLOR

_TILE_HEIGHT = 178
_SIDE_BY_SIDE = 600  # the width above which Sell duplicates stands beside the greeter


class ShopPage(VaultPage):
    heading = N_("Shop")
    shows_purse = True
    widest = 680.0

    def body(self, width: float) -> Block:
        sell_duplicates = self._sell_duplicates()
        counter: Block
        if width > _SIDE_BY_SIDE:
            counter = Row([greeter(), Cell(Column([sell_duplicates]), 250)], gap=12)
        else:
            counter = Column([greeter(), sell_duplicates], gap=12)
        return Column([counter, shelves(self.progress, self._tile)])

    def _sell_duplicates(self) -> Block:
        pay = self.progress.duplicates_value
        return Custom(46, _draw_sell_duplicates, pay, "" if pay else self._why_nothing_sells())

    def _why_nothing_sells(self) -> str:
        if any(map(self.progress.can_press, ITEMS)):
            return _("Spares are kept for foils")
        if any(map(self._is_wanted, ITEMS)):
            return _("Orders want your spares")
        return _("No duplicates to sell")

    def _is_wanted(self, item: Item) -> bool:
        """Whether an open order takes a spare of this item that the player holds."""
        return self.progress.spares(item) > 0 and self.progress.wanted(item.id) > 0

    def _tile(self, item: Item) -> Block:
        return Custom(
            _TILE_HEIGHT,
            _draw_tile,
            Holding.of(self.progress, item),
            wanted=self._is_wanted(item),
            foil_ready=self.progress.can_press(item),
        )


@view
def _draw_sell_duplicates(ui: Ui, box: Box, pay: int, why_nothing_sells: str) -> None:
    name = _("Sell duplicates")
    amount = short_number(pay, TextStyle(16), box.width - 160)
    ui.figure(N_("Duplicates value"), pay, box)
    button(
        ui,
        "sell_duplicates",
        f"{name}  +{amount}" if pay else why_nothing_sells,
        box,
        MINT_BUTTON,
        icon="coin" if pay else None,
        icon_after=True,
        name=name,
        enabled=pay > 0,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


@view
def _draw_tile(ui: Ui, box: Box, holding: Holding, *, wanted: bool, foil_ready: bool) -> None:
    item = holding.item
    ui.describe(_tile_in_words(holding, wanted=wanted, foil_ready=foil_ready), box)
    size = (box.width, box.height)
    if holding.copies:
        ui.gradual_image(box.cx, box.cy, held_tile, shop_tile, holding, size, ui.scale)
    else:
        ui.gradual_image(box.cx, box.cy, empty_shop_tile, item.rarity, size, ui.scale)
    if wanted:
        draw_tag(ui, box, WANTED, WANTED_COLOR)
    elif foil_ready:
        draw_tag(ui, box, FOIL_READY, FOIL_TEXT)
    sell, _picture = box.inset(8).cut_bottom(TOUCH_TARGET)
    button(
        ui,
        f"sell:{item.id}",
        _("Sell 1"),
        sell,
        GOLD_BUTTON,
        size=15,
        name=_("Sell 1 {item}", item=_(item.name)),
        enabled=holding.copies > 0,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


def _tile_in_words(holding: Holding, *, wanted: bool, foil_ready: bool) -> str:
    item = holding.item
    parts = [
        _(item.name if holding.copies else NOT_OWNED),
        _(item.rarity.label),
        _("sells for {price}", price=item.rarity.price),
        _(OWNED, count=holding.copies),
    ]
    if wanted:
        parts.append(_(WANTED))
    if foil_ready:
        parts.append(_(FOIL_READY))
    return ", ".join(parts)

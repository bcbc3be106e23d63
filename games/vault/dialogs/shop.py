"""The Shop, where emoji are sold."""

from functools import lru_cache, partial

from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.stats import short_number
from games.engine.ui.text import TextStyle
from games.engine.ui.theme import GOLD, GOLD_BUTTON, MINT_BUTTON, PLUM, TOUCH_TARGET
from games.shell.modal import Confirm
from games.vault.dialogs.page import GAP, Page
from games.vault.dialogs.shelves import shelves
from games.vault.dialogs.tiles import (
    GREETING,
    NOT_OWNED,
    PATTER,
    SHOP_TILE_HEIGHT,
    empty_shop_tile,
    greeter,
    held_tile,
    shop_tile,
)
from games.vault.rules.catalog import Item
from games.vault.view.looks import SPENT_BUTTON
from games.vault.view.reveal import owned

_GREETER_HEIGHT = 92
_BULK_HEIGHT = 48
_BULK_WIDTH = 250
_SELL_MARGIN = 8
_SELL_DUPLICATES = "Sell duplicates"


class ShopPage(Page):
    heading = "Shop"
    shows_purse = True
    widest = 680.0

    def body_height(self, width: float) -> float:
        return _counter_height(width) + shelves(width, SHOP_TILE_HEIGHT).height

    def draw_contents(self, ui: Ui, body: Box) -> None:
        counter, body = body.cut_top(_counter_height(body.width))
        if counter.height > _GREETER_HEIGHT:
            welcome, bulk = counter.cut_top(_GREETER_HEIGHT, GAP)
        else:
            bulk, welcome = counter.cut_right(_BULK_WIDTH, 12)
        ui.describe(f"{GREETING} {PATTER}", welcome)
        if self.pictures_arrived > 0:
            ui.image(greeter((welcome.width, welcome.height), ui.scale), welcome.cx, welcome.cy)
        self._draw_bulk_sale(ui, Box.around(bulk.cx, bulk.cy, bulk.width, _BULK_HEIGHT))
        grid = shelves(body.width, SHOP_TILE_HEIGHT)
        for index, (item, box) in enumerate(grid.walk(ui, body, self.progress)):
            self._draw_tile(ui, index, item, box)

    def _draw_bulk_sale(self, ui: Ui, box: Box) -> None:
        pay = self.progress.duplicates_value
        ui.figure("Duplicates value", pay, box)
        button(
            ui,
            f"{_SELL_DUPLICATES}  +{short_number(pay, TextStyle(16), box.width - 160)}"
            if pay
            else "No duplicates to sell",
            box,
            self._sell_duplicates,
            MINT_BUTTON,
            icon="coin" if pay else None,
            icon_after=True,
            name=_SELL_DUPLICATES,
            enabled=pay > 0,
            disabled_style=SPENT_BUTTON,
            sound=None,
        )

    def _draw_tile(self, ui: Ui, index: int, item: Item, box: Box) -> None:
        count, rarity = self.progress.owned(item), item.rarity
        ui.describe(_spoken(item, count), box)
        x, y, width, height = box
        if index < self.pictures_arrived:
            size = (width, height)
            tile = (
                held_tile(shop_tile, item, count, size, ui.scale)
                if count
                else empty_shop_tile(rarity, size, ui.scale)
            )
            ui.image(tile, box.cx, box.cy)
        button(
            ui,
            "Sell 1",
            Box(
                x + _SELL_MARGIN,
                y + height - TOUCH_TARGET - _SELL_MARGIN,
                width - 2 * _SELL_MARGIN,
                TOUCH_TARGET,
            ),
            partial(self._offer, item),
            GOLD_BUTTON,
            size=15,
            name=f"Sell 1 {item.name}",
            enabled=count > 0,
            disabled_style=SPENT_BUTTON,
            sound=None,
        )

    def _offer(self, item: Item) -> None:
        if not self.vault.is_last_treasure(item):
            self._sell(item)
            return
        question = (
            f"This is your only {item.name}. It pays {item.rarity.price:,} coins, and leaves your collection."
        )
        self.shell.open(
            Confirm(self.shell, "Sell the last one?", question, "Sell it", partial(self._sell, item), PLUM)
        )

    def _sell(self, item: Item) -> None:
        self.vault.sell(item)
        self._ring_up(item.name, item.rarity.price)

    def _sell_duplicates(self) -> None:
        count, pay = self.progress.duplicates, self.progress.duplicates_value
        self.vault.sell_duplicates()
        self._ring_up(f"{count:,} duplicate{'s' * (count > 1)}", pay)

    def _ring_up(self, goods: str, pay: int) -> None:
        self.shell.audio.play("sell")
        self.shell.vibrate((8,))
        self.shell.toast(f"Sold {goods} for {pay:,} coins", GOLD, "coin")


@lru_cache(64)
def _spoken(item: Item, count: int) -> str:
    name = item.name if count else NOT_OWNED
    return f"{name}, {item.rarity.label}, sells for {item.rarity.price:,}, {owned(count)}"


def _counter_height(width: float) -> float:
    """On a wide panel, Sell duplicates stands beside the greeter."""
    return _GREETER_HEIGHT + (0 if width > 600 else GAP + _BULK_HEIGHT)

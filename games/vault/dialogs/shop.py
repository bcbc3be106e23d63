"""The Shop, where emoji are sold."""

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD_BUTTON, MINT_BUTTON, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.services import Shell
from games.vault.dialogs.page import VaultPage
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
from games.vault.rules.catalog import ITEMS, Item
from games.vault.rules.events import Trade
from games.vault.rules.progress import Progress
from games.vault.view.cards import draw_tag
from games.vault.view.reveal import FOIL_READY, OWNED, WANTED
from games.vault.view.styles import FOIL_TEXT, SPENT_BUTTON, WANTED_COLOR

_GREETER_HEIGHT = 92
_COUNTER_GAP = 12
_BULK_HEIGHT = 46
_BULK_WIDTH = 250
_SELL_MARGIN = 8


class ShopPage(VaultPage):
    heading = N_("Shop")
    shows_purse = True
    widest = 680.0

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, progress)
        self._stock = _take_stock(progress)

    def on_event(self, event: Trade) -> None:
        self._stock = _take_stock(self.progress)

    def body_height(self, width: float) -> float:
        return _counter_height(width) + shelves(width, SHOP_TILE_HEIGHT).height

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw(ui, body, *self._stock)


def _take_stock(
    progress: Progress,
) -> tuple[tuple[int, ...], int, frozenset[str], frozenset[str], frozenset[str]]:
    wanted = frozenset(item.id for item in ITEMS if progress.spares(item) and progress.wanted(item.id))
    ready = frozenset(item.id for item in ITEMS if progress.can_press(item))
    return progress.copies, progress.duplicates_value, wanted, frozenset(progress.foils), ready


@view
def _draw(
    ui: Ui,
    body: Box,
    copies: tuple[int, ...],
    pay: int,
    wanted: frozenset[str],
    foils: frozenset[str],
    ready: frozenset[str],
) -> None:
    counter, body = body.cut_top(_counter_height(body.width))
    if counter.height > _GREETER_HEIGHT:
        welcome, bulk = counter.cut_top(_GREETER_HEIGHT, _COUNTER_GAP)
    else:
        bulk, welcome = counter.cut_right(_BULK_WIDTH, _COUNTER_GAP)
    ui.describe(f"{_(GREETING)} {_(PATTER)}", welcome)
    ui.gradual_image(welcome.cx, welcome.cy, greeter, welcome[2:], ui.scale)
    _draw_bulk_sale(
        ui, Box.around(bulk.cx, bulk.cy, bulk.width, _BULK_HEIGHT), pay, bool(wanted), bool(ready)
    )
    for item, count, box in shelves(body.width, SHOP_TILE_HEIGHT).walk(ui, body, copies):
        _draw_tile(ui, item, count, box, item.id in wanted, item.id in foils, item.id in ready)


def _draw_bulk_sale(ui: Ui, box: Box, pay: int, any_wanted: bool, any_ready: bool) -> None:
    nothing = _("Orders want your spares") if any_wanted else _("No duplicates to sell")
    if any_ready:
        nothing = _("Spares are kept for foils")
    name, amount = _("Sell duplicates"), short_number(pay, TextStyle(16), box.width - 160)
    ui.figure(N_("Duplicates value"), pay, box)
    button(
        ui,
        "sell_duplicates",
        f"{name}  +{amount}" if pay else nothing,
        box,
        MINT_BUTTON,
        icon="coin" if pay else None,
        icon_after=True,
        name=name,
        enabled=pay > 0,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


def _draw_tile(ui: Ui, item: Item, count: int, box: Box, wanted: bool, foil: bool, ready: bool) -> None:
    rarity, name = item.rarity, _(item.name if count else NOT_OWNED)
    price = _("sells for {price}", price=rarity.price)
    ui.describe(
        ", ".join(
            (
                name,
                _(rarity.label),
                price,
                _(OWNED, count=count),
                *[_(WANTED)] * wanted,
                *[_(FOIL_READY)] * ready,
            )
        ),
        box,
    )
    if count:
        ui.gradual_image(box.cx, box.cy, held_tile, shop_tile, item, count, foil, box[2:], ui.scale)
    else:
        ui.gradual_image(box.cx, box.cy, empty_shop_tile, rarity, box[2:], ui.scale)
    if wanted:
        draw_tag(ui, box, WANTED, WANTED_COLOR)
    elif ready:
        draw_tag(ui, box, FOIL_READY, FOIL_TEXT)
    button(
        ui,
        f"offer:{item.id}",
        _("Sell 1"),
        box.inset(_SELL_MARGIN).cut_bottom(TOUCH_TARGET)[0],
        GOLD_BUTTON,
        size=15,
        name=_("Sell 1 {item}", item=_(item.name)),
        enabled=count > 0,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


def _counter_height(width: float) -> float:
    """On a wide panel, Sell duplicates stands beside the greeter."""
    return _GREETER_HEIGHT + (0 if width > 600 else _COUNTER_GAP + _BULK_HEIGHT)

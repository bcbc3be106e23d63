"""The Collection: what the player holds, and what it is worth."""

from typing import NamedTuple

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.stats import progress_bar, short_number
from games.engine.ui.text import least_width
from games.engine.ui.theme import GOLD, PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.services import Shell
from games.vault.dialogs.page import VaultPage
from games.vault.dialogs.shelves import shelves
from games.vault.dialogs.tiles import (
    COLLECTION_TILE_HEIGHT,
    EMOJI_Y,
    UNKNOWN,
    collection_tile,
    held_tile,
    unknown_tile,
)
from games.vault.rules.catalog import BY_ID, ITEMS, Item
from games.vault.rules.events import Trade
from games.vault.rules.progress import Progress
from games.vault.view.art.canvas import RADIUS
from games.vault.view.art.foil import draw_gleam
from games.vault.view.cards import draw_tag
from games.vault.view.reveal import FOIL, FOIL_READY, OWNED
from games.vault.view.styles import CARD_STYLES, COIN_TEXT, FOIL_TEXT, PINK, emoji

_SUMMARY_HEIGHT, _NOTE_HEIGHT = 112, 26
_CAPTION = TextStyle(12, PLUM.muted, 800)
_PRESSED = Plate("#ffffff24", "#ffffff24", RADIUS)


class _Stock(NamedTuple):
    copies: tuple[int, ...]
    value: int
    best: Item | None
    foils: frozenset[str] | None  # None until they open
    pressable: frozenset[Item]


class CollectionPage(VaultPage):
    heading = N_("Collection")
    widest = 680.0

    def __init__(self, shell: Shell, progress: Progress) -> None:
        super().__init__(shell, progress)
        self._stock = _take_stock(progress)

    @property
    def at_rest(self) -> bool:
        return super().at_rest and (self.shell.calm or not self._stock.foils)

    def on_event(self, event: Trade) -> None:
        self._stock = _take_stock(self.progress)

    def body_height(self, width: float) -> float:
        return _head_height(self._stock) + shelves(width, COLLECTION_TILE_HEIGHT).height

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw(ui, body, self._stock)
        if self._stock.foils and not ui.memory.incomplete:
            _draw_gleams(ui, body, self._stock, self.scroll.window.moved(0, self.scroll.shown), ui.drift)


def _take_stock(progress: Progress) -> _Stock:
    return _Stock(
        progress.copies,
        progress.stash_value,
        BY_ID.get(progress.best or ""),
        frozenset(progress.foils) if progress.foils or progress.foils_open else None,
        frozenset(item for item in ITEMS if progress.can_press(item)),
    )


def _head_height(stock: _Stock) -> float:
    return _SUMMARY_HEIGHT + _NOTE_HEIGHT * any(stock.copies)


@view
def _draw(ui: Ui, body: Box, stock: _Stock) -> None:
    head, body = body.cut_top(_head_height(stock))
    summary, note = head.cut_top(_SUMMARY_HEIGHT, 8)
    _draw_summary(ui, summary, stock)
    if any(stock.copies):
        foiling = stock.foils is not None and len(stock.foils) < len(ITEMS)
        words = (
            _("Choose an emoji to press its foil.") if foiling else _("Choose an emoji for a closer look.")
        )
        ui.paragraph(words, note, TextStyle(13, PLUM.muted, 700))
    for item, count, box in shelves(body.width, COLLECTION_TILE_HEIGHT).walk(ui, body, stock.copies):
        if count:
            _draw_held(ui, box, item, count, item.id in (stock.foils or ()), item in stock.pressable)
        else:
            ui.describe(f"{_(UNKNOWN)}, —", box)
            ui.gradual_image(box.cx, box.cy, unknown_tile, box[2:], ui.scale)


def _draw_held(ui: Ui, box: Box, item: Item, count: int, foil: bool, pressable: bool) -> None:
    tags = [_(FOIL)] * foil + [_(FOIL_READY)] * pressable
    ui.describe(", ".join((_(item.name), _(item.rarity.label), _(OWNED, count=count), *tags)), box)
    state = ui.control(f"detail:{item.id}", _("Look at {item}", item=_(item.name)), box, sound=None)
    ui.gradual_image(box.cx, box.cy, held_tile, collection_tile, item, count, foil, box[2:], ui.scale)
    if state != "idle":
        ui.plate(_PRESSED, box)
    if pressable:
        draw_tag(ui, box, FOIL_READY, FOIL_TEXT)


@view
def _draw_gleams(ui: Ui, body: Box, stock: _Stock, window: Box, clock: float) -> None:
    held = {item for item, count in zip(ITEMS, stock.copies, strict=True) if count}
    for shelf in shelves(body.width, COLLECTION_TILE_HEIGHT).shelves:
        for item, place in shelf.places:
            box = place.moved(body.x, body.y + _head_height(stock))
            if item in held and item.id in (stock.foils or ()) and box.overlaps(window):
                draw_gleam(ui, box, (box.width / 2, EMOJI_Y), clock)


def _draw_summary(ui: Ui, box: Box, stock: _Stock) -> None:
    found, total, value, item = sum(map(bool, stock.copies)), len(ITEMS), stock.value, stock.best
    ui.plate(PLUM.card(20), box)
    figures, rest = box.inset(14, 10).cut_top(44, 3)
    bar, best = rest.cut_top(7, 6)
    left, middle, right = row(
        figures, Span(94, grow=1), 0 if stock.foils is None else 64, Span(70, grow=1), gap=4
    )

    ui.figure(N_("Collection"), f"{found} / {total}", left)
    ui.label(
        _("Vault complete!") if found == total else _("Found"),
        left.x,
        left.y + 8,
        _CAPTION,
        LEFT,
        left.width + 8,
    )
    ui.label(f"{found} / {total}", left.x, left.y + 29, TextStyle(22), LEFT)
    progress_bar(ui, bar, found / total, GOLD if found == total else PINK, "#ffffff1f")

    if stock.foils is not None:
        ui.figure(N_("Foils"), f"{len(stock.foils)} / {total}", middle)
        ui.label(_("Foils"), middle.cx, middle.y + 8, _CAPTION)
        ui.label(
            f"{len(stock.foils)} / {total}",
            middle.cx,
            middle.y + 29,
            TextStyle(22, FOIL_TEXT),
            fit=middle.width,
        )

    ui.figure("Stash value", value, right)
    ui.label(_("Stash value"), right.right, right.y + 8, _CAPTION, RIGHT, right.width + 8)
    style, room = TextStyle(22, COIN_TEXT), right.width - 26
    width = ui.label(short_number(value, style, room), right.right, right.y + 29, style, RIGHT, room)
    ui.icon("coin", right.right - width - 14, right.y + 29, 20)

    text = f"{_(item.name)} · {_(item.rarity.label)}" if item else _("None yet")
    ui.figure("Best pull", text, best)
    room = best.width - max(88, ui.label(_("Best pull"), best.x, best.cy + 1, _CAPTION, LEFT) + 34)
    style = TextStyle(13.5, CARD_STYLES[item.rarity if item else None].text)
    shown = _(item.name) if item and least_width(text, style) > room else text
    width = ui.label(shown, best.right, best.cy + 1, style, RIGHT, room)
    if item:
        ui.image(emoji(item.id, 26 * ui.scale), best.right - width - 18, best.cy + 1)

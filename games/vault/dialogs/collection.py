"""The Collection: what the player holds, and what it is worth."""

from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.flow import Span
from games.engine.ui.frame import CENTRE, LEFT, RIGHT, Ui
from games.engine.ui.lettering.typesetting import least_width
from games.engine.ui.stats import short_number
from games.engine.ui.theme import GOLD, PLUM, Plate, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Cell, Column, Overlay, Plated, Row
from games.shell.dialogs.contents import Custom, Meter, Space, Text
from games.vault.dialogs.page import GAP, NOTE_STYLE, VaultPage
from games.vault.dialogs.shelves import shelves
from games.vault.dialogs.tiles import (
    EMOJI_Y,
    UNKNOWN,
    Holding,
    collection_tile,
    empty_collection_tile,
    held_tile,
)
from games.vault.rules.catalog import BY_ID, ITEMS, Item
from games.vault.view.art.canvas import RADIUS
from games.vault.view.art.foil import draw_gleam
from games.vault.view.cards import draw_tag
from games.vault.view.reveal import FOIL, FOIL_READY, OWNED
from games.vault.view.styles import CARD_STYLES, COIN_TEXT, FOIL_TEXT, PINK, emoji

_TILE_HEIGHT = 130
_FIGURE_HEIGHT = 44
# The middles of a figure's two lines, from its top.
_CAPTION_Y = 8
_VALUE_Y = 29
_CAPTION = TextStyle(12, PLUM.muted, 800)
_PRESSED = Plate("#ffffff24", "#ffffff24", RADIUS)


class CollectionPage(VaultPage):
    heading = N_("Collection")
    widest = 680.0

    @property
    def at_rest(self) -> bool:
        return super().at_rest and (self.shell.calm or not self.progress.foils)

    def body(self, width: float) -> Block:
        blocks = [self._summary()]
        if self.progress.inventory:
            blocks += [Space(GAP), Text(self._advice(), NOTE_STYLE, align=CENTRE, height=18)]
        tiles = shelves(self.progress, self._tile)
        if self.progress.foils:
            # The gleams move, so they lie over the tiles as a layer of their own, and the tiles stay a view.
            tiles = Overlay([tiles, shelves(self.progress, self._gleam, headers=False)])
        return Column([*blocks, tiles])

    @property
    def _counts_foils(self) -> bool:
        return bool(self.progress.foils) or self.progress.foils_open

    def _summary(self) -> Block:
        progress = self.progress
        found = progress.found()
        figures = [Cell(Custom(_FIGURE_HEIGHT, _draw_found, found), Span(94, grow=1))]
        if self._counts_foils:
            figures.append(Cell(Custom(_FIGURE_HEIGHT, _draw_foil_count, len(progress.foils)), 64))
        figures.append(
            Cell(Custom(_FIGURE_HEIGHT, _draw_stash_value, progress.stash_value), Span(70, grow=1))
        )
        meter = Meter(found / len(ITEMS), GOLD if found == len(ITEMS) else PINK, height=7, track="#ffffff1f")
        best_pull = Custom(32, _draw_best_pull, BY_ID[progress.best] if progress.best else None)
        lines = Column([Row(figures, gap=4), Space(3), meter, Space(6), best_pull])
        return Plated(lines, PLUM.card(20), across=14, down=10)

    def _advice(self) -> str:
        if self._counts_foils and len(self.progress.foils) < len(ITEMS):
            return _("Choose an emoji to press its foil.")
        return _("Choose an emoji for a closer look.")

    def _tile(self, item: Item) -> Block:
        holding = Holding.of(self.progress, item)
        if not holding.copies:
            return Custom(_TILE_HEIGHT, _draw_empty_tile)
        return Custom(_TILE_HEIGHT, _draw_held_tile, holding, foil_ready=self.progress.can_press(item))

    def _gleam(self, item: Item) -> Block:
        holding = Holding.of(self.progress, item)
        if holding.foil and holding.copies:
            return Custom(_TILE_HEIGHT, self._draw_gleam)
        return Space(_TILE_HEIGHT)

    def _draw_gleam(self, ui: Ui, box: Box) -> None:
        """Draws a foil's gleam if its tile is in view, once all the tiles' pictures have been made."""
        window = self.scroll.window
        top = box.y - self.scroll.shown
        if window.y - box.height < top < window.bottom and not ui.memory.incomplete:
            draw_gleam(ui, box, (box.width / 2, EMOJI_Y), ui.drift)


@view
def _draw_empty_tile(ui: Ui, box: Box) -> None:
    ui.describe(f"{_(UNKNOWN)}, —", box)
    ui.gradual_image(box.cx, box.cy, empty_collection_tile, (box.width, box.height), ui.scale)


@view
def _draw_held_tile(ui: Ui, box: Box, holding: Holding, *, foil_ready: bool) -> None:
    item = holding.item
    spoken = [_(item.name), _(item.rarity.label), _(OWNED, count=holding.copies)]
    if holding.foil:
        spoken.append(_(FOIL))
    if foil_ready:
        spoken.append(_(FOIL_READY))
    ui.describe(", ".join(spoken), box)
    state = ui.control(f"detail:{item.id}", _("Look at {item}", item=_(item.name)), box, sound=None)
    ui.gradual_image(box.cx, box.cy, held_tile, collection_tile, holding, (box.width, box.height), ui.scale)
    if state != "idle":
        ui.plate(_PRESSED, box)
    if foil_ready:
        draw_tag(ui, box, FOIL_READY, FOIL_TEXT)


@view
def _draw_found(ui: Ui, box: Box, found: int) -> None:
    figure = f"{found} / {len(ITEMS)}"
    caption = _("Vault complete!") if found == len(ITEMS) else _("Found")
    ui.figure(N_("Collection"), figure, box)
    ui.label(caption, box.x, box.y + _CAPTION_Y, _CAPTION, LEFT, fit=box.width + 8)
    ui.label(figure, box.x, box.y + _VALUE_Y, TextStyle(22), LEFT)


@view
def _draw_foil_count(ui: Ui, box: Box, foils: int) -> None:
    figure = f"{foils} / {len(ITEMS)}"
    ui.figure(N_("Foils"), figure, box)
    ui.label(_("Foils"), box.cx, box.y + _CAPTION_Y, _CAPTION)
    ui.label(figure, box.cx, box.y + _VALUE_Y, TextStyle(22, FOIL_TEXT), fit=box.width)


@view
def _draw_stash_value(ui: Ui, box: Box, value: int) -> None:
    ui.figure(N_("Stash value"), value, box)
    ui.label(_("Stash value"), box.right, box.y + _CAPTION_Y, _CAPTION, RIGHT, fit=box.width + 8)
    style = TextStyle(22, COIN_TEXT)
    room = box.width - 26
    width = ui.label(short_number(value, style, room), box.right, box.y + _VALUE_Y, style, RIGHT, fit=room)
    ui.icon("coin", box.right - width - 14, box.y + _VALUE_Y, 20)


@view
def _draw_best_pull(ui: Ui, box: Box, item: Item | None) -> None:
    """Draws the best pull's emoji and name, and its rarity where there is room."""
    words = f"{_(item.name)} · {_(item.rarity.label)}" if item else _("None yet")
    ui.figure(N_("Best pull"), words, box)
    y = box.cy + 1
    caption_width = ui.label(_("Best pull"), box.x, y, _CAPTION, LEFT)
    room = box.width - max(88, caption_width + 34)
    style = TextStyle(13.5, CARD_STYLES[item.rarity if item else None].text)
    if item and least_width(words, style) > room:
        words = _(item.name)
    width = ui.label(words, box.right, y, style, RIGHT, fit=room)
    if item:
        ui.image(emoji(item.id, 26 * ui.scale), box.right - width - 18, y)

"""The card of one owned item: its picture, its figures, and the two ways to its foil."""

from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.easing import bump
from games.engine.render.glows import sparkle
from games.engine.render.particles import Burst
from games.engine.render.sprite import Sprite
from games.engine.text import _, brief, number
from games.engine.timeline import Animation, Wait
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import LEFT, RIGHT, Ui
from games.engine.ui.theme import GOLD_BUTTON, MINT_BUTTON, PLUM, TOUCH_TARGET, TextStyle
from games.engine.ui.view import view
from games.shell.modal import Modal
from games.shell.services import Shell
from games.vault.dialogs.page import GAP
from games.vault.dialogs.prizes import BUY_FOIL
from games.vault.rules.catalog import FOIL_SPARES, FOIL_STAMPS, ITEMS, TOTAL_WEIGHT, Item
from games.vault.rules.events import Trade
from games.vault.rules.progress import Progress
from games.vault.view.art.canvas import Canvas, card_ground
from games.vault.view.art.foil import draw_gleam
from games.vault.view.messages import chance_in_words
from games.vault.view.reveal import FOIL
from games.vault.view.styles import FOIL_COLORS, FOIL_TEXT, SPENT_BUTTON, card_style

_CARD, _FOCUS, _EMOJI = (196, 196), (98, 84), 116
_FACT, _NOTE = 26, 34
_BESIDE = 440  # the width from which the figures stand beside the picture
_SPARKS = Burst((0, 0, 0), 16, 300, 420, 0.9)
_SHOW_SECONDS = 0.9


class _Foiling(NamedTuple):
    """What the player has toward the foil."""

    spares: int
    stamps: int


class DetailPage(Modal):
    widest = 520.0

    def __init__(self, shell: Shell, progress: Progress, item: Item) -> None:
        super().__init__(shell, _(item.name))
        self.progress, self.item, self._showing_off = progress, item, Animation()
        # The buttons' row stays once they have gone, or a double tap would land on the backdrop.
        self._ways_height = (GAP + TOUCH_TARGET) * progress.can_foil(item)

    @property
    def at_rest(self) -> bool:
        return super().at_rest and (self.shell.calm or self.item.id not in self.progress.foils)

    def on_event(self, event: Trade) -> None:
        """The only move that it sees is the making of its foil."""
        self._showing_off = self.timeline.play(Wait(_SHOW_SECONDS))
        self.scroll.nudge(-self.scroll.limit)

    def body_height(self, width: float) -> float:
        words = 4 * _FACT + 12 + GAP + _NOTE + self._ways_height
        return max(words, _CARD[1]) if width >= _BESIDE else _CARD[1] + 12 + words

    def draw_body(self, ui: Ui, body: Box) -> None:
        progress, item, foil = self.progress, self.item, self.item.id in self.progress.foils
        picture, words = (row if body.width >= _BESIDE else column)(body, _CARD[0], FILL, gap=12)
        card = Box.around(picture.cx, picture.cy, *_CARD)
        self._draw_picture(ui, card, foil)
        ui.describe(", ".join((_(item.rarity.label), *[_(FOIL)] * foil)), card)
        foiling = _Foiling(progress.spares(item), progress.stamps) if progress.can_foil(item) else None
        _draw_words(ui, words, item, progress.owned(item), _origin(progress, item), foil, foiling)

    def _draw_picture(self, ui: Ui, card: Box, foil: bool) -> None:
        sprite, age = _picture(self.item, foil, ui.scale), self._showing_off.age
        showing_off = self._showing_off.playing and not ui.calm
        ui.image(sprite, card.cx, card.cy - (8 * bump(age / 0.3) if showing_off else 0))
        if showing_off:
            for index, (across, up, _depth), spent in _SPARKS.at(age):
                radius = round(12 * (1 - spent) * ui.scale / 2) * 2 + 1
                ui.image(sparkle(radius, FOIL_COLORS[index % 4]), card.cx + across * 0.6, card.cy - up)
        elif foil:
            draw_gleam(ui, card, _FOCUS, ui.drift, period=54)


def _origin(progress: Progress, item: Item) -> str:
    if pack := progress.first_pack.get(item.id):
        return _("Pack {number}", number=pack)
    return _("Bought with stamps") if item.id in progress.bought else _("Not recorded")


@view
def _draw_words(
    ui: Ui, box: Box, item: Item, copies: int, origin: str, foil: bool, foiling: _Foiling | None
) -> None:
    facts = (
        (_("Chance per pull"), chance_in_words(item.weight / TOTAL_WEIGHT)),
        (_("Copies"), number(copies)),
        (_("First found"), origin),
        (_("Sells for"), _("{price} coins", price=item.rarity.price)),
    )
    table, note, ways = column(
        box, len(facts) * _FACT + 12, Span(_NOTE, grow=1), TOUCH_TARGET if foiling else 0, gap=GAP
    )
    ui.plate(PLUM.card(16), table)
    for (label, value), line in zip(facts, table.inset(12, 6).grid(1, len(facts)), strict=True):
        width = ui.label(label, line.x, line.cy, TextStyle(13, PLUM.muted, 700), LEFT, line.width / 2)
        ui.label(value, line.right, line.cy, TextStyle(14), RIGHT, line.width - width - 8)
        ui.describe(f"{label}: {value}", line)
    spares, stamps = FOIL_SPARES[item.rarity], FOIL_STAMPS[item.rarity]
    if not foiling:
        words = (
            _("You have this one in foil.") if foil else _("Foils open at {all} of {all}.", all=len(ITEMS))
        )
        ui.paragraph(words, note, TextStyle(13.5, FOIL_TEXT if foil else PLUM.muted, 700))
        return
    held = (
        _("Its foil takes {spares} spares or {stamps} stamps.", spares=spares, stamps=stamps),
        _(
            "Your spares: {spares} · stamps: {stamps}",
            spares=brief(foiling.spares, 10_000),
            stamps=brief(foiling.stamps, 10_000),
        ),
    )
    ui.paragraph("\n".join(held), note, TextStyle(13, FOIL_TEXT, 700))
    press, buy = row(ways, FILL, 92, gap=GAP)
    button(
        ui,
        f"press_foil:{item.id}",
        _("Press {count} spares", count=spares),
        press,
        MINT_BUTTON,
        enabled=foiling.spares >= spares,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )
    button(
        ui,
        f"buy_foil:{item.id}",
        number(stamps),
        buy,
        GOLD_BUTTON,
        icon="stamp",
        name=_(BUY_FOIL, item=_(item.name), price=stamps),
        enabled=foiling.stamps >= stamps,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )


@cached(2)
def _picture(item: Item, foil: bool, scale: float) -> Sprite:
    look, size = card_style(item.rarity, foil=foil), _CARD
    canvas = Canvas(card_ground(look._replace(rays=True), size, _FOCUS, scale), size, scale)
    canvas.emoji(item.id, *_FOCUS, _EMOJI)
    canvas.badge(_(item.rarity.label), (size[0] / 2, size[1] - 22), look.edge, size[0] - 24)
    return canvas.sprite().sealed()

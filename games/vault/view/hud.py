"""The figures and buttons over the stage."""

from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, brief
from games.engine.ui.art.plates import frosted_sprite
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face
from games.engine.ui.flow import FILL, Span, column, row
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fits, fitted, text_width
from games.engine.ui.stats import Stat, stat_card
from games.engine.ui.theme import (
    GOLD,
    GOLD_BUTTON,
    MINT,
    MINT_BUTTON,
    PLUM,
    ButtonStyle,
    Plate,
    TextStyle,
    raised,
)
from games.engine.ui.view import view
from games.engine.ui.widgets.pointers import draw_halo
from games.shell.frame import Theme
from games.vault.rules.catalog import BUNDLES, ITEMS, PACK_PRICE, PACK_SIZE
from games.vault.view import messages
from games.vault.view.hud_state import HudState
from games.vault.view.layout import VaultLayout
from games.vault.view.reveal import CardFace
from games.vault.view.styles import PALE, PINK, SPENT_BUTTON

THEME = Theme(dock=ButtonStyle(Plate("#00000000", "#00000000", 16), PALE), accent=PINK)
TOP_BUTTONS_THEME = Theme(
    dock=ButtonStyle(Plate("#6a3fd6", "#5429b8", 14, "#ffffff29"), "#ffffff"), dock_dividers=True
)

_GAP = 8
_GLASS = PLUM.glass(14)._replace(shadow=None)
_QUIET_BUTTON = raised("#3f2c84", "#30206a", "#1a1040", PALE, "#1a1040")
_BUSY_BUTTON = ButtonStyle(Plate("#b9a271", "#ab8447", lip="#6b4a1e", lip_depth=4), "#331a00")
_DOCK_PLATE = Plate("#1d1347", "#150d36", 16, "#ffffff1f")
_STATS = (
    Stat(N_("Coins"), "coin", GOLD, PLUM, _GLASS),
    Stat(N_("Collection"), "gem", "#9ff0ff", PLUM, _GLASS, out_of=len(ITEMS)),
    Stat(N_("Opened"), "gift", PINK, PLUM, _GLASS),
)


def draw_stats(ui: Ui, layout: VaultLayout, *, coins: int, found: int, opened: int) -> None:
    for stat, box, figure in zip(_STATS, layout.stats, (coins, found, opened), strict=True):
        stat_card(ui, stat, box, figure)


def hint(state: HudState, *, locked: bool) -> tuple[str, TextStyle]:
    """The line over the buttons: what a pack costs and, for a player who cannot pay, how to get coins."""
    if state.affordable_packs or locked:
        words = _("Each pack costs {price} coins and drops {size} emojis.", price=PACK_PRICE, size=PACK_SIZE)
        return words, TextStyle(13.5, PLUM.muted, 700)
    if state.orders_ready:
        words = _("A pack costs {price}. An order is ready to deliver.", price=PACK_PRICE)
    elif state.stranded:
        words = _("A pack costs {price}. This one is on the house.", price=PACK_PRICE)
    else:
        words = _(
            "A pack costs {price}. Your spares sell for {pay}.", price=PACK_PRICE, pay=state.spares_value
        )
    return words, TextStyle(13.5, MINT, 700)


@view
def draw_panel(
    ui: Ui, layout: VaultLayout, backdrop: Sprite, title: str, faces: tuple[CardFace, ...]
) -> None:
    """Draws the dock's plate and the cards' panel, and describes the cards. Their pictures move."""
    panel = layout.panel
    ui.plate(_DOCK_PLATE, layout.dock_plate)
    glass = frosted_sprite(PLUM.glass()._replace(shadow=None), panel, backdrop, ui.scale)
    ui.image(glass, panel.cx, panel.cy)
    one_line = fitted(title, TextStyle(17), layout.title.width - 4)
    ui.paragraph(title, layout.title, TextStyle(max(13, one_line.size)), role="heading")
    for face, box in zip(faces, layout.card_places(len(faces)), strict=True):
        ui.describe(face.spoken, box)


@view
def draw_buttons(ui: Ui, layout: VaultLayout, state: HudState, *, locked: bool) -> None:
    """Draws the row of +1 coin, Unbox, Open 5 and Open 10.

    Their places never depend on the coins, so none can come under a finger that is tapping another.
    Sell spares or On the house takes the places of Open 5 and Open 10, which one who needs it cannot afford.
    """
    if state.waiting:
        ui.describe(messages.waiting_in_orders(state), layout.frame.dock)
    label = _("Unbox Pack — {price}", price=PACK_PRICE)
    bonus, unbox, *bundles = row(
        layout.actions,
        Span(48, 62),
        Span(120, text_width(label, TextStyle(21)) + 24, grow=1),
        *(Span(46, 62) for _packs in BUNDLES),
        gap=_GAP,
    )
    house = bundles[0]._replace(width=bundles[-1].right - bundles[0].x)
    can_unbox = state.affordable_packs > 0 and not locked
    if not (state.affordable_packs or locked):
        draw_halo(ui, house, MINT)
    elif can_unbox:
        draw_halo(ui, unbox, "#ffb52e")
    button(
        ui,
        "unbox",
        label,
        unbox,
        GOLD_BUTTON,
        size=21 if unbox.width > 260 else 19,
        icon=None if unbox.width < 215 else "coin",
        icon_after=True,
        enabled=can_unbox,
        refuses=True,
        disabled_style=_BUSY_BUTTON if locked else SPENT_BUTTON,
        sound=None,
    )
    if state.stranded:
        _draw_side_button(ui, "top_up", _("On the house"), house, MINT_BUTTON, enabled=not locked)
    elif state.spares_value:
        _draw_sell_spares(ui, house, state.spares_value, enabled=not locked)
    else:
        for packs, place in zip(BUNDLES, bundles, strict=True):
            _draw_bundle_button(ui, packs, place, affordable=packs <= state.affordable_packs, locked=locked)
    _draw_side_button(ui, "bonus", _("+1 coin"), bonus, _QUIET_BUTTON, icon="coin", enabled=not locked)


def _draw_sell_spares(ui: Ui, box: Box, pay: int, *, enabled: bool) -> None:
    """Draws the button with its label over the coins that it pays."""
    label = _("Sell spares")
    face = button_face(
        ui, box, MINT_BUTTON, ui.control("sell_spares", label, box, enabled=enabled, sound=None)
    )
    words, amount = column(face.inset(4, 2), FILL, 17)
    ui.paragraph(label, words, TextStyle(14, MINT_BUTTON.text), role=None)
    figure = f"+{brief(pay, 100_000)}"
    style = TextStyle(15, MINT_BUTTON.text)
    digits, coin = row(amount, text_width(figure, style), 15, gap=3)
    ui.label(figure, digits.cx, digits.cy - 1, style)
    ui.icon("coin", coin.cx, coin.cy - 1, coin.width)


def _draw_bundle_button(ui: Ui, packs: int, box: Box, *, affordable: bool, locked: bool) -> None:
    _draw_side_button(
        ui,
        f"unbox_many:{packs}",
        _("Open {count}", count=packs),
        box,
        _QUIET_BUTTON if affordable else SPENT_BUTTON,
        icon="gift",
        enabled=affordable and not locked,
        refuses=not locked,
    )


def _draw_side_button(
    ui: Ui,
    action: str,
    label: str,
    box: Box,
    style: ButtonStyle,
    *,
    enabled: bool,
    refuses: bool = False,
    icon: str | None = None,
) -> None:
    """Draws a narrow button with its label under its icon, or alone on two lines if it is too long."""
    state = ui.control(action, label, box, enabled=enabled, refuses=refuses, sound=None)
    face = button_face(ui, box, style, state)
    small = TextStyle(12, style.text)
    if icon and text_width(label, small) + 4 <= face.width < 70:
        ui.icon(icon, face.cx, face.cy - 8, 20, style.text if style is SPENT_BUTTON else PINK)
        ui.label(label, face.cx, face.cy + 12, small)
        return
    room = face.inset(7, 3)
    if not fits(label, small, room.width, room.height):
        room = face.inset(3, 3)
    ui.paragraph(label, room, TextStyle(13.5, style.text), role=None)

"""The figures and buttons over the stage."""

from games.engine.render.sprite import Sprite
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face
from games.engine.ui.flow import Span, row
from games.engine.ui.frame import Ui
from games.engine.ui.plates import frosted_sprite
from games.engine.ui.pointers import draw_halo
from games.engine.ui.stats import Stat, stat_card
from games.engine.ui.text import fits, fitted, text_width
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
from games.shell.frame import Theme
from games.vault.rules.catalog import BUNDLES, ITEMS, PACK_PRICE, PACK_SIZE
from games.vault.view import messages
from games.vault.view.layout import Layout
from games.vault.view.looks import PALE, PINK, SPENT_BUTTON
from games.vault.view.reveal import Face
from games.vault.view.standing import Standing

_HINT = N_("Each pack costs {price} coins and drops {size} emojis.")
_SELL_HINT = N_("A pack costs {price}. Sell in the Shop, or use +1 coin.")
_DELIVER_HINT = N_("A pack costs {price}. An order is ready to deliver.")
_HOUSE_HINT = N_("A pack costs {price}. This one is on the house.")
_GAP = 8
_GLASS = PLUM.glass(14)._replace(shadow=None)
THEME = Theme(dock=ButtonStyle(Plate("#00000000", "#00000000", 16), PALE), accent=PINK)
_QUIET_BUTTON = raised("#3f2c84", "#30206a", "#1a1040", PALE, "#1a1040")
_TABS = Plate("#1d1347", "#150d36", 16, "#ffffff1f")
_BUSY_BUTTON = ButtonStyle(Plate("#b9a271", "#ab8447", lip="#6b4a1e", lip_depth=4), "#331a00")
_STATS = (
    Stat(N_("Coins"), "coin", GOLD, PLUM, _GLASS),
    Stat(N_("Collection"), "gem", "#9ff0ff", PLUM, _GLASS, len(ITEMS)),
    Stat(N_("Opened"), "gift", PINK, PLUM, _GLASS),
)


def draw_stats(ui: Ui, layout: Layout, *figures: int) -> None:
    for stat, box, figure in zip(_STATS, layout.stats, figures, strict=True):
        stat_card(ui, stat, box, figure)


def hint(standing: Standing, locked: bool) -> tuple[str, TextStyle]:
    if standing.affordable or locked:
        return _(_HINT, price=PACK_PRICE, size=PACK_SIZE), TextStyle(13.5, PLUM.muted, 700)
    way_out = _DELIVER_HINT if standing.orders_ready else _HOUSE_HINT if standing.stranded else _SELL_HINT
    return _(way_out, price=PACK_PRICE), TextStyle(13.5, MINT, 700)


@view
def draw(
    ui: Ui,
    layout: Layout,
    backdrop: Sprite,
    title: str,
    faces: tuple[Face, ...],
    locked: bool,
    standing: Standing,
) -> None:
    """All but the figures and the cards' pictures, which move."""
    panel = layout.panel
    ui.plate(_TABS, layout.tabs)
    ui.image(
        frosted_sprite(PLUM.glass()._replace(shadow=None), panel, backdrop, ui.scale), panel.cx, panel.cy
    )
    one_line = fitted(title, TextStyle(17), layout.title.width - 4)
    ui.paragraph(title, layout.title, TextStyle(max(13, one_line.size)), role="heading")
    for face, box in zip(faces, layout.places(len(faces)), strict=True):
        ui.describe(face.spoken, box)
    if standing.waiting:
        ui.describe(messages.waiting(standing), layout.frame.dock)
    _draw_buttons(ui, layout.actions, locked, standing)


def _draw_buttons(ui: Ui, box: Box, locked: bool, standing: Standing) -> None:
    """Unbox keeps the middle of the row, whichever others come and go."""
    broke, label = not standing.affordable, _("Unbox Pack — {price}", price=PACK_PRICE)
    bundles = [packs for packs in BUNDLES if packs <= standing.affordable]
    others = [Span(74, 96)] if standing.stranded else [Span(46, 62)] * len(bundles)
    bonus, unbox, *places = row(
        box,
        Span(48, 62) if others else round(text_width(_("+1 coin"), TextStyle(14))) + 26,
        Span(120, text_width(label, TextStyle(21)) + 24, grow=1),
        *others,
        gap=_GAP,
    )
    pointed_out = broke and not (locked or standing.stranded or standing.orders_ready)
    if pointed_out:
        draw_halo(ui, bonus, MINT)
    elif standing.stranded and not locked:
        draw_halo(ui, places[0], MINT)
    elif not (locked or broke):
        draw_halo(ui, unbox, "#ffb52e")
    button(
        ui,
        "unbox",
        label,
        unbox,
        GOLD_BUTTON,
        size=21 if unbox.width > 260 else 19,
        icon=None if others and unbox.width < 215 else "coin",
        icon_after=True,
        enabled=not (locked or broke),
        refuses=True,
        disabled_style=_BUSY_BUTTON if locked else SPENT_BUTTON,
        sound=None,
    )
    if standing.stranded:
        _draw_side_button(ui, "top_up", _("On the house"), places[0], MINT_BUTTON, locked)
    for packs, place in zip(bundles, places, strict=False):
        _draw_side_button(
            ui, f"unbox_many:{packs}", _("Open {count}", count=packs), place, _QUIET_BUTTON, locked, "gift"
        )
    _draw_side_button(
        ui, "bonus", _("+1 coin"), bonus, MINT_BUTTON if pointed_out else _QUIET_BUTTON, locked, "coin"
    )


def _draw_side_button(
    ui: Ui, action: str, label: str, box: Box, style: ButtonStyle, locked: bool, icon: str | None = None
) -> None:
    """Where it is narrow, its label goes under its icon, or else takes two lines."""
    face = button_face(ui, box, style, ui.control(action, label, box, enabled=not locked, sound=None))
    small = TextStyle(12, style.text)
    if icon and text_width(label, small) + 4 <= face.width < 70:
        ui.icon(icon, face.cx, face.cy - 8, 20, PINK)
        ui.label(label, face.cx, face.cy + 12, small)
    else:
        room = face.inset(7 if fits(label, small, *face.inset(7, 3)[2:]) else 3, 3)
        ui.paragraph(label, room, TextStyle(13.5, style.text), role=None)

"""The figures and buttons over the stage."""

from games.engine.render.sprite import Sprite
from games.engine.text import N_, _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face
from games.engine.ui.frame import CENTRE, LEFT, Ui
from games.engine.ui.plates import frosted_sprite
from games.engine.ui.pointers import draw_halo
from games.engine.ui.stats import Stat, stat_card
from games.engine.ui.text import fitted, text_width
from games.engine.ui.theme import (
    GOLD,
    GOLD_BUTTON,
    MINT,
    MINT_BUTTON,
    PLUM,
    VIOLET_BUTTON,
    ButtonStyle,
    Plate,
    TextStyle,
    raised,
)
from games.engine.ui.view import view
from games.vault.rules.catalog import ITEMS, PACK_PRICE, PACK_SIZE
from games.vault.view.layout import Header, Layout
from games.vault.view.looks import PALE, PINK, SPENT_BUTTON
from games.vault.view.reveal import Face

_HINT = N_("Each pack costs {price} coins and drops {size} emojis.")
_BROKE_HINT = N_("A pack costs {price}. Sell in the Shop, or use +1 coin.")
_GLASS = PLUM.glass(14)._replace(shadow=None)
GLASS_BUTTON = ButtonStyle(_GLASS, PALE)
_QUIET_BUTTON = raised("#3c2a7c", "#2c1d62", "#1a1040", PALE, "#1a1040")
_BUSY_BUTTON = ButtonStyle(Plate("#b9a271", "#ab8447", lip="#6b4a1e", lip_depth=4), "#331a00")
_STATS = (
    Stat(N_("Coins"), "coin", GOLD, PLUM, _GLASS),
    Stat(N_("Collection"), "gem", "#9ff0ff", PLUM, _GLASS, len(ITEMS)),
    Stat(N_("Opened"), "gift", PINK, PLUM, _GLASS),
)


def draw_stats(ui: Ui, header: Header, *figures: int) -> None:
    for stat, box, figure in zip(_STATS, header.stats, figures, strict=True):
        stat_card(ui, stat, box, figure)


@view
def draw(
    ui: Ui, layout: Layout, backdrop: Sprite, title: str, faces: tuple[Face, ...], locked: bool, broke: bool
) -> None:
    """All but the figures and the cards' pictures, which move."""
    header, panel, style = layout.header, layout.panel, VIOLET_BUTTON
    _draw_logo(ui, header.logo)
    size = 16 if header.shop.width > 90 else 14
    for page, label, icon, box in (
        ("collection", _("Collection"), "grid", header.collection),
        ("shop", _("Shop"), "bag", header.shop),
    ):
        action = f"page:{page}"
        button(
            ui,
            action,
            label,
            box,
            style,
            size=size,
            icon=icon,
            enabled=not locked,
            disabled_style=style,
            sound=None,
        )
    ui.image(
        frosted_sprite(PLUM.glass()._replace(shadow=None), panel, backdrop, ui.scale), panel.cx, panel.cy
    )
    large = fitted(
        title, TextStyle(17 if layout.title.height > 36 or panel.width > 500 else 15.5), layout.title.width
    )
    ui.paragraph(title, layout.title, large._replace(size=max(13, large.size - 0.5)), role="heading")
    for face, box in zip(faces, layout.cards, strict=True):
        ui.describe(face.spoken, box)
    _draw_footer(ui, layout, locked, broke)
    for page, label, icon, box in (
        ("odds", _("Odds"), "chart", layout.odds),
        ("skins", _("Skins"), "gift", layout.skins),
    ):
        button_face(
            ui, box, GLASS_BUTTON, ui.control(f"page:{page}", label, box, enabled=not locked, sound=None)
        )
        ui.icon(icon, box.cx, box.cy - 8, 19, PLUM.edge)
        ui.label(label, box.cx, box.cy + 12, TextStyle(12, PALE, 800))


def _draw_footer(ui: Ui, layout: Layout, locked: bool, broke: bool) -> None:
    pointed_out, beside = broke and not locked, layout.hint.bottom > layout.unbox.cy
    hint = _(_BROKE_HINT if pointed_out else _HINT, price=PACK_PRICE, size=PACK_SIZE)
    style = TextStyle(15 if beside else 13, MINT if pointed_out else PLUM.muted, 700)
    ui.paragraph(hint, layout.hint, fitted(hint, style, layout.hint.width - 8), LEFT if beside else CENTRE)
    if pointed_out:
        draw_halo(ui, layout.bonus, MINT)
    elif not locked:
        draw_halo(ui, layout.unbox, "#ffb52e")
    button(
        ui,
        "unbox",
        _("Unbox Pack — {price}", price=PACK_PRICE),
        layout.unbox,
        GOLD_BUTTON,
        size=21,
        icon="coin",
        icon_after=True,
        enabled=not (locked or broke),
        refuses=True,
        disabled_style=_BUSY_BUTTON if locked else SPENT_BUTTON,
        sound=None,
    )
    bonus, label = MINT_BUTTON if pointed_out else _QUIET_BUTTON, _("+1 coin")
    button(
        ui, "bonus", label, layout.bonus, bonus, size=15, enabled=not locked, disabled_style=bonus, sound=None
    )


def _draw_logo(ui: Ui, box: Box) -> None:
    title, large = _("Emoji Vault"), TextStyle(25)
    first, _space, last = title.rpartition(" ")
    if box.width > text_width(title, large) + 16:
        width = ui.label(first, box.x + 8, box.cy, large, LEFT)
        ui.label(last, box.x + width + 15, box.cy, large.colored(PINK), LEFT)
    elif box.width > 44:
        ui.label(first, box.x + 3, box.cy - 9, TextStyle(19), LEFT, box.width - 3)
        ui.label(last, box.x + 3, box.cy + 9, TextStyle(19, PINK), LEFT, box.width - 3)

"""The figures and buttons over the stage."""

from games.engine.render.sprite import Sprite
from games.engine.text import N_, _
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.plates import frosted_sprite
from games.engine.ui.pointers import draw_halo
from games.engine.ui.stats import Stat, stat_card
from games.engine.ui.text import fitted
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
from games.shell.frame import Theme
from games.vault.rules.catalog import ITEMS, PACK_PRICE, PACK_SIZE
from games.vault.view.layout import Layout
from games.vault.view.looks import PALE, PINK, SPENT_BUTTON
from games.vault.view.reveal import Face

_HINT = N_("Each pack costs {price} coins and drops {size} emojis.")
_BROKE_HINT = N_("A pack costs {price}. Sell in the Shop, or use +1 coin.")
_GLASS = PLUM.glass(14)._replace(shadow=None)
THEME = Theme(dock=VIOLET_BUTTON, accent=PINK)
_QUIET_BUTTON = raised("#3c2a7c", "#2c1d62", "#1a1040", PALE, "#1a1040")
_BUSY_BUTTON = ButtonStyle(Plate("#b9a271", "#ab8447", lip="#6b4a1e", lip_depth=4), "#331a00")
_STATS = (
    Stat(N_("Coins"), "coin", GOLD, PLUM, _GLASS),
    Stat(N_("Collection"), "gem", "#9ff0ff", PLUM, _GLASS, len(ITEMS)),
    Stat(N_("Opened"), "gift", PINK, PLUM, _GLASS),
)


def draw_stats(ui: Ui, layout: Layout, *figures: int) -> None:
    for stat, box, figure in zip(_STATS, layout.stats, figures, strict=True):
        stat_card(ui, stat, box, figure)


def hint(broke: bool) -> tuple[str, TextStyle]:
    words = _(_BROKE_HINT if broke else _HINT, price=PACK_PRICE, size=PACK_SIZE)
    return words, TextStyle(13.5, MINT if broke else PLUM.muted, 700)


@view
def draw(
    ui: Ui, layout: Layout, backdrop: Sprite, title: str, faces: tuple[Face, ...], locked: bool, broke: bool
) -> None:
    """All but the figures and the cards' pictures, which move."""
    panel = layout.panel
    ui.image(
        frosted_sprite(PLUM.glass()._replace(shadow=None), panel, backdrop, ui.scale), panel.cx, panel.cy
    )
    one_line = fitted(title, TextStyle(17), layout.title.width - 4)
    ui.paragraph(title, layout.title, TextStyle(max(13, one_line.size)), role="heading")
    for face, box in zip(faces, layout.cards, strict=True):
        ui.describe(face.spoken, box)
    _draw_buttons(ui, layout, locked, broke)


def _draw_buttons(ui: Ui, layout: Layout, locked: bool, broke: bool) -> None:
    pointed_out = broke and not locked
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

"""The figures and buttons over the stage."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.buttons import button, button_face, icon_button
from games.engine.ui.frame import CENTRE, LEFT, Action, Ui
from games.engine.ui.plates import Plate, frosted_sprite
from games.engine.ui.pointers import draw_halo
from games.engine.ui.stats import StatCard
from games.engine.ui.text import TextStyle, fitted, text_width
from games.engine.ui.theme import (
    GOLD,
    GOLD_BUTTON,
    MINT,
    MINT_BUTTON,
    PLUM,
    VIOLET_BUTTON,
    ButtonStyle,
    raised,
)
from games.shell.how_to_play import HOW_TO_PLAY
from games.shell.services import Shell
from games.vault.rules.catalog import ITEMS, PACK_PRICE, PACK_SIZE
from games.vault.view.layout import Header, Layout
from games.vault.view.looks import PALE, PINK, SPENT_BUTTON
from games.vault.view.reveal import Face

UNBOX = f"Unbox Pack — {PACK_PRICE}"
BONUS = "+1 coin"

_HINT = f"Each pack costs {PACK_PRICE} coins and drops {PACK_SIZE} emojis."
_BROKE_HINT = f"A pack costs {PACK_PRICE}. Sell in the Shop, or use {BONUS}."
_GLASS = PLUM.glass(14)._replace(shadow=None)
_GLASS_BUTTON = ButtonStyle(_GLASS, PALE)
_QUIET_BUTTON = raised("#3c2a7c", "#2c1d62", "#1a1040", PALE, "#1a1040")
_BUSY_BUTTON = ButtonStyle(Plate("#b9a271", "#ab8447", lip="#6b4a1e", lip_depth=4), "#331a00")


class Actions(NamedTuple):
    unbox: Action
    bonus: Action
    explain: Action
    collection: Action
    shop: Action
    odds: Action
    skins: Action


class Hud:
    def __init__(self, shell: Shell, actions: Actions) -> None:
        self._shell, self._actions = shell, actions
        self._coins = StatCard("Coins", "coin", GOLD, PLUM, _GLASS)
        self._found = StatCard("Collection", "gem", "#9ff0ff", PLUM, _GLASS)
        self._opened = StatCard("Opened", "gift", PINK, PLUM, _GLASS)

    def draw(
        self,
        ui: Ui,
        layout: Layout,
        backdrop: Sprite,
        title: str,
        faces: Sequence[Face],
        locked: bool,
        broke: bool,
    ) -> None:
        """All but the figures and the cards' pictures, which move."""
        self._draw_header(ui, layout.header, locked)
        self._draw_panel(ui, layout, backdrop, title)
        for face, box in zip(faces, layout.cards, strict=True):
            ui.describe(face.spoken, box)
        self._draw_footer(ui, layout, locked, broke)
        self._draw_extras(ui, layout, locked)

    def _draw_header(self, ui: Ui, header: Header, locked: bool) -> None:
        icon_button(ui, "Home", "home", header.home, self._shell.go_home)
        _draw_logo(ui, header.logo)
        for label, icon, box, action in (
            ("Collection", "grid", header.collection, self._actions.collection),
            ("Shop", "bag", header.shop, self._actions.shop),
        ):
            button(
                ui,
                label,
                box,
                action,
                VIOLET_BUTTON,
                size=16 if header.shop.width > 90 else 14,
                icon=icon,
                enabled=not locked,
                disabled_style=VIOLET_BUTTON,
                sound=None,
            )
        icon_button(ui, "Settings", "gear", header.settings, self._shell.open_settings)

    def draw_stats(self, ui: Ui, header: Header, coins: int, found: int, opened: int) -> None:
        self._coins.draw(ui, header.stats[0], coins)
        self._found.draw(ui, header.stats[1], found, out_of=len(ITEMS))
        self._opened.draw(ui, header.stats[2], opened)

    def _draw_extras(self, ui: Ui, layout: Layout, locked: bool) -> None:
        for label, icon, box, action in (
            ("Odds", "chart", layout.odds, self._actions.odds),
            ("Skins", "gift", layout.skins, self._actions.skins),
        ):
            button_face(
                ui, box, _GLASS_BUTTON, ui.control(label, box, action, enabled=not locked, sound=None)
            )
            ui.icon(icon, box.cx, box.cy - 8, 19, PLUM.edge)
            ui.label(label, box.cx, box.cy + 12, TextStyle(12, PALE, 800))
        box = layout.how_to_play
        state = ui.control(HOW_TO_PLAY, box, self._actions.explain, enabled=not locked, sound=None)
        button_face(ui, box, _GLASS_BUTTON, state)
        ui.icon("help", box.cx, box.cy, 22, PALE)

    def _draw_panel(self, ui: Ui, layout: Layout, backdrop: Sprite, title: str) -> None:
        panel = layout.panel
        ui.image(
            frosted_sprite(PLUM.glass()._replace(shadow=None), panel, backdrop, ui.scale), panel.cx, panel.cy
        )
        style = TextStyle(17 if layout.title.height > 36 or panel.width > 500 else 15.5)
        style = fitted(title, style, layout.title.width)
        ui.paragraph(title, layout.title, style._replace(size=max(13, style.size - 0.5)), role="heading")

    def _draw_footer(self, ui: Ui, layout: Layout, locked: bool, broke: bool) -> None:
        pointed_out = broke and not locked
        beside = layout.hint.bottom > layout.unbox.cy
        hint = _BROKE_HINT if pointed_out else _HINT
        style = TextStyle(15 if beside else 13, MINT if pointed_out else PLUM.muted, 700)
        style = fitted(hint, style, layout.hint.width - 8)
        ui.paragraph(hint, layout.hint, style, LEFT if beside else CENTRE)
        if pointed_out:
            draw_halo(ui, layout.bonus, MINT)
        elif not locked:
            draw_halo(ui, layout.unbox, "#ffb52e")
        button(
            ui,
            UNBOX,
            layout.unbox,
            self._actions.unbox,
            GOLD_BUTTON,
            size=21,
            icon="coin",
            icon_after=True,
            enabled=not (locked or broke),
            refusal=self._actions.unbox,
            disabled_style=_BUSY_BUTTON if locked else SPENT_BUTTON,
            sound=None,
        )
        button(
            ui,
            BONUS,
            layout.bonus,
            self._actions.bonus,
            MINT_BUTTON if pointed_out else _QUIET_BUTTON,
            size=15,
            enabled=not locked,
            disabled_style=_QUIET_BUTTON,
            sound=None,
        )


def _draw_logo(ui: Ui, box: Box) -> None:
    ui.describe("Emoji Vault", box._replace(width=max(1, box.width)), "heading")
    large = TextStyle(25)
    if box.width > text_width("Emoji Vault", large) + 16:
        width = ui.label("Emoji", box.x + 8, box.cy, large, LEFT)
        ui.label("Vault", box.x + width + 15, box.cy, large.colored(PINK), LEFT)
    elif box.width > 44:
        ui.label("Emoji", box.x + 3, box.cy - 9, TextStyle(19), LEFT, box.width - 3)
        ui.label("Vault", box.x + 3, box.cy + 9, TextStyle(19, PINK), LEFT, box.width - 3)

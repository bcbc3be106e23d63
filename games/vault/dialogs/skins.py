"""The Looks page, where coins buy new colours for the box."""

from functools import partial

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD_BUTTON, MINT, VIOLET_BUTTON, ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.block import Block
from games.shell.dialogs.containers import Column, Grid, Overlay, Padded, Stretch
from games.shell.dialogs.contents import Custom, DialogButton, Space
from games.vault.dialogs.page import GAP, VaultPage
from games.vault.rules.skins import SKINS, Skin
from games.vault.view.art.canvas import card_ground
from games.vault.view.art.gift import portrait
from games.vault.view.styles import CARD_STYLES, SPENT_BUTTON

_TILE_HEIGHT = 186
_PORTRAIT_SIZE = 100
_IN_USE = ButtonStyle(SPENT_BUTTON.plate, MINT)

_painting = cached(len(SKINS))(portrait)


class SkinsPage(VaultPage):
    heading = N_("Looks")
    shows_purse = True
    widest = 560.0

    def body(self, width: float) -> Block:
        return Grid([self._tile(skin) for skin in SKINS.values()], columns=3 if width > 420 else 2, gap=GAP)

    def _tile(self, skin: Skin) -> Block:
        button_at_bottom = Padded(Column([Stretch(Space()), self._button(skin)]), across=8, down=8)
        return Overlay([Custom(_TILE_HEIGHT, _draw_skin, skin), button_at_bottom])

    def _button(self, skin: Skin) -> DialogButton:
        button = partial(DialogButton, f"choose_skin:{skin.id}", sound=None)
        if skin.id == self.progress.skin:
            name = _("{skin} is in use", skin=_(skin.name))
            return button(_("In use"), icon="check", name=name, enabled=False, disabled_style=_IN_USE)
        if self.progress.has_skin(skin):
            return button(_("Use"), VIOLET_BUTTON, name=_("Use {skin}", skin=_(skin.name)))
        return button(
            number(skin.price),
            GOLD_BUTTON,
            icon="coin",
            name=_("Buy {skin} for {price} coins", skin=_(skin.name), price=skin.price),
            enabled=self.progress.coins >= skin.price,
            refuses=True,
            disabled_style=SPENT_BUTTON,
        )


def _portrait(skin: Skin, height: int) -> Sprite:
    return _painting(skin, height).result()


@view
def _draw_skin(ui: Ui, box: Box, skin: Skin) -> None:
    portrait_y = _PORTRAIT_SIZE / 2 + 6
    ground = card_ground(CARD_STYLES[None], (box.width, box.height), (box.width / 2, portrait_y), ui.scale)
    ui.image(ground, box.cx, box.cy)
    ui.gradual_image(box.cx, box.y + portrait_y, _portrait, skin, round(_PORTRAIT_SIZE * ui.scale))
    ui.label(_(skin.name), box.cx, box.y + _PORTRAIT_SIZE + 18, TextStyle(15))

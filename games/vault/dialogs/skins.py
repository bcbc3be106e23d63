"""The Skins page, where coins buy new colours for the box."""

import math

from games.engine.render.cache import cached
from games.engine.text import N_, _, number
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD_BUTTON, MINT, TOUCH_TARGET, VIOLET_BUTTON, ButtonStyle, TextStyle
from games.engine.ui.view import view
from games.vault.dialogs.page import GAP, VaultPage
from games.vault.rules.skins import CLASSIC, SKINS
from games.vault.view.art.canvas import card_ground
from games.vault.view.art.gift import portrait
from games.vault.view.styles import CARD_STYLES, SPENT_BUTTON

_TILE_HEIGHT = 186
_PICTURE = 100
_IN_USE = ButtonStyle(SPENT_BUTTON.plate, MINT)


class SkinsPage(VaultPage):
    heading = N_("Skins")
    shows_purse = True
    widest = 560.0

    def body_height(self, width: float) -> float:
        return _grid(width)[1] * (_TILE_HEIGHT + GAP) - GAP

    def draw_body(self, ui: Ui, body: Box) -> None:
        _draw(ui, body, (CLASSIC.id, *self.progress.skins), self.progress.skin, self.progress.coins)


@view
def _draw(ui: Ui, body: Box, bought: tuple[str, ...], worn: str, coins: int) -> None:
    for skin, box in zip(SKINS.values(), body.grid(*_grid(body.width), GAP), strict=False):
        focus = (box.width / 2, _PICTURE / 2 + 6)
        ui.image(card_ground(CARD_STYLES[None], box[2:], focus, ui.scale), box.cx, box.cy)
        ui.gradual_image(box.cx, box.y + focus[1], _picture, skin, round(_PICTURE * ui.scale))
        ui.label(_(skin.name), box.cx, box.y + _PICTURE + 18, TextStyle(15))
        label, name, icon = number(skin.price), N_("Buy {skin} for {price} coins"), "coin"
        if skin.id == worn:
            label, name, icon = _("In use"), N_("{skin} is in use"), "check"
        elif skin.id in bought:
            label, name, icon = _("Use"), N_("Use {skin}"), ""
        button(
            ui,
            f"choose_skin:{skin.id}",
            label,
            box.inset(8).cut_bottom(TOUCH_TARGET)[0],
            VIOLET_BUTTON if skin.id in bought else GOLD_BUTTON,
            icon=icon,
            name=_(name, skin=_(skin.name), price=skin.price),
            enabled=skin.id != worn and (skin.id in bought or coins >= skin.price),
            refuses=skin.id != worn,
            disabled_style=_IN_USE if skin.id == worn else SPENT_BUTTON,
            sound=None,
        )


def _grid(width: float) -> tuple[int, int]:
    columns = 3 if width > 420 else 2
    return columns, math.ceil(len(SKINS) / columns)


_picture = cached(len(SKINS))(portrait)

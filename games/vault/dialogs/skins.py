"""The Skins page, where coins buy new colours for the box."""

import math
from functools import partial

from games.engine.render.cache import cached
from games.engine.render.sprite import Sprite
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.text import TextStyle
from games.engine.ui.theme import GOLD, GOLD_BUTTON, MINT, PLUM, TOUCH_TARGET, VIOLET_BUTTON, ButtonStyle
from games.shell.modal import Confirm
from games.vault.dialogs.page import GAP, Page
from games.vault.rules.skins import SKINS, Skin
from games.vault.view.art.canvas import card_ground
from games.vault.view.art.gift import portrait
from games.vault.view.looks import LOOKS, SPENT_BUTTON

_TILE_HEIGHT = 186
_PICTURE = 100
_IN_USE = ButtonStyle(SPENT_BUTTON.plate, MINT)


class SkinsPage(Page):
    heading = "Skins"
    shows_purse = True
    widest = 560.0
    pictures_a_frame = 1

    def body_height(self, width: float) -> float:
        return _grid(width)[1] * (_TILE_HEIGHT + GAP) - GAP

    def draw_contents(self, ui: Ui, body: Box) -> None:
        for index, (skin, box) in enumerate(
            zip(SKINS.values(), body.grid(*_grid(body.width), GAP), strict=False)
        ):
            focus = (box.width / 2, _PICTURE / 2 + 6)
            ui.image(card_ground(LOOKS[None], (box.width, box.height), focus, ui.scale), box.cx, box.cy)
            if index < self.pictures_arrived:
                ui.image(_picture(skin, round(_PICTURE * ui.scale)), box.cx, box.y + focus[1])
            ui.label(skin.name, box.cx, box.y + _PICTURE + 18, TextStyle(15))
            self._draw_button(ui, skin, box.inset(8).cut_bottom(TOUCH_TARGET)[0])

    def _draw_button(self, ui: Ui, skin: Skin, box: Box) -> None:
        bought, worn = self.vault.has_skin(skin), self.progress.skin == skin.id
        if bought:
            label, name = ("In use", f"{skin.name} is in use") if worn else ("Use", f"Use {skin.name}")
        else:
            label, name = f"{skin.price:,}", f"Buy {skin.name} for {skin.price:,} coins"
        choose = partial(self._choose, skin)
        button(
            ui,
            label,
            box,
            choose,
            VIOLET_BUTTON if bought else GOLD_BUTTON,
            icon="check" if worn else None if bought else "coin",
            name=name,
            key=skin.id,
            enabled=self.vault.can_wear(skin) and not worn,
            refusal=None if worn else choose,
            disabled_style=_IN_USE if worn else SPENT_BUTTON,
            sound=None,
        )

    def _choose(self, skin: Skin) -> None:
        if not self.vault.can_wear(skin):
            self.shell.audio.play("deny")
            self.shell.toast(f"{skin.name} needs {skin.price - self.progress.coins:,} more.", GOLD, "coin")
        elif self.vault.has_skin(skin):
            self._wear(skin)
        else:
            left = self.progress.coins - skin.price
            question = f"It costs {skin.price:,} coins and leaves you {left:,}. A skin changes no odds."
            buy = partial(self._wear, skin)
            self.shell.open(Confirm(self.shell, f"Buy {skin.name}?", question, "Buy", buy, PLUM))

    def _wear(self, skin: Skin) -> None:
        self.shell.audio.play("tap" if self.vault.has_skin(skin) else "fanfare")
        self.vault.wear(skin)
        self.shell.toast(f"Your box is now {skin.name}.", MINT, "gift")


def _grid(width: float) -> tuple[int, int]:
    columns = 3 if width > 420 else 2
    return columns, math.ceil(len(SKINS) / columns)


@cached(len(SKINS))
def _picture(skin: Skin, height: int) -> Sprite:
    return portrait(skin, height)

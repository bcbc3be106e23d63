"""Buttons that spend stamps or spares, in a dialog that may open under a finger which is still tapping."""

from collections.abc import Iterable
from dataclasses import dataclass, replace

from games.engine.render.sprite import Point
from games.engine.text import _, number
from games.engine.ui.box import Box
from games.engine.ui.theme import GOLD_BUTTON
from games.shell.dialogs.block import Block, Placed
from games.shell.dialogs.confirm import FINGER_REACH
from games.shell.dialogs.contents import DialogButton
from games.vault.rules.catalog import FOIL_STAMPS, Item
from games.vault.rules.prizes import SECRET_STAMPS
from games.vault.view.styles import SPENT_BUTTON


@dataclass(frozen=True)
class AskIfUnderFinger(Block):
    """A button that buys at one tap, unless it opened under the finger: then it performs `ask_action`."""

    button: DialogButton
    ask_action: str
    opening_tap: Point | None  # the dialog's attribute of that name

    def measure(self, width: float) -> float:
        return self.button.measure(width)

    def children(self, box: Box) -> Iterable[Placed]:
        if self.opening_tap and box.inset(-FINGER_REACH).contains(*self.opening_tap):
            return [(replace(self.button, id=self.button.action, action=self.ask_action), box)]
        return [(self.button, box)]


def secret_offer(item: Item) -> str:
    return _("Buy {item} for {price} stamps", item=_(item.name), price=SECRET_STAMPS)


def foil_offer(item: Item) -> str:
    return _("Buy a foil {item} for {price} stamps", item=_(item.name), price=FOIL_STAMPS[item.rarity])


def buy_secret_button(item: Item, stamps: int, opening_tap: Point | None) -> Block:
    button = _stamps_button(f"claim:{item.id}", secret_offer(item), SECRET_STAMPS, stamps)
    return AskIfUnderFinger(button, f"ask_to_claim:{item.id}", opening_tap)


def buy_foil_button(item: Item, stamps: int, opening_tap: Point | None) -> Block:
    button = _stamps_button(f"buy_foil:{item.id}", foil_offer(item), FOIL_STAMPS[item.rarity], stamps)
    return AskIfUnderFinger(button, f"ask_to_buy_foil:{item.id}", opening_tap)


def _stamps_button(action: str, name: str, price: int, stamps: int) -> DialogButton:
    return DialogButton(
        action,
        number(price),
        GOLD_BUTTON,
        icon="stamp",
        name=name,
        enabled=stamps >= price,
        disabled_style=SPENT_BUTTON,
        sound=None,
    )

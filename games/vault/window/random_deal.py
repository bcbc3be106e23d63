"""The picker's Random window button."""

from typing import Any

from games.shell.mode_scene import ModeScene
from games.vault.window import SHOP_WINDOW


def open_page(scene: ModeScene[Any, Any, Any]) -> None:
    """Goes to the random window that is under way, or else to a new one."""
    scene.open_slot(SHOP_WINDOW, SHOP_WINDOW.random_slot(scene.state.modes.of(SHOP_WINDOW), scene.random))

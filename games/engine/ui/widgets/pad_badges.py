"""Marks each control that a gamepad's X or Y presses with that button."""

from games.engine.actions import Binding
from games.engine.render.cache import cached
from games.engine.render.color import WHITE
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing
from games.engine.ui.frame import Control, Ui
from games.engine.ui.theme import TextStyle

_INK = "#0b0d24"
_PLAYSTATION_SHAPES = {"x": "M7 7H15V15H7Z", "y": "M11 6.2L15.7 14.4H6.3Z"}


def pad_badges(ui: Ui, bindings: tuple[Binding, ...]) -> None:
    for binding in bindings:
        if binding.pad not in _PLAYSTATION_SHAPES:
            continue
        control = next((each for each in ui.controls.values() if each.action == binding.action), None)
        if control and control.live and _in_view(control):
            _draw_badge(ui, binding.pad, control.box.x + 7, control.box.y + 2)


def _draw_badge(ui: Ui, button: str, x: float, y: float) -> None:
    if ui.hands.make == "playstation":
        ui.image(_disc(_PLAYSTATION_SHAPES[button], ui.scale), x, y)
    else:
        ui.image(_disc("", ui.scale), x, y)
        ui.label(ui.hands.button(button), x, y, TextStyle(12))


def _in_view(control: Control) -> bool:
    return not control.scroll or control.scroll.window.contains(control.box.cx, control.box.y)


@cached(3)
def _disc(shape: str, scale: float) -> Sprite:
    disc = Drawing(22, 22, scale).circle((11, 11), 9.5, _INK, WHITE, 1.5)
    if shape:
        disc.path(shape, None, WHITE, 1.6)
    return disc.sprite()

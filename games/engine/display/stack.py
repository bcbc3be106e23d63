"""Draws the scene or, when dialogs are open, the top one over a blurred still of all beneath it."""

import pygame

from games.engine.render.allowance import ALLOWANCE
from games.engine.render.sprite import Sprite, blank
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.engine.ui.memory import Memory


class Stack:
    def __init__(self) -> None:
        self._memories: dict[Layer, Memory] = {}
        self._backdrops: dict[Layer, Sprite] = {}
        self._drawn: Layer | None = None
        self._described: list[Layer] = []  # the layers of the last whole description
        self._scene_messages: list[str] = []

    def is_opening(self, layer: Layer) -> bool:
        """Whether the layer is a dialog that has its backdrop, and has yet to be described in full."""
        return layer in self._backdrops and layer not in self._described

    def draw(self, ui: Ui, layers: list[Layer]) -> None:
        if layers[-1] is not self._drawn:
            self._memories = {layer: self._memories.get(layer) or Memory() for layer in layers}
            self._backdrops = {layer: self._backdrops[layer] for layer in layers if layer in self._backdrops}
        self._draw(ui, layers)
        self._drawn = layers[-1]
        self._described = layers

    def _draw(self, ui: Ui, layers: list[Layer]) -> None:
        """Draws the top layer. Those beneath are drawn only to make its backdrop, and only once."""
        *beneath, top = layers
        if beneath:
            if top not in self._backdrops:
                if self._drawn is not beneath[-1]:
                    self._draw(ui, beneath)
                    ui.screen.finish()
                self._backdrops[top] = _dimmed(ui.screen.surface)
            ui.screen.draw(self._backdrops[top], 0, 0)
        ui.begin(self._memories[top])
        top.draw(ui)
        if beneath:
            # The scene's messages stay, or they would be read out again when the dialog closed.
            ui.messages[:0] = self._scene_messages
        else:
            self._scene_messages = ui.messages.copy()


@ALLOWANCE.checked
def _dimmed(picture: pygame.Surface) -> Sprite:
    """A dark blur of the picture, to stand behind a dialog."""
    small = pygame.transform.scale(picture, (picture.width // 6 + 2, picture.height // 6 + 2))
    small = pygame.transform.smoothscale(small, (small.width // 2 + 1, small.height // 2 + 1))
    small = pygame.transform.box_blur(pygame.transform.box_blur(small, 2), 2)
    small.blit(blank(*small.size, "#5a5a6e"), special_flags=pygame.BLEND_RGBA_MULT)
    # Smooth to a third of the size, then repeat pixels: the same to the eye at a fraction of the cost.
    third = pygame.transform.smoothscale(small, (picture.width // 3 + 1, picture.height // 3 + 1))
    return Sprite(pygame.transform.scale(third, picture.size), (0, 0), opaque=True)

"""Draws the scene or, when modals are open, the top one over a still of all beneath it."""

from games.engine.render.sprite import Sprite
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.shell.modal import dimmed


class Stack:
    def __init__(self) -> None:
        self._backdrops: dict[Layer, Sprite] = {}
        self._drawn: tuple[Layer, Ui] | None = None
        self._scene_messages: list[str] = []

    def draw(self, ui: Ui, layers: list[Layer]) -> None:
        if self._backdrops:
            kept = layers if self._drawn and self._drawn[1] is ui else ()
            self._backdrops = {layer: self._backdrops[layer] for layer in kept if layer in self._backdrops}
        self._draw(ui, layers)
        self._drawn = (layers[-1], ui)

    def _draw(self, ui: Ui, layers: list[Layer]) -> None:
        *beneath, top = layers
        if beneath:
            if top not in self._backdrops:
                if self._drawn != (beneath[-1], ui):
                    self._draw(ui, beneath)
                    ui.screen.finish()
                self._backdrops[top] = dimmed(ui.screen.surface)
            ui.screen.draw(self._backdrops[top], 0, 0)
        ui.begin()
        top.draw(ui)
        if beneath:
            # Were they to leave with the scene, they would be read out again when it came back.
            ui.messages[:0] = self._scene_messages
        else:
            self._scene_messages = ui.messages.copy()

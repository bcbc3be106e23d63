"""`Replay`: spares Python the work of describing a part of the screen that has not changed."""

from games.host.protocol import Node
from games.render.screen import Queue
from games.ui.frame import Action, Control, Ui


class Replay:
    def __init__(self) -> None:
        self._key: object = None
        self._queue: Queue = ([], [])
        self._controls: dict[str, Control] = {}
        self._nodes: list[Node] = []
        self._messages: list[str] = []

    def draw(self, ui: Ui, state: object, draw: Action) -> None:
        """Calls `draw`, or repeats what it last did if `state`, which holds all it depends on, is equal."""
        key = (state, ui, ui.pressed, ui.hovered, ui.calm, len(ui.nodes))
        if key == self._key:
            ui.screen.requeue(self._queue)
            ui.controls.update(self._controls)
            ui.nodes += self._nodes
            ui.messages += self._messages
            return
        queued, controls, nodes, messages = (
            ui.screen.queued,
            len(ui.controls),
            len(ui.nodes),
            len(ui.messages),
        )
        draw()
        self._key, self._queue = key, ui.screen.queued_since(queued)
        self._controls = dict(list(ui.controls.items())[controls:])
        self._nodes, self._messages = ui.nodes[nodes:], ui.messages[messages:]

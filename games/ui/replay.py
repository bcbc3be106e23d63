"""`Replay`: spares Python the work of describing a part of the screen that has not changed."""

from games.host.protocol import Node
from games.render.screen import Queue
from games.ui.frame import Action, Control, Ui


class Replay:
    def __init__(self, settling: float = 0.0) -> None:
        """`settling` is how many seconds the part goes on moving after its state changes."""
        self._settling = settling
        self._state: object = None
        self._moves_until = 0.0
        self._key: object = None
        self._queue: Queue = ([], [])
        self._controls: dict[str, Control] = {}
        self._nodes: list[Node] = []
        self._messages: list[str] = []

    def draw(self, ui: Ui, state: object, draw: Action) -> None:
        """Calls `draw`, or repeats what it last did if `state`, which holds all it depends on, is equal."""
        if state != self._state:
            self._state, self._moves_until = state, ui.time + self._settling
        key = (
            state,
            min(ui.time, self._moves_until),
            ui,
            ui.pressed,
            ui.hovered,
            ui.calm,
            ui.hands,
            len(ui.nodes),
        )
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

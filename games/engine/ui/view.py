"""`Replay`: spares Python the work of describing a part of the screen that has not changed."""

from games.engine.host.protocol import Node
from games.engine.render.screen import Part, unclipped
from games.engine.ui.counter import count_steps
from games.engine.ui.frame import Action, Control, Ui
from games.engine.ui.scroll import Scroll


class Replay:
    def __init__(self, *, counting: bool = False) -> None:
        """A `counting` part holds a `Counter`, and so goes on changing for a while after its state has."""
        self._counting = counting
        self._state: object = None
        self._changed_at = self._scrolled = 0.0
        self._key: object = None
        self._parts: list[Part] = []
        self._slid: Part = {}
        self._controls: dict[str, Control] = {}
        self._nodes: list[Node] = []
        self._messages: list[str] = []

    def draw(self, ui: Ui, state: object, draw: Action) -> None:
        """Calls `draw`, or repeats what it last did if `state`, which holds all it depends on, is equal."""
        key = self._key_for(ui, state)
        if key == self._key:
            ui.screen.repeat(self._parts)
            self._repeat_description(ui)
        else:
            self._record(ui, key, draw)

    def draw_list(self, ui: Ui, scroll: Scroll, state: object, draw: Action) -> None:
        """The same for all that is in a list. While that moves, its pictures are slid along."""
        key = self._key_for(ui, state)
        if key != self._key or (scroll.shown != self._scrolled and not scroll.moving):
            self._scrolled = scroll.shown
            with ui.drawing_unseen():
                self._record(ui, key, draw)
            return
        if scroll.shown == self._scrolled:
            ui.screen.repeat(self._parts)
        else:
            self._slid = self._slid or unclipped(self._parts)
            ui.screen.repeat_lower(self._slid, round((self._scrolled - scroll.shown) * ui.scale))
        self._repeat_description(ui)

    def _key_for(self, ui: Ui, state: object) -> object:
        if state != self._state:
            self._state, self._changed_at = state, ui.time
        step = self._counting and count_steps(ui.time - self._changed_at)
        return self._state, step, ui, ui.pressed, ui.hovered, ui.calm, ui.hands, len(ui.nodes)

    def _record(self, ui: Ui, key: object, draw: Action) -> None:
        controls, nodes, messages = len(ui.controls), len(ui.nodes), len(ui.messages)
        self._key, self._parts, self._slid = key, ui.screen.record(draw), {}
        self._controls = dict(list(ui.controls.items())[controls:]) if len(ui.controls) > controls else {}
        self._nodes, self._messages = ui.nodes[nodes:], ui.messages[messages:]

    def _repeat_description(self, ui: Ui) -> None:
        ui.controls.update(self._controls)
        ui.nodes += self._nodes
        ui.messages += self._messages

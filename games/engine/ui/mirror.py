"""Keeps the host's accessible mirror in step with what the widgets described."""

from collections.abc import Iterator

from games.engine.host.protocol import Host, Node
from games.engine.ui.frame import Ui


class Mirror:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sent: tuple[list[Node], float, str | None, float] = ([], 0.0, None, 1.0)
        self._last_frame: object = None
        self._messages: list[str] = []

    def sync(self, ui: Ui) -> None:
        state = (ui.nodes, ui.scroll.shown if ui.scroll else 0.0, ui.focused, ui.zoom)
        if state != self._sent and (state == self._last_frame or not self._only_moved(ui)):
            self._sent = state
            self._host.mirror(list(_on_the_page(ui)), ui.focused)
        self._last_frame = state
        if ui.messages != self._messages:
            self._messages = ui.messages
            self._host.announce(ui.messages)

    def _only_moved(self, ui: Ui) -> bool:
        """A scrolling list would have the page laid out on every frame, so it waits until it stops."""
        nodes, _, focus, _ = self._sent
        if focus != ui.focused or len(nodes) != len(ui.nodes):
            return False
        pairs = zip(nodes, ui.nodes, strict=True)
        return nodes == ui.nodes or all(old[:3] == new[:3] and old[4:] == new[4:] for old, new in pairs)


def _on_the_page(ui: Ui) -> Iterator[Node]:
    for index, node in enumerate(ui.nodes):
        x, y, width, height = node.box
        y -= ui.scroll.shown if ui.scroll and index in ui.listed else 0
        x, y, width, height = (round(side * ui.zoom, 2) for side in (x, y, width, height))
        yield node._replace(key=node.key or str(index), box=(x, y, width, height))

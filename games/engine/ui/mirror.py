"""Keeps the host's accessible mirror in step with what the widgets described."""

from games.engine.host.protocol import Host, Node
from games.engine.ui.frame import Ui


class Mirror:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sent: tuple[list[Node], str | None, float] = ([], None, 1.0)
        self._last_frame: list[Node] = []
        self._messages: list[str] = []

    def sync(self, ui: Ui) -> None:
        nodes, still = ui.nodes, ui.nodes == self._last_frame
        self._last_frame = nodes
        state = (nodes, ui.focused, ui.zoom)
        if state != self._sent and (still or not self._only_moved(ui)):
            self._sent = state
            self._host.mirror([_in_page_units(node, ui.zoom) for node in nodes], ui.focused)
        if ui.messages != self._messages:
            self._messages = ui.messages
            self._host.announce(ui.messages)

    def _only_moved(self, ui: Ui) -> bool:
        """A scrolling list would have the page laid out on every frame, so it waits until it stops."""
        nodes, focus, _ = self._sent
        return (
            focus == ui.focused
            and len(nodes) == len(ui.nodes)
            and all(
                old[:3] == new[:3] and old[4:] == new[4:] for old, new in zip(nodes, ui.nodes, strict=True)
            )
        )


def _in_page_units(node: Node, zoom: float) -> Node:
    x, y, width, height = (round(side * zoom, 2) for side in node.box)
    return node._replace(box=(x, y, width, height))

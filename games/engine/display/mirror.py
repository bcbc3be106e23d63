"""Keeps the host's accessible mirror in step with what the widgets described."""

from collections.abc import Iterator
from typing import NamedTuple

from games.engine.host.protocol import Host, Node
from games.engine.ui.frame import Ui


class _Mirrored(NamedTuple):
    nodes: list[Node]
    scrolled: float
    focus: str | None
    zoom: float


class Mirror:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._sent = _Mirrored([], 0.0, None, 1.0)
        self._last_frame: _Mirrored | None = None
        self._messages: list[str] = []

    def sync(self, ui: Ui) -> None:
        state = _Mirrored(ui.nodes, ui.scroll.shown if ui.scroll else 0.0, ui.focused, ui.zoom)
        if state != self._sent and (state == self._last_frame or not self._only_moved(ui)):
            self._sent = state
            self._host.mirror(list(_on_the_page(ui)), ui.focused)
        self._last_frame = state
        if ui.messages != self._messages:
            self._messages = ui.messages
            self._host.announce(ui.messages)

    def _only_moved(self, ui: Ui) -> bool:
        """Whether the nodes differ from those last sent only in their boxes.

        Such a change waits until they stop, or a scrolling list would have the page laid out in every frame.
        """
        nodes = self._sent.nodes
        if self._sent.focus != ui.focused or len(nodes) != len(ui.nodes):
            return False
        pairs = zip(nodes, ui.nodes, strict=True)
        return nodes == ui.nodes or all(_same_but_for_box(old, new) for old, new in pairs)


def _same_but_for_box(old: Node, new: Node) -> bool:
    return (
        old.role == new.role
        and old.key == new.key
        and old.label == new.label
        and old.value == new.value
        and old.disabled == new.disabled
    )


def _on_the_page(ui: Ui) -> Iterator[Node]:
    """Yields each node with its box in CSS pixels, as scrolled."""
    for index, node in enumerate(ui.nodes):
        x, y, width, height = node.box
        if ui.scroll and index in ui.listed:
            y -= ui.scroll.shown
        x, y, width, height = (round(side * ui.zoom, 2) for side in (x, y, width, height))
        yield node._replace(key=node.key or str(index), box=(x, y, width, height))

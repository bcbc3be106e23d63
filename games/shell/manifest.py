"""`GameCard`: all that the hub, Settings and How to play know about a game."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from importlib import import_module
from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.save.fields import Data
from games.engine.save.store import Saves, State
from games.engine.ui.theme import ButtonStyle
from games.shell.services import Option, Scene, Shell


class Summary(NamedTuple):
    label: str
    value: str
    under_way: bool
    others: Mapping[str, int]  # all else that a player would miss, were the save replaced
    progress: float | None = None


class Lesson(NamedTuple):
    """A step of How to play."""

    icon: str
    title: str
    text: str


class _Offered(Saves):
    """Stands in for the saves, to have a game read data that is not stored."""

    def __init__(self, data: Data) -> None:
        self._data = data

    def load(self, section: str, parse: Callable[[Data], State]) -> State:
        return parse(self._data)


class GameCard(NamedTuple):
    """The module that holds a card must import neither numpy nor pymunk: the hub starts without them."""

    name: str  # the scene's address, its save section, and its picture in assets/hub/
    title: str
    pitch: str
    colors: tuple[str, str]  # the card's gradient, left to right
    muted: str
    button: ButtonStyle
    summary: Callable[[Saves], Summary]
    open: Callable[[Shell], Scene]
    lessons: Callable[[Hands], Sequence[Lesson]]
    options: tuple[Option, ...] = ()
    # A job for the hub's oven, so that `open` has less to do: imports, and whatever needs no screen.
    prepare: Callable[[Saves], Iterator[None]] = lambda saves: iter(())

    def summarise(self, data: Data) -> Summary:
        """Raises `ValueError` for data that the game would not load."""
        return self.summary(_Offered(data))


def importing(game: str, *modules: str) -> Iterator[None]:
    """Imports one of the game's modules at each step."""
    for module in modules:
        import_module(f"games.{game}.{module}")
        yield

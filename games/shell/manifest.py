"""`Game`: all that the shell knows about a game. Each game's `__init__.py` holds one, as `GAME`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple, TypeVar

from games.engine.actions import Binding, Hands
from games.engine.save.fields import Data, Saved
from games.engine.ui.theme import MINT_BUTTON, PLUM, ButtonStyle, Palette

# Beside the games, these two have files that a browser fetches apart: their folders in assets/.
HUB, MUSIC = "hub", "music"

State = TypeVar("State", bound=Saved)


class Summary(NamedTuple):
    """A save, as the hub's card and Import's preview show it."""

    label: str
    value: str
    under_way: bool = False
    others: Mapping[str, int] = {}  # all else that a player would miss, were the save replaced
    progress: float | None = None


class Lesson(NamedTuple):
    """A step of How to play."""

    icon: str
    title: str
    text: str


class Option(NamedTuple):
    """A switch in Settings. Its words are marked with `N_`."""

    key: str
    label: str
    detail: str
    default: bool = False


class Card(NamedTuple):
    """The look of a game's card in the hub."""

    colors: tuple[str, str] = ("#0d3b2e", "#17754f")  # left to right
    muted: str = "#c9f7de"
    button: ButtonStyle = MINT_BUTTON
    icon: str | None = "star"  # None shows assets/hub/NAME.png


@dataclass(frozen=True)
class Game(Generic[State]):
    """Plain values: importing a manifest, or the rules beneath it, must load neither pygame nor numpy."""

    package: str  # its last part is the game's name: its address and its save section
    title: str  # this and the pitch are marked with `N_`
    pitch: str
    state: type[State]
    summary: Callable[[State], Summary]
    lessons: Callable[[Hands], Sequence[Lesson]]
    bindings: tuple[Binding, ...] = ()
    options: tuple[Option, ...] = ()
    card: Card = Card()  # noqa: RUF009 (it is immutable)
    palette: Palette = PLUM
    sounds: tuple[str, ...] = ()  # fetched with the game, and decoded once it has opened
    music: str | None = None  # fetched after the game has opened
    assets: tuple[str, ...] = ()  # its folders in assets/, which the site fetches with its code
    # Slow work that needs no screen, such as building meshes. The hub does it a step at a time.
    prepare: Callable[[State], Iterator[None]] = lambda state: iter(())

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    def summarise(self, data: Data) -> Summary:
        """Raises `ValueError` for data that the game would not load."""
        return self.summary(self.state.from_data(data))

"""`Game`: all that the shell knows about a game. Each game's `__init__.py` holds one, as `GAME`."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

from games.engine.actions import Binding, Hands
from games.engine.links import Link
from games.engine.save.fields import Data, Saved
from games.engine.text import _
from games.engine.ui.theme import MINT_BUTTON, PLUM, ButtonStyle, Palette
from games.shell.modes import DatedMode, Mode, StateWithModes

if TYPE_CHECKING:
    from games.engine.render.sprite import Sprite

# Beside the games, these two have files that a browser fetches apart: their folders in assets/.
HUB = "hub"
MUSIC = "music"
TODAY_QUERY = "page=today"  # in a link to the hub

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


class Briefing(NamedTuple):
    """Where a day's task stands."""

    text: str
    under_way: bool = False


@dataclass(frozen=True)
class Task(Generic[State]):
    """The game's part of Today, worth up to three stars a date."""

    title: str  # marked with `N_`
    icon: str
    stars: Callable[[State], Mapping[date, int]]  # of every date that was played, as `by_date` gives them
    briefing: Callable[[State, date], Briefing]
    query: Callable[[date], str] = lambda day: ""  # the parameters of a link that goes straight into it
    any_date: bool = False  # whether that link plays its date, as a `DatedMode`'s does, and not only today


@dataclass(frozen=True)
class Trophy(Generic[State]):
    """A trophy is held while the save's `count` is at its `goal`, so the count must never fall from there."""

    title: str  # this and the feat are marked with `N_`
    feat: str  # it may hold {goal}
    count: Callable[[State], int]
    goal: int = 1
    presenter: str = ""  # the key of a `Mascot`, from any game

    def is_held(self, state: State) -> bool:
        return self.count(state) >= self.goal


class Mascot(NamedTuple):
    key: str
    name: str  # marked with `N_`
    picture: str  # in assets/


@dataclass(frozen=True)
class Cast(Generic[State]):
    """Characters who present trophies, and can be the hub's buddy once they are `friends`."""

    mascots: tuple[Mascot, ...]
    friends: Callable[[State], Sequence[str]]
    how_to_befriend: str  # marked with `N_`


@dataclass(frozen=True)
class Game(Generic[State]):
    """Plain values: importing a manifest, or the rules beneath it, must load neither pygame nor numpy."""

    package: str  # its last part is the game's name: its address and its save section
    title: str  # this and the pitch are marked with `N_`
    pitch: str
    state: type[State]
    summary: Callable[[State], Summary]
    lessons: Callable[[Hands], Sequence[Lesson]]
    modes: tuple[Mode[Any, Any], ...] = ()  # the default first; `state` is then a `StateWithModes`
    bindings: tuple[Binding, ...] = ()
    options: tuple[Option, ...] = ()
    card: Card = Card()  # noqa: RUF009 (it is immutable)
    palette: Palette = PLUM
    sounds: tuple[str, ...] = ()  # fetched with the game, and decoded once it has opened
    music: str | None = None  # fetched after the game has opened
    assets: tuple[str, ...] = ()  # its folders in assets/, which the site fetches with its code
    translated: bool = False  # whether its texts are in the catalogues, which must then have them all
    # Slow work that needs no screen, such as building meshes. The hub does it a step at a time.
    prepare: Callable[[State], Iterator[None]] = lambda state: iter(())
    task: Task[State] | None = None
    trophies: tuple[Trophy[State], ...] = ()
    cast: Cast[State] | None = None
    # A picture of what a look changes, from its key and a height in pixels.
    preview: "Callable[[str, int], Sprite] | None" = None

    @property
    def name(self) -> str:
        return self.package.rpartition(".")[2]

    @property
    def scene_modules(self) -> list[str]:
        """The names of all the modules that hold a `Scene` of this game."""
        return [self.scene_module(mode) for mode in self.modes] or [f"{self.package}.scene"]

    @property
    def dated_mode(self) -> DatedMode[Any, Any] | None:
        """The mode that is the game's task in Today, if one is."""
        return next((mode for mode in self.modes if isinstance(mode, DatedMode)), None)

    def scene_module(self, mode: Mode[Any, Any]) -> str:
        return mode.scene_module or f"{self.package}.scene"

    def mode(self, key: str) -> Mode[Any, Any]:
        """The mode with that key, or else the default."""
        return next((mode for mode in self.modes if mode.key == key), self.modes[0])

    def is_asked_for_a_mode(self, link: Link) -> bool:
        """Whether the link tries to name one of the game's modes or rounds, rightly or not."""
        return "mode" in link.parameters or any(mode.reads(link) for mode in self.modes)

    def read(self, data: Data) -> State:
        """The state that a save's data holds. Raises `ValueError` if any of it is damaged."""
        state = self.state.from_data(data)
        if isinstance(state, StateWithModes):
            for mode in self.modes:
                state.modes.of(mode)
        return state

    def summarise(self, data: Data) -> Summary:
        """The game's summary with its rewards added. Raises `ValueError` for damaged data."""
        state = self.read(data)
        summary = self.summary(state)
        stars = self.stars_by_date(state)
        rewards = {
            _("Stars from Today"): sum(stars.values()),
            _("Days on the calendar"): len(stars),
            _("Trophies"): len(self.trophies_held(state)),
        }
        return summary._replace(others={**summary.others, **rewards})

    def stars_by_date(self, state: State) -> Mapping[date, int]:
        """The stars that the game's task has earned on each date that was played."""
        return self.task.stars(state) if self.task else {}

    def trophies_held(self, state: State) -> list[Trophy[State]]:
        return [trophy for trophy in self.trophies if trophy.is_held(state)]

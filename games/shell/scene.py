"""`GameScene`: the base of a game's screen. It loads, saves, and draws the frame round the game."""

from abc import abstractmethod
from typing import Any, Generic, NamedTuple

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.glows import add_glow
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, vertical
from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import icon_button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GHOST_BUTTON, TOUCH_TARGET, ButtonStyle, Palette, TextStyle
from games.engine.ui.view import view
from games.shell.how_to_play import HowToPlay
from games.shell.manifest import Game, State
from games.shell.modes import ModePicker, Modes
from games.shell.result import Result, draw_result
from games.shell.services import Scene, Shell


class Frame(NamedTuple):
    """Where the shell's own parts go, and how they look. What has no place is left out."""

    home: Box
    settings: Box
    help: Box | None
    style: ButtonStyle = GHOST_BUTTON
    help_style: ButtonStyle = GHOST_BUTTON
    can_help: bool = True
    title: Box | None = None
    modes: Box | None = None


class GameScene(Scene, Generic[State]):
    """A game's `scene.py` holds a subclass called `Scene`. Only `draw_game` is required of it."""

    def __init__(self, shell: Shell, game: Game[State]) -> None:
        super().__init__(shell)
        self.manifest, self.palette, self.bindings = game, game.palette, game.bindings
        self.state = shell.saves.load(game.name, game.state.from_data)
        self.random = shell.random_for(game.name)
        self.start()

    def start(self) -> None:
        """Sets up whatever the scene needs beside its `state`."""

    def play(self, *events: object) -> None:
        """Takes what the rules made of a move. The state is saved before any of it is shown."""
        self.shell.saves.store(self.manifest.name, self.state.to_data())
        for event in events:
            self.on_event(event)

    def on_event(self, event: Any) -> None:
        """Turns an event into animation, sound and words."""

    @abstractmethod
    def draw_game(self, ui: Ui) -> None: ...

    def draw_backdrop(self, ui: Ui) -> None:
        ui.screen.draw(_backdrop(ui.screen.surface.size, self.palette), 0, 0)

    def result(self, ui: Ui) -> Result | None:
        """Once a game has ended, what its card says."""
        return None

    def modes(self) -> Modes | None:
        """The game's ways to play, if it has several. Choosing one calls `do_mode` with its key."""
        return None

    def frame(self, ui: Ui) -> Frame:
        bar = ui.safe.inset(12).cut_top(TOUCH_TARGET)[0]
        home, modes, help, settings = (
            bar._replace(x=x, width=TOUCH_TARGET) for x in (bar.x, bar.x + 50, bar.right - 94, bar.right - 44)
        )
        return Frame(home, settings, help, title=bar.inset(100, 0), modes=modes if self.modes() else None)

    def play_area(self, ui: Ui) -> Box:
        """What the usual frame leaves to the game."""
        return ui.safe.inset(12).cut_top(TOUCH_TARGET, 12)[1].narrowed(480)

    def toast_area(self, ui: Ui) -> Box:
        return self.play_area(ui)

    def draw(self, ui: Ui) -> None:
        frame, title = self.frame(ui), _(self.manifest.title)
        self.draw_backdrop(ui)
        ui.describe(title, frame.title or frame.home, "heading")
        self.draw_game(ui)
        _draw_frame(ui, frame, title)
        if result := self.result(ui):
            draw_result(ui, result, result.area or self.play_area(ui), self.palette)

    def do_help(self) -> None:
        self.shell.open(HowToPlay(self.shell, [self.manifest]))

    def do_modes(self) -> None:
        if modes := self.modes():
            self.shell.open(ModePicker(self.shell, modes))


@view
def _draw_frame(ui: Ui, frame: Frame, title: str) -> None:
    icon_button(ui, "back", _("Home"), "home", frame.home, frame.style)
    if frame.modes:
        icon_button(ui, "modes", _("Modes"), "grid", frame.modes, frame.style)
    if frame.title:
        ui.label(title, frame.title.cx, frame.title.cy, TextStyle(25), fit=frame.title.width)
    if frame.help:
        icon_button(ui, "help", _("How to play"), "help", frame.help, frame.help_style, frame.can_help)
    icon_button(ui, "settings", _("Settings"), "gear", frame.settings, frame.style)


@cached(1)
def _backdrop(size: tuple[int, int], palette: Palette) -> Sprite:
    width, height = size
    sky = Drawing(width, height, 1 / 8)
    sky.rect((-40, -40, width + 80, height + 80), 0, vertical(0, height, palette.top, palette.well))
    add_glow(sky, (width / 2, height * 0.45), max(size) * 0.45, alpha(palette.edge, 0.14))
    return Sprite(pygame.transform.smoothscale(sky.surface(), size), (0, 0), opaque=True)

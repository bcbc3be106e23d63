"""`GameScene`: the base of a game's screen. It loads, saves, and draws the frame round the game."""

from abc import abstractmethod
from typing import Any, ClassVar, Generic

import pygame

from games.engine.render.cache import cached
from games.engine.render.color import alpha
from games.engine.render.glows import add_glow
from games.engine.render.sprite import Sprite
from games.engine.render.vector import Drawing, vertical
from games.engine.save.fields import Data
from games.engine.text import N_, _
from games.engine.ui.box import NOWHERE, Box
from games.engine.ui.flow import FILL, column
from games.engine.ui.frame import Ui
from games.engine.ui.lettering.typesetting import fits
from games.engine.ui.theme import TOUCH_TARGET, Palette, TextStyle
from games.engine.ui.view import view
from games.shell.frame import Extra, Frame, Theme, dock_span, draw_dock, draw_keys, draw_title, top_bar
from games.shell.how_to_play import HowToPlay
from games.shell.manifest import HUB, TODAY_QUERY, Game, State
from games.shell.mode_picker import ModePicker
from games.shell.modes import Modes
from games.shell.next_step import NextStep
from games.shell.result import Result, draw_result
from games.shell.rewards.looks import CLASSIC
from games.shell.services import Scene, Shell


class GameScene(Scene, Generic[State]):
    """A game's `scene.py` holds a subclass called `Scene`. Only `draw_game` is required of it."""

    theme: ClassVar[Theme] = Theme()
    corner: ClassVar[Extra | None] = None  # a button of the game's own, beside Home

    def __init__(self, shell: Shell, game: Game[State]) -> None:
        super().__init__(shell)
        self.manifest = game
        self.palette = game.palette
        self.bindings = game.bindings
        self.state = shell.saved_games.state_of(game)
        self.random = shell.random_for(game.name)
        shell.look = shell.standing().look(shell.settings.look) if shell.settings.look else CLASSIC
        shell.notifier.watch(game, self.state)
        self.start()

    def start(self) -> None:
        """Sets up whatever the scene needs beside its `state`."""

    def play(self, *events: object) -> None:
        """Takes what the rules made of a move. The state is saved before any of it is shown."""
        self.save()
        for event in events:
            self.on_event(event)

    def save(self) -> None:
        shell = self.shell
        data = self.state.to_data()
        saved = shell.saves.store(self.manifest.name, data, lambda: self.check_move(data))
        shell.notifier.note_move(saved=saved)
        shell.saved_games.note_move()

    def check_move(self, data: Data) -> None:
        """Raises `ValueError` if what a move has saved would not load. Such a save gets no backup."""
        self.manifest.read(data)

    def on_event(self, event: Any) -> None:
        """Turns an event into animation, sound and words."""

    @abstractmethod
    def draw_game(self, ui: Ui) -> None: ...

    def draw_backdrop(self, ui: Ui) -> None:
        ui.screen.draw(_backdrop(ui.screen.surface.size, self.palette), 0, 0)

    def result(self, ui: Ui) -> Result | None:
        """Once a game has ended, what its card says."""
        return None

    def step_after(self, result: Result) -> NextStep | None:
        """Where that card leads, beside playing again."""
        return None

    def modes(self) -> Modes | None:
        """The game's ways to play, if it has several. Choosing one calls `do_mode` with its key."""
        return None

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        """The dock's buttons."""
        has_modes = self.manifest.modes or self.modes()
        return (Extra("modes", N_("Modes"), "grid"),) if has_modes else ()

    def hint(self, ui: Ui) -> tuple[str, TextStyle] | None:
        """A line of guidance, for a `frame` that has a place for it."""
        return None

    @property
    def next_move(self) -> str | None:
        """The control that a gamepad rests on until the game ends. Without one, it is the first drawn."""
        return None

    @property
    def locked(self) -> bool:
        """Whether a move is being shown that How to play and the dock must not interrupt."""
        return False

    def frame(self, ui: Ui) -> Frame:
        bar = top_bar(ui.safe)
        extras = self.extras(ui)
        dock = bar.page.cut_bottom(TOUCH_TARGET)[0].narrowed(dock_span(extras).ideal)
        return Frame(bar.middle, dock, NOWHERE, bar.middle)

    def play_area(self, ui: Ui) -> Box:
        """What the usual frame leaves to the game."""
        dock = TOUCH_TARGET if self.extras(ui) else 0
        return column(top_bar(ui.safe).page, TOUCH_TARGET, FILL, dock, gap=12)[1].narrowed(480)

    def lead(self, ui: Ui) -> str | None:
        if (result := self.result(ui)) and result.replays:
            return result.onward[0] if result.onward else "restart"
        return self.next_move

    def toast_area(self, ui: Ui) -> Box:
        return self.frame(ui).toasts

    def is_free(self, ui: Ui, place: Box) -> bool:
        """False for a place with no size, and for one that a toast has taken."""
        taken = self.shell.toasts.current and place.overlaps(self.toast_area(ui))
        return bool(place.width and place.height) and not taken

    def draw(self, ui: Ui) -> None:
        frame = self.frame(ui)
        title = _(self.manifest.title)
        self.draw_backdrop(ui)
        ui.describe(title, top_bar(ui.safe).middle, "heading")
        self.draw_game(ui)
        if extras := self.extras(ui):
            draw_dock(ui, frame.dock, extras, self.theme, not self.locked)
        muted = self.shell.settings.muted
        draw_keys(ui, self.theme.keys, self.corner, home=True, can_help=not self.locked, muted=muted)
        if self.is_free(ui, frame.title):
            draw_title(ui, title, frame.title, frame.title_align, self.theme.accent)
        if frame.hint.height and (hint := self.hint(ui)):
            _draw_hint(ui, *hint, frame.hint, visible=self.is_free(ui, frame.hint))
        if result := self.result(ui):
            result = result._replace(step=self.step_after(result))
            draw_result(ui, result, result.area or self.play_area(ui).narrowed(300), self.palette)

    def do_help(self) -> None:
        self.shell.open(HowToPlay(self.shell, [self.manifest]))

    def do_today(self) -> None:
        self.shell.go(HUB, TODAY_QUERY)

    def do_go(self, scene: str, query: str) -> None:
        self.shell.go(scene, query)

    def do_modes(self) -> None:
        if modes := self.modes():
            self.shell.open(ModePicker(self.shell, modes, list_again=self.modes))


@view
def _draw_hint(ui: Ui, words: str, style: TextStyle, box: Box, *, visible: bool) -> None:
    """Draws a hint, whose lines run on where the box has no room for them apart.

    A screen reader is given the hint even when it is not `visible`.
    """
    on_one_line = words.replace("\n", " ")
    ui.describe(on_one_line, box)
    if visible:
        drawn = words if fits(words, style, box.width, box.height) else on_one_line
        ui.paragraph(drawn, box, style, role=None)


@cached(1)
def _backdrop(size: tuple[int, int], palette: Palette) -> Sprite:
    width, height = size
    sky = Drawing(width, height, 1 / 8)
    sky.rect((-40, -40, width + 80, height + 80), 0, vertical(0, height, palette.top, palette.well))
    add_glow(sky, (width / 2, height * 0.45), max(size) * 0.45, alpha(palette.edge, 0.14))
    return Sprite(pygame.transform.smoothscale(sky.surface(), size), (0, 0), opaque=True)

"""`Navigator`: takes the player from one scene to another, once its files have come."""

from typing import Any

from games.engine.display.display import Display
from games.engine.text import _
from games.shell import lineup
from games.shell.dispatcher import Dispatcher
from games.shell.hub.scene import Hub
from games.shell.manifest import HUB, MUSIC, Game
from games.shell.opening import open_game
from games.shell.services import Shell
from games.shell.settings.page import SettingsPage

_SHELL_SOUNDS = ("tap", "open", "close", "medal")
# Which way the old scene slides off.
_LEFT = -1
_STILL = 0
_RIGHT = 1


class Navigator:
    def __init__(self, shell: Shell, display: Display, dispatcher: Dispatcher) -> None:
        self._shell = shell
        self._host = shell.host
        self._display = display
        self._dispatcher = dispatcher
        self._awaited: str | None = None  # the scene that the host shows as on its way
        self._music: str | None = None  # the scene's, until its file has come
        self.sounds: tuple[str, ...] = ()  # the scene's, to decode in spare time

    def travel(self, name: str) -> bool:
        """Opens the named scene, or the hub for an unknown name. Returns False while it has to wait."""
        shell = self._shell
        game = lineup.game(name) if name in lineup.NAMES else None
        arriving = name if game else HUB
        changes = shell.scene is not None and arriving != shell.scene_name
        # The page gets a frame to start its spinner before loading a game blocks the thread.
        needs_spinner = game is not None and changes and self._awaited != name
        if needs_spinner or not self._host.has_files(arriving):
            self._wait_for(arriving)
            return False
        if arriving != name:
            shell.toasts.notify(_("That link names no game here. Choose one below."))
        self._leave_scene()
        self._switch_language()
        if changes:
            self._display.leave_scene(self._slide_toward(game))
            shell.audio.set_music(None)
        came_from = shell.scene_name
        shell.scene_name = arriving
        # A scene may open a dialog before its first frame, which must not find the last scene's keys.
        shell.hands = shell.hands._replace(bindings=game.bindings if game else ())
        shell.scene = open_game(shell, game) if game else Hub(shell, lineup.games(), came_from)
        shell.hands = shell.hands._replace(bindings=shell.scene.bindings)
        shell.scene.on_open()
        self.sounds = _SHELL_SOUNDS + (game.sounds if game else ())
        self._music = game.music if game else None
        self.start_music()
        return True

    def follow_language(self) -> None:
        """Changes to the awaited language once it has come, and opens the scene anew in it.

        Scenes and dialogs hold words, so a scene that is being left keeps its language until `travel`
        replaces it. Every move is saved, so none is lost.
        """
        shell = self._shell
        if shell.scene and shell.destination is not None:
            return
        if self._switch_language() and shell.scene:
            in_settings = any(isinstance(modal, SettingsPage) for modal in shell.modals)
            shell.finish_move()
            shell.reopen()
            if self.travel(shell.scene_name) and in_settings:
                shell.open_settings()

    def start_music(self) -> None:
        """Starts the scene's tune if its file has come."""
        if self._music and self._host.has_files(MUSIC):
            self._shell.audio.set_music(self._music)
            self._music = None

    def show_place(self) -> None:
        """Tells the host which scene is drawn, and under how many dialogs, so that its address follows."""
        shell = self._shell
        if shell.destination is not None:
            return
        self._wait_for(None)
        place = (shell.scene_name, len(shell.modals))
        # An address that is ahead of the screen would be taken back again.
        ahead = self._display.sliding or self._dispatcher.address_is_ahead
        if place != shell.shown_place and not ahead:
            shell.shown_place = place
            self._host.show_place(*place)

    def _switch_language(self) -> bool:
        """Puts the awaited language in use if it has come. Returns whether any words changed."""
        changed = self._shell.language.switch_when_ready()
        if changed:
            self._display.forget_words()
        return changed

    def _leave_scene(self) -> None:
        shell = self._shell
        self._dispatcher.interrupt()
        self._dispatcher.layers = []
        shell.notifier.review()
        shell.dismiss(shell.modals)
        if shell.scene:
            shell.scene.on_close()
        shell.scene = None
        shell.destination = None
        shell.toasts.show(None)
        shell.saved_games.forget()

    def _slide_toward(self, game: Game[Any] | None) -> int:
        if self._shell.calm:
            return _STILL
        return _LEFT if game else _RIGHT

    def _wait_for(self, scene: str | None) -> None:
        if scene != self._awaited:
            self._awaited = scene
            self._host.wait_for(scene)

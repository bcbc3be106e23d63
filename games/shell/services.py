"""`Shell`: the services that every layer is given, and `Scene`, the base of the hub and the games."""

from collections.abc import Callable, Iterator, Sequence
from datetime import date, datetime
from random import Random

from games.engine.actions import Hands, UnknownActionError
from games.engine.audio.player import Audio
from games.engine.host.protocol import Host
from games.engine.input.gamepads import Gamepads
from games.engine.input.repeats import RepeatGuard
from games.engine.links import Link, LinkError, read_link
from games.engine.render.sprite import Sprite
from games.engine.save import settings
from games.engine.save.settings import MUTE_SWITCH, Settings
from games.engine.save.store import Saves
from games.engine.text import N_, _
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.engine.ui.theme import PLUM
from games.engine.ui.widgets.toast import Toast, Toasts
from games.shell.language import Language
from games.shell.manifest import HUB, Option
from games.shell.rewards.looks import CLASSIC
from games.shell.rewards.notifier import RewardNotifier
from games.shell.rewards.standing import Standing
from games.shell.saved_games import SavedGames

VIBRATION = Option("vibration", N_("Vibration"), N_("A pulse for reveals and collisions."), default=True)
SHORTCUTS = Option(
    "shortcuts",
    N_("Single-key shortcuts"),
    N_("Letters, digits and Space make moves. Tab and Enter always work."),
    default=True,
)
MUTE = Option(MUTE_SWITCH, N_("Mute"), N_("No music and no effects."))
REDUCED_MOTION = Option("reduced_motion", N_("Reduced motion"), N_("No sway, shake or particles."))


class Shell:
    def __init__(
        self, host: Host, seed: int | None, now: Callable[[], datetime], open_settings: Callable[[], None]
    ) -> None:
        self.host = host
        self.now = now
        self.open_settings = open_settings
        self.saves = Saves(host.storage)
        self.saved_games = SavedGames(self.saves)
        self.settings = self.saves.load(settings.SECTION, Settings.from_data)
        self.audio = Audio(self.settings, host.sound_rate)
        self.pads = Gamepads(host)
        self.repeats = RepeatGuard()
        self.toasts = Toasts()
        self.notifier = RewardNotifier(self.standing, lambda: self.settings.buddy, self.today)
        self.look = CLASSIC  # as the game in play was opened
        self.hands = Hands()
        self.language = Language(host, self.settings, self.toasts)
        self.scene: Scene | None = None
        self.modals: list[Layer] = []
        self.query = ""  # the parameters of the link that opened the scene, as untrusted text
        self.link = Link()  # the same, parsed
        self.scene_name = HUB
        self.destination: str | None = None
        self.shown_place: tuple[str, int] | None = None  # the scene and count of dialogs that the host has
        self.action_count = 0  # of those performed; a dialog describes itself again when this rises
        self._seed = seed
        self._luck: dict[str, Random] = {}

    def today(self) -> date:
        return self.now().date()

    def random_for(self, game: str) -> Random:
        """Each game has a source of its own, so that playing one does not change another's seeded luck."""
        return self._luck.setdefault(game, Random(self._seed))

    def standing(self) -> Standing:
        return self.saved_games.standing()

    def choose_buddy(self, key: str) -> None:
        self.settings.buddy = key
        self.save_settings()

    def perform(self, action: str) -> bool:
        """Calls the action's `do_` method on the topmost layer that has one.

        Returns whether the action was used: the method may return False to leave its key to the menus.
        """
        name, *arguments = action.split(":")
        self.action_count += 1
        for layer in (*reversed(self.modals), self.scene):
            if method := getattr(layer, f"do_{name}", None):
                return method(*arguments) is not False
        raise UnknownActionError(action)

    def go(self, scene: str, query: str = "") -> None:
        """Leaves for that scene, with a link's parameters."""
        self.finish_move()
        self.destination = scene
        self.query = query
        try:
            self.link = read_link(query)
        except LinkError as error:
            self.link = Link()
            self.toasts.notify(str(error))
        self.language.follow_link(self.link)

    def reopen(self) -> None:
        """Has the scene load its state again. What it holds is out of date, so none of that is saved."""
        self.destination = self.scene_name
        self.query = ""
        self.link = Link()

    def finish_move(self) -> None:
        """Has the scene play out and save a move that is under way, as the player may not come back."""
        if self.scene and self.destination is None:
            self.scene.finish_move()

    def open(self, modal: Layer) -> None:
        self.audio.play("open")
        self.toasts.show(None)
        self.modals.append(modal)

    def close(self, *, down_to: int = -1) -> None:
        """Closes the modal on top, or all but so many."""
        if self.modals[down_to:]:
            self.audio.play("close")
            self.toasts.show(None)
            self.dismiss(self.modals[down_to:])

    def dismiss(self, layers: Sequence[Layer]) -> None:
        """Closes those of the `layers` that are open, with no sound, and tells each, the topmost first."""
        closing = [modal for modal in self.modals if modal in layers]
        self.modals = [modal for modal in self.modals if modal not in closing]
        for modal in reversed(closing):
            modal.on_close()

    def toast(self, text: str, color: str = Toast("").color, icon: str | None = None) -> None:
        self.toasts.show(Toast(text, color, icon))

    def share(self, text: str) -> None:
        """Offers a message to the player's apps or clipboard."""
        self.repeats.once(self.host.share, text)

    def vibrate(self, pattern_ms: Sequence[int]) -> None:
        if not self.is_on(VIBRATION):
            return
        if self.hands.device == "pad" and self.pads.can_rumble:
            self.pads.rumble(pattern_ms)
        elif self.host.can_vibrate:
            self.host.vibrate(pattern_ms)

    @property
    def calm(self) -> bool:
        return self.is_on(REDUCED_MOTION)

    def is_on(self, option: Option) -> bool:
        """Reduced motion follows the system until the player chooses."""
        default = self.host.prefers_reduced_motion if option is REDUCED_MOTION else option.default
        return self.settings.switches.get(option.key, default)

    def reload_settings(self) -> None:
        # In place, as the audio holds on to the object.
        vars(self.settings).update(vars(self.saves.load(settings.SECTION, Settings.from_data)))

    def save_settings(self) -> None:
        self.saves.store(settings.SECTION, self.settings.to_data())


class Scene(Layer):
    """The hub or a game. A scene can be dropped at any time, and is paused while a dialog is open."""

    palette = PLUM

    def __init__(self, shell: Shell) -> None:
        super().__init__()
        self.shell = shell

    @property
    def tension(self) -> float:
        """From 0 to 1: how much of its music's layers is heard."""
        return 0.0

    def on_open(self) -> None:
        """Called once this is the shell's scene, and so may open dialogs."""

    def finish_move(self) -> None:
        """Called as the player leaves or hides the page, for a move whose outcome is not saved yet."""

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        """Makes the slow pictures that a move will need, soonest first. They are asked for in spare time."""
        return iter(())

    def awaited_work(self) -> Iterator[object] | None:
        """The small steps of what the player is waiting for, such as a computer's move, or None.

        It is asked for in every frame, and goes on from where it was left. Pictures and sounds wait for it.
        """
        return None

    def do_back(self) -> None:
        if self.shell.scene_name != HUB:
            self.shell.go(HUB)

    def do_mute(self) -> None:
        shell = self.shell
        shell.settings.switches[MUTE.key] = not shell.settings.muted
        shell.save_settings()
        shell.audio.play("tap")
        if shell.settings.muted:
            shell.toast(_("Sound is off."), icon="mute")
        else:
            shell.toast(_("Sound is on."), icon="sound")

    def do_settings(self) -> None:
        self.shell.open_settings()

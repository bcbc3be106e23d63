"""`Shell`: the services that every scene is given, and `Scene`, the base of the hub and the games."""

import random
from collections.abc import Callable, Sequence
from functools import cache
from typing import ClassVar, NamedTuple

from games.engine.actions import Device, Hands
from games.engine.audio.player import Audio
from games.engine.host.protocol import Host
from games.engine.save import settings
from games.engine.save.settings import Settings
from games.engine.save.store import Saves
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.engine.ui.theme import PLUM, Palette
from games.engine.ui.toast import Toast, Toasts

HUB = "hub"
SLIDE_SECONDS = 0.2  # from one scene to the next


class Option(NamedTuple):
    """A switch in Settings."""

    key: str
    label: str
    detail: str
    default: bool = False


VIBRATION = Option("vibration", "Vibration", "A pulse for reveals and collisions.", True)
SHORTCUTS = Option(
    "shortcuts",
    "Single-key shortcuts",
    "Letters, digits and Space make moves. Tab and Enter always work.",
    True,
)
REDUCED_MOTION = Option("reduced_motion", "Reduced motion", "No sway, shake or particles.")

_hands = cache(Hands)  # asked for in every frame


class Shell:
    def __init__(self, host: Host, rng: random.Random, show_settings: Callable[[], None]) -> None:
        self.host = host
        self.rng = rng
        self.open_settings = show_settings
        self.saves = Saves(host.storage)
        self.settings = self.saves.load(settings.SECTION, Settings.from_data)
        self.audio = Audio(self.settings, host.sound_rate)
        self.toasts = Toasts()
        self.modals: list[Layer] = []
        self.query = ""  # the parameters of the link that opened the scene, as untrusted text
        self.scene_name = HUB
        self.destination: str | None = None
        self.device: Device = "touch" if host.has_touch else "mouse"

    def go(self, scene: str, query: str = "") -> None:
        self.destination, self.query = scene, query

    def go_home(self) -> None:
        self.go(HUB)

    def reopen(self) -> None:
        """Has the scene load its state again."""
        self.go(self.scene_name)

    def open(self, modal: Layer) -> None:
        self.audio.play("open")
        self.toasts.show(None)
        self.modals.append(modal)

    def close(self) -> None:
        """Closes the modal on top."""
        if self.modals:
            self.audio.play("close")
            self.toasts.show(None)
            self.modals.pop()

    def close_all(self) -> None:
        del self.modals[1:]
        self.close()

    def toast(self, text: str, color: str = Toast.color, icon: str | None = None) -> None:
        self.toasts.show(Toast(text, color, icon))

    def vibrate(self, pattern_ms: Sequence[int]) -> None:
        if self.host.can_vibrate and self.is_on(VIBRATION):
            self.host.vibrate(pattern_ms)

    @property
    def calm(self) -> bool:
        """Follows the system until the player chooses."""
        return self.settings.switches.get(REDUCED_MOTION.key, self.host.prefers_reduced_motion)

    @property
    def hands(self) -> Hands:
        return _hands(self.device, self.is_on(SHORTCUTS))

    def is_on(self, option: Option) -> bool:
        return self.settings.switches.get(option.key, option.default)

    def turn(self, option: Option, on: bool) -> None:
        self.settings.switches[option.key] = on
        self.save_settings()

    def reload_settings(self) -> None:
        # In place, as the audio and the scenes hold on to the object.
        vars(self.settings).update(vars(self.saves.load(settings.SECTION, Settings.from_data)))
        self.audio.refresh_music()

    def save_settings(self) -> None:
        self.saves.store(settings.SECTION, self.settings.to_data())
        self.audio.refresh_music()


class Scene(Layer):
    """Loads its state when it is made and saves after every move, so it can be dropped at any time.

    It is paused while a modal is open.
    """

    palette: ClassVar[Palette] = PLUM
    sounds: ClassVar[Sequence[str]] = ()
    music: ClassVar[str | None] = None

    def __init__(self, shell: Shell) -> None:
        self.shell = shell

    def toast_area(self, ui: Ui) -> Box:
        return ui.safe.inset(12)

    def on_resize(self) -> None:
        """Lets go of large pictures made for the last screen, so that the next can use their memory."""

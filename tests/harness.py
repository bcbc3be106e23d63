"""Plays the real arcade on a host that lives in memory."""

import json
import math
import os
from contextlib import nullcontext
from datetime import date, datetime, time
from pathlib import Path

import numpy as np
import pygame

from games.engine.host.events import Activate, Key, Pointer, Received, Route
from games.engine.host.protocol import StorageError, Viewport
from games.engine.render.cache import clear_caches
from games.engine.render.scheduler import SCHEDULER
from games.shell.arcade import Arcade

SIZES = [(320, 568), (390, 664), (390, 844), (844, 390), (768, 1024), (1280, 720)]
SMALL_SIDEWAYS = [(568, 320), (667, 375)]
FRAME = 1 / 60
# Today, unless a test names another. With the real date, what a test sees would change from day to day.
PLAY_DATE = date(2027, 9, 28)
REFERENCES = Path(__file__).parent / "references"


class MemoryStorage(dict):
    failure = None  # why writes fail
    blocked = False  # reads fail too

    def read(self, name):
        if self.blocked:
            raise StorageError("storage is blocked")
        return self.get(name)

    def write(self, name, text):
        if self.failure or self.blocked:
            raise StorageError(self.failure or "storage is blocked")
        self[name] = text

    def remove(self, name):
        if self.read(name) is not None:
            del self[name]

    def locked(self):
        return nullcontext()

    def data(self, section):
        return json.loads(self[section])["data"]


def saved(**sections):
    return MemoryStorage({name: json.dumps({"version": 1, "data": data}) for name, data in sections.items()})


class MemoryExchange:
    """A clipboard, a folder of downloads and the file that the picker would give."""

    has_fields = False

    def __init__(self, host):
        self._host, self.clipboard, self.downloads, self.chosen = host, "", {}, None

    def copy(self, text):
        self.clipboard = text

    def save_file(self, name, text):
        self.downloads[name] = text

    def ask_for_text(self):
        self._host.events.append(Received(self.clipboard.encode()))

    def ask_for_file(self):
        if self.chosen is not None:
            self._host.events.append(Received(self.chosen))


class MemoryHost:
    can_vibrate = True
    can_upscale = True
    picture_seconds = math.inf
    sound_rate = None
    languages = ()
    can_fullscreen = True
    fullscreen = False
    has_touch = True
    is_ios = False
    prefers_reduced_motion = False
    offline_play = None
    times_kept_awake = 0
    frame_gap = 0.0
    drawing = False
    address = "https://arcade.example/"

    def __init__(self, storage, viewport, route):
        self.storage, self.viewport, self.first_route = storage, viewport, route
        self.events, self.nodes, self.messages = [], [], []
        self.presented, self.vibrations, self.shared = [], [], []
        self.rumbles = []
        self.exchange = MemoryExchange(self)
        self.scene = self.focus = None
        self.missing, self.awaited = set(), None
        self.downloads = {}  # the languages that are still coming (None) or that fail (False)

    def clock(self):
        """Frames take no time here, so the picture's quality never depends on the machine."""
        return 0.0

    def poll(self):
        events, self.events = self.events, []
        return events

    def present(self, frame, changed):
        self.presented.append(changed)

    def show_drawing(self, drawing):
        self.drawing = drawing

    def space_frames(self, seconds):
        self.frame_gap = seconds

    def mirror(self, nodes, focus):
        self.nodes, self.focus = nodes, focus

    def announce(self, messages):
        self.messages = messages

    def show_place(self, scene, modals):
        self.scene, self.modals = scene, modals

    def has_files(self, part):
        return part not in self.missing

    def wait_for(self, scene):
        self.awaited = scene

    def fetch_language(self, code):
        return self.downloads.get(code, True)

    def show_language(self, code):
        self.language = code

    def keep_awake(self):
        self.times_kept_awake += 1

    def set_cursor(self, over_control):
        self.hand = over_control

    def set_fullscreen(self, on):
        self.fullscreen = on

    def vibrate(self, pattern_ms):
        self.vibrations.append(list(pattern_ms))

    def rumble(self, slot, strength, milliseconds):
        self.rumbles.append((slot, strength, milliseconds))

    def share(self, text):
        self.shared.append(text)


class Play:
    """A player who sees what the accessible mirror shows, and uses a finger and keys."""

    def __init__(
        self, scene="hub", size=(390, 844), ratio=1, *, seed=1, storage=None, query="", insets=(), today=None
    ):
        clear_caches()
        SCHEDULER.use_even_clock()
        self.storage = MemoryStorage() if storage is None else storage
        self.host = MemoryHost(self.storage, Viewport(*size, ratio, *insets), Route(scene, query))
        self.host.date = today or PLAY_DATE  # a test may change it, as midnight or a flight would
        self.host.time_of_day = time(9, 15)
        self.arcade = Arcade(self.host, seed, clock=lambda: self.host.clock(), now=self._now)
        self.sounds = []
        self.arcade.shell.audio.play = lambda name, volume=1.0: self.sounds.append(name)
        self.step()

    @property
    def scene(self):
        return self.arcade.shell.scene

    @property
    def status(self):
        return " ".join(self.host.messages)

    @property
    def texts(self):
        return [node.label for node in self.host.nodes if node.role in ("text", "heading")]

    @property
    def dialog(self):
        return next((node.label for node in self.host.nodes if node.role == "dialog"), None)

    @property
    def buttons(self):
        return {node.label: node for node in self.host.nodes if node.role == "button"}

    @property
    def focused(self):
        return next((name for name, node in self.buttons.items() if node.key == self.host.focus), None)

    def key(self, name):
        return self.buttons[name].key

    def stat(self, label):
        [value] = [node.value for node in self.host.nodes if node.role == "figure" and node.key == label]
        return value

    def step(self, *events, seconds=FRAME):
        self.host.events += events
        self.arcade.frame(seconds)

    def wait(self, seconds, frame=1 / 20):
        for _ in range(round(seconds / frame)):
            self.step(seconds=frame)

    def tap_at(self, x, y):
        """A tap that is meant: where it could be taken for the second half of a double tap, it waits."""
        while self.arcade.dispatcher.double_tap.holds_back(x, y, self.arcade.ui):
            self.step(seconds=0.1)
        self.touch(x, y)

    def touch(self, x, y):
        self.step(Pointer("down", x, y, touch=True))
        self.step(Pointer("up", x, y, touch=True))

    def centre(self, name):
        x, y, width, height = self.buttons[name].box
        return x + width / 2, y + height / 2

    def tap(self, name):
        (x, y), (width, height) = self.centre(name), self.host.viewport[:2]
        assert 0 <= x <= width and 0 <= y <= height, f"{name} is off screen: scroll to it, or use `activate`"
        self.tap_at(x, y)

    def activate(self, name):
        """As a screen reader does, wherever the control is scrolled to."""
        self.step(Activate(self.key(name)))

    def drag(self, *points, release=True):
        for index, point in enumerate(points):
            self.step(Pointer("move" if index else "down", *point, touch=True))
        if release:
            self.step(Pointer("up", *points[-1], touch=True))

    def press(self, *keys):
        for key in keys:
            self.step(Key(key))
            self.step(Key(key, down=False))

    def resize(self, size, ratio=1):
        self.host.viewport = Viewport(*size, ratio)
        self.step()

    def _now(self):
        return datetime.combine(self.host.date, self.host.time_of_day)

    def reopened(self, scene=None, **options):
        return Play(scene or self.host.scene, storage=self.storage, **{"today": self.host.date, **options})

    def pixels(self):
        return pygame.surfarray.array3d(self.arcade.ui.screen.surface).astype(np.int16)

    def screenshot(self, path):
        pygame.image.save(pygame.surfarray.make_surface(self.pixels()), path)


def assert_controls_fit(play):
    """Every control is at least 44 px, inside the safe area (a list's, across), and clear of the others."""
    ui = play.arcade.ui
    controls = list(ui.controls.values())
    assert controls
    safe = pygame.FRect(ui.safe).inflate(0.1, 0.1)
    for control in controls:
        box = pygame.FRect(control.box)
        assert min(box.size) * ui.zoom >= 43.99, f"{control.action} is {box.size}"
        assert safe.contains(control.scroll.window if control.scroll else box), (
            f"{control.action} is off screen"
        )
        assert safe.left <= box.left and box.right <= safe.right, f"{control.action} is off screen"
        for other in controls:
            if other is not control and other.scroll is control.scroll:
                assert not box.inflate(-0.1, -0.1).colliderect(other.box), (
                    f"{control.action} overlaps {other.action}"
                )


def bake_all():
    while SCHEDULER.busy:
        SCHEDULER.spend()


def assert_looks_like(play, name):
    """Compares the screen, at half size, with tests/references/NAME.png. UPDATE_REFERENCES=1 rewrites it."""
    screen = pygame.surfarray.make_surface(play.pixels()).convert(pygame.Surface((1, 1), 0, 24))
    picture = pygame.transform.smoothscale_by(screen, 0.5)
    path = REFERENCES / f"{name}.png"
    if os.environ.get("UPDATE_REFERENCES"):
        pygame.image.save(picture, path)
    seen, expected = (
        pygame.surfarray.array3d(image).astype(np.int16) for image in (picture, pygame.image.load(path))
    )
    assert seen.shape == expected.shape
    difference = np.abs(seen - expected).max(2)
    # Room for another FreeType's rounding, and none for a missing label.
    assert difference.mean() < 1.0 and (difference > 48).mean() < 0.0002, f"{name} differs from its reference"

"""Makes the engine lay screens out without making their pixels, and finds what is wrong with the layout.

`install` rewires the engine for good, so the tour needs a process of its own.
"""

import gc
import math
import sys
from functools import lru_cache
from importlib import import_module
from itertools import combinations
from pkgutil import walk_packages
from types import SimpleNamespace
from typing import NamedTuple

import numpy as np
import pygame
from pygame import FRect

import games
from games.engine import languages, text
from games.engine.display import stack
from games.engine.host.protocol import Viewport
from games.engine.render import cache, screen, vector
from games.engine.render.scheduler import SCHEDULER
from games.engine.render.solid import raster
from games.engine.render.sprite import Sprite, blank
from games.engine.ui import frame
from games.engine.ui.art import icons, plates
from games.engine.ui.frame import Ui
from games.engine.ui.lettering import typesetting
from games.engine.ui.lettering.typesetting import NARROWEST
from tests.harness import SIZES, SMALL_SIDEWAYS, assert_controls_fit
from tests.languages.pseudo import PSEUDO
from tests.languages.tour_player import SMALLEST, TourPlayer

EVERY_SIZE = [*SIZES, *SMALL_SIDEWAYS]
# Boxes are rounded to pixels, and letters stand a little inside theirs.
_SLACK = 1.5


class _Line(NamedTuple):
    text: str
    size: float
    squeeze: float
    area: FRect


class _Picture(pygame.Surface):
    """A blank surface that knows which lines of text it would show."""

    lines = ()
    kind = None


class _Found:
    uses_of_words = 0
    overflows = set()  # noqa: RUF012


def _picture(width, height):
    size = (max(1, round(width)), max(1, round(height)))
    return _Picture(size, pygame.SRCALPHA, 32, (0xFF, 0xFF00, 0xFF0000, 0xFF000000))


def _text_sprite(words, style, scale, align=0.5, widest=None):
    _Found.uses_of_words += 1
    natural = max(0.01, typesetting.text_width(words, style))
    width, height = (widest or natural) * scale, (style.size * 1.36 + 2 * style.outline) * scale
    image = _picture(width, height)
    capitals = 0.72 * style.size * scale
    area = FRect(0, (height - capitals) / 2, width, capitals)
    if words.strip():
        image.lines = [_Line(words, style.size, ((widest or natural) + 1) / natural, area)]
    return Sprite(image, (width * align, height / 2))


def _stamp(sprite, target, x, y):
    for line in getattr(sprite.image, "lines", ()):
        placed = line._replace(area=line.area.move(x - sprite.left, y - sprite.top))
        target.lines = [*target.lines, placed]
        if not FRect(target.get_rect()).inflate(2 * _SLACK, 2 * _SLACK).contains(placed.area):
            target.lines[-1] = placed._replace(squeeze=0)


def _resized(image, size, *more):
    resized = _picture(*size)
    across, down = resized.width / image.width, resized.height / image.height
    for line in getattr(image, "lines", ()):
        x, y, width, height = line.area
        resized.lines += (line._replace(area=FRect(x * across, y * down, width * across, height * down)),)
    return resized


def _copy(image):
    return _resized(image, image.size)


def _plate(plate, width, height, scale):
    margin = math.ceil(plate.margin() * scale)
    image = _picture(width * scale + 2 * margin, height * scale + 2 * margin)
    image.kind = ("plate" if pygame.Color(plate.top).a > 128 else "tint", margin)
    return Sprite(image)


def _icon(name, size, color, scale):
    image = _picture(size * scale, size * scale)
    image.kind = ("icon", size * scale * 0.15)
    return Sprite(image)


def _bake(mesh, transform, camera, lighting, samples=2, *, clip=None, step=0):
    yield
    return Sprite(_picture(*(clip.size if clip else (8, 8))))


def _slide(self, mark, down, clip):
    """Sets a list's items aside, to be checked whole and apart from what lies round them."""
    self.listed = [item for part in self.since(mark) for item in part]
    del self._parts[mark:]


def _finish(self):
    self.mark()
    self._painted = self._parts
    self._parts = []
    return []


def _set_block(words, style, width, height):
    block = typesetting.set_block(words, style, width, height)
    if not block.fits:
        _Found.overflows.add(f"{words!r} leaves its box of {width:.0f} × {height:.0f}")
    return block


def _kept(make, limit):
    """Caches `make` for every size at once, and for every language unless it turns out to use words."""
    worded = False

    @lru_cache(max(32, limit) * len(EVERY_SIZE))
    def remembered(language, *values, **named):
        nonlocal worded
        before = _Found.uses_of_words
        made = make(*values, **named)
        worded = worded or _Found.uses_of_words != before
        return made

    def kept(*values, **named):
        if worded:
            _Found.uses_of_words += 1
        return remembered(worded and text.catalogue, *values, **named)

    kept.cache_clear = remembered.cache_clear
    return kept


def _counted(function):
    """The function, with each call counted as a use of words."""

    def counted(*values):
        _Found.uses_of_words += 1
        return function(*values)

    return counted


def install():
    """Replaces all that makes pixels with stand-ins that only keep track of boxes."""
    for module in walk_packages(games.__path__, "games."):
        if ".host." not in module.name:
            import_module(module.name)
    pictures = [clear.__self__ for clear, _lasting in cache._caches]
    swaps = {id(each): _kept(each.__wrapped__, each.cache_info().maxsize) for each in pictures}
    stand_ins = {
        typesetting.text_sprite: _text_sprite,
        plates.plate_sprite: _plate,
        plates.sealed_plate: lru_cache(4096)(_plate),
        icons.icon: lru_cache(1024)(_icon),
        raster.bake: _bake,
        blank: lambda width, height, color=None: _picture(width, height),
        stack._dimmed: lambda picture: Sprite(_picture(1, 1)),
        typesetting.text_width: _counted(typesetting.text_width),
    }
    swaps |= {id(real): stand_in for real, stand_in in stand_ins.items()}
    for name, module in list(sys.modules.items()):
        if name.startswith("games."):
            vars(module).update(
                {key: swaps[id(value)] for key, value in vars(module).items() if id(value) in swaps}
            )
    text.Words.__init__ = _counted(lambda words, value: None)
    frame.set_block = _set_block
    vector.Drawing.surface = lambda drawing: _picture(*drawing.size)
    Sprite.stamp = _stamp
    Sprite.varied = lambda sprite, *how, **options: sprite
    _Picture.copy = _copy
    _Picture.blit = lambda *how, **options: None
    screen.Screen.finish = _finish
    screen.Screen.slide = _slide
    screen.Screen.draw_held = screen.Screen.draw
    pygame.transform.smoothscale = pygame.transform.scale = _resized
    pygame.transform.box_blur = lambda image, *how, **options: image
    SCHEDULER.add = lambda job: None
    SCHEDULER.has_time = lambda: True
    gc.collect = lambda generation=2: 0
    gc.disable()
    np.seterr(all="ignore")


def _misplaced(items, ui, *, listed):
    """Yields what is wrong with the text among a screen's items, or among those of its list."""
    lines = []
    things = []
    view = FRect(ui.screen.surface.get_rect()).inflate(2 * _SLACK, 1e6 if listed else 2 * _SLACK)
    for order, (sprite, left, top, _clip) in enumerate(items):
        image = getattr(sprite, "image", None)
        lines += [(order, line, line.area.move(left, top)) for line in getattr(image, "lines", ())]
        if getattr(image, "kind", None):
            kind, margin = image.kind
            things.append((order, kind, FRect(left, top, *image.size).inflate(-2 * margin, -2 * margin)))
    areas = [area for _order, _kind, area in things]
    for order, line, area in lines:
        yield from _unreadable(line, ui.zoom)
        if not view.contains(area):
            yield f"{line.text!r} is off screen"
        core = area.inflate(-2 * _SLACK * ui.scale, -2 * _SLACK * ui.scale)
        touched = [things[index] for index in core.collidelistall(areas)]
        yield from _collisions(line, order, core, touched)
    yield from _overlapping(lines)


def _unreadable(line, zoom):
    if line.size * zoom < typesetting.SMALLEST:
        yield f"{line.text!r} is {line.size * zoom:.1f} px"
    if not line.squeeze:
        yield f"{line.text!r} is cut off by its card"
    elif line.squeeze < NARROWEST:
        yield f"{line.text!r} is squeezed: it has room for {line.squeeze / NARROWEST:.0%} of its length"


def _collisions(line, order, core, touched):
    """Yields how a line, drawn at its place in `order`, clashes with the icons and plates that it touches."""
    for other_order, kind, place in touched:
        if kind == "icon":
            yield f"{line.text!r} runs into an icon"
        elif other_order > order and kind == "plate":
            yield f"{line.text!r} is covered"
        elif other_order < order and not place.contains(core):
            yield f"{line.text!r} runs over a plate's edge"


def _overlapping(lines):
    for (_, one, area), (_, other, place) in combinations(lines, 2):
        # A figure that is set digit by digit overlaps its own outlines.
        apart = one.text != other.text and len(one.text + other.text) > 2
        if apart and area.colliderect(place) and min(area.clip(place).size) > _SLACK:
            yield f"{one.text!r} runs into {other.text!r}"


def faults_of(ui):
    """The faults of layout in what has just been described to a `Ui`."""
    ui.screen.finish()
    found = {*_misplaced(ui.screen.items, ui, listed=False), *_Found.overflows}
    found.update(_misplaced(vars(ui.screen).pop("listed", ()), ui, listed=True))
    try:
        assert_controls_fit(SimpleNamespace(arcade=SimpleNamespace(ui=ui)))
    except AssertionError as error:
        found.add(f"the control {str(error).splitlines()[0]}")
    return found


def tour(codes):
    """Returns the route, and for each language its faults, with the first screen and size that show each."""
    install()
    uis = {size: Ui(Viewport(*size)) for size in EVERY_SIZE}
    route = []
    faults = {}
    for code in (languages.ENGLISH, *codes):
        play = TourPlayer(code, route)
        found = faults.setdefault(code, {})
        for name in play.screens():
            for size in EVERY_SIZE if code == PSEUDO else SMALLEST:
                _Found.overflows.clear()
                play.describe(uis[size])
                for fault in sorted(faults_of(uis[size])):
                    found.setdefault(fault, f"{name}, {size[0]}×{size[1]}")
    return route, {
        code: [f"{place}: {fault}" for fault, place in found.items()] for code, found in faults.items()
    }

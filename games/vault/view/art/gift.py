"""The gift box, drawn through any camera with its lid anywhere between shut and flung open."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.engine.render.cache import cached
from games.engine.render.easing import bump, lerp
from games.engine.render.glows import glow
from games.engine.render.screen import Screen
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.impostor import Impostor
from games.engine.render.solid.raster import render
from games.engine.render.solid.space import Floats, Vector, pose
from games.engine.render.sprite import Point, Sprite, blank
from games.vault.rules.skins import Skin
from games.vault.view.art import models
from games.vault.view.art.models import BASE_HEIGHT, LID_HEIGHT, LID_SEAT, LIGHTING

EYE, TARGET = (0.0, 6.6, 13.5), (0.0, 2.0, 0.0)
HOVER = 0.42
YAW = -0.5

# Light falls off down each part. One multiplication does it more smoothly than any number of faces.
_BASE_SHADING = ("#ffffff", "#fff7f8", "#eed2d8", "#c99aa8")
_LID_SHADING = ("#ffffff", "#fffcfc", "#fbe9e8")
_LID_FLUNG = (1.85, 3.7)
_BOW_ON_LID = pose((0, LID_HEIGHT + 0.24, 0), yaw=0.36)
# A part is painted again when it has turned by a step, which moves its corners about a pixel.
_YAW_STEP = 0.004
_SWING_STEPS = 10
# With fewer pixels to a unit than this, the box is small enough to supersample.
_COARSE = 64


class Stance(NamedTuple):
    lift: float = 0.0
    yaw: float = YAW
    stretch: float = 0.0  # taller and thinner; below 0, squashed
    swell: float = 0.0
    openness: float = 0.0

    @property
    def tallness(self) -> float:
        return 1 + self.swell + self.stretch

    @property
    def mouth(self) -> Vector:
        return 0, HOVER + self.lift + BASE_HEIGHT * self.tallness, 0

    @property
    def lid_place(self) -> Vector:
        """Before any lift. The lid rises clear of the base, and then swings out to the right."""
        out, (x, y) = self.openness, _LID_FLUNG
        return x * out**1.7, lerp(HOVER + LID_SEAT * self.tallness, y, out) + 0.45 * bump(out), 0

    def lid(self) -> Floats:
        return _lid_pose(self.yaw, self.openness, self.lid_place)


class Gift:
    """The base and the lid are drawn apart, so that light can come out between them."""

    def __init__(self, skin: Skin, camera: Camera) -> None:
        self._camera = camera
        _, self._target_row, unit = camera.locate(TARGET)
        self._look = (skin, camera, 2 if unit < _COARSE else 1)
        self._bow_shadow = glow(round(unit * 1.25), "#3a063066", 0.3)
        self._resting_bow = Impostor(models.bow(skin), LIGHTING, tolerance=0.03)
        self._flying_bow = Impostor(
            models.bow(skin), LIGHTING, tolerance=0.04, rolls=True, stand_in=self._resting_bow
        )
        models.base(skin, False)  # too slow to build beside a frame's own work

    def pictures_ahead(self) -> Iterator[Sprite]:
        """Those of an opening."""
        yield _opening_base(*self._look, YAW, False)
        for step in range(_SWING_STEPS, 0, -1):
            yield _opening_lid(*self._look, YAW, step / _SWING_STEPS)
            self._flying_bow.prepare(self._camera, _bow_pose(YAW, step / _SWING_STEPS)[0])

    def draw_base(self, screen: Screen, stance: Stance) -> None:
        yaw, swing = _stepped(stance)
        sprite = (_opening_base if yaw == YAW else _turning_base)(*self._look, yaw, not swing)
        sprite = sprite.squashed(1 + stance.swell - stance.stretch / 2, stance.tallness)
        x, y, _ = self._camera.locate((0, HOVER, 0))
        screen.draw(sprite, x, y + self._lift(stance))

    def draw_lid(self, screen: Screen, stance: Stance) -> None:
        (yaw, swing), camera, place, lift = (
            _stepped(stance),
            self._camera,
            stance.lid_place,
            self._lift(stance),
        )
        x, y, _ = camera.locate(place)
        screen.draw((_opening_lid if yaw == YAW else _turning_lid)(*self._look, yaw, swing), x, y + lift)
        if not swing:
            x, y, _ = camera.locate((0.1, place[1] + LID_HEIGHT, 0.15))
            screen.draw(self._bow_shadow, x, y + lift)
        bow, (right, up, forward) = _bow_pose(yaw, swing)
        x, y, _ = camera.locate((place[0] + right, place[1] + up, place[2] + forward))
        screen.draw((self._flying_bow if swing else self._resting_bow).picture(camera, bow), x, y + lift)

    def _lift(self, stance: Stance) -> int:
        """In whole pixels, so that the parts cannot jitter against each other."""
        return round(self._camera.locate((0, TARGET[1] + stance.lift, 0))[1] - self._target_row)


def portrait(skin: Skin, height: int, samples: int = 2) -> Sprite:
    """The shut box, filling a square picture."""
    camera = Camera.framing(EYE, TARGET, height / 4.75, (height / 2, height * 0.515))
    image, lid = blank(height, height), Stance().lid()
    _base(skin, camera, samples, YAW, True).stamp(image, *camera.locate((0, HOVER, 0))[:2])
    _lid(skin, camera, samples, YAW, 0).stamp(image, *_origin(camera, lid))
    bow = lid @ _BOW_ON_LID
    render(models.bow(skin), bow, camera, LIGHTING, samples).stamp(image, *_origin(camera, bow))
    return Sprite(image)


def _stepped(stance: Stance) -> tuple[float, float]:
    """The yaw and the lid's swing, to the nearest step."""
    yaw = YAW + round((stance.yaw - YAW) / _YAW_STEP) * _YAW_STEP
    return yaw, round(stance.openness * _SWING_STEPS) / _SWING_STEPS


def _lid_pose(yaw: float, swing: float, place: Vector) -> Floats:
    return pose(place, yaw=yaw, pitch=0.2 * swing, roll=-0.5 * swing**1.4, size=1 - 0.17 * swing)


@lru_cache(_SWING_STEPS + 2)
def _bow_pose(yaw: float, swing: float) -> tuple[Floats, Vector]:
    """On a lid at that step, and how far it stands from the lid's origin."""
    lid = Stance(yaw=yaw, openness=swing).lid()
    bow = lid @ _BOW_ON_LID
    return bow, tuple((bow - lid)[:3, 3].tolist())


def _origin(camera: Camera, transform: Floats) -> Point:
    return camera.locate(tuple(transform[:3, 3].tolist()))[:2]


def _base(skin: Skin, camera: Camera, samples: int, yaw: float, lidded: bool) -> Sprite:
    return models.base(skin, lidded).picture(camera, pose((0, HOVER, 0), yaw=yaw), _BASE_SHADING, samples)


def _lid(skin: Skin, camera: Camera, samples: int, yaw: float, swing: float) -> Sprite:
    return models.lid(skin).picture(camera, Stance(yaw=yaw, openness=swing).lid(), _LID_SHADING, samples)


# An opening repeats the same poses, which are kept; an idle box never stops turning.
_opening_base, _opening_lid = cached(2)(_base), cached(_SWING_STEPS + 1)(_lid)
_turning_base, _turning_lid = cached(2)(_base), cached(2)(_lid)

"""The gift box, drawn through any camera with its lid anywhere between shut and flung open."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from games.engine.render.allowance import Steps, stepwise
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

# The camera is at EYE, and looks at TARGET.
EYE = (0.0, 6.6, 13.5)
TARGET = (0.0, 2.0, 0.0)
HOVER = 0.42  # the height of the box's bottom over the floor
YAW = -0.5

# Light falls off down each part. One multiplication does it more smoothly than any number of faces.
_BASE_SHADING = ("#ffffff", "#fff7f8", "#eed2d8", "#c99aa8")
_LID_SHADING = ("#ffffff", "#fffcfc", "#fbe9e8")
_FLUNG_X, _FLUNG_Y = 1.85, 3.7  # where the lid of an open box is
_BOW_ON_LID = pose((0, LID_HEIGHT + 0.24, 0), yaw=0.36)
# A part is painted again when it has turned by a step, which moves its corners about a pixel.
_YAW_STEP = 0.006
# The base and the lid step half a step apart, so that few frames have to paint both.
_LEAD = 0.25
_SWING_STEPS = 10
# With fewer pixels to a unit than this, the box is small enough to supersample.
_COARSE = 64


class BoxPose(NamedTuple):
    """How the box stands at one moment."""

    lift: float = 0.0
    yaw: float = YAW
    stretch: float = 0.0  # taller and thinner; below 0, squashed
    swell: float = 0.0  # larger all round
    openness: float = 0.0  # from 0 for shut to 1 for flung open

    @property
    def tallness(self) -> float:
        return 1 + self.swell + self.stretch

    @property
    def mouth(self) -> Vector:
        """The middle of the base's opening."""
        return 0, HOVER + self.lift + BASE_HEIGHT * self.tallness, 0

    @property
    def lid_place(self) -> Vector:
        """The lid's place before any lift. It rises clear of the base, and then swings out to the right."""
        seat = HOVER + LID_SEAT * self.tallness
        x = _FLUNG_X * self.openness**1.7
        y = lerp(seat, _FLUNG_Y, self.openness) + 0.45 * bump(self.openness)
        return x, y, 0

    def lid(self) -> Floats:
        """The lid's transform: it tilts and shrinks as it flies."""
        swing = self.openness
        return pose(
            self.lid_place, yaw=self.yaw, pitch=0.2 * swing, roll=-0.5 * swing**1.4, size=1 - 0.17 * swing
        )


class _Painter(NamedTuple):
    """Paints the base and the lid of one skin through one camera."""

    skin: Skin
    camera: Camera
    samples: int

    def base(self, yaw: float, *, lidded: bool) -> Sprite:
        solid = models.base(self.skin, lidded=lidded)
        return solid.picture(self.camera, pose((0, HOVER, 0), yaw=yaw), _BASE_SHADING, self.samples)

    def lid(self, yaw: float, swing: float) -> Sprite:
        transform = BoxPose(yaw=yaw, openness=swing).lid()
        return models.lid(self.skin).picture(self.camera, transform, _LID_SHADING, self.samples)


# An opening repeats the same poses, which are kept; an idle box never stops turning.
_opening_base = cached(2)(_Painter.base)
_opening_lid = cached(_SWING_STEPS + 1)(_Painter.lid)
_turning_base = cached(2)(_Painter.base)
_turning_lid = cached(2)(_Painter.lid)


class Gift:
    """The box on the stage. Its base and lid are drawn apart, so that light can come out between them."""

    def __init__(self, skin: Skin, camera: Camera) -> None:
        self._camera = camera
        _, self._target_row, unit = camera.locate(TARGET)
        self._painter = _Painter(skin, camera, samples=2 if unit < _COARSE else 1)
        self._bow_shadow = glow(round(unit * 1.25), "#3a063066", 0.3)
        self._resting_bow = Impostor(models.bow(skin), LIGHTING, tolerance=0.03)
        self._flying_bow = Impostor(
            models.bow(skin), LIGHTING, tolerance=0.04, rolls=True, stand_in=self._resting_bow
        )
        models.base(skin, lidded=False)  # too slow to build beside a frame's own work

    def pictures_ahead(self) -> Iterator[Sprite]:
        """Bakes the pictures of an opening, one at each step."""
        yield _opening_base(self._painter, YAW, lidded=False)
        for step in range(_SWING_STEPS, 0, -1):
            yield _opening_lid(self._painter, YAW, step / _SWING_STEPS)
            bow, _offset = _bow_pose(YAW, step / _SWING_STEPS)
            self._flying_bow.prepare(self._camera, bow)

    def draw_base(self, screen: Screen, box: BoxPose) -> None:
        yaw, swing = _stepped(box, _LEAD)
        paint = _opening_base if yaw == YAW else _turning_base
        sprite = paint(self._painter, yaw, lidded=not swing)
        sprite = sprite.squashed(1 + box.swell - box.stretch / 2, box.tallness)
        x, y, _ = self._camera.locate((0, HOVER, 0))
        screen.draw(sprite, x, y + self._lift(box))

    def draw_lid(self, screen: Screen, box: BoxPose) -> None:
        """Draws the lid, with its bow and the bow's shadow."""
        yaw, swing = _stepped(box, -_LEAD)
        camera = self._camera
        place = box.lid_place
        lift = self._lift(box)
        paint = _opening_lid if yaw == YAW else _turning_lid
        x, y, _ = camera.locate(place)
        screen.draw(paint(self._painter, yaw, swing), x, y + lift)
        if not swing:
            x, y, _ = camera.locate((0.1, place[1] + LID_HEIGHT, 0.15))
            screen.draw(self._bow_shadow, x, y + lift)
        bow, (right, up, forward) = _bow_pose(yaw, swing)
        x, y, _ = camera.locate((place[0] + right, place[1] + up, place[2] + forward))
        impostor = self._flying_bow if swing else self._resting_bow
        screen.draw(impostor.picture(camera, bow), x, y + lift)

    def _lift(self, box: BoxPose) -> int:
        """The box's lift on the screen, in whole pixels so that its parts cannot jitter apart."""
        _x, lifted_row, _unit = self._camera.locate((0, TARGET[1] + box.lift, 0))
        return round(lifted_row - self._target_row)


@stepwise
def portrait(skin: Skin, height: int, samples: int = 2) -> Steps[Sprite]:
    """The shut box, filling a square picture."""
    yield from models.prepare_shut(skin)
    camera = Camera.framing(EYE, TARGET, height / 4.75, (height / 2, height * 0.515))
    painter = _Painter(skin, camera, samples)
    image = blank(height, height)
    x, y, _ = camera.locate((0, HOVER, 0))
    yield
    painter.base(YAW, lidded=True).stamp(image, x, y)
    lid = BoxPose().lid()
    painter.lid(YAW, swing=0).stamp(image, *_origin(camera, lid))
    yield
    bow = lid @ _BOW_ON_LID
    render(models.bow(skin), bow, camera, LIGHTING, samples).stamp(image, *_origin(camera, bow))
    return Sprite(image)


def _stepped(box: BoxPose, lead: float) -> tuple[float, float]:
    """The yaw and the lid's swing, to the nearest step. The yaw takes each step `lead` of a step early."""
    yaw = YAW + round((box.yaw - YAW) / _YAW_STEP + lead) * _YAW_STEP
    return yaw, round(box.openness * _SWING_STEPS) / _SWING_STEPS


@lru_cache(_SWING_STEPS + 2)
def _bow_pose(yaw: float, swing: float) -> tuple[Floats, Vector]:
    """The bow's transform on a lid at that yaw and swing, and its offset from the lid's origin."""
    lid = BoxPose(yaw=yaw, openness=swing).lid()
    bow = lid @ _BOW_ON_LID
    return bow, tuple((bow - lid)[:3, 3].tolist())


def _origin(camera: Camera, transform: Floats) -> Point:
    """The pixel that shows the origin of a part with this transform."""
    x, y, _ = camera.locate(tuple(transform[:3, 3].tolist()))
    return x, y

"""The gift box, drawn through any camera with its lid anywhere between shut and flung open."""

from typing import NamedTuple

from games.render.easing import bump, lerp
from games.render.screen import Screen
from games.render.solid.camera import Camera
from games.render.solid.impostor import Impostor, Oven
from games.render.solid.raster import render
from games.render.solid.space import Floats, Vector, pose
from games.render.sprite import Sprite, blank
from games.vault import models
from games.vault.models import BASE_HEIGHT, LID_HEIGHT, LID_SEAT, LIGHTING
from games.vault.skins import Skin

EYE, TARGET = (0.0, 6.6, 13.5), (0.0, 2.0, 0.0)
HOVER = 0.55
YAW = -0.5

# Light falls off down each part. One multiplication does it more smoothly than any number of faces.
_BASE_SHADING = ("#ffffff", "#fff8f4", "#f7e0d0", "#e2bfa0")
_LID_SHADING = ("#ffffff", "#fffcfa", "#fbe9e2")
_LID_FLUNG = (1.95, 3.85, 0.0)
_BOW_ON_LID = pose((0, LID_HEIGHT + 0.24, 0), yaw=0.36)
# With fewer pixels to a unit than this, the box is small enough to supersample.
_COARSE = 62


class Stance(NamedTuple):
    lift: float = 0.0
    yaw: float = YAW
    stretch: float = 0.0  # taller and thinner; below 0, squashed
    swell: float = 0.0
    openness: float = 0.0

    def base(self) -> Floats:
        across, up = 1 + self.swell - self.stretch / 2, 1 + self.swell + self.stretch
        return pose((0, HOVER + self.lift, 0), yaw=self.yaw, size=(across, up, across))

    def lid(self) -> Floats:
        """It rises clear of the base before it swings out to the right."""
        out = self.openness
        seat = HOVER + self.lift + LID_SEAT * (1 + self.swell + self.stretch)
        x, y, z = _LID_FLUNG
        return pose(
            (x * out**1.7, lerp(seat, y + self.lift / 2, out) + 0.45 * bump(out), z),
            yaw=lerp(self.yaw, YAW, out),
            pitch=0.16 * out,
            roll=-0.5 * out**1.4,
            size=lerp(1 + self.swell - self.stretch / 2, 0.84, out),
        )

    @property
    def mouth(self) -> Vector:
        return 0, HOVER + self.lift + BASE_HEIGHT * (1 + self.swell + self.stretch), 0


class Gift:
    """The base and the lid are drawn apart, so that light can come out between them."""

    def __init__(self, skin: Skin, oven: Oven) -> None:
        self._skin = skin
        self._resting_bow = Impostor(models.bow(skin), LIGHTING, oven, tolerance=0.025)
        self._flying_bow = Impostor(models.bow(skin), LIGHTING, oven, tolerance=0.07, rolls=True, limit=12)
        self._posed: tuple[Camera, Stance] | None = None
        self._parts: tuple[Sprite, ...] = ()

    def rehearse(self, camera: Camera) -> None:
        """Has the oven bake the bow's flight."""
        for openness in (1.0, 0.1, 0.55):
            self._flying_bow.prepare(camera, Stance(openness=openness).lid() @ _BOW_ON_LID)

    def draw_base(self, screen: Screen, camera: Camera, stance: Stance) -> None:
        screen.draw(self._pictures(camera, stance)[0], 0, 0)

    def draw_lid(self, screen: Screen, camera: Camera, stance: Stance) -> None:
        screen.draw(self._pictures(camera, stance)[1], 0, 0)
        bow = self._flying_bow if stance.openness > 0.05 else self._resting_bow
        bow.draw(screen, camera, stance.lid() @ _BOW_ON_LID)

    def _pictures(self, camera: Camera, stance: Stance) -> tuple[Sprite, ...]:
        if self._posed != (camera, stance):
            self._posed = (camera, stance)
            samples = 2 if camera.locate(TARGET)[2] < _COARSE else 1
            self._parts = _faces(self._skin, camera, stance, samples)
        return self._parts


def portrait(skin: Skin, height: int, samples: int = 2) -> Sprite:
    """The shut box, filling a square picture."""
    camera = Camera.framing(EYE, TARGET, height / 4.7, (height / 2, height * 0.54))
    stance = Stance()
    image = blank(height, height)
    for part in _faces(skin, camera, stance, samples):
        part.stamp(image, 0, 0)
    placed = stance.lid() @ _BOW_ON_LID
    x, y, _ = camera.locate(tuple(placed[:3, 3].tolist()))
    render(models.bow(skin), placed, camera, LIGHTING, samples).stamp(image, x, y)
    return Sprite(image)


def _faces(skin: Skin, camera: Camera, stance: Stance, samples: int) -> tuple[Sprite, Sprite]:
    return (
        models.base(skin, not stance.openness).picture(camera, stance.base(), _BASE_SHADING, samples),
        models.lid(skin).picture(camera, stance.lid(), _LID_SHADING, samples),
    )

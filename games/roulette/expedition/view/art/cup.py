"""The cup that a won Expedition leaves on the middle pedestal."""

from games.engine.render.cache import cached
from games.engine.render.solid.camera import Camera
from games.engine.render.solid.light import Material
from games.engine.render.solid.mesh import join
from games.engine.render.solid.raster import render
from games.engine.render.solid.shapes import arc, lathe, sphere, tube
from games.engine.render.solid.space import pose
from games.engine.render.sprite import Sprite
from games.roulette.view.art import models

_SIZE = 0.86
RIM_HEIGHT = models.PAD_HEIGHT + 3.3 * _SIZE
_GOLD = Material("#ffb81f", gloss=1.0, tightness=26, rim=0.5, glow=0.22)
_INSIDE = Material("#b86a0a", gloss=0.3, rim=0, glow=0.3)


@cached(1)
def cup(camera: Camera) -> Sprite:
    """The cup's picture. Its origin is the middle of the pad that it stands on."""
    foot = [(0.95, 0), (0.95, 0.18), (0.95, 0.18), (0.6, 0.3), (0.26, 0.6), (0.2, 0.85)]
    bowl = [*arc((0.2, 1.05), 0.16, -90, 90, 5), *arc((0, 2.6), 1.35, -80, 0, 12), (1.38, 3.15)]
    parts = [
        lathe([*foot, *bowl, *arc((1.38, 3.24), 0.09, -90, 180, 6)], _GOLD),
        lathe([(1.29, 3.24), (1.1, 2.6), (0, 2.3)], _INSIDE),
        sphere(0.3, Material("#33c6ff", gloss=1, glow=0.5), 16).placed(pose((0, 2.45, 1.2))),
    ]
    handle = ((1.3, 2.85), (1.85, 2.95), (2.05, 2.45), (1.6, 1.85), (1.0, 1.7))
    parts += (tube([(side * x, y, 0, 0.12) for x, y in handle], _GOLD) for side in (-1, 1))
    return render(join(*parts), pose((0, models.PAD_HEIGHT, 0), size=_SIZE), camera, models.LIGHTING)

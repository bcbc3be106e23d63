"""Meshes drawn through a live camera from sprites that are cached by pose.

Rasterising takes several frames' time, so a part is drawn from the nearest pose it already has,
scaled and turned to fit, while the scheduler bakes a closer one a little each frame.
"""

import cmath
import math
from collections import deque
from weakref import WeakKeyDictionary

from games.engine.render import cache
from games.engine.render.allowance import ALLOWANCE
from games.engine.render.scheduler import SCHEDULER, Job
from games.engine.render.solid.camera import NEAR, Camera
from games.engine.render.solid.light import Lighting
from games.engine.render.solid.mesh import Mesh
from games.engine.render.solid.raster import bake, render
from games.engine.render.solid.space import Floats
from games.engine.render.sprite import Sprite

# A pose is where the mesh's three axes point on the screen, in pixels, as x + iy.
_Axes = tuple[complex, complex, complex]

_SAME_SIZE = 0.015
_SHARP_ZOOMS = (0.5, 1.25)
_RECENT_VIEWS = 12
_MOST_POSES = 24


class Impostor:
    """Stands in for a mesh with sprites of it, each baked in one pose."""

    def __init__(
        self,
        mesh: Mesh,
        lighting: Lighting,
        *,
        tolerance: float = 0.05,
        rolls: bool = False,
        samples: int = 2,
        stand_in: "Impostor | None" = None,
    ) -> None:
        """Makes a stand-in for `mesh`, with no pose baked yet.

        `tolerance` is how far a pose may be off, in about radians. `rolls` lets sprites turn to fit.
        `stand_in` shows the same mesh, and lends its poses until this one has any.
        """
        self._mesh = mesh
        self._lighting = lighting
        self._tolerance = tolerance
        self._rolls = rolls
        self._samples = samples
        self._poses: deque[tuple[_Axes, Sprite]] = deque(maxlen=_MOST_POSES)
        self._lent = stand_in._poses if stand_in else ()
        self._baking: WeakKeyDictionary[Job, _Axes] = WeakKeyDictionary()  # while the scheduler has the job
        self._recent: dict[tuple[Camera, bytes], Sprite] = {}

    @ALLOWANCE.checked
    def make(self, camera: Camera, transform: Floats) -> None:
        """Bakes a pose now, which in all takes less than the scheduler's steps."""
        sprite = render(self._mesh, transform, camera, self._lighting, self._samples)
        self._poses.append((_axes(camera, transform), sprite))

    def prepare(self, camera: Camera, transform: Floats) -> None:
        """Has the scheduler bake a pose that will be wanted later."""
        wanted = _axes(camera, transform)
        known = [*self._baking.values(), *(axes for axes, _ in self._poses)]
        if all(self._fit(axes, wanted)[0] > self._tolerance for axes in known):
            job = self._bake(wanted, camera, transform)
            self._baking[job] = wanted
            SCHEDULER.add(job)

    def picture(self, camera: Camera, transform: Floats) -> Sprite:
        """A sprite of the mesh as the camera sees it, with the mesh's own origin."""
        view = (camera, transform.tobytes())
        sprite = self._recent.get(view)
        if not sprite:
            if len(self._recent) >= _RECENT_VIEWS:
                self._recent.clear()
            sprite = self._recent[view] = self._nearest(camera, transform)
        return sprite

    def _nearest(self, camera: Camera, transform: Floats) -> Sprite:
        """The closest baked pose, scaled and turned to fit. If that is too far off, a better is baked."""
        wanted = _axes(camera, transform)
        if not (self._poses or self._lent):
            self.make(camera, transform)
        fits = ((*self._fit(axes, wanted), sprite) for axes, sprite in self._poses or self._lent)
        error, change, sprite = min(fits, key=lambda fit: fit[0])
        if error > self._tolerance and not self._baking:
            self.prepare(camera, transform)
        zoom = 1.0 if abs(abs(change) - 1) < _SAME_SIZE else abs(change)
        return sprite.varied(zoom, degrees=-math.degrees(cmath.phase(change)))

    def _bake(self, axes: _Axes, camera: Camera, transform: Floats) -> Job:
        sprite = yield from bake(self._mesh, transform, camera, self._lighting, self._samples)
        self._poses.append((axes, sprite))
        self._recent.clear()
        cache.edition += 1

    def _fit(self, have: _Axes, want: _Axes) -> tuple[float, complex]:
        """The error that remains when one pose is brought nearest to another, and the change that does it.

        The change is a complex factor: its size is a zoom, and its angle a turn.
        """
        have_x, have_y, have_z = have
        x, y, z = want
        spread = abs(have_x) ** 2 + abs(have_y) ** 2 + abs(have_z) ** 2
        change = (have_x.conjugate() * x + have_y.conjugate() * y + have_z.conjugate() * z) / spread
        if not self._rolls:
            change = complex(abs(change))
        reach = max(abs(x), abs(y), abs(z), 1e-6)
        error = max(abs(have_x * change - x), abs(have_y * change - y), abs(have_z * change - z)) / reach
        if not _SHARP_ZOOMS[0] <= abs(change) <= _SHARP_ZOOMS[1]:
            error += 2 * self._tolerance
        return error, change


def _axes(camera: Camera, transform: Floats) -> _Axes:
    """The pose of a mesh that `transform` has placed."""
    right, up, back = (camera.view @ transform)[:3].tolist()
    depth = max(NEAR, -back[3])
    lean = complex(right[3], -up[3]) / depth
    x, y, z = ((complex(right[i], -up[i]) + lean * back[i]) * camera.focal / depth for i in range(3))
    return x, y, z

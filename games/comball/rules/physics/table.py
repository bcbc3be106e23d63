"""The balls' motion during one shot.

Each shot gets a new Table. Nothing is carried over but the balls' places, so a saved shot replays exactly.
"""

import gc
import math
from collections.abc import Iterable
from dataclasses import dataclass

import pymunk

from games.comball.rules.physics.balls import DAMPING, DANGER_Y, FRICTION, HEIGHT, STEP, WIDTH, Ball, Point
from games.comball.rules.physics.events import Clack, Cushion, Impact, Pocketed, Skid
from games.comball.rules.physics.pieces import Bumper, Ice, Rail, Solid
from games.comball.rules.physics.plan import PLAIN, Plan
from games.comball.rules.physics.space import BALL_ELASTICITY, add_solid, on_new_contact, walled_space
from games.comball.rules.physics.sweep import first_touch

RAMP_TOP_SPEED = 160.0
# Slower contacts are balls leaning on each other, not impacts.
QUIETEST_IMPACT = 1.0
# Balls that met dead centre would stay on one line for ever, and could be packed along it without limit.
LEAST_GLANCE = math.radians(1)
# From this step on bumpers are still and ice grips like felt, so that balls stop before the time limit.
ACTIVE_PIECE_STEPS = round(2.0 / STEP)
# A shot slower than this, in px/s, has no direction to look along.
_STANDSTILL = 1e-6
# The product of a normal's x and y is 0 at a straight cushion, and more than this at a cut corner.
_LEAST_SLANT = 0.1
# pymunk sees a contact only where shapes overlap.
_CONTACT_DEPTH = 0.001
# The force, for each px/s, that gives back what the space's damping takes in a step.
_UNDAMPING = (1 - DAMPING**STEP) / STEP

# Two shapes, the normal from the first to the second, and the first's velocity less the second's.
_Contact = tuple[tuple[pymunk.Shape, pymunk.Shape], Point, Point]


@dataclass(slots=True)
class _BallBody:
    """A ball, and the pymunk objects that move it."""

    id: int
    number: int
    radius: float
    body: pymunk.Body
    shape: pymunk.Circle
    friction_joint: pymunk.PivotJoint
    position: Point
    previous_position: Point
    still_ball: Ball | None = None  # what `between_steps` returned, kept for as long as the ball lies still
    sliding: bool = False

    def ball(self) -> Ball:
        return Ball(self.id, self.number, *self.position)

    def between_steps(self, share: float, plan: Plan) -> Ball:
        """The ball `share` of the way through the last step, kept off the cushions."""
        x, y = self.previous_position
        end_x, end_y = self.position
        ball = plan.fitted(Ball(self.id, self.number, x + (end_x - x) * share, y + (end_y - y) * share))
        if self.previous_position == self.position:
            self.still_ball = ball
        return ball

    def edge(self, normal: Point) -> Point:
        """The point of the ball's edge that the unit vector `normal` points to."""
        return self.position[0] + normal[0] * self.radius, self.position[1] + normal[1] * self.radius


class Table:
    """The balls of one shot, in a pymunk space.

    `ramp` is the acceleration, in px/s², that pushes balls out from behind the danger line.
    """

    def __init__(self, ramp: float, plan: Plan = PLAIN) -> None:
        # pymunk's objects form cycles. Free the last shot's now, or many go at once in a later frame.
        gc.collect(1)
        self.plan = plan
        self.touching: list[tuple[Ball, Ball]] = []  # the pairs that came into contact in the last step
        self._ramp = ramp
        self._steps = 0
        self._space = walled_space(plan)
        self._solids = {add_solid(self._space, solid): solid for solid in plan.solids}
        self._bodies: dict[int, _BallBody] = {}
        self._by_shape: dict[pymunk.Shape, _BallBody] = {}
        # Asking pymunk for a place is slow, so only the balls that something has touched or pushed are asked.
        self._disturbed: dict[int, _BallBody] = {}
        # While the shot is `approaching`, the other balls wait outside the space.
        self._shot: _BallBody | None = None
        self._waiting: list[Ball] = []
        self._has_bounced = False
        self._contacts = _watch_contacts(self._space)

    @property
    def approaching(self) -> bool:
        """Whether the shot is still on the path that the guide drew."""
        return self._shot is not None

    def launch(self, ball: Ball, velocity: Point, resting: Iterable[Ball]) -> None:
        """Fires `ball`. The `resting` balls stay where the guide saw them until it arrives."""
        self.add(ball, velocity)
        self._shot = self._bodies[ball.id]
        self._waiting = list(resting)

    def add(self, ball: Ball, velocity: Point = (0.0, 0.0)) -> None:
        position = (ball.x, ball.y)
        # All balls weigh the same, so that a small one can still move a large one.
        body = pymunk.Body(mass=1, moment=math.inf)
        body.position = position
        body.velocity = velocity
        shape = pymunk.Circle(body, ball.radius)
        shape.elasticity = BALL_ELASTICITY
        # A joint that corrects no position and has little strength is a constant friction.
        friction_joint = pymunk.PivotJoint(self._space.static_body, body, (0, 0), (0, 0))
        friction_joint.max_bias = 0
        friction_joint.max_force = FRICTION
        self._space.add(body, shape, friction_joint)
        added = _BallBody(
            id=ball.id,
            number=ball.number,
            radius=ball.radius,
            body=body,
            shape=shape,
            friction_joint=friction_joint,
            position=position,
            previous_position=position,
        )
        self._bodies[ball.id] = added
        self._by_shape[shape] = added
        on_ramp = ball.y - ball.radius < DANGER_Y
        if any(velocity) or on_ramp:
            self._disturbed[ball.id] = added

    def remove(self, ball_id: int) -> None:
        ball = self._bodies.pop(ball_id)
        del self._by_shape[ball.shape]
        self._disturbed.pop(ball_id, None)
        self._space.remove(ball.friction_joint, ball.shape, ball.body)

    def put(self, ball: Ball) -> None:
        """Stops a ball that is on the table, and stands it at its new place."""
        self.remove(ball.id)
        self.add(ball)

    def velocity(self, ball_id: int) -> Point:
        return self._bodies[ball_id].body.velocity

    def balls(self) -> list[Ball]:
        """The balls where the solver has them, which can be a few px into a cushion."""
        return [body.ball() for body in self._bodies.values()] + self._waiting

    def balls_between_steps(self, share: float) -> list[Ball]:
        """The balls `share` of the way through the last step, kept off the cushions."""
        balls = [body.still_ball or body.between_steps(share, self.plan) for body in self._bodies.values()]
        return balls + self._waiting

    def step(self) -> list[Impact]:
        """Moves the balls on by STEP seconds, and returns the impacts in that time."""
        self._steps += 1
        pieces_active = self.approaching or self._steps < ACTIVE_PIECE_STEPS
        skids = self._slide_on_ice(pieces_active) if self.plan.ice else []
        if self._shot is not None:
            self._stop_at_contact(self._shot)
        else:
            self._push_up_the_ramp()
        self._space.step(STEP)
        for ball in self._disturbed.values():
            ball.previous_position = ball.position
            ball.position = ball.body.position
            if ball.position != ball.previous_position:
                ball.still_ball = None
        return skids + self._resolve_contacts(pieces_active)

    def sink(self) -> list[Pocketed]:
        """Takes away the balls that are over a pocket, and returns an event for each."""
        sunk = []
        for body in self._bodies.values():
            pocket = self.plan.pocket_under(*body.position)
            if pocket is not None:
                sunk.append(Pocketed(body.ball(), pocket))
        for event in sunk:
            self.remove(event.ball.id)
        return sunk

    def _slide_on_ice(self, pieces_active: bool) -> list[Impact]:
        """Gives the balls on ice its lower friction, and returns a Skid for each that has just come on."""
        skids: list[Impact] = []
        for ball in self._disturbed.values():
            sliding = pieces_active and self.plan.is_icy(*ball.position)
            if sliding:
                velocity = ball.body.velocity
                ball.body.force = velocity * _UNDAMPING
                if not ball.sliding:
                    skids.append(Skid(ball.id, *ball.position, speed=math.hypot(*velocity)))
            if sliding != ball.sliding:
                ball.sliding = sliding
                ball.friction_joint.max_force = Ice.friction if sliding else FRICTION
        return skids

    def _stop_at_contact(self, shot: _BallBody) -> None:
        """Shortens a step that would carry the shot into something, as a full step can be 10 px."""
        vx, vy = shot.body.velocity
        speed = math.hypot(vx, vy)
        if speed < _STANDSTILL:
            self._end_approach()
            return
        touch = first_touch(shot.position, (vx / speed, vy / speed), shot.radius, self._waiting, self.plan)
        if touch.distance > speed * STEP:
            return
        # pymunk moves a body by a whole step before it looks for contacts, so start that far back.
        rewind = STEP - touch.distance / speed
        shot.body.position = (
            shot.position[0] - vx * rewind + touch.normal[0] * _CONTACT_DEPTH,
            shot.position[1] - vy * rewind + touch.normal[1] * _CONTACT_DEPTH,
        )
        if not touch.rebounds or self._has_bounced:
            self._end_approach()
        self._has_bounced = True

    def _end_approach(self) -> None:
        for ball in self._waiting:
            self.add(ball)
        self._waiting = []
        self._shot = None

    def _push_up_the_ramp(self) -> None:
        for ball in self._disturbed.values():
            on_ramp = ball.position[1] - ball.radius < DANGER_Y
            if on_ramp and ball.body.velocity.y < RAMP_TOP_SPEED:
                ball.body.force = (0, self._ramp)

    def _resolve_contacts(self, pieces_active: bool) -> list[Impact]:
        """Applies the last step's kicks and glances, sets `touching`, and returns the impacts."""
        impacts: list[Impact] = []
        self.touching = []
        for shapes, normal, (vx, vy) in self._contacts:
            first, second = shapes
            nx, ny = normal
            speed = nx * vx + ny * vy
            sideways = nx * vy - ny * vx
            if first not in self._by_shape:  # a ball comes first, and the normal points away from it
                first, second = second, first
                nx, ny = -nx, -ny
            ball = self._by_shape[first]
            other_ball = self._by_shape.get(second)
            self._disturbed[ball.id] = ball
            if other_ball is not None:
                self._disturbed[other_ball.id] = other_ball
                self.touching.append((ball.ball(), other_ball.ball()))
            if speed < QUIETEST_IMPACT:
                continue
            if other_ball is None:
                impacts.append(_bounce(ball, self._solids.get(second), (nx, ny), speed, pieces_active))
            else:
                x, y = ball.edge((nx, ny))
                impacts.append(Clack((ball.id, other_ball.id), x, y, speed))
                if abs(sideways) < speed * LEAST_GLANCE:
                    _glance(ball.body, other_ball.body, LEAST_GLANCE if sideways < 0 else -LEAST_GLANCE)
        self._contacts.clear()
        return impacts


def _bounce(
    ball: _BallBody, solid: Solid | None, normal: Point, speed: float, pieces_active: bool
) -> Cushion:
    """The event for a ball that has met a solid piece, or a cushion if None. A bumper also kicks the ball."""
    nx, ny = normal
    kicked = False
    if isinstance(solid, Bumper) and pieces_active and speed >= solid.trigger:
        kicked = True
        ball.body.velocity -= (nx * solid.kick, ny * solid.kick)
    cut_corner = solid is None and abs(nx * ny) > _LEAST_SLANT
    x, y = ball.edge(normal)
    return Cushion(
        id=ball.id,
        x=min(max(x, 0), WIDTH),
        y=min(max(y, 0), HEIGHT),
        speed=speed,
        piece=solid,
        kicked=kicked,
        angled=cut_corner or isinstance(solid, Rail),
    )


def _glance(first: pymunk.Body, second: pymunk.Body, angle: float) -> None:
    """Turns the line along which two balls part. The pair's momentum and energy stay the same."""
    parting = first.velocity - second.velocity
    change = (parting.rotated(angle) - parting) / 2
    first.velocity += change
    second.velocity -= change


def _watch_contacts(space: pymunk.Space) -> list[_Contact]:
    """A list to which the space adds each new contact. Acting on one during the step would be unsafe."""
    contacts: list[_Contact] = []

    def note_contact(arbiter: pymunk.Arbiter, *_: object) -> bool:
        first, second = arbiter.shapes
        contacts.append(((first, second), arbiter.normal, _velocity(first) - _velocity(second)))
        return True

    on_new_contact(space, note_contact)
    return contacts


def _velocity(shape: pymunk.Shape) -> pymunk.Vec2d:
    assert shape.body is not None
    return shape.body.velocity

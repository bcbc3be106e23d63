"""The frame: the things to draw, of which only what changed is painted."""

from collections.abc import Callable, Iterable
from itertools import chain
from typing import Final

import pygame
from pygame import Rect

from games.engine.render.patches import around, merged
from games.engine.render.sprite import Sprite, blank

Painter = Callable[[pygame.Surface], None]
Clip = tuple[int, int, int, int]
Item = tuple[Sprite | Painter, int, int, Clip | None]
# Items in painting order, with their areas. A part that comes again in the next frame is not looked into.
Part = dict[Item, Rect]
# Some parts, and the one opaque picture into which they were blended.
_Flat = tuple[list[Part], Part]

# Has `collidedictall` test a part's areas, not its keys. Passed as a keyword, this would slow each call.
_BY_VALUES: Final = True


class _Cover(Part):
    """A part of one opaque sprite."""


class Screen:
    """Queues a frame's items, and then paints those that differ from the last frame's."""

    def __init__(self, width: int, height: int) -> None:
        self.surface = blank(width, height, "#000000")
        self.surface.set_alpha(None)
        self.clip: Clip | None = None
        self._parts: list[Part] = []
        self._part: Part = {}
        self._painted: list[Part] = []
        self._held: _Flat | None = None
        self._held_before: _Flat | None = None
        self._scrolled: tuple[Rect, int] | None = None
        self._groups: dict[object, Part] = {}
        self._groups_before: dict[object, Part] = {}

    @property
    def items(self) -> list[Item]:
        """The items that were last painted, from the back to the front."""
        return [item for part in self._painted for item in part]

    def draw(self, sprite: Sprite, x: float, y: float) -> None:
        """Queues a sprite with its origin at x, y. Later items cover earlier ones."""
        left, top = round(x - sprite.left), round(y - sprite.top)
        clip = self.clip
        area = Rect(left, top, sprite.width, sprite.height)
        self._part[sprite, left, top, clip] = area.clip(clip) if clip else area

    def draw_group(self, sprites: tuple[Sprite, ...], x: int, y: int) -> None:
        """Queues several sprites at one place. For many things, of which most stay where they were."""
        key = (sprites, x, y, self.clip)
        part = self._groups[key] = self._groups_before.get(key) or self._alone(sprites, x, y)
        self._part.update(part)

    def draw_cover(self, sprite: Sprite, x: float, y: float) -> None:
        """Queues a large opaque sprite, such as a panel. What lies beneath is painted only round it."""
        self.repeat([_Cover(self._alone((sprite,), x, y))])

    def draw_held(self, sprite: Sprite, x: float, y: float) -> None:
        """Queues a large glow that stays put over a still backdrop. The two are blended only once."""
        self.mark()
        layers = [*self._parts, self._alone((sprite,), x, y)]
        held = self._held_before
        self._held = held if held and held[0] == layers else (layers, self._flattened(layers))
        self._parts.append(self._held[1])

    def paint(self, painter: Painter, area: Rect) -> None:
        """Queues drawing that is done afresh, and that stays inside `area`."""
        self._part[painter, area.x, area.y, self.clip] = area.clip(self.clip) if self.clip else area

    def mark(self) -> int:
        """Ends the current part, and returns this place in the queue for `since` or `slide`."""
        if self._part:
            self._parts.append(self._part)
            self._part = {}
        return len(self._parts)

    def since(self, mark: int) -> list[Part]:
        """The parts that have been queued after a `mark`, for later frames to `repeat`."""
        return self._parts[mark : self.mark()]

    def repeat(self, parts: list[Part]) -> None:
        """Queues parts from an earlier frame."""
        self.mark()
        self._parts += parts

    def drop(self, mark: int = 0) -> None:
        """Takes all that was queued after a `mark` off the queue."""
        self._part = {}
        del self._parts[mark:]

    def slide(self, mark: int, down: int, clip: Clip) -> None:
        """Moves the sprites queued after a `mark` so many rows down, and keeps those inside the clip."""
        window = Rect(clip)
        parts = self.since(mark)
        self.drop(mark)
        for (sprite, left, top, _), area in _touching(window.move(0, -down), parts):
            self._part[sprite, left, top + down, clip] = window.clip(area.move(0, down))

    def ready(self, sprite: Sprite) -> None:
        """Gives a sprite its first blit, at which SDL encodes it, and shows none of it."""
        corner = self.surface.get_at((0, 0))
        self.surface.set_clip((0, 0, 1, 1))
        sprite.draw(self.surface, 0, 0)
        self.surface.set_at((0, 0), corner)
        self.surface.set_clip(None)

    def expect_scroll(self, area: Clip, down: int) -> None:
        """Lets `finish` move a list's pixels. The rows of the frame's cover must be alike in `area`."""
        self._scrolled = (Rect(area), down) if down else None

    def finish(self) -> list[Rect]:
        """Paints what differs from the last frame, and returns those areas."""
        self.mark()
        parts = self._parts
        painted = self._painted
        scrolled = self._scrolled
        self._painted = parts
        self._held_before = self._held
        self._groups_before = self._groups
        self._parts = []
        self._held = None
        self._groups = {}
        self._scrolled = None
        if parts == painted:
            return []
        patches = merged(map(self.surface.get_rect().clip, _changed_areas(parts, painted)))
        unpainted = self._scroll(*scrolled, patches, parts, painted) if scrolled else patches
        self._repaint(unpainted, parts)
        self.surface.set_clip(None)
        return patches

    def forget(self) -> None:
        """Lets go of the sprites last painted. Their picture stays, and the next frame is painted whole."""
        self._painted = []
        self._held_before = None
        self._groups_before = {}

    def snapshot(self) -> Sprite:
        """A copy of the picture that was last painted."""
        return Sprite(self.surface.copy(), (0, 0), opaque=True)

    def _alone(self, sprites: tuple[Sprite, ...], x: float, y: float) -> Part:
        """A part of just these sprites, which is not queued."""
        queued = self._part
        self._part = {}
        for sprite in sprites:
            self.draw(sprite, x, y)
        alone = self._part
        self._part = queued
        return alone

    def _flattened(self, layers: list[Part]) -> Part:
        """A cover that shows the layers blended together, within the area of the last.

        They are painted on the screen itself, as SDL would encode a sprite anew for any other target.
        The cover is a new sprite, so `finish` will paint that area again.
        """
        area = self.surface.get_rect().clip(*layers[-1].values())
        if not area:
            return {}
        self._paint(area, _joined(layers))
        flat = Sprite(self.surface.subsurface(area).copy(), (0, 0), opaque=True)
        return _Cover(self._alone((flat,), area.x, area.y))

    def _scroll(
        self, area: Rect, down: int, patches: list[Rect], parts: list[Part], painted: list[Part]
    ) -> list[Rect]:
        """Moves the pixels of a scrolled list where it can, and returns the patches still to paint."""
        beneath, now = _split_at_cover(parts)
        _, before = _split_at_cover(painted)
        kept = area.clip(area.move(0, down))
        if not (kept and beneath and before and now[0] == before[0]):
            return patches
        self.surface.set_clip(area)
        self.surface.scroll(0, down)
        wanted = dict(_touching(kept, now[1:]))
        stale = []
        for (what, x, y, clip), was in _touching(kept.move(0, -down), before[1:]):
            lower = (what, x, y + down, clip)
            if lower in wanted and (clip is None or Rect(clip).contains(area)):
                del wanted[lower]
            else:
                stale.append(was.move(0, down))
        unpainted = merged(map(kept.clip, chain(stale, wanted.values())))
        for patch in patches:
            moved = patch.clip(kept)
            unpainted += around(moved, patch) if moved else [patch]
        return unpainted

    def _repaint(self, patches: list[Rect], parts: list[Part]) -> None:
        """Paints the parts within the patches, leaving out whatever the first cover hides."""
        beneath, above = _split_at_cover(parts)
        covered = _joined(beneath)
        items = _joined(above)
        for patch in patches:
            if beneath:
                hidden = patch.clip(*above[0].values())
                if not hidden:
                    self._paint(patch, covered)
                elif hidden != patch:
                    for rim in around(hidden, patch):
                        self._paint(rim, covered)
            self._paint(patch, items)

    def _paint(self, patch: Rect, items: Part) -> None:
        surface = self.surface
        clipped_to: Clip | None = None
        surface.set_clip(patch)
        for (what, x, y, clip), _ in patch.collidedictall(items, _BY_VALUES):
            if clip is not clipped_to:
                surface.set_clip(patch.clip(clip) if clip else patch)
                clipped_to = clip
            if isinstance(what, Sprite):
                surface.blit(what.ready or what.encoded(), (x, y), None, what.flags)
            else:
                what(surface)


def _split_at_cover(parts: list[Part]) -> tuple[list[Part], list[Part]]:
    """The parts beneath the first cover, and the rest."""
    kinds = list(map(type, parts))
    at = kinds.index(_Cover) if _Cover in kinds else 0
    return parts[:at], parts[at:]


def _joined(parts: list[Part]) -> Part:
    items: Part = {}
    for part in parts:
        items |= part
    return items


def _touching(area: Rect, parts: list[Part]) -> list[tuple[Item, Rect]]:
    """The items that overlap the area, each with its own area."""
    touched: list[tuple[Item, Rect]] = []
    for part in parts:
        touched += area.collidedictall(part, _BY_VALUES)
    return touched


def _changed_areas(parts: list[Part], painted: list[Part]) -> Iterable[Rect]:
    """The areas of the items that are in only one of two frames."""
    now = _apart_from(parts, painted)
    before = _apart_from(painted, parts)
    changed = set(now).symmetric_difference(before)
    now.update(before)
    return map(now.__getitem__, changed)


def _apart_from(parts: list[Part], others: list[Part]) -> Part:
    """The items of those parts that are not among the others."""
    shared = set(map(id, others))
    items: Part = {}
    for part in parts:
        if id(part) not in shared:
            items.update(part)
    return items

"""The frame: the things to draw, of which only what changed is painted."""

from collections.abc import Callable, Iterable

import pygame
from pygame import Rect

from games.render.sprite import Sprite, blank

Painter = Callable[[pygame.Surface], None]
Clip = tuple[int, int, int, int]
Item = tuple[Sprite | Painter, int, int, Clip | None]
# Items in painting order, with their areas. A part that comes again in the next frame is not looked into.
Part = dict[Item, Rect]
_Flat = tuple[list[Part], Sprite]

# Changes closer than this are painted and presented as one patch.
_PATCH_GAP = 24
# Opaque layers come first in a frame, so the search for one stops early.
_COVER_SEARCH = 4


class Screen:
    def __init__(self, width: int, height: int) -> None:
        self.surface = blank(width, height, "#000000")
        self.surface.set_alpha(None)
        self.clip: Clip | None = None
        self._parts: list[Part] = []
        self._part: Part = {}
        self._painted: list[Part] = []
        self._held: _Flat | None = None
        self._held_before: _Flat | None = None

    @property
    def items(self) -> list[Item]:
        """Those last painted, from the back to the front."""
        return [item for part in self._painted for item in part]

    def draw(self, sprite: Sprite, x: float, y: float) -> None:
        """Queues a sprite with its origin at x, y. Later items cover earlier ones."""
        left, top, clip = round(x - sprite.left), round(y - sprite.top), self.clip
        area = Rect(left, top, sprite.width, sprite.height)
        self._part[sprite, left, top, clip] = area.clip(clip) if clip else area

    def placed(self, sprites: Iterable[Sprite], x: float, y: float) -> Part:
        """What `draw` would queue. For a few sprites that often stay put, too few to repay a `Still`."""
        queued, self._part = self._part, {}
        for sprite in sprites:
            self.draw(sprite, x, y)
        placed, self._part = self._part, queued
        return placed

    def draw_placed(self, placed: Part) -> None:
        self._part.update(placed)

    def draw_held(self, sprite: Sprite, x: float, y: float) -> None:
        """For a large glow that stays put over a still backdrop: the two are blended only once."""
        self._close_part()
        left, top = round(x - sprite.left), round(y - sprite.top)
        area = self.surface.get_rect().clip(left, top, sprite.width, sprite.height)
        layers: list[Part] = [*self._parts, {(sprite, left, top, None): area}]
        if area:
            held = self._held_before
            self._held = held if held and held[0] == layers else (layers, self._flattened(area, layers))
            self.draw(self._held[1], area.x, area.y)

    def paint(self, painter: Painter, area: Rect) -> None:
        """Queues drawing that is done afresh, and that stays inside `area`."""
        self._part[painter, area.x, area.y, self.clip] = area.clip(self.clip) if self.clip else area

    def record(self, draw: Callable[[], object]) -> list[Part]:
        """Calls `draw`, and returns what it queued for later frames to `repeat`."""
        self._close_part()
        start = len(self._parts)
        draw()
        self._close_part()
        return self._parts[start:]

    def rehearse(self, draw: Callable[[], object]) -> None:
        """Calls `draw` and shows none of it. Its sprites get their first blit, at which SDL encodes them."""
        parts, surface = self.record(draw), self.surface
        del self._parts[len(self._parts) - len(parts) :]
        corner = surface.get_at((0, 0))
        surface.set_clip((0, 0, 1, 1))
        for part in parts:
            for what, _, _, _ in part:
                if isinstance(what, Sprite):
                    what.draw(surface, 0, 0)
                else:
                    what(surface)
        surface.set_at((0, 0), corner)
        surface.set_clip(None)

    def repeat(self, parts: list[Part]) -> None:
        self._close_part()
        self._parts += parts

    def repeat_lower(self, parts: list[Part], down: int) -> None:
        """Repeats recorded sprites so many rows further down, inside the present clip."""
        clip, queued = self.clip, self._part
        window = Rect(clip) if clip else self.surface.get_rect()
        above, below = window.top - down, window.bottom - down
        for part in parts:
            for sprite, left, top, _ in part:
                assert isinstance(sprite, Sprite), "a painter cannot be moved"
                if above - sprite.height < top < below:
                    area = window.clip(left, top + down, sprite.width, sprite.height)
                    queued[sprite, left, top + down, clip] = area

    def finish(self) -> list[Rect]:
        """Paints what differs from the last frame, and returns those areas."""
        self._close_part()
        parts, painted = self._parts, self._painted
        self._parts, self._painted = [], parts
        self._held, self._held_before = None, self._held
        if parts == painted:
            return []
        now, before = _apart_from(parts, painted), _apart_from(painted, parts)
        changed = set(now).symmetric_difference(before)
        now.update(before)
        whole = self.surface.get_rect()
        patches = [seen for patch in _merged(map(now.__getitem__, changed)) if (seen := patch.clip(whole))]
        for patch in patches:
            self._repaint(patch, parts)
        self.surface.set_clip(None)
        return patches

    def snapshot(self) -> Sprite:
        """What was last painted."""
        return Sprite(self.surface.copy(), (0, 0), opaque=True)

    def _close_part(self) -> None:
        if self._part:
            self._parts.append(self._part)
            self._part = {}

    def _flattened(self, area: Rect, parts: list[Part]) -> Sprite:
        """Painted on the screen itself, as SDL would encode a sprite anew for any other target."""
        shown = self.surface.subsurface(area).copy()
        self._repaint(area, parts)
        flat = Sprite(self.surface.subsurface(area).copy(), (0, 0), opaque=True)
        self.surface.set_clip(None)
        Sprite(shown, opaque=True).draw(self.surface, area.x, area.y)
        return flat

    def _repaint(self, patch: Rect, parts: list[Part]) -> None:
        touched: list[tuple[Item, Rect]] = []
        for part in parts:
            touched += patch.collidedictall(part, True)
        # What lies under a large opaque sprite, such as a modal's panel, is painted only round it.
        for place in range(min(len(touched), _COVER_SEARCH) - 1, 0, -1):
            (what, _, _, _), area = touched[place]
            if isinstance(what, Sprite) and what.opaque:
                cover = area.clip(patch)
                if 2 * cover.width * cover.height > patch.width * patch.height:
                    for rim in _around(cover, patch) if cover != patch else ():
                        self._paint(rim, touched[:place])
                    touched = touched[place:]
                    break
        self._paint(patch, touched)

    def _paint(self, patch: Rect, touched: list[tuple[Item, Rect]]) -> None:
        surface = self.surface
        clipped_to: Clip | None = None
        surface.set_clip(patch)
        for (what, x, y, clip), _ in touched:
            if clip is not clipped_to:
                surface.set_clip(patch.clip(clip) if clip else patch)
                clipped_to = clip
            if isinstance(what, Sprite):
                what.draw(surface, x, y)
            else:
                what(surface)


def _apart_from(parts: list[Part], others: list[Part]) -> Part:
    """The items of those parts that are not among the others."""
    shared, items = set(map(id, others)), {}
    for part in parts:
        if id(part) not in shared:
            items.update(part)
    return items


def _around(inner: Rect, outer: Rect) -> Iterable[Rect]:
    rims = (
        Rect(outer.x, outer.y, outer.width, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.x - outer.x, inner.height),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.height),
    )
    return filter(None, rims)


def _merged(areas: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the areas and do not overlap."""
    patches: list[Rect] = []
    for area in filter(None, areas):
        patch = area.inflate(_PATCH_GAP, _PATCH_GAP)
        while (near := patch.collidelist(patches)) >= 0:
            patch.union_ip(patches.pop(near))
        patches.append(patch)
    return [patch.inflate(-_PATCH_GAP, -_PATCH_GAP) for patch in patches]


class Still:
    """Some of a frame's items, queued again without being worked out until what they depend on changes."""

    def __init__(self) -> None:
        self._state: object = self
        self._parts: list[Part] = []

    def draw(self, screen: Screen, state: object, draw: Callable[..., object], *arguments: object) -> None:
        if state == self._state:
            screen.repeat(self._parts)
        else:
            self._state, self._parts = state, screen.record(lambda: draw(*arguments))

"""The frame: a list of things to draw, of which only what changed is painted."""

from collections.abc import Callable

import pygame

from games.render.sprite import Sprite, blank

Painter = Callable[[pygame.Surface], None]
Clip = tuple[int, int, int, int]
_Item = tuple[Sprite | Painter, int, int, Clip | None]
Queue = tuple[list[_Item], list[pygame.Rect]]

# Changed rows closer than this are painted and presented as one band.
_BAND_GAP = 12
# Opaque layers come first in a frame, so the search for one stops early.
_COVER_SEARCH = 4


class Screen:
    def __init__(self, width: int, height: int) -> None:
        self.surface = blank(width, height, "#000000")
        self.surface.set_alpha(None)
        self.clip: Clip | None = None
        self._items: list[_Item] = []
        self._areas: list[pygame.Rect] = []
        self._last_items: list[_Item] = []
        self._painted: dict[_Item, pygame.Rect] = {}

    def draw(self, sprite: Sprite, x: float, y: float) -> None:
        """Queues a sprite with its origin at x, y. Later items cover earlier ones."""
        left, top = round(x - sprite.left), round(y - sprite.top)
        area = pygame.Rect(left, top, sprite.width, sprite.height)
        self._items.append((sprite, left, top, self.clip))
        self._areas.append(area.clip(self.clip) if self.clip else area)

    def paint(self, painter: Painter, area: pygame.Rect) -> None:
        """Queues drawing that is done afresh, and that stays inside `area`."""
        self._items.append((painter, area.x, area.y, self.clip))
        self._areas.append(area.clip(self.clip) if self.clip else area)

    @property
    def queued(self) -> int:
        return len(self._items)

    def queued_since(self, count: int) -> Queue:
        return self._items[count:], self._areas[count:]

    def requeue(self, queue: Queue) -> None:
        self._items += queue[0]
        self._areas += queue[1]

    def finish(self) -> list[pygame.Rect]:
        """Paints what differs from the last frame, and returns those parts."""
        items, areas = self._items, self._areas
        self._items, self._areas = [], []
        if items == self._last_items:
            return []
        self._last_items = items
        current = dict(zip(items, areas, strict=True))
        before, self._painted = self._painted, current
        changed = [current.get(item) or before.get(item) for item in current.keys() ^ before.keys()]
        whole = self.surface.get_rect()
        bands = _bands([area.clip(whole) for area in changed if area])
        for band in bands:
            self._repaint(band, items, areas)
        self.surface.set_clip(None)
        return bands

    def snapshot(self) -> Sprite:
        """What was last painted."""
        return Sprite(self.surface.copy(), (0, 0), opaque=True)

    def _repaint(self, band: pygame.Rect, items: list[_Item], areas: list[pygame.Rect]) -> None:
        touched = band.collidelistall(areas)
        # What lies under a wide opaque sprite, such as a modal's panel, is painted only above and below it.
        for place, index in enumerate(touched[1:_COVER_SEARCH], 1):
            what, area = items[index][0], areas[index].clip(band)
            if area.width == band.width and area.height > band.height / 2 and getattr(what, "opaque", False):
                for top, bottom in ((band.top, area.top), (area.bottom, band.bottom)):
                    self._paint(pygame.Rect(band.x, top, band.width, bottom - top), items, touched[:place])
                touched = touched[place:]
                break
        self._paint(band, items, touched)

    def _paint(self, band: pygame.Rect, items: list[_Item], indices: list[int]) -> None:
        surface = self.surface
        clipped_to: Clip | None = None
        surface.set_clip(band)
        for index in indices:
            what, x, y, clip = items[index]
            if clip != clipped_to:
                surface.set_clip(band.clip(clip) if clip else band)
                clipped_to = clip
            if isinstance(what, Sprite):
                what.draw(surface, x, y)
            else:
                what(surface)


def _bands(areas: list[pygame.Rect]) -> list[pygame.Rect]:
    """Merges areas into bands that share no rows."""
    bands: list[pygame.Rect] = []
    for area in sorted(filter(None, areas), key=lambda area: area.top):
        if bands and area.top <= bands[-1].bottom + _BAND_GAP:
            bands[-1].union_ip(area)
        else:
            bands.append(area)
    return bands

"""The rectangles in which a frame is painted and presented."""

from collections.abc import Iterable

from pygame import Rect

# Changes closer than this are painted and presented as one patch.
_PATCH_GAP = 24


def around(inner: Rect, outer: Rect) -> Iterable[Rect]:
    """Up to four rectangles that cover the part of `outer` which lies round `inner`."""
    rims = (
        Rect(outer.x, outer.y, outer.width, inner.y - outer.y),
        Rect(outer.x, inner.bottom, outer.width, outer.bottom - inner.bottom),
        Rect(outer.x, inner.y, inner.x - outer.x, inner.height),
        Rect(inner.right, inner.y, outer.right - inner.right, inner.height),
    )
    return filter(None, rims)


def merged(areas: Iterable[Rect]) -> list[Rect]:
    """Rectangles that cover the areas and do not overlap. Areas that lie close together share one."""
    waiting = list(filter(None, areas))
    patches: list[Rect] = []
    while waiting:
        patch = waiting.pop()
        while True:
            reach = patch.inflate(2 * _PATCH_GAP, 2 * _PATCH_GAP)
            # The neighbours are popped from the last to the first, so that their indices stay true.
            if near := reach.collidelistall(waiting):
                patch = patch.unionall([*map(waiting.pop, reversed(near))])
            elif near := reach.collidelistall(patches):
                patch = patch.unionall([*map(patches.pop, reversed(near))])
            else:
                break
        patches.append(patch)
    return patches

"""Bounded caches for pictures, emptied together when the screen changes size."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

Maker = TypeVar("Maker", bound=Callable[..., Any])

_clearers: list[Callable[[], None]] = []


def cached(limit: int) -> Callable[[Maker], Maker]:
    def decorate(make: Maker) -> Maker:
        remembering = lru_cache(limit)(make)
        _clearers.append(remembering.cache_clear)
        return cast(Maker, remembering)

    return decorate


def clear_caches() -> None:
    for clear in _clearers:
        clear()

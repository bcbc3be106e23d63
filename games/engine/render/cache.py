"""Bounded caches for pictures. A browser's heap never shrinks, so only one scene's are held at a time."""

from collections.abc import Callable
from functools import lru_cache
from typing import Any, TypeVar, cast

from games.engine.render.allowance import ALLOWANCE
from games.engine.render.scheduler import SCHEDULER

Maker = TypeVar("Maker", bound=Callable[..., Any])

_caches: list[tuple[Callable[[], None], bool]] = []
_measures: list[Callable[[], None]] = []
edition = 0  # rises when a better picture takes the place of one that views may have drawn


def cached(limit: int, *, lasting: bool = False) -> Callable[[Maker], Maker]:
    """A decorator that keeps a function's last `limit` pictures until the scene or the size changes.

    `lasting` keeps them across scenes, for the few that are slow enough to be waited for. Lasting pictures
    also outlast a change of language, so they may hold no words.
    """

    def decorate(make: Maker) -> Maker:
        remembering = lru_cache(limit)(ALLOWANCE.checked(make))
        _caches.append((remembering.cache_clear, lasting))
        return cast(Maker, remembering)

    return decorate


def measured(limit: int) -> Callable[[Maker], Maker]:
    """A decorator that keeps sizes, layouts or sentences, but no picture, until the language changes."""

    def decorate(make: Maker) -> Maker:
        remembering = lru_cache(limit)(ALLOWANCE.checked(make))
        _measures.append(remembering.cache_clear)
        return cast(Maker, remembering)

    return decorate


def clear_measures() -> None:
    """Empties every `measured` cache."""
    for clear in _measures:
        clear()


def clear_caches(*, keep_lasting: bool = False) -> None:
    """Empties the `cached` pictures, and drops the jobs that were making more."""
    SCHEDULER.clear()
    for clear, lasting in _caches:
        if not (lasting and keep_lasting):
            clear()

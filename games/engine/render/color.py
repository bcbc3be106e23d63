"""Colours are strings, `#rrggbb` or `#rrggbbaa`, so styles stay hashable and easy to read."""

from functools import lru_cache

import pygame

WHITE = "#ffffff"
BLACK = "#000000"


@lru_cache(256)
def alpha(color: str, opacity: float) -> str:
    return f"{color[:7]}{round(max(0.0, min(1.0, opacity)) * 255):02x}"


@lru_cache(256)
def mix(start: str, end: str, amount: float) -> str:
    mixed = pygame.Color(start).lerp(end, max(0.0, min(1.0, amount)))
    return f"#{mixed.r:02x}{mixed.g:02x}{mixed.b:02x}{mixed.a:02x}"

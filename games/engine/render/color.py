"""Colours are strings, `#rrggbb` or `#rrggbbaa`, so styles stay hashable and easy to read."""

from functools import lru_cache

WHITE = "#ffffff"
BLACK = "#000000"


@lru_cache(256)
def alpha(color: str, opacity: float) -> str:
    """The colour with an opacity from 0 to 1 in place of its own."""
    return f"{color[:7]}{round(max(0.0, min(1.0, opacity)) * 255):02x}"


@lru_cache(256)
def mix(start: str, end: str, amount: float) -> str:
    """The colour that lies `amount` of the way from `start` to `end`."""
    amount = max(0.0, min(1.0, amount))
    channels = zip(_channels(start), _channels(end), strict=True)
    return "#" + bytes(int(first * (1 - amount) + second * amount + 0.5) for first, second in channels).hex()


def _channels(color: str) -> bytes:
    """The colour's red, green, blue and alpha. A colour without alpha is opaque."""
    return bytes.fromhex(f"{color[1:]}ff"[:8])

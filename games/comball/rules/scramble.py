"""Luck that is the same everywhere and for ever.

Links and saves rely on these numbers, so they come from integer arithmetic and not from `random`, whose
methods may change between Python versions.
"""

_MASK = 0xFFFFFFFF


def random_bits(seed: int, index: int) -> int:
    """The 32 bits at `index` in that seed's sequence."""
    return _scramble(_scramble(seed) + (index + 1) * 0x9E3779B9)


def _scramble(value: int) -> int:
    """MurmurHash3's 32-bit finaliser."""
    value &= _MASK
    value ^= value >> 16
    value = (value * 0x85EBCA6B) & _MASK
    value ^= value >> 13
    value = (value * 0xC2B2AE35) & _MASK
    return value ^ (value >> 16)

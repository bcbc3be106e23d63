"""A sample of a surface as one number: from the top, its nearness, its shade's row, and its shade's column.

So one pass works out all three, and the largest of a pixel's samples is the one in front.
"""

import numpy as np
from numpy.typing import NDArray

from games.engine.render.solid.light import TABLE_SIZE
from games.engine.render.solid.space import Floats, Ints, floats

Packed = NDArray[np.int64]

# With so many bits, a span's steps drift by less than a shade in a thousand samples.
_FRACTION = 9
_COLUMN_BITS = TABLE_SIZE.bit_length()
_ROW_FRACTION_AT = _FRACTION + _COLUMN_BITS
_ROW_AT = _ROW_FRACTION_AT + _FRACTION
# A sliver's steps are huge. It is one sample wide, so they are never taken.
_LARGEST = 1 << 40


class Packing:
    """The layout of a sample's bits, for a mesh with so many materials and such a greatest nearness."""

    def __init__(self, materials: int, nearest: float) -> None:
        # The materials' tables lie end to end, and nearness gets the bits that their rows leave.
        self._row_bits = (materials * TABLE_SIZE).bit_length()
        self._nearness_at = _ROW_AT + self._row_bits
        self._nearness_unit = (1 << (62 - self._nearness_at)) / nearest
        self._units = floats([self._nearness_unit, 1 << _FRACTION, 1 << _FRACTION])[:, None]

    def pack(self, values: Floats) -> Packed:
        """Packs samples, or the steps between them, from rows of nearness, table column and table row."""
        nearness, column, row = np.rint(values * self._units).clip(-_LARGEST, _LARGEST).astype(np.int64)
        packed: Packed = (nearness << self._nearness_at) + (row << _ROW_FRACTION_AT) + column
        return packed

    def table_starts(self, materials: Ints) -> Packed:
        """What to add to a packed sample to move it into each material's own table."""
        return (materials.astype(np.int64) * TABLE_SIZE) << _ROW_AT

    def shades(self, samples: Packed) -> Ints:
        """The samples' indices into the materials' tables."""
        shades = (samples >> _ROW_AT).astype(np.int32) & ((1 << self._row_bits) - 1)
        shades *= TABLE_SIZE
        shades += (samples.astype(np.int32) >> _FRACTION) & ((1 << _COLUMN_BITS) - 1)
        return shades

    def depths(self, samples: Packed) -> Floats:
        return self._nearness_unit / floats(samples >> self._nearness_at)

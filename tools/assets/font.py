"""Cut the three static Nunito subsets in assets/fonts from the variable font: python -m tools.assets.font"""

import itertools
import shutil
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from games.engine.ui.lettering.fonts import BASIC_CHARACTERS, WEIGHTS

try:
    import fontpkg_nunito
    import pathops  # noqa: F401  (fontTools needs it to remove overlaps)
    from fontTools import subset
    from fontTools.ttLib import TTFont, newTable
    from fontTools.ttLib.tables._k_e_r_n import KernTable_format_0
    from fontTools.varLib import instancer
except ModuleNotFoundError as error:
    raise SystemExit(f"{error.name} is missing: run pip install -e '.[assets]'") from None

OUTPUT = Path(__file__).resolve().parents[2] / "assets" / "fonts"
# In thousandths of an em. Smaller pairs move 30 px text by under a quarter of a pixel.
SMALLEST_KERN = 8

GlyphPair = tuple[str, str]


def keep_characters(
    font: TTFont, characters: Iterable[str], features: list[str], dropped_tables: list[str]
) -> None:
    """Cuts the font down, in place, to those characters and layout features."""
    options = subset.Options(layout_features=features, hinting=False, notdef_outline=True)
    options.drop_tables += dropped_tables
    options.name_IDs += [13, 14, 16, 17]  # The licence travels with the font.
    subsetter = subset.Subsetter(options)
    subsetter.populate(text="".join(characters))
    subsetter.subset(font)


def subtable_pairs(subtable: Any, glyphs: list[str]) -> Iterator[tuple[GlyphPair, int]]:
    """Every pair that one GPOS pair subtable decides, with its change of advance."""
    if subtable.Format == 1:
        for left, pair_set in zip(subtable.Coverage.glyphs, subtable.PairSet, strict=True):
            for record in pair_set.PairValueRecord:
                yield (left, record.SecondGlyph), getattr(record.Value1, "XAdvance", 0)
        return
    for left, right in itertools.product(subtable.Coverage.glyphs, glyphs):
        row = subtable.Class1Record[subtable.ClassDef1.classDefs.get(left, 0)]
        record = row.Class2Record[subtable.ClassDef2.classDefs.get(right, 0)]
        yield (left, right), getattr(record.Value1, "XAdvance", 0)


def flat_kerning(font: TTFont) -> dict[GlyphPair, int]:
    """GPOS kerning as plain pairs: lookups add up, and within one the first subtable wins."""
    glyphs = sorted(set(font.getBestCmap().values()))
    total: dict[GlyphPair, int] = {}
    for lookup in font["GPOS"].table.LookupList.Lookup:
        decided: dict[GlyphPair, int] = {}
        for subtable in lookup.SubTable:
            for pair, change in subtable_pairs(getattr(subtable, "ExtSubTable", subtable), glyphs):
                decided.setdefault(pair, change)
        for pair, change in decided.items():
            total[pair] = total.get(pair, 0) + change
    return {
        pair: change
        for pair, change in total.items()
        if abs(change) >= SMALLEST_KERN and all(glyph in glyphs for glyph in pair)
    }


def add_kern_table(font: TTFont, pairs: dict[GlyphPair, int]) -> None:
    """Adds the pairs as a legacy table, which SDL_ttf reads whether or not it was built with HarfBuzz."""
    subtable = KernTable_format_0()
    subtable.coverage = 1  # horizontal kerning
    subtable.kernTable = pairs
    table = newTable("kern")
    table.version = 0
    table.kernTables = [subtable]
    font["kern"] = table


def static_subset(weight: int, characters: Iterable[str] = BASIC_CHARACTERS) -> TTFont:
    """Nunito at one weight, with only those characters."""
    font = TTFont(fontpkg_nunito.ROOT / "files" / "Nunito[wght].ttf", recalcTimestamp=False)
    keep_characters(font, characters, features=["kern"], dropped_tables=["GSUB"])
    instancer.instantiateVariableFont(
        font, {"wght": weight}, inplace=True, overlap=instancer.OverlapMode.REMOVE, updateFontNames=True
    )
    pairs = flat_kerning(font)
    keep_characters(font, characters, features=[], dropped_tables=["GPOS", "GDEF", "STAT"])
    add_kern_table(font, pairs)
    return font


def main() -> None:
    OUTPUT.mkdir(parents=True, exist_ok=True)
    for weight, style in WEIGHTS.items():
        path = OUTPUT / f"Nunito-{style}.ttf"
        static_subset(weight).save(path)
        print(f"{path.name}: {path.stat().st_size:,} bytes")
    shutil.copyfile(fontpkg_nunito.ROOT / "LICENSE", OUTPUT / "OFL.txt")


if __name__ == "__main__":
    main()

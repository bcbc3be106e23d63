"""Cuts each language's fonts. Characters that Nunito lacks are drawn into it from another face."""

import hashlib
import io
import tarfile
from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from fontTools.pens.recordingPen import DecomposingRecordingPen
from fontTools.pens.transformPen import TransformPen
from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.ttLib import TTFont
from fontTools.ttLib.scaleUpem import scale_upem

from games.engine import languages
from games.engine.ui.lettering.fonts import BASIC_CHARACTERS, NAMES_FONT, ONLY_FONT, WEIGHTS
from tools.assets.font import OUTPUT, static_subset
from web import shell
from web.errors import BuildError
from web.runtime.cache import stage

# On this grid each step of an outline fits one byte, which saves a fifth. It is a quarter pixel at 64 px.
_COARSE_EM = 256
_NAME = "Pocket Arcade Text"


class DonorFont(NamedTuple):
    """A font in an npm package, which lends the characters that Nunito lacks."""

    name: str
    version: str
    sha256: str
    file: str


FACES = {
    "ja": DonorFont(
        "m-plus-rounded-1c",
        "0.4.4",
        "273d6b5f5a4de023effb8192adfa898806545e6495f6ca062bc19f067eec76bb",
        "700Bold/MPLUSRounded1c_700Bold.ttf",
    ),
    # A rounded face has more points, and 900 characters of one left the download no room for the catalogue.
    "zh-CN": DonorFont(
        "noto-sans-sc",
        "0.4.3",
        "0d69d0f4971d2ff574e3d93cbc218dc950bf3f3f8f8e2c008d97687ed53aee59",
        "700Bold/NotoSansSC_700Bold.ttf",
    ),
}


def files_of(code: str) -> dict[int, Path]:
    """A language's font files, by weight."""
    folder = languages.folder(code)
    if code in FACES:
        return {800: folder / ONLY_FONT}
    return {weight: folder / f"Nunito-{name}.ttf" for weight, name in WEIGHTS.items()}


def held_by(file: Path) -> set[str]:
    """The characters that a font file has. A missing file has none."""
    return set(map(chr, TTFont(file, lazy=True).getBestCmap())) if file.exists() else set()


def lacking(code: str, characters: Set[str]) -> list[str]:
    """The characters that any of a language's fonts lacks."""
    return sorted({each for file in files_of(code).values() for each in characters - held_by(file)})


def cut(code: str, characters: Set[str]) -> None:
    """Cuts a language's fonts to these characters, but only if they have changed, as it takes seconds."""
    wanted = BASIC_CHARACTERS | characters
    for weight, file in files_of(code).items():
        if held_by(file) != wanted:
            _font(wanted, weight, [FACES[code]] if code in FACES else []).save(file)


def cut_names() -> None:
    """Cuts the font for the list of languages, which is the same in every language."""
    wanted = {letter for name in languages.NAMES.values() for letter in name}
    if held_by(NAMES_FONT) != wanted:
        _font(wanted, 900, list(FACES.values())).save(NAMES_FONT)


def _font(characters: Set[str], weight: int, faces: list[DonorFont]) -> TTFont:
    """Nunito cut to the characters, with those that it lacks taken from `faces`."""
    font = static_subset(weight, characters)
    if faces:
        saved = io.BytesIO()
        font.save(saved)
        font = TTFont(saved, recalcTimestamp=False)
        scale_upem(font, _COARSE_EM)
        for record in font["name"].names:
            if record.nameID in (1, 3, 4, 6, 16):
                record.string = _NAME.replace(" ", "") if record.nameID == 6 else _NAME
    for face in faces:
        _borrow(font, TTFont(_fetched(face)), characters)
    return font


def _borrow(font: TTFont, donor: TTFont, characters: Set[str]) -> None:
    """Draws into `font` those of the characters that it lacks and `donor` has, and credits the donor."""
    outlines = donor.getGlyphSet()
    offered = donor.getBestCmap()
    scale = font["head"].unitsPerEm / donor["head"].unitsPerEm
    glyphs = font["glyf"]
    metrics = font["hmtx"]
    lacked = set(map(ord, characters)) - font.getBestCmap().keys()
    for point in sorted(lacked & offered.keys()):
        name = f"uni{point:04X}"
        source = outlines[offered[point]]
        recording = DecomposingRecordingPen(outlines)
        source.draw(recording)
        pen = TTGlyphPen(None)
        recording.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        glyphs[name] = pen.glyph(dropImpliedOnCurves=True)
        metrics[name] = (round(source.width * scale), round(source.lsb * scale))
        for table in font["cmap"].tables:
            table.cmap[point] = name
    font.setGlyphOrder(glyphs.glyphOrder)
    notice = font["name"].getName(0, 3, 1)
    notice.string = f"{notice} {donor['name'].getDebugName(0)}"


def _fetched(face: DonorFont) -> Path:
    """The path of a donor font, downloaded if need be. Its licence is copied into the project."""

    def download(folder: Path) -> None:
        shell.run("npm", "pack", f"@expo-google-fonts/{face.name}@{face.version}", cwd=folder)
        [archive] = folder.glob("*.tgz")
        if hashlib.sha256(archive.read_bytes()).hexdigest() != face.sha256:
            raise BuildError(f"{archive.name} is not the file that tools/translate/faces.py expects.")
        with tarfile.open(archive) as tar:
            for name, inside in (("font.ttf", face.file), ("OFL.txt", "LICENSE_FONT")):
                member = tar.extractfile(f"package/{inside}")
                assert member
                (folder / name).write_bytes(member.read())
        archive.unlink()

    folder = stage(f"font-{face.name}", tuple(face), f"Downloading {face.name}", download)
    (OUTPUT / face.name).mkdir(exist_ok=True)
    (OUTPUT / face.name / "OFL.txt").write_bytes((folder / "OFL.txt").read_bytes())
    return folder / "font.ttf"

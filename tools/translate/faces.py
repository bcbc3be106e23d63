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
from games.engine.ui.fonts import BASIC_CHARACTERS, NAMES_FONT, ONLY_FONT, WEIGHTS
from tools.font import OUTPUT, static_subset
from web import shell
from web.errors import BuildError
from web.runtime.cache import stage

# On this grid each step of an outline fits one byte, which saves a fifth. It is a quarter pixel at 64 px.
_COARSE_EM = 256
_NAME = "Pocket Arcade Text"


class Face(NamedTuple):
    """A font in an npm package."""

    name: str
    version: str
    sha256: str
    file: str


FACES = {
    "ja": Face(
        "m-plus-rounded-1c",
        "0.4.4",
        "273d6b5f5a4de023effb8192adfa898806545e6495f6ca062bc19f067eec76bb",
        "700Bold/MPLUSRounded1c_700Bold.ttf",
    ),
    "zh-CN": Face(
        "noto-sans-sc",
        "0.4.3",
        "0d69d0f4971d2ff574e3d93cbc218dc950bf3f3f8f8e2c008d97687ed53aee59",
        "700Bold/NotoSansSC_700Bold.ttf",
    ),
}


def files_of(code: str) -> dict[int, Path]:
    names = {800: ONLY_FONT} if code in FACES else {w: f"Nunito-{name}.ttf" for w, name in WEIGHTS.items()}
    return {weight: languages.folder(code) / name for weight, name in names.items()}


def held_by(file: Path) -> set[str]:
    return set(map(chr, TTFont(file, lazy=True).getBestCmap())) if file.exists() else set()


def lacking(code: str, characters: Set[str]) -> list[str]:
    return sorted({each for file in files_of(code).values() for each in characters - held_by(file)})


def cut(code: str, characters: Set[str]) -> None:
    """Only if the characters have changed, as it takes some seconds."""
    wanted = BASIC_CHARACTERS | characters
    for weight, file in files_of(code).items():
        if held_by(file) != wanted:
            _font(wanted, weight, [FACES[code]] if code in FACES else []).save(file)


def cut_names() -> None:
    """For the list of languages, which is the same in all."""
    wanted = {letter for name in languages.NAMES.values() for letter in name}
    if held_by(NAMES_FONT) != wanted:
        _font(wanted, 900, list(FACES.values())).save(NAMES_FONT)


def _font(characters: Set[str], weight: int, faces: list[Face]) -> TTFont:
    font = static_subset(weight, characters)
    if faces:
        font.save(whole := io.BytesIO())
        scale_upem(font := TTFont(whole, recalcTimestamp=False), _COARSE_EM)
        for record in font["name"].names:
            if record.nameID in (1, 3, 4, 6, 16):
                record.string = _NAME.replace(" ", "") if record.nameID == 6 else _NAME
    for face in faces:
        _borrow(font, TTFont(_fetched(face)), characters)
    return font


def _borrow(font: TTFont, donor: TTFont, characters: Set[str]) -> None:
    outlines, offered = donor.getGlyphSet(), donor.getBestCmap()
    scale = font["head"].unitsPerEm / donor["head"].unitsPerEm
    glyphs, metrics = font["glyf"], font["hmtx"]
    for point in sorted(set(map(ord, characters)) & offered.keys() - font.getBestCmap().keys()):
        name, source, pen = f"uni{point:04X}", outlines[offered[point]], TTGlyphPen(None)
        source.draw(recording := DecomposingRecordingPen(outlines))
        recording.replay(TransformPen(pen, (scale, 0, 0, scale, 0, 0)))
        glyphs[name] = pen.glyph(dropImpliedOnCurves=True)
        metrics[name] = (round(source.width * scale), round(source.lsb * scale))
        for table in font["cmap"].tables:
            table.cmap[point] = name
    font.setGlyphOrder(glyphs.glyphOrder)
    notice = font["name"].getName(0, 3, 1)
    notice.string = f"{notice} {donor['name'].getDebugName(0)}"


def _fetched(face: Face) -> Path:
    """Its licence is copied into the project."""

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

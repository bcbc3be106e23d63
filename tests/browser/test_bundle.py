"""The built site: its size, its contents, and the trimmed runtime inside it."""

import gzip
import re
from pathlib import Path

from web import archive
from web.bundle import PROJECT, build_site
from web.game import read_game
from web.runtime.cache import cache_root
from web.site import HASHED_NAME, zip_path

AFTER_THE_HUB = ("libraries.", "assets.", "licenses.", "sw.", "app-", "preview.")

USE_EVERY_LIBRARY = """
import io, pathlib, sys
import numpy as np, pygame, pymunk

assets = pathlib.Path(sys.modules["games"].__file__).parent.parent / "assets"
grid = np.arange(6.0).reshape(2, 3)
assert "14." in repr(grid @ grid.T) and np.median(grid) == 2.5 and len(np.unique(grid)) == 6

svg = b'<svg width="4" height="4"><rect width="4" height="4" fill="red"/></svg>'
red = pygame.transform.smoothscale(pygame.image.load(io.BytesIO(svg), "a.svg"), (16, 16))
red.fill((0, 0, 200), special_flags=pygame.BLEND_RGB_ADD)
for name in ("a.png", "a.jpg"):
    file = io.BytesIO()
    pygame.image.save(red, file, name)
    pixels = pygame.surfarray.array3d(pygame.image.load(io.BytesIO(file.getvalue()), name))
    assert np.allclose(pixels, (255, 0, 200), atol=4), name

pygame.font.init()
text = pygame.font.Font(assets / "fonts/Nunito-Black.ttf", 20).render("Arcade", True, "white")
assert pygame.mask.from_surface(text).count() > 100
pygame.mixer.init()
assert pygame.mixer.Sound(next(assets.glob("music/*.ogg"))).get_length() > 1

space, touches = pymunk.Space(), []
space.on_collision(begin=lambda *_: touches.append(1))
for _ in range(2):
    body = pymunk.Body(1, 1)
    space.add(body, pymunk.Circle(body, 1))
space.step(0.01)
len(touches)
"""


def gzipped_megabytes(files: list[Path]) -> float:
    return sum(len(gzip.compress(file.read_bytes(), 6)) for file in files) / 1e6


def test_the_download_is_within_budget(site):
    first = [file for file in site.iterdir() if not file.name.startswith(AFTER_THE_HUB)]

    assert gzipped_megabytes(first) <= 7.5
    assert gzipped_megabytes(list(site.iterdir())) <= 11


def test_the_upload_is_complete_and_a_second_build_is_the_same(site, tmp_path):
    upload = zip_path(site).read_bytes()
    assert archive.unpack(upload) == {file.name: file.read_bytes() for file in site.iterdir()}

    build_site().write(tmp_path / "again")
    assert zip_path(tmp_path / "again").read_bytes() == upload


def test_the_page_names_every_file_by_its_contents_and_no_other_host(site):
    html = (site / "index.html").read_text(encoding="utf-8")
    others = {file.name for file in site.iterdir()} - {"index.html", "licenses.txt", "sw.js"}
    manifest = next(site.glob("manifest.*")).read_text(encoding="utf-8")

    assert set(HASHED_NAME.findall(html + manifest)) == others
    assert not re.search(r"https?://|\{\{(arcade|cookiecutter|release)", html + manifest)


def test_no_path_of_this_machine_is_shipped(site):
    for pack in site.glob("*.zip"):
        for name, data in archive.unpack(pack.read_bytes()).items():
            assert bytes(cache_root()) not in data, name


def test_licences_ship_with_the_site(site):
    text = (site / "licenses.txt").read_text(encoding="utf-8")

    for licence in ("Mozilla Public License", "GNU LESSER GENERAL", "NumPy Developers", "SIL OPEN FONT"):
        assert licence in text
    _, *parts = re.split(r"={79}\n(.+)\n={79}\n", text)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    for part in ("Pocket Arcade", "Munk2D", "stb_image", "stb_vorbis", "HACL*", "zlib", "bzip2", "Zstandard"):
        [terms] = [terms for title, terms in sections.items() if title.startswith(part)]
        assert "as is" in terms.lower(), part


def test_the_trimmed_runtime_imports_the_whole_game_and_runs_every_library(open_page):
    page = open_page("comball")
    files = [name for name in read_game(PROJECT).sources if name.startswith("games/")]
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files]

    def run(code: str):
        return page.evaluate("(code) => arcadeRuntime.runPython(code)", code)

    run(f"import {', '.join(modules)}")
    assert run(USE_EVERY_LIBRARY) == 1

"""The built site: its size, its contents, and the trimmed runtime inside it."""

import gzip
import json
import re

import pytest

from games.shell.lineup import NAMES, games
from tests.browser.page import wait_for_packs
from tests.web.download_managers import taken_by_download_managers
from tools.bench import visits
from tools.bench.host import hosting
from web import archive
from web.bundle import PROJECT, build_site
from web.game import python_sources, read_game
from web.parts import in_use
from web.runtime import packs
from web.runtime.cache import cache_root
from web.site import HASHED_NAME, hashed_name, zip_path

NEVER_BEFORE_A_MOVE = {"music-assets", "licenses", "sw", "app-icon", "app-square", "preview"}
FOR_THE_VAULT = {
    "index",
    "logo",
    "splash",
    "zstd",
    "python",
    "standard",
    "pygame",
    "numpy",
    "engine-code",
} | {f"{part}-{kind}" for part in ("arcade", "vault") for kind in ("code", "assets")}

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


def gzipped_size(site, stems):
    return sum(len(gzip.compress(next(site.glob(f"{stem}.*")).read_bytes(), 6)) for stem in stems)


def unpacked_files(site):
    """Returns the files in every pack but the languages', which have a format of their own."""
    files = {}
    for pack in site.glob("*.pack"):
        if not pack.name.startswith("language-"):
            files |= packs.unpack(pack.read_bytes())
    return files


def test_the_download_is_within_budget(site):
    """A player who lingers in the hub may have every pack but the music before a first move."""
    stems = {file.name.partition(".")[0] for file in site.iterdir()}

    assert gzipped_size(site, stems - NEVER_BEFORE_A_MOVE) <= 7.5e6
    assert gzipped_size(site, stems) <= 11e6


def test_a_first_move_in_any_game_and_language_takes_at_most_6_mb(site):
    page = (site / "index.html").read_text(encoding="utf-8")
    settings = json.loads(re.search(r"window.arcadeSettings = (.*);\n", page)[1])
    before_any_game = {"index", "logo", "splash", "zstd"}
    languages = {file.name.partition(".")[0] for file in site.glob("language-*")}
    largest_language = max(gzipped_size(site, [language]) for language in languages)

    for game in games():
        card_picture = () if game.card.icon else (game.name,)
        stems = {*before_any_game, *card_picture, *settings["needs"][game.name]}
        assert gzipped_size(site, stems) + largest_language <= 6e6, game.name


@pytest.mark.parametrize("by_link", [True, False], ids=["by link", "through the hub"])
def test_nothing_that_the_vault_does_not_need_is_fetched_before_it_takes_input(browser, site, by_link):
    [vault] = [game for game in games() if game.name == "vault"]
    with hosting({file.name: file.read_bytes() for file in site.iterdir()}) as host:
        visit = visits.first_visit(browser, host, vault, by_link, throttled=not by_link)

    fetched = {name.partition(".")[0] for name in visit.files}
    card_pictures = {"vault"} if by_link else set(NAMES)
    assert fetched - card_pictures == FOR_THE_VAULT
    assert visit.size <= 6e6


def test_the_front_page_is_within_its_budget(browser, site):
    with hosting({file.name: file.read_bytes() for file in site.iterdir()}) as host:
        assert 50e3 < visits.front_page_bytes(browser, host) <= 200e3


def test_the_upload_holds_the_whole_site(site):
    upload = zip_path(site).read_bytes()

    assert archive.unpack(upload) == {file.name: file.read_bytes() for file in site.iterdir()}


def test_a_second_build_is_the_same(site, tmp_path):
    build_site().write(tmp_path / "again")

    assert zip_path(tmp_path / "again").read_bytes() == zip_path(site).read_bytes()


def page_with_manifest(site):
    files = (site / "index.html", next(site.glob("manifest.*")))
    return "".join(file.read_text(encoding="utf-8") for file in files)


def test_the_page_names_every_file_by_its_contents(site):
    others = {file.name for file in site.iterdir()} - {"index.html", "licenses.txt", "sw.js"}
    [wasm] = packs.unpack(next(site.glob("python.*.pack")).read_bytes()).values()
    made_by_the_worker = hashed_name("python.wasm", wasm)

    assert set(HASHED_NAME.findall(page_with_manifest(site))) == {*others, made_by_the_worker}


def test_the_page_names_no_other_host(site):
    assert not re.search(r"https?://", page_with_manifest(site))


def test_every_slot_of_the_page_is_filled(site):
    assert not re.search(r"\{\{(arcade|cookiecutter|release)", page_with_manifest(site))


def test_bytecode_ships_in_place_of_sources(site):
    shipped = unpacked_files(site)

    assert "app/main.pyc" in shipped
    assert [name for name in shipped if name.endswith(".py")] == []


def test_no_path_of_this_machine_is_shipped(site):
    assert [name for name, data in unpacked_files(site).items() if bytes(cache_root()) in data] == []


def test_both_runtimes_get_the_same_game(site):
    [game_pack] = [data for name, data in build_site("pygbag").files.items() if name.startswith("game.")]
    hosted = {name.removeprefix("assets/"): data for name, data in archive.unpack(game_pack).items()}
    bundled = unpacked_files(site)

    for name, data in in_use(hosted).items():
        if name.endswith(".py"):
            assert f"app/{name}c" in bundled
        else:
            assert bundled[f"app/{name}"] == data, name


def test_no_file_has_an_ending_that_a_download_manager_takes(site):
    assert taken_by_download_managers(file.name for file in site.iterdir()) == []


def test_licences_ship_with_the_site(site):
    text = (site / "licenses.txt").read_text(encoding="utf-8")

    for licence in ("Mozilla Public License", "GNU LESSER GENERAL", "NumPy Developers", "SIL OPEN FONT"):
        assert licence in text
    _, *parts = re.split(r"={79}\n(.+)\n={79}\n", text)
    sections = dict(zip(parts[::2], parts[1::2], strict=True))
    for part in ("Pocket Arcade", "Munk2D", "stb_image", "stb_vorbis", "HACL*", "zlib", "bzip2", "Zstandard"):
        [terms] = [terms for title, terms in sections.items() if title.startswith(part)]
        assert "as is" in terms.lower(), part


def test_the_trimmed_runtime_has_all_that_the_game_needs(open_page):
    page = open_page("comball")
    wait_for_packs(page)
    files = [name for name in in_use(python_sources(read_game(PROJECT))) if name.startswith("games/")]
    modules = [name.removesuffix(".py").removesuffix("/__init__").replace("/", ".") for name in files]

    def run(code: str):
        return page.evaluate("(code) => arcadeRuntime.runPython(code)", code)

    run(f"import {', '.join(modules)}")
    assert run(USE_EVERY_LIBRARY) == 1

"""Puts the game, a runtime and the page together as a static site."""

import html
import json
import re
from collections.abc import Callable, Mapping
from functools import partial
from pathlib import Path

from games.engine import languages
from games.engine.text import _, listed
from games.shell import lineup
from web import front, offline
from web.address import file_address
from web.errors import BuildError, MissingToolError
from web.game import read_game
from web.hosted import add_hosted_runtime
from web.languages import pack, page_words, speaking
from web.loader import Loader
from web.machine import why_no_toolchain
from web.packer import TITLE, pack_with_pygbag
from web.site import Site

PROJECT = Path(__file__).resolve().parent.parent
PAGE_FOLDER = "web/page"
STYLE_SHEETS = ("page.css", "front.css")
# The bridge and the scripts that it needs. pygbag_page.py reads this list too, for pygbag's stock page.
BRIDGE_SCRIPTS = "bridge-scripts.txt"
# These scripts come first so that they can report a browser too old to read the others.
FIRST_SCRIPTS = ("words.js", "page.js", "policy.js")
LICENCE_FILE = re.compile(r"(^|/)(OFL|LICEN[CS]E|CREDITS)[^/]*$", re.IGNORECASE)


def _add_bundled_runtime(game_archive: bytes, site: Site) -> Loader:
    """Imports the recipe only now, because a build for pygbag's runtime has none of its libraries."""
    if problem := why_no_toolchain():
        raise MissingToolError(problem)
    from web.runtime.bundled import add_bundled_runtime

    return add_bundled_runtime(game_archive, site)


RUNTIMES: dict[str, Callable[[bytes, Site], Loader]] = {
    "bundled": _add_bundled_runtime,
    "pygbag": add_hosted_runtime,
}


def build_site(runtime: str = "bundled", project: Path = PROJECT, address: str = "") -> Site:
    """Returns the whole site on one of `RUNTIMES`.

    `address` is the page that players will open, which shared links and the link preview need in full.
    """
    page_folder = project / PAGE_FOLDER
    game_files = read_game(project)
    packed = pack_with_pygbag(game_files, page_folder / "index.tmpl", project / "assets/icon.png")
    site = Site(address)
    loader = RUNTIMES[runtime](packed.game_archive, site)
    publish = partial(site.publish, project)

    manifests = _add_manifests(site, project) if loader.works_offline else {}
    settings = {
        **loader.settings,
        "address": address,
        "languages": {code: _add_language(site, code, manifests.get(code)) for code in languages.NAMES},
    }
    preview = publish("web/images/preview.jpg")
    slots = {
        "description": html.escape(description()),
        "tagline": html.escape(lineup.tagline()),
        "preview": html.escape(file_address(address, preview)),
        "icon": publish("assets/icon.png"),
        "square_icon": publish("web/images/app-square.png"),
        "manifest": _manifest_link(manifests.get(languages.ENGLISH)),
        "font": site.add_hashed("splash.ttf", game_files["assets/fonts/Nunito-Black.ttf"])["url"],
        "logo": publish("assets/hub/logo.png"),
        "cards": "\n".join(front.card_link(game, publish) for game in lineup.games()),
        "policy": html.escape(loader.policy),
        "style": "".join((page_folder / name).read_text(encoding="utf-8") for name in STYLE_SHEETS),
        "scripts": _script_elements(page_folder, loader, settings),
    }
    page = re.sub(r"\{\{arcade\.(\w+)\}\}", lambda slot: slots[slot[1]], packed.page)
    site.files["index.html"] = page.encode()
    site.files["licenses.txt"] = _licence_page(project, game_files, loader).encode()
    if loader.works_offline:
        offline.add_worker(site, page_folder, settings, leave_out=preview)
    return site


def description() -> str:
    """The site's description, in the language in use."""
    titles = listed([_(game.title) for game in lineup.games()])
    return _("{tagline} Play {games} in your browser.", tagline=lineup.tagline(), games=titles)


def _add_manifests(site: Site, project: Path) -> dict[str, str]:
    """Adds an install manifest in each language, and returns their addresses by the language's code."""
    addresses = {}
    for code in languages.NAMES:
        with speaking(code):
            addresses[code] = offline.add_manifest(site, project, TITLE, description(), code)
    return addresses


def _manifest_link(address: str | None) -> str:
    return f'<link rel="manifest" data-later="{address}">' if address else ""


def _add_language(site: Site, code: str, manifest: str | None) -> dict[str, object]:
    """Adds a language's pack, and returns what words.js and language.js need to know of that language."""
    english_tagline = lineup.tagline()
    english_description = description()
    with speaking(code):
        words = page_words(code) | front.words(lineup.games())
        words[english_tagline] = lineup.tagline()
        words[english_description] = description()
        settings: dict[str, object] = {"words": words}
    if manifest:
        settings["manifest"] = manifest
    if code != languages.ENGLISH:
        settings["pack"] = site.add_pack(f"language-{code}", pack(languages.folder(code)))
    return settings


def _script_elements(page_folder: Path, loader: Loader, settings: Mapping[str, object]) -> str:
    """The settings and every script as inline elements, followed by the runtime's own markup."""
    bridge_scripts = (page_folder / BRIDGE_SCRIPTS).read_text(encoding="utf-8").split()
    names = [*FIRST_SCRIPTS, *bridge_scripts, "front.js", *loader.scripts, "language.js"]
    if loader.works_offline:
        names.append("offline.js")
    # Even inside a string, </script> would end the element.
    settings_json = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
    scripts = [f"window.arcadeSettings = {settings_json};\n"]
    scripts += [_read_inline_script(page_folder / name) for name in names]
    elements = [f"<script>\n{script}</script>" for script in scripts]
    markup = re.sub(
        r"\{\{([\w./]+)\}\}", lambda slot: _read_inline_script(page_folder / slot[1]), loader.markup
    )
    return "\n".join([*elements, markup])


def _read_inline_script(path: Path) -> str:
    script = path.read_text(encoding="utf-8")
    if re.search(r"</script|<!--", script, re.IGNORECASE):
        raise BuildError(f"{path.name} is inlined in the page, so it cannot contain </script or <!--.")
    return script


def _licence_page(project: Path, game_files: Mapping[str, bytes], loader: Loader) -> str:
    """The text of licenses.txt: the project's licence, then its assets', then the runtime's."""
    licences = {TITLE: (project / "LICENSE").read_text(encoding="utf-8")}
    licences |= {name: data.decode() for name, data in game_files.items() if LICENCE_FILE.search(name)}
    licences |= loader.licences
    rule = "=" * 79
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in licences.items()]
    return "\n".join(["Pocket Arcade and the works that it includes, each under its own terms.\n", *sections])

"""Puts the game, a runtime and the page together as a static site."""

import html
import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from games.engine import languages
from games.engine.text import _, listed
from games.shell import lineup
from web import front, offline
from web.address import file_address
from web.errors import BuildError
from web.game import Game, read_game
from web.hosted import add_hosted_runtime
from web.languages import pack, page_words, speaking
from web.loader import Loader
from web.packer import TITLE, pack_with_pygbag
from web.runtime.bundled import add_bundled_runtime
from web.site import Site

PROJECT = Path(__file__).resolve().parent.parent
RUNTIMES: dict[str, Callable[[bytes, Site], Loader]] = {
    "bundled": add_bundled_runtime,
    "pygbag": add_hosted_runtime,
}

# words.js and page.js come first so that they can report a browser too old to read the others.
PAGE_SCRIPTS = (
    "words.js",
    "page.js",
    "policy.js",
    "mirror.js",
    "address.js",
    "exchange.js",
    "loop.js",
    "pads.js",
    "bridge.js",
    "front.js",
)
_MANIFEST_LINK = '<link rel="manifest" data-later="{}">'
LICENCE_FILE = re.compile(r"(^|/)(OFL|LICEN[CS]E|CREDITS)[^/]*$", re.IGNORECASE)


def build_site(runtime: str = "bundled", project: Path = PROJECT, address: str = "") -> Site:
    """`address` is the page that players will open. Shared links and the link preview need it whole."""
    page = project / "web/page"
    game = read_game(project)
    site = Site()
    packed = pack_with_pygbag(game, page / "index.tmpl", project / "assets/icon.png")
    loader = RUNTIMES[runtime](packed.game_archive, site)

    def publish(path: str) -> str:
        return site.add_hashed(Path(path).name, (project / path).read_bytes())["url"]

    spoken = {code: _add_language(site, project, code, loader) for code in languages.NAMES}
    settings = {**loader.settings, "address": address, "languages": spoken}
    preview = publish("web/images/preview.jpg")
    slots = {
        "description": html.escape(description()),
        "tagline": html.escape(lineup.tagline()),
        "preview": html.escape(file_address(address, preview)),
        "icon": publish("assets/icon.png"),
        "square_icon": publish("web/images/app-square.png"),
        "manifest": _MANIFEST_LINK.format(spoken[languages.ENGLISH].get("manifest"))
        if loader.works_offline
        else "",
        "font": site.add_hashed("splash.ttf", game.files["assets/fonts/Nunito-Black.ttf"])["url"],
        "logo": publish("assets/hub/logo.png"),
        "cards": "\n".join(front.card(each, publish) for each in lineup.games()),
        "policy": html.escape(loader.policy),
        "style": "".join((page / name).read_text(encoding="utf-8") for name in ("page.css", "front.css")),
        "scripts": _scripts(page, loader, settings),
    }
    licences = {TITLE: (project / "LICENSE").read_text(encoding="utf-8"), **_game_licences(game)}
    site.files["licenses.txt"] = _licence_page({**licences, **loader.licences}).encode()
    site.files["index.html"] = re.sub(r"\{\{arcade\.(\w+)\}\}", lambda m: slots[m[1]], packed.page).encode()
    if loader.works_offline:
        offline.add_worker(site, page / "worker.js", leave_out=preview)
    return site


def description() -> str:
    titles = listed([_(game.title) for game in lineup.games()])
    return _("{tagline} Play {games} in your browser.", tagline=lineup.tagline(), games=titles)


def _add_language(site: Site, project: Path, code: str, loader: Loader) -> dict[str, object]:
    """Returns what words.js and language.js need to know of it."""
    in_english = (lineup.tagline(), description())
    with speaking(code):
        about = dict(zip(in_english, (lineup.tagline(), description()), strict=True))
        words = page_words(code) | front.words(lineup.games()) | about
        found: dict[str, object] = {"words": words, "markup": front.markup(lineup.games())}
        if loader.works_offline:
            found["manifest"] = offline.add_manifest(site, project, TITLE, description(), code)
    if code != languages.ENGLISH:
        found["pack"] = site.add_hashed(f"language-{code}.bin", pack(languages.folder(code)))
    return found


def _scripts(page: Path, loader: Loader, settings: Mapping[str, object]) -> str:
    names = (*PAGE_SCRIPTS, *loader.scripts, "language.js", *(["offline.js"] if loader.works_offline else []))
    # Even inside a string, </script> would end the element.
    literal = json.dumps(settings, ensure_ascii=False).replace("<", "\\u003c")
    scripts = [f"window.arcadeSettings = {literal};\n"]
    scripts += [_inline_script(page / name) for name in names]
    markup = re.sub(r"\{\{([\w./]+)\}\}", lambda slot: _inline_script(page / slot[1]), loader.markup)
    return "\n".join([*(f"<script>\n{script}</script>" for script in scripts), markup])


def _inline_script(path: Path) -> str:
    script = path.read_text(encoding="utf-8")
    if re.search(r"</script|<!--", script, re.IGNORECASE):
        raise BuildError(f"{path.name} is inlined in the page, so it cannot contain </script or <!--.")
    return script


def _game_licences(game: Game) -> dict[str, str]:
    return {name: data.decode() for name, data in game.files.items() if LICENCE_FILE.search(name)}


def _licence_page(licences: Mapping[str, str]) -> str:
    rule = "=" * 79
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in licences.items()]
    return "\n".join(["Pocket Arcade and the works that it includes, each under its own terms.\n", *sections])

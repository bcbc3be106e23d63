"""Puts the game, a runtime and the page together as a static site."""

import json
import re
from collections.abc import Callable, Mapping
from pathlib import Path

from web.errors import BuildError
from web.game import Game, read_game
from web.loader import Loader
from web.packer import pack_with_pygbag
from web.runtime.bundled import add_bundled_runtime
from web.site import Site

PROJECT = Path(__file__).resolve().parent.parent
RUNTIMES: dict[str, Callable[[Game, Site], Loader]] = {"bundled": add_bundled_runtime}

# page.js comes first so that it can report a browser too old to read the others.
PAGE_SCRIPTS = ("page.js", "mirror.js", "address.js", "exchange.js", "bridge.js")
LICENCE_FILE = re.compile(r"(^|/)(OFL|LICEN[CS]E|CREDITS)[^/]*$", re.IGNORECASE)


def build_site(runtime: str = "bundled", project: Path = PROJECT) -> Site:
    page = project / "web/page"
    icon = project / "assets/icon.png"
    game = read_game(project)
    site = Site()
    loader = RUNTIMES[runtime](game, site)
    packed = pack_with_pygbag(game, page / "index.tmpl", icon)

    settings = {**loader.settings, "game": site.add_hashed("game.apk", packed.game_archive)}
    scripts = [f"window.arcadeSettings = {json.dumps(settings)};\n"]
    scripts += [_inline_script(page / name) for name in (*PAGE_SCRIPTS, *loader.scripts)]
    slots = {
        "icon": site.add_hashed("icon.png", icon.read_bytes())["url"],
        "font": site.add_hashed("splash.ttf", game.files["assets/fonts/Nunito-Black.ttf"])["url"],
        "style": (page / "page.css").read_text(encoding="utf-8"),
        "scripts": "\n".join(f"<script>\n{script}</script>" for script in scripts),
    }
    site.files["licenses.txt"] = _licence_page({**_game_licences(game), **loader.licences}).encode()
    site.files["index.html"] = re.sub(r"\{\{arcade\.(\w+)\}\}", lambda m: slots[m[1]], packed.page).encode()
    return site


def _inline_script(path: Path) -> str:
    script = path.read_text(encoding="utf-8")
    if re.search(r"</script|<!--", script, re.IGNORECASE):
        raise BuildError(f"{path.name} is inlined in the page, so it cannot contain </script or <!--.")
    return script


def _game_licences(game: Game) -> dict[str, str]:
    files = game.files | game.later_files
    return {name: data.decode() for name, data in files.items() if LICENCE_FILE.search(name)}


def _licence_page(licences: Mapping[str, str]) -> str:
    rule = "=" * 79
    sections = [f"{rule}\n{title}\n{rule}\n\n{text.strip()}\n" for title, text in licences.items()]
    return "\n".join(["Pocket Arcade includes the following works, each under its own terms.\n", *sections])

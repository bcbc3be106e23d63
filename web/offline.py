"""What makes the site installable, and playable without its server."""

import hashlib
import json
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from games.engine.languages import ENGLISH
from web.site import WORKER, Site

PAGE = "index.html"
SCRIPTS = ("open-pack.js", "worker.js")
RELEASE_SLOT = "{{release}}"
RELEASE_DIGITS = 16
# The worker keeps files that start like this only once a page has used them.
OPTIONAL = ("language-", "manifest-", "music-")


def add_manifest(site: Site, project: Path, title: str, description: str, language: str) -> str:
    """Adds an install manifest in one language, and returns its address.

    The manifest has no `id`, as every copy of the arcade on one origin would share it.
    """

    def icon(path: str, size: int, purpose: str) -> dict[str, str]:
        url = site.publish(project, path)
        return {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}

    manifest = {
        "name": title,
        "short_name": title,
        "description": description,
        "lang": language,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": "#0b0d24",
        "theme_color": "#15103c",
        "categories": ["games"],
        "icons": [
            icon("assets/icon.png", 192, "any"),
            icon("web/images/app-icon.png", 512, "any"),
            icon("web/images/app-square.png", 512, "maskable"),
        ],
    }
    name = "manifest.json" if language == ENGLISH else f"manifest-{language}.json"
    return site.add_hashed(name, json.dumps(manifest, indent=1).encode())["url"]


def add_worker(site: Site, page_folder: Path, settings: Mapping[str, Any], *, leave_out: str) -> None:
    """Adds the service worker, and writes the release's name into the page.

    Call this last: the release is named after every other file. The worker never keeps `leave_out`.
    """
    code = "".join((page_folder / name).read_text(encoding="utf-8") for name in SCRIPTS)
    digest = hashlib.sha256(code.encode())
    for name in sorted(site.files):
        digest.update(name.encode() + site.files[name])
    release = digest.hexdigest()[:RELEASE_DIGITS]
    site.files[PAGE] = site.files[PAGE].replace(RELEASE_SLOT.encode(), release.encode())
    # The interpreter's Brotli file is for itch.io, where no worker runs.
    files = sorted(name for name in site.files.keys() - {PAGE, leave_out} if not name.endswith(".br"))
    optional = [name for name in files if name.startswith(OPTIONAL)]
    values = {
        "RELEASE": release,
        "FILES": [name for name in files if name not in optional],
        "OPTIONAL": optional,
        "INTERPRETER": {
            "name": settings["interpreter"]["fromWorker"]["url"],
            "pack": settings["packs"]["python"]["url"],
            "decoder": settings["decoder"]["url"],
        },
    }
    constants = "".join(f"const {name} = {json.dumps(value)};\n" for name, value in values.items())
    site.files[WORKER] = (constants + code).encode()

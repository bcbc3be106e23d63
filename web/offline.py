"""What makes the site installable, and playable without its server."""

import hashlib
import json
from pathlib import Path

from web.site import WORKER, Site

PAGE = "index.html"
RELEASE_SLOT = "{{release}}"
RELEASE_DIGITS = 16


def add_manifest(site: Site, project: Path, title: str, description: str) -> str:
    """Returns the manifest's address. It has no `id`, which would be shared by every copy on an origin."""

    def icon(path: str, size: int, purpose: str) -> dict[str, str]:
        url = site.add_hashed(Path(path).name, (project / path).read_bytes())["url"]
        return {"src": url, "sizes": f"{size}x{size}", "type": "image/png", "purpose": purpose}

    manifest = {
        "name": title,
        "short_name": title,
        "description": description,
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
    return site.add_hashed("manifest.json", json.dumps(manifest, indent=1).encode())["url"]


def add_worker(site: Site, source: Path, *, leave_out: str) -> None:
    """Comes last, as the release is named after every other file. The page gets that name in its slot."""
    code = source.read_text(encoding="utf-8")
    digest = hashlib.sha256(code.encode())
    for name in sorted(site.files):
        digest.update(name.encode() + site.files[name])
    release = digest.hexdigest()[:RELEASE_DIGITS]
    site.files[PAGE] = site.files[PAGE].replace(RELEASE_SLOT.encode(), release.encode())
    files = sorted(site.files.keys() - {PAGE, leave_out})
    site.files[WORKER] = f'const RELEASE = "{release}";\nconst FILES = {json.dumps(files)};\n{code}'.encode()

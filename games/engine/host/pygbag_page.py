"""Finds the bridge on pygbag's runtime. It imports no library, so it can report one that is missing."""

import json
import sys
from typing import Any

from games.engine.languages import NAMES
from games.engine.paths import ASSETS

# Only plain `pygbag main.py` packs this folder, and only its page needs it.
_PAGE = ASSETS.parent / "web/page"
_SCRIPTS = ("pygbag/runtime", "words", "page", "mirror", "address", "exchange", "pads", "bridge")


def page_window() -> Any:
    """pygbag replaces `platform` with a module that holds the page's window."""
    return sys.modules["platform"].window


def page_bridge() -> Any:
    """The page's bridge, which is installed first on pygbag's stock page."""
    window = page_window()
    if window.arcadeBridge is None:
        given = json.dumps([_read("index.tmpl"), _read("page.css"), list(NAMES)])
        adopt = f"({_read('pygbag/adopt.js')})(...{given})"
        for script in (adopt, *(_read(f"{name}.js") for name in _SCRIPTS)):
            # Quoted as JSON, because only ASCII reaches JavaScript unharmed.
            window.eval(f"void (0, eval)({json.dumps(script)})")
    return window.arcadeBridge


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")

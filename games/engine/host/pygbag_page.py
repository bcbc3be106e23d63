"""Finds the bridge on pygbag's runtime, importing no library so that a missing one can be reported."""

import json
import sys
from typing import Any

from games.engine.languages import NAMES
from games.engine.paths import ASSETS

# Only plain `pygbag main.py` packs this folder, and only its page needs it.
_PAGE = ASSETS.parent / "web/page"
_FIRST_SCRIPTS = ("pygbag/runtime.js", "words.js", "page.js")


def page_window() -> Any:
    """Returns the page's `window`, which pygbag keeps in the module that it puts in place of `platform`."""
    return sys.modules["platform"].window


def page_bridge() -> Any:
    """Returns the page's bridge, installing it first if this is pygbag's stock page."""
    window = page_window()
    if window.arcadeBridge is None:
        _take_over_stock_page(window)
    return window.arcadeBridge


def _take_over_stock_page(window: Any) -> None:
    arguments = json.dumps([_read("index.tmpl"), _read("page.css"), list(NAMES)])
    _run_script(window, f"({_read('pygbag/adopt.js')})(...{arguments})")
    for name in (*_FIRST_SCRIPTS, *_read("bridge-scripts.txt").split()):
        _run_script(window, _read(name))


def _run_script(window: Any, script: str) -> None:
    # The script is quoted as JSON, because only ASCII reaches JavaScript unharmed.
    window.eval(f"void (0, eval)({json.dumps(script)})")


def _read(name: str) -> str:
    return (_PAGE / name).read_text(encoding="utf-8")

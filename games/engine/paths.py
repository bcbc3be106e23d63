"""Where the assets are."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parents[1]

# An installed wheel carries them inside the package; a checkout and the web bundle keep them beside it.
ASSETS = _PACKAGE / "data" if (_PACKAGE / "data").is_dir() else _PACKAGE.parent / "assets"

"""The `pygbag` runtime: the page borrows the interpreter that pygbag's own site hosts."""

from web.loader import Loader
from web.site import Site

# The version in this address is that of the pygbag pinned in pyproject.toml.
LOADER_ADDRESS = "https://pygame-web.github.io/cdn/0.9.3/pythons.js"
POLICY = "default-src 'self' 'unsafe-inline' 'unsafe-eval' blob: data: pygame-web.github.io"

NOTICE = """
Python, pygame-ce, SDL, numpy and pymunk are not part of this site. The browser loads them from the
pygbag project's site, under the licences that they have there.
"""


def add_hosted_runtime(game_archive: bytes, site: Site) -> Loader:
    """Adds pygbag's archive whole, and returns the markup that has pygbag's loader run boot.py."""
    # Only `gui` is asked for: the other features add a terminal, or a prompt before the game.
    attributes = f'id="site" type="module" src="{LOADER_ADDRESS}" data-python="python3.12" data-os="gui"'
    markup = (
        # Without these two elements, the loader adds its own, over the game.
        '<canvas id="canvas3d" hidden></canvas><div id="transfer" hidden></div>\n'
        f"<script {attributes}>{{{{pygbag/boot.py}}}}</script>"
    )
    return Loader(
        scripts=("download.js", "pygbag/runtime.js", "pygbag/loader.js"),
        settings={"game": site.add_pack("game", game_archive)},
        licences={"The runtime": NOTICE},
        policy=POLICY,
        markup=markup,
    )

"""What the page does ahead for later visits, and keeps as a snapshot of Python's memory."""

import gc
from importlib import import_module

from games.shell import lineup


def load_everything() -> None:
    """There is no screen, sound or save here, and no file may be left open."""
    gc.disable()
    for module in ("games.engine.host.browser", "games.shell.arcade"):
        import_module(module)
    for game in lineup.games():
        for module in game.scene_modules:
            import_module(module)
        for _ in game.prepare(game.state()):
            pass
    gc.collect()
    gc.freeze()
    gc.enable()

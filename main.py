# /// script
# dependencies = ["numpy", "pymunk", "pygame-ce"]
# ///
"""Starts Pocket Arcade, in a browser or on the desktop.

pygbag installs only the libraries named above, and understands no version there.
"""

import sys


def run_on_bundled_runtime() -> None:
    """Hands the arcade to the page, which calls it for each frame."""
    from games.engine.host.browser import BrowserHost
    from games.shell.arcade import Arcade

    host = BrowserHost.of_page()
    arcade = Arcade(host)
    host.run(arcade.frame, arcade.answer)


async def run_on_pygbag() -> None:
    """Plays the arcade and shows any error on the page, even an import's, which pygbag would only log."""
    import json
    import traceback

    from games.engine.host.pygbag_page import page_bridge

    bridge = page_bridge()
    try:
        from games.engine.host.pygbag_host import PygbagHost
        from games.shell.arcade import Arcade

        host = PygbagHost(bridge)
        arcade = Arcade(host)
        await host.play(arcade.frame, arcade.answer)
    except Exception:
        bridge.crash(json.dumps(traceback.format_exc()))


if __name__ == "__main__":
    if sys.platform != "emscripten":
        from games.cli import main

        main()
    elif "_pyodide_core" in sys.builtin_module_names:
        run_on_bundled_runtime()
    else:
        import asyncio

        asyncio.run(run_on_pygbag())

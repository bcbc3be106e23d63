# /// script
# dependencies = ["numpy", "pymunk", "pygame-ce"]
# ///
"""Starts Pocket Arcade, in a browser or on the desktop."""

import sys


def run_in_browser() -> None:
    from games.arcade import Arcade
    from games.host.browser import BrowserHost

    host = BrowserHost.of_page()
    host.run(Arcade(host).frame)


if __name__ == "__main__":
    if sys.platform == "emscripten":
        run_in_browser()
    else:
        from games.cli import main

        main()

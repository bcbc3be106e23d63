"""The page's Python on pygbag's runtime: unpacks the game, then has pygbag run main.py."""

import asyncio
import json
import sys
import tempfile
import traceback
import zipfile
from importlib import import_module
from pathlib import Path


async def custom_site() -> None:
    """Starts the game, or shows on the page why it cannot. pygbag knows this coroutine by its name."""
    # pygbag's start-up code replaces `platform`, and puts `PyConfig` and `shell` among the builtins.
    browser = sys.modules["platform"]
    start_up = sys.modules["builtins"]
    try:
        loader = browser.window.arcadeLoader
        while not loader.archive():
            await asyncio.sleep(0)
        root = Path(tempfile.gettempdir(), "arcade")
        async with browser.fopen(loader.archive(), "rb") as download:
            with zipfile.ZipFile(download) as archive:
                archive.extractall(root)
        loader.unpacked()

        browser.run_main(start_up.PyConfig, loaderhome=root / "assets", loadermain=None)
        while import_module("embed").counter() < 0:
            await asyncio.sleep(0)
        await start_up.shell.source(root / "assets/main.py")
    except Exception:
        browser.window.arcadeBridge.crash(json.dumps(traceback.format_exc()))


asyncio.run(custom_site())

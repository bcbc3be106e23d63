"""The page's Python on pygbag's runtime: unpacks the game, then has pygbag run main.py."""

import asyncio
import json
import sys
import tempfile
import traceback
import zipfile
from pathlib import Path


# pygbag knows this coroutine by its name. It shares __main__ with this script, and replaces `platform`.
async def custom_site() -> None:
    runtime, browser = sys.modules["__main__"], sys.modules["platform"]
    try:
        while not (address := browser.window.arcadeLoader.archive()):
            await asyncio.sleep(0)
        root = Path(tempfile.gettempdir(), "arcade")
        async with browser.fopen(address, "rb") as download:
            with zipfile.ZipFile(download) as archive:
                archive.extractall(root)
        browser.window.arcadeLoader.unpacked()

        browser.run_main(runtime.PyConfig, loaderhome=root / "assets", loadermain=None)
        while __import__("embed").counter() < 0:
            await asyncio.sleep(0)
        await runtime.shell.source(root / "assets/main.py")
    except Exception:
        browser.window.arcadeBridge.crash(json.dumps(traceback.format_exc()))


asyncio.run(custom_site())

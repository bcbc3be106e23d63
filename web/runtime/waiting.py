"""Waits for py-rattler's coroutines. Not with asyncio.run, which fails in a thread that drives Playwright."""

import asyncio
import threading
from collections.abc import Coroutine
from functools import cache


def run_to_end(work: Coroutine[object, object, None]) -> None:
    """Runs a coroutine on a thread of its own and waits for it, raising whatever it raises."""
    future = asyncio.run_coroutine_threadsafe(work, _loop())
    try:
        future.result()
    finally:
        future.cancel()


@cache
def _loop() -> asyncio.AbstractEventLoop:
    loop = asyncio.new_event_loop()
    # A daemon, so that Ctrl+C need not wait for a download.
    threading.Thread(target=loop.run_forever, daemon=True).start()
    return loop

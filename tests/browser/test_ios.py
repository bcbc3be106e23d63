"""wasm-gc crashes iOS 18, so there Pyodide must do without its two modules that use it."""

import json

import pytest

from tests.browser.page import play_each_game

WASM_GC_EXPORTS = {"trampoline_call", "JsvError_Check"}
SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.4"
IPHONE = {
    "userAgent": f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_4 like Mac OS X) {SAFARI} Mobile Safari/604.1",
    "platform": "iPhone",
    "maxTouchPoints": 5,
}
MAC = {
    "userAgent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15",
    "platform": "MacIntel",
    "maxTouchPoints": 0,
}
IPAD = MAC | {"maxTouchPoints": 5}

RECORD_EXPORTS = """
window.compiled = [];
{
  const { Module, compile } = WebAssembly;
  const note = (module) => (compiled.push(...Module.exports(module).map(({ name }) => name)), module);
  WebAssembly.Module = new Proxy(Module, { construct: (_, [bytes]) => note(new Module(bytes)) });
  WebAssembly.compile = (bytes) => compile(bytes).then(note);
}
"""


def open_as(open_page, device):
    traits = json.dumps({name: {"value": value} for name, value in device.items()})
    return open_page(ratio=1, init_script=f"Object.defineProperties(navigator, {traits});{RECORD_EXPORTS}")


def wasm_gc_in_use(page):
    return WASM_GC_EXPORTS.intersection(page.evaluate("compiled"))


def test_an_iphone_plays_every_game_without_wasm_gc(open_page):
    page = open_as(open_page, IPHONE)
    play_each_game(page)

    assert wasm_gc_in_use(page) == set()


@pytest.mark.parametrize(("device", "used"), [(IPAD, set()), (MAC, WASM_GC_EXPORTS)], ids=["iPad", "Mac"])
def test_an_ipad_is_told_from_a_mac_by_its_touch_points(open_page, device, used):
    assert wasm_gc_in_use(open_as(open_page, device)) == used

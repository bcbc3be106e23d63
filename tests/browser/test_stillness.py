"""A still screen presents nothing and lets the page sleep, yet misses neither a touch nor a timer."""

import pytest
from playwright.sync_api import expect

from tests.browser.page import status, tap
from tests.browser.probes import choose, documents, stocked

COUNT_WORK = """
window.work = { presents: 0, frames: 0, presentedAt: 0 };
const put = CanvasRenderingContext2D.prototype.putImageData;
CanvasRenderingContext2D.prototype.putImageData = function (...what) {
  work.presents++;
  work.presentedAt = performance.now();
  put.apply(this, what);
};
const requestFrame = requestAnimationFrame;
window.requestAnimationFrame = (draw) => (work.frames++, requestFrame(draw));
"""
IS_BAKING = "from games.engine.render.scheduler import SCHEDULER; SCHEDULER.busy"
WATCH_TWO_SECONDS = """async () => {
  work.presents = work.frames = 0;
  await new Promise((over) => setTimeout(over, 2000));
  return [work.presents, work.frames];
}"""
SPACE_FRAMES = """() => new Promise((done) => {
  const gaps = [];
  const loop = createArcadeLoop((seconds) => {
    loop.noteMotion();
    if (gaps.push(seconds) < 9) return;
    loop.stop();
    done(gaps.slice(1));
  });
  loop.spaceFrames(50);
})"""


@pytest.mark.parametrize(
    ("scene", "opened", "control"),
    [("comball", [], "Shoot"), ("vault", ["Shop"], "Close")],
    ids=["table", "modal"],
)
def test_a_still_screen_presents_nothing_until_it_is_touched(open_page, scene, opened, control):
    page = open_page(scene, ratio=1, init_script=COUNT_WORK + stocked(documents(comball={"has_shot": True})))
    choose(page, *opened)
    page.wait_for_function("performance.now() - work.presentedAt > 1500")
    page.wait_for_function("(code) => !arcadeRuntime.runPython(code)", arg=IS_BAKING, polling=250)

    presents, frames = page.evaluate(WATCH_TWO_SECONDS)
    assert presents == 0 and 1 <= frames <= 5
    tap(page, control)
    assert page.evaluate("work.presents") > 0


def test_spaced_frames_go_on_but_never_come_early(open_page):
    page = open_page(ratio=1)
    gaps = page.evaluate(SPACE_FRAMES)
    assert len(gaps) == 8 and min(gaps) >= 0.04


def test_a_toast_over_a_still_screen_leaves_by_itself(open_page):
    page = open_page("vault", ratio=1)
    choose(page, "Shop")
    page.keyboard.press("4")

    expect(status(page)).to_contain_text("coin")
    expect(status(page)).not_to_contain_text("coin", timeout=8000)

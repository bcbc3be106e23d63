"""What the arcade is compared with: a bare canvas page, and an untouched Pyodide."""

from playwright.sync_api import Browser

from tools.bench.meter import HEIGHT, RATIO, WIDTH, FrameTimes, measure, phone
from tools.chromium import serving
from web.runtime import pins
from web.runtime.sources import source

_FLOOR = f"""<meta name=viewport content="width=device-width"><body style="margin:0">
<canvas width={WIDTH * RATIO} height={HEIGHT * RATIO} style="display:block;width:100vw;height:100vh"></canvas>
<script>
const canvas = document.querySelector("canvas"), context = canvas.getContext("2d");
const image = new ImageData(canvas.width, canvas.height), frame = new Uint8Array(image.data.length).fill(255);
(function draw() {{
  frame[0]++;
  image.data.set(frame);
  context.putImageData(image, 0, 0);
  requestAnimationFrame(draw);
}})();
</script>"""

_START_PYODIDE = """async () => {
  const { loadPyodide } = await import("./pyodide.mjs");
  (await loadPyodide()).runPython("pass");
  return performance.now();
}"""


def floor(browser: Browser) -> FrameTimes:
    """The frames of a page that does nothing but copy a whole picture to its canvas."""
    with phone(browser) as page:
        page.set_content(_FLOOR)
        page.wait_for_timeout(500)
        return measure(page, 2)


def stock_start_ms(browser: Browser) -> float:
    """The time that an untouched Pyodide takes to run its first statement."""
    with serving(source(pins.PYODIDE)) as url, phone(browser) as page:
        page.goto(url)  # the folder's listing: a page on that origin with nothing to load
        return float(page.evaluate(_START_PYODIDE))

"""A player's hands and eyes in the browser: real touches, aimed by the accessible mirror."""

from playwright.sync_api import expect

expect.set_options(timeout=20_000)


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def stat(page, label):
    return page.locator(f'[data-stat="{label}"]')


def status(page):
    return page.locator("#mirror").get_by_role("status")


def frames(page, count=2):
    page.evaluate("async (n) => { while (n--) await new Promise(requestAnimationFrame); }", count)


def tap(page, name):
    """Touches the canvas where the named control is drawn."""
    box = button(page, name).bounding_box()
    page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    frames(page)


def swipe(page, *points, end="touchEnd"):
    """One finger through the points, a frame apart. `end` may be touchCancel, or None to keep holding."""
    session = page.context.new_cdp_session(page)
    for index, (x, y) in enumerate(points):
        kind = "touchMove" if index else "touchStart"
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
        frames(page, 1)
    if end:
        session.send("Input.dispatchTouchEvent", {"type": end, "touchPoints": []})
        frames(page)


def wait_for_scene(page, name):
    page.wait_for_selector(f"html[data-state=ready][data-scene={name}]", state="attached", timeout=90_000)


def reload(page, scene):
    page.reload()
    wait_for_scene(page, scene)

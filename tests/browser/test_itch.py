"""The upload, under itch.io's rules."""

from playwright.sync_api import expect

from tests.browser.hosts import GZIP_MAGIC
from tests.browser.page import play_each_game, wait_for_scene
from web import archive
from web.site import zip_path


def test_the_upload_keeps_the_limits(site):
    files = archive.unpack(zip_path(site).read_bytes())

    assert "index.html" in files and len(files) <= 1000
    for name, content in files.items():
        assert len(name) <= 240 and len(content) <= 200e6, name
        assert not content.startswith(GZIP_MAGIC), f"{name} would arrive unpacked"


def test_the_upload_works_in_a_cross_origin_frame(open_on_itch):
    frame, host = open_on_itch()
    assert frame.evaluate("origin") != frame.page.evaluate("origin")
    play_each_game(frame)

    frame.page.reload()
    frame = frame.page.main_frame.child_frames[0]
    wait_for_scene(frame, "hub")
    expect(frame.get_by_role("button", name="Continue Comball")).to_be_attached()
    assert frame.evaluate(
        "async () => [await navigator.serviceWorker.getRegistrations(), await caches.keys()]"
    ) == [[], []]
    assert host.missed == []

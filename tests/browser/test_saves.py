"""Saves in localStorage, and their way to and from the desktop."""

import re
import textwrap
from pathlib import Path

from playwright.sync_api import expect

from games.engine.save.transfer import read_export
from games.shell.lineup import NAMES
from tests.browser.page import stat, status, tap, wait_for_scene
from tests.browser.probes import choose, documents, stocked, storage, stored
from tests.engine.save.sections import CHECKS, MIGRATED_SAMPLE, SAMPLE, SAMPLE_CODE, SAMPLE_FILE

THEIRS = {"another-game": "theirs", "vault": "also theirs"}
FILL_STORAGE = """
for (let size = 2 ** 22, n = 0; size >= 1; n++) {
  try { localStorage.setItem(`filler${n}`, "x".repeat(size)); } catch { size /= 2; }
}
"""
RECORD_MESSAGES = """
window.told = [];
new MutationObserver((changes) => {
  for (const { target, addedNodes } of changes) {
    if (target.role === "status") told.push(...[...addedNodes].map((line) => line.textContent));
  }
}).observe(document, { subtree: true, childList: true });
"""


def offer_file(page, content):
    with page.expect_file_chooser() as chooser:
        choose(page, "Choose file")
    chooser.value.set_files({"name": "save.json", "mimeType": "text/plain", "buffer": content})


def test_progress_goes_round_by_files_without_touching_other_keys(open_page):
    page = open_page(ratio=1, init_script=stocked(THEIRS))
    choose(page, "Settings", "Import")
    for content, cause in ((b"", "empty"), (b"[" * 500_000, "too deeply"), (bytes(3_000_000), "over 1 MB")):
        offer_file(page, content)
        expect(status(page)).to_contain_text(cause)
    assert storage(page) == THEIRS

    offer_file(page, SAMPLE_FILE.decode().encode("utf-16"))
    choose(page, "Replace")
    expect(status(page)).to_contain_text("imported")
    assert {name: stored(page, name) for name in SAMPLE} == MIGRATED_SAMPLE
    assert all(key.startswith("pocket-arcade:") for key in storage(page).keys() - THEIRS)

    choose(page, "Settings", "Export")
    with page.expect_download() as download:
        choose(page, "Save file")
    assert read_export(Path(download.value.path()).read_bytes(), CHECKS).sections == MIGRATED_SAMPLE
    expect(status(page)).to_contain_text("The browser was asked to save pocket-arcade-")
    expect(page.get_by_text("If no file came, copy the code.")).to_be_attached()

    choose(page, "Close", "Reset", "Erase")
    expect(page.get_by_text("Collection 0 / 25")).to_be_attached()
    assert stored(page, "copy-1")["sections"] == {name: {} for name in NAMES} | MIGRATED_SAMPLE
    choose(page, "Settings", "Discard", "Discard", "Close")
    assert storage(page) == THEIRS

    dropped = page.evaluate_handle(
        "(code) => { const d = new DataTransfer(); d.items.add(new File([code], 'a.txt')); return d; }",
        SAMPLE_CODE,
    )
    page.dispatch_event("#canvas", "drop", {"dataTransfer": dropped})
    expect(page.get_by_role("dialog", name="Replace progress?")).to_be_attached()


def test_in_a_foreign_frame_with_no_storage_or_clipboard_api_codes_go_both_ways(open_on_itch):
    framed, _ = open_on_itch(RECORD_MESSAGES, third_party=True)
    page = framed.page
    assert not framed.evaluate("document.featurePolicy.allowsFeature('clipboard-write')")
    expect(status(framed)).to_contain_text("storage is blocked. To keep it, use Export")

    choose(framed, "Settings", "Import")
    framed.get_by_role("textbox").tap()
    pasted = f"“{textwrap.fill(SAMPLE_CODE, 50)}”"
    page.keyboard.insert_text(pasted)
    choose(framed, "Import code", "Cancel")
    expect(framed.get_by_role("textbox")).to_have_value(pasted)
    choose(framed, "Import code", "Replace", re.compile("Emoji Vault"))
    wait_for_scene(framed, "vault")
    tap(framed, "+1 coin")
    coins = SAMPLE["vault"]["coins"] + 1
    expect(stat(framed, "Coins")).to_have_text(str(coins))

    choose(framed, "Settings", "Export", "Copy code")
    code = framed.get_by_role("textbox", name="Export code").input_value()
    assert read_export(code.encode(), CHECKS).sections["vault"]["coins"] == coins
    choose(framed, "Close", "Import")
    framed.get_by_role("textbox").press("ControlOrMeta+v")
    expect(framed.get_by_role("textbox")).to_have_value(code)
    assert sum("can’t be saved" in message for message in framed.evaluate("told")) == 1

    address = page.url
    for open_dialog in ("Import progress", "Settings"):
        expect(framed.get_by_role("dialog", name=open_dialog)).to_be_attached()
        page.evaluate("history.back()")
    expect(framed.get_by_role("dialog")).to_have_count(0)
    page.evaluate("history.back()")
    wait_for_scene(framed, "hub")
    tap(framed, re.compile("Comball"))
    wait_for_scene(framed, "comball")
    tap(framed, "Home")
    wait_for_scene(framed, "hub")
    assert page.url == address


def test_play_goes_on_through_damaged_or_full_storage(open_page):
    backup = documents(**{"vault.backup": {"coins": 777}})
    page = open_page(
        "vault",
        ratio=1,
        init_script=RECORD_MESSAGES + stocked(backup | {"pocket-arcade:vault": "{\ud800 💥"}),
    )
    expect(status(page)).to_contain_text("last good copy")
    expect(stat(page, "Coins")).to_have_text("777")
    assert page.evaluate(r"localStorage['pocket-arcade:vault.unreadable-1'] === '{\ud800 💥'")

    page.evaluate(FILL_STORAGE)
    for _ in range(2):
        tap(page, "+1 coin")
    expect(stat(page, "Coins")).to_have_text("779")
    expect(status(page)).to_contain_text("storage is full")
    assert sum("can’t be saved" in message for message in page.evaluate("told")) == 1

    choose(page, "Settings", "Reset", "Erase")
    expect(page.get_by_role("dialog", name="Go on without a copy?")).to_be_attached()
    assert stored(page, "vault")["coins"] == 777

    page.evaluate("localStorage.removeItem('filler0')")
    page.wait_for_function("JSON.parse(localStorage['pocket-arcade:vault']).data.coins === 779")


def test_two_tabs_add_to_each_others_progress(open_page):
    first = open_page("vault", ratio=1)
    second = first.context.new_page()
    second.goto(first.url)
    wait_for_scene(second, "vault")

    for coins, (playing, other) in enumerate([(first, second), (second, first)], start=101):
        tap(playing, "+1 coin")
        expect(stat(other, "Coins")).to_have_text(str(coins))
    assert stored(first, "vault")["coins"] == 102

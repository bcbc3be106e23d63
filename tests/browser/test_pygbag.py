"""The page for pygbag's hosted runtime, in Chromium, with a mock loader and a stand-in interpreter."""

import base64
import os
import shutil
import subprocess
import sys
import tarfile
from contextlib import ExitStack
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hosts import StaticHost
from tests.browser.page import button, play_each_game, reload, stat, status, tap, wait_for_scene
from tests.browser.probes import RECORD_GESTURES, assert_asks_inside_gestures, choose, stored
from tests.engine.save.sections import SAMPLE, SAMPLE_CODE
from tests.environments import copy_project, hosted_python
from web import archive
from web.bundle import build_site
from web.game import DESKTOP_ONLY, LANGUAGES, read_game
from web.hosted import LOADER_ADDRESS

MOCKS = Path(__file__).with_name("pygbag")
HOSTILE = "ref=copy&PYGPI=//evil.example/&-i"


class Hosted(StaticHost):
    """Also plays pygbag's site: it has the mock loader, and gives each page a new stand-in."""

    def __init__(self, files, scratch):
        super().__init__(files | {"pythons.js": (MOCKS / "pythons.js").read_bytes()})
        self.files["index.html"] = files["index.html"].replace(LOADER_ADDRESS.encode(), b"pythons.js")
        self._command, self._scratch = (hosted_python(), "-E", MOCKS / "stand_in.py"), scratch
        self._processes = []

    def answer(self, message):
        if message.startswith(b'{"boot"'):
            pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
            environment = os.environ | {"TMPDIR": str(self._scratch)}
            self._processes.append(subprocess.Popen(self._command, env=environment, **pipes))
        process = self._processes[-1]
        process.stdin.write(message + b"\n")
        process.stdin.flush()
        return process.stdout.readline()

    def server_close(self):
        super().server_close()
        for process in self._processes:
            process.kill()
            process.wait()


@pytest.fixture(scope="module")
def files():
    return build_site("pygbag").files


@pytest.fixture
def host_for(tmp_path):
    with ExitStack() as stack:
        yield lambda files: stack.enter_context(Hosted(files, tmp_path))


@pytest.fixture
def open_hosted(host_for, open_page):
    return lambda files, *args, **options: open_page(*args, url=host_for(files).url, **options)


def picture(page):
    return base64.b64decode(page.evaluate("hosted.pictures[0]"))


def failure(page):
    page.wait_for_selector("html[data-state=error]", state="attached")
    return page.get_by_role("alertdialog").inner_text()


def test_a_game_chosen_on_the_front_page_opens_and_stays_off_the_command_line(open_hosted, files):
    held = []

    def hold(page):
        page.route("**/pythons.js", lambda route: held.append(route), times=1)

    page = open_hosted(files, ratio=1, wait=False, prepare=hold)
    page.get_by_role("link", name="Emoji Vault").tap()
    held.pop().continue_()

    wait_for_scene(page, "vault")
    assert page.evaluate("hosted.commandLine") == ""
    page.context.close()  # every frame calls the server


def test_every_game_plays_and_the_canvas_follows_the_screen(open_hosted, files):
    page = open_hosted(files)
    assert len(set(picture(page))) > 100
    play_each_game(page)

    tap(page, "Continue Comball")
    wait_for_scene(page, "comball")
    page.set_viewport_size({"width": 664, "height": 390})
    page.wait_for_function("canvas.width > canvas.height")
    assert page.evaluate("[canvas.clientWidth, canvas.clientHeight, scrollY, onbeforeunload]") == [
        664,
        390,
        0,
        None,
    ]

    # The sample has curly quotes around it, which only an escaped string carries across the bridge.
    choose(page, "Settings", "Import")
    page.get_by_role("textbox").fill(f"“{SAMPLE_CODE}”")
    choose(page, "Import code", "Replace")
    expect(status(page)).to_contain_text("imported")
    assert stored(page, "vault") == SAMPLE["vault"]


def test_the_loader_never_sees_the_address_and_each_visit_has_its_own_luck(open_hosted, files):
    page = open_hosted(files, "comball", query=HOSTILE, ratio=1)
    deals = set()
    for _ in range(2):
        assert page.evaluate("hosted.commandLine") == ""
        assert page.url.endswith(f"?{HOSTILE}#comball")
        tap(page, "Shoot")
        expect(stat(page, "Shots")).to_have_text("1")
        deals.add(str(stored(page, "comball")["games"]["endless"]["deal"]))
        page.evaluate("localStorage.clear()")
        reload(page, "comball")

    assert len(deals) == 2


@pytest.mark.parametrize(("missing", "words"), [("pythons.js", "pygbag's site"), ("game.", "answered 404")])
def test_a_failed_download_offers_retry(host_for, open_page, files, missing, words):
    host = host_for(files)
    whole = host.files
    host.files = {name: content for name, content in whole.items() if not name.startswith(missing)}
    page = open_page("vault", ratio=1, url=host.url, wait=False, expect_errors=True)
    assert words in failure(page)

    host.files = whole
    button(page, "Retry").click()
    wait_for_scene(page, "vault")


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ('"pygame-ce"]', '"pygame"]', "No module named 'pygame'"),
        (
            "        from games.shell.arcade",
            "        import statistics\n        from games.shell.arcade",
            "'statistics'",
        ),
    ],
    ids=["library", "standard module"],
)
def test_what_the_runtime_lacks_is_shown_on_the_page(open_hosted, tmp_path, old, new, words):
    main = copy_project(tmp_path / "project") / "main.py"
    main.write_text(main.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")
    page = open_hosted(build_site("pygbag", main.parent).files, wait=False)

    assert words in failure(page)


def test_plain_pygbag_packs_only_the_game_which_then_takes_over_the_stock_page(open_hosted, tmp_path):
    project = copy_project(tmp_path / "arcade")
    for stray in (".venv/lib/native.so", ".pytest_cache/v/nodeids", ".ci/run", "games/__pycache__/a.pyc"):
        (project / stray).parent.mkdir(parents=True)
        (project / stray).touch()
    template = shutil.copy(MOCKS / "stock.tmpl", tmp_path)
    command = (sys.executable, "-m", "pygbag", "--build", "--template", template, "--icon", "assets/icon.png")
    subprocess.run([*command, "main.py"], cwd=project, check=True, capture_output=True, timeout=120)
    built = {file.name: file.read_bytes() for file in (project / "build/web").iterdir()}

    with tarfile.open(project / "build/web/arcade.tar.gz") as packed:
        assert {file.name for file in packed if file.isfile()} == archive.unpack(built["arcade.apk"]).keys()
    game = read_game(project)
    packed = {name.removeprefix("assets/") for name in archive.unpack(built["arcade.apk"])}
    assert packed >= game.keys()
    extra = packed - game.keys()
    assert [
        name for name in extra if not name.startswith((*DESKTOP_ONLY, LANGUAGES, "web/page/", "LICENSE"))
    ] == []

    page = open_hosted(built, "vault", ratio=1)
    expect(page).to_have_title("Pocket Arcade")
    assert page.evaluate("[canvas.clientWidth, canvas.clientHeight, onbeforeunload]") == [390, 664, None]
    expect(button(page, "Debug")).to_have_count(0)
    tap(page, "Unbox Pack — 20")
    expect(stat(page, "Coins")).to_have_text("80")


def test_what_needs_a_gesture_is_asked_for_inside_it(open_hosted, files):
    assert_asks_inside_gestures(open_hosted(files, "comball", ratio=1, init_script=RECORD_GESTURES))

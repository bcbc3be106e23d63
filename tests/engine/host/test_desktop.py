"""The desktop host's input, clipboard and files, on SDL's dummy driver."""

import sys
import time
from types import SimpleNamespace

import platformdirs
import pygame
import pytest

from games.engine.host import desktop_exchange
from games.engine.host.desktop import DesktopHost, translate
from games.engine.host.desktop_exchange import DesktopExchange
from games.engine.host.events import MOST_RECEIVED, Key, Notice, Pointer, Received, Visibility
from games.shell.arcade import Arcade
from tests.harness import MemoryStorage


@pytest.fixture
def host():
    host = DesktopHost(MemoryStorage(), "hub", (390, 664))
    host.poll()
    yield host
    host.window.destroy()


def key(code, mod=0, unicode="", place=0):
    return translate(pygame.Event(pygame.KEYDOWN, key=code, mod=mod, unicode=unicode, scancode=place))


def test_a_touch_that_sdl_reports_twice_is_one_pointer(host):
    for kind in (pygame.FINGERDOWN, pygame.MOUSEBUTTONDOWN, pygame.FINGERUP, pygame.MOUSEBUTTONUP):
        pygame.event.post(pygame.Event(kind, pos=(5, 6), button=1, touch=True))
    pygame.event.post(pygame.Event(pygame.MOUSEBUTTONDOWN, pos=(5, 6), button=pygame.BUTTON_RIGHT))

    assert host.poll() == [Pointer("down", 5, 6, touch=True), Pointer("up", 5, 6, touch=True)]


def test_keys_have_the_same_names_as_in_a_browser(host):
    assert key(pygame.K_RETURN) == key(pygame.K_KP_ENTER) == Key("enter")
    assert key(pygame.K_KP_2, unicode="2") == Key("2")
    assert key(pygame.K_r, pygame.KMOD_SHIFT, "R") == Key("r")
    assert key(pygame.K_TAB, pygame.KMOD_SHIFT) == Key("backtab")


@pytest.mark.parametrize("letter", "гθ")
def test_under_another_alphabet_a_key_is_known_by_its_place(host, letter):
    assert key(ord(letter), unicode=letter, place=pygame.KSCAN_U) == Key("u")


def test_paste_works_under_another_alphabet(host):
    assert key(ord("м"), pygame.KMOD_CTRL, place=pygame.KSCAN_V) == Key("paste")


def test_azertys_top_row_gives_digits_without_shift(host):
    assert key(ord("é"), unicode="é", place=pygame.KSCAN_2) == Key("2")


def test_under_dvorak_a_key_is_known_by_its_letter(host):
    assert key(pygame.K_j, unicode="j", place=pygame.KSCAN_C) == Key("j")


def test_chords_are_no_shortcuts(host):
    assert key(pygame.K_r, pygame.KMOD_CTRL) is key(pygame.K_c, pygame.KMOD_ALT) is None


def test_the_clipboards_chords_are_named(host):
    assert key(pygame.K_c, pygame.KMOD_CTRL) == Key("copy")
    assert key(pygame.K_v, pygame.KMOD_GUI) == Key("paste")


def test_leaving_the_window_cancels_a_gesture():
    assert translate(pygame.Event(pygame.WINDOWFOCUSLOST)).phase == "cancel"


def test_a_minimised_window_is_hidden_until_it_is_restored():
    assert translate(pygame.Event(pygame.WINDOWMINIMIZED)) == Visibility(visible=False)
    assert translate(pygame.Event(pygame.WINDOWRESTORED)) == Visibility(visible=True)


def test_closing_the_window_ends_the_run(host):
    frames = []
    pygame.event.post(pygame.Event(pygame.QUIT))
    host.run(lambda seconds: frames.append(host.poll()), frames=50)

    assert len(frames) == 1


def test_f11_toggles_fullscreen(host):
    for fullscreen, size in ((True, pygame.display.get_desktop_sizes()[0]), (False, (390, 664))):
        pygame.event.post(pygame.Event(pygame.KEYDOWN, key=pygame.K_F11, mod=0))
        host.poll()
        assert (host.fullscreen, host.viewport[:2], host.window.title) == (fullscreen, size, "Pocket Arcade")


def draw_in_dense_window(host, monkeypatch, points, pixels):
    """Returns the arcade's `Ui`, and the window's surface."""
    surface = pygame.Surface(pixels)
    with monkeypatch.context() as patch:
        patch.setattr(host, "window", SimpleNamespace(size=points, get_surface=lambda: surface, flip=int))
        arcade = Arcade(host)
        host.run(arcade.frame, 2)
    return arcade.ui, surface


@pytest.mark.parametrize("density", [1.5, 2, 3])
def test_a_dense_window_is_laid_out_in_points_to_its_last_pixel(host, monkeypatch, density):
    ui, pixels = draw_in_dense_window(host, monkeypatch, (390, 664), (390 * density, 664 * density))

    assert (host.viewport[:3], ui.scale) == ((390, 664, density), density)
    assert pixels.get_at((pixels.width - 1, pixels.height - 1))[:3] != (0, 0, 0)


@pytest.mark.parametrize(
    ("points", "pixels"),
    [((430, 744), (538, 930)), ((431, 745), (754, 1304)), ((430, 744), (1075, 1860))],
    ids=["125%", "175%", "250%"],
)
def test_the_frame_is_the_size_of_a_scaled_window(host, monkeypatch, points, pixels):
    ui, _surface = draw_in_dense_window(host, monkeypatch, points, pixels)

    assert ui.screen.surface.size == pixels


def test_what_is_copied_can_be_pasted(host):
    host.exchange.copy("CODE")
    host.exchange.ask_for_text()

    assert host.poll() == [Notice("Copied to the clipboard."), Received(b"CODE")]


def dropped(host, path):
    pygame.event.post(pygame.Event(pygame.DROPFILE, file=str(path)))
    [event] = host.poll()
    return event


def test_only_the_start_of_a_dropped_file_is_read(host, tmp_path):
    (tmp_path / "large").write_bytes(bytes(3 * MOST_RECEIVED))

    assert len(dropped(host, tmp_path / "large").data) == MOST_RECEIVED


def test_a_bad_drop_is_explained(host, tmp_path):
    assert "not a file" in dropped(host, tmp_path).text
    assert "could not be read" in dropped(host, tmp_path / "gone").text


def test_an_export_never_replaces_another_in_downloads(tmp_path, monkeypatch):
    monkeypatch.setattr(platformdirs, "user_downloads_path", lambda: tmp_path)
    exchange = DesktopExchange()
    exchange.save_file("save.json", "first")
    exchange.save_file("save.json", "second")

    written = {file.name: file.read_text() for file in tmp_path.iterdir()}
    assert written == {"save.json": "first", "save-2.json": "second"}
    assert exchange.poll()[1] == Notice("Saved in your Downloads folder as save-2.json")


def test_the_file_that_the_picker_names_is_received(tmp_path, monkeypatch):
    chosen = tmp_path / "my save.json"
    chosen.write_bytes(b"content")
    picker = [sys.executable, "-c", "import sys; print(sys.argv[1])", str(chosen)]
    monkeypatch.setattr(desktop_exchange, "_picker_command", lambda folder: picker)
    exchange = DesktopExchange()
    exchange.ask_for_file()

    deadline = time.monotonic() + 30
    while not (events := exchange.poll()) and time.monotonic() < deadline:
        time.sleep(0.01)
    assert events == [Received(b"content")]


def test_without_a_picker_the_player_is_told_to_drop_the_file(monkeypatch):
    monkeypatch.setenv("PATH", "")
    monkeypatch.setattr(desktop_exchange, "find_spec", lambda name: None)
    exchange = DesktopExchange()
    exchange.ask_for_file()

    assert "Drop the file" in exchange.poll()[0].text

"""What every dialog gets: fresh figures, cheap scrolling, control ids, callbacks and word of its closing."""

import pytest

from games.engine.actions import UnknownActionError
from games.engine.host.events import Activate, Back, Pointer, Received, Route
from games.engine.ui.buttons import button
from games.engine.ui.frame import DuplicateControlError
from games.engine.ui.theme import BLUE_BUTTON, TextStyle
from games.engine.ui.view import view
from games.shell.dialogs.code_entry import CodeEntry
from games.shell.dialogs.confirm import Confirm
from games.shell.dialogs.containers import Column
from games.shell.dialogs.contents import Custom, DialogButton, Text
from games.shell.dialogs.dialog import Dialog
from tests.harness import FRAME, Play


class Counter(Dialog):
    """A figure, over thirty buttons that all add one to it."""

    def __init__(self, shell):
        super().__init__(shell, "Counter")
        self.count = 0
        self.times_described = 0
        self.times_closed = 0
        self.more_blocks = []

    def body(self, width):
        self.times_described += 1
        rows = [DialogButton("add", f"Row {row}", id=f"row:{row}") for row in range(30)]
        return Column([Text(f"Count {self.count}", TextStyle(14)), *rows, *self.more_blocks], gap=8)

    def do_add(self):
        self.count += 1

    def on_close(self):
        super().on_close()
        self.times_closed += 1


@pytest.fixture
def play():
    return Play(size=(320, 568))


def show(play, dialog):
    play.arcade.shell.open(dialog)
    play.wait(0.3)
    return dialog


@pytest.fixture
def counter(play):
    return show(play, Counter(play.arcade.shell))


def flick(play):
    play.drag(*[(160, y) for y in range(500, 300, -25)])


def test_a_figure_that_changes_behind_the_dialogs_back_is_shown_in_the_next_frame(play, counter):
    counter.count = 7
    play.step()
    assert "Count 7" in play.texts


def test_a_gliding_list_is_not_described_again(play, counter):
    flick(play)
    play.step()
    before = counter.times_described
    play.wait(0.3, FRAME)
    assert counter.scroll.gliding
    assert counter.times_described == before


def test_an_action_during_a_glide_is_shown_at_once(play, counter):
    flick(play)
    play.step(Activate("row:3"))
    assert counter.scroll.gliding
    assert "Count 1" in play.texts


def test_a_change_during_a_glide_is_shown_when_the_list_stops(play, counter):
    flick(play)
    counter.count = 7
    play.wait(3)
    assert "Count 7" in play.texts


def test_a_dialog_that_never_rests_shows_a_change_without_being_described_in_each_frame(play, monkeypatch):
    monkeypatch.setattr(Counter, "at_rest", False)
    counter = show(play, Counter(play.arcade.shell))
    counter.count = 7
    counter.times_described = 0
    play.wait(0.6, FRAME)
    assert "Count 7" in play.texts
    assert counter.times_described <= 2


def test_a_custom_drawing_that_is_no_view_goes_on_during_a_glide(play, counter):
    times = []

    def note_time(ui, box):
        times.append(ui.time)

    counter.more_blocks = [Custom(20, note_time)]
    flick(play)
    times.clear()
    play.wait(10 * FRAME, FRAME)
    assert len(set(times)) == 10


def test_every_control_of_a_list_that_repeats_an_action_is_live(play, counter):
    for row in range(30):
        play.activate(f"Row {row}")
    assert counter.count == 30


def test_only_the_touched_control_of_a_repeated_action_is_pressed(play, counter):
    play.step(Pointer("down", *play.centre("Row 2"), touch=True))
    assert play.arcade.ui.pressed == "row:2"


@view
def draw_second_close(ui, box):
    button(ui, "close", "Shut", box, BLUE_BUTTON)


@pytest.mark.parametrize(
    ("block", "id"),
    [
        (DialogButton("add", "Again", id="row:4"), "row:4"),
        (DialogButton("close", "Shut"), "close"),
        (Custom(44, draw_second_close), "close"),
    ],
    ids=["in one list", "in the frame", "in a view"],
)
def test_a_duplicate_id_is_an_error_that_names_it(play, counter, block, id):
    counter.more_blocks = [block]
    with pytest.raises(DuplicateControlError, match=f"'{id}'"):
        play.step()


def test_an_unknown_action_is_reported_by_name(play, counter):
    counter.more_blocks = [DialogButton("subtract:1", "Less")]
    play.step()
    with pytest.raises(UnknownActionError, match=r"'subtract:1'.*do_subtract"):
        play.activate("Less")


WAYS_TO_CLOSE = {
    "its button": lambda play: play.tap("Close"),
    "Escape": lambda play: play.press("escape"),
    "its backdrop": lambda play: play.tap_at(3, 3),
    "Back": lambda play: play.step(Back(0)),
    "another scene": lambda play: play.step(Route("vault", "")),
    "another language": lambda play: play.arcade.shell.language.choose("de"),
}


@pytest.mark.parametrize("way", WAYS_TO_CLOSE)
def test_a_dialog_is_told_once_that_it_has_closed(play, counter, way):
    assert counter.times_closed == 0
    WAYS_TO_CLOSE[way](play)
    play.wait(0.3)
    assert play.dialog is None
    assert counter.times_closed == 1


def test_a_covered_dialog_is_not_told_that_it_has_closed(play, counter):
    show(play, Counter(play.arcade.shell))
    play.press("escape")
    assert counter.times_closed == 0


@pytest.mark.parametrize(("answer", "count"), [("Add", 1), ("Cancel", 0), ("Close", 0)])
def test_a_confirmation_calls_back_only_on_yes(play, counter, answer, count):
    show(play, Confirm(play.arcade.shell, "Add one?", "It cannot be undone.", "Add", counter.do_add))
    play.tap(answer)
    assert play.dialog == "Counter"
    assert f"Count {count}" in play.texts


def test_a_second_question_does_not_open_with_its_answer_focused(play, counter):
    shell = play.arcade.shell
    second = Confirm(shell, "Really?", "It cannot be undone.", "Add", counter.do_add)
    show(play, Confirm(shell, "Add one?", "It cannot be undone.", "Add", lambda: shell.open(second)))
    play.press("backtab", "enter")
    assert (play.dialog, play.focused) == ("Really?", "Close")


def enter_code(play, on_code):
    texts = {"title": "Enter a code", "words": "Type it here", "field": "Code", "submit": "Open"}
    show(play, CodeEntry(play.arcade.shell, **texts, on_code=on_code))
    play.step(Received(b"1234"))


def test_a_code_that_is_taken_closes_the_dialogs(play, counter):
    codes = []
    enter_code(play, codes.append)
    assert codes == ["1234"]
    assert play.dialog is None


def test_a_code_that_is_refused_has_the_reason_read_out(play):
    def refuse(code):
        raise ValueError(f"{code} is too short.")

    enter_code(play, refuse)
    assert play.dialog == "Enter a code"
    assert "1234 is too short." in play.status


def test_a_question_that_a_code_raises_stays_open(play):
    shell = play.arcade.shell
    question = Confirm(shell, "Open the link?", "It ends your game.", "Open", print)
    enter_code(play, lambda code: shell.open(question))
    assert shell.modals == [question]

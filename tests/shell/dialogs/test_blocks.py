"""Blocks: how they measure themselves, and share out a box."""

import pytest

from games.engine.ui.box import Box
from games.engine.ui.lettering.typesetting import LINE_HEIGHT
from games.engine.ui.theme import PLUM, TextStyle
from games.shell.dialogs.confirm import FINGER_REACH, Answers
from games.shell.dialogs.containers import Cell, Column, Grid, Overlay, Plated, Row, Stretch
from games.shell.dialogs.contents import Space, Text

WORDS = Text("word " * 20, TextStyle(20))


def boxes(block, width, height=None):
    box = Box(0, 0, width, height or block.measure(width))
    return [place for _child, place in block.children(box)]


def test_a_column_is_as_high_as_its_blocks_and_their_gaps():
    column = Column([Space(10), Space(30)], gap=5)
    assert boxes(column, 100) == [Box(0, 0, 100, 10), Box(0, 15, 100, 30)]
    assert column.measure(100) == 45


def test_a_column_gives_spare_height_to_its_stretch():
    column = Column([Stretch(Space(10)), Space(30)])
    assert boxes(column, 100, height=60) == [Box(0, 0, 100, 30), Box(0, 30, 100, 30)]


def test_a_column_with_no_stretch_stands_in_the_middle():
    assert boxes(Column([Space(10)]), 100, height=60) == [Box(0, 25, 100, 10)]


def test_a_row_is_as_high_as_its_highest_block_at_that_blocks_own_width():
    row = Row([WORDS, Cell(Space(10), 190)], gap=10)
    height = WORDS.measure(200)
    assert height > WORDS.measure(400)
    assert boxes(row, 400) == [Box(0, 0, 200, height), Box(210, 0, 190, height)]


@pytest.mark.parametrize(("width", "columns", "height"), [(90, 1, 140), (210, 2, 80), (320, 3, 50)])
def test_a_grid_has_as_many_columns_as_fit(width, columns, height):
    grid = Grid([Space(20)] * 5, narrowest=100, gap=10)
    assert len({box.x for box in boxes(grid, width)}) == columns
    assert grid.measure(width) == height


def test_a_grid_of_whole_widths_still_reaches_both_edges():
    cells = boxes(Grid([Space(20)] * 3, columns=3, gap=8, whole_widths=True), 300)
    assert {cell.width for cell in cells} == {94}
    assert (cells[0].x, cells[-1].right) == (0, 300)


@pytest.mark.parametrize("kind", [Column, Row, Grid, Overlay])
def test_an_empty_container_takes_no_room(kind):
    empty = kind([])
    assert empty.measure(100) == 0
    assert boxes(empty, 100) == []


def test_a_card_measures_its_words_inside_its_padding():
    card = Plated(WORDS, PLUM.tile(), across=50, down=7)
    assert card.measure(300) == WORDS.measure(200) + 14


def test_text_is_as_high_as_its_lines():
    assert Text("one\ntwo", TextStyle(20), down=3).measure(300) == 2 * 20 * LINE_HEIGHT + 6


@pytest.mark.parametrize("width", [276, 336, 416])
def test_a_destructive_answer_is_clear_of_the_finger_wherever_that_was(width):
    for x in range(-40, width + 40, 3):
        cancel, agree = boxes(Answers("Erase", (x, 25)), width)
        assert not agree.inset(0.01).overlaps(Box.around(x, 25, 2 * FINGER_REACH, 2 * FINGER_REACH))
        assert min(cancel.width, agree.width) >= 100
        assert not cancel.overlaps(agree)


@pytest.mark.parametrize("tap", [None, (20, 25), (250, 200)])
def test_the_answers_keep_their_usual_places_when_the_finger_was_elsewhere(tap):
    assert boxes(Answers("Erase", tap), 308) == [Box(0, 0, 150, 50), Box(158, 0, 150, 50)]

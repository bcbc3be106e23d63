"""Rows and columns."""

from hypothesis import given
from hypothesis import strategies as st
from pytest import approx

from games.engine.ui.box import Box
from games.engine.ui.flow import FILL, Span, column, row


def widths(room, *spans, gap=0):
    return [box.width for box in row(Box(0, 0, room, 10), *spans, gap=gap)]


def test_growing_parts_share_what_fixed_ones_leave():
    assert row(Box(5, 7, 100, 10), 20, FILL, Span(0, grow=3), gap=10) == [
        Box(5, 7, 20, 10),
        Box(35, 7, 15, 10),
        Box(60, 7, 45, 10),
    ]


def test_with_nothing_to_grow_the_parts_stand_in_the_middle():
    assert column(Box(0, 0, 10, 100), 20, Span(10, 40)) == [Box(0, 20, 10, 20), Box(0, 40, 10, 40)]


def test_wishes_are_met_alike_before_anything_grows():
    assert widths(40, Span(10, 30), Span(10, 30), FILL) == [20, 20, 0]


def test_the_most_spare_part_is_left_out_first_with_its_gap():
    parts = (Span(30, spare=1), Span(30, spare=2), Span(30, grow=1))
    assert widths(80, *parts, gap=10) == [30, 0, 40]
    assert widths(50, *parts, gap=10) == [0, 0, 50]


def test_a_shortage_falls_on_what_grows_so_that_buttons_keep_their_size():
    assert widths(100, 44, Span(100, grow=1)) == [44, 56]


lengths = st.floats(1, 200)


@given(
    st.floats(100, 900),
    st.lists(st.builds(Span, lengths, lengths, st.just(0), st.integers(0, 2)), max_size=6),
)
def test_parts_stay_in_order_inside_their_box(room, spans):
    edge = 0
    for box in row(Box(0, 0, room, 10), *spans, gap=4):
        if box.width:
            assert box.x >= edge - 1e-6
            edge = box.right
    assert edge <= room or edge == approx(room)

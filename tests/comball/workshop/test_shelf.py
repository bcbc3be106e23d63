"""The shelf keeps what the player makes and receives, and drops nothing unasked."""

import json

import pytest

from games.comball import GAME
from games.comball.modes.puzzles.rooms import PUZZLES
from games.comball.modes.workshop.design import STARTER, Design
from games.engine.host.events import Route
from tests.comball.workshop.setups import (
    STRAIGHT_UP,
    a_shelfful,
    press,
    query_for,
    section,
    shelf_of,
    shoot,
    solved,
    workshop,
)

FULL = "The shelf is full. Remove one to make room."


def designs(kept):
    return [each.design for each in kept]


def test_a_new_design_takes_a_place_only_once_it_is_changed():
    play = workshop(own=[solved()])
    press(play, "Shelf", "New")
    assert play.scene.design == STARTER and designs(shelf_of(play).own) == [solved()]
    press(play, "Higher number")
    assert [kept.number for kept in shelf_of(play).own] == [1, 2]


def test_a_trick_shot_is_copied_as_a_starting_point():
    play = workshop()
    press(play, "Shelf", "Copy a Trick Shot")
    press(play, next(name for name in play.buttons if name.startswith("Trick Shot 40:")))
    assert designs(shelf_of(play).own) == [Design.copy_of(PUZZLES[40])]
    assert play.dialog is None and play.stat("Par") == "None"


def test_editing_a_copy_leaves_a_friends_trick_shot_as_it_was():
    play = workshop(query=query_for(solved()))
    shoot(play, STRAIGHT_UP)
    press(play, "Edit a copy", "Remove")
    assert designs(shelf_of(play).received) == [solved()]
    assert shelf_of(play).own[0].design.things == ()


def test_a_link_that_is_opened_twice_is_kept_once():
    play = workshop(query=query_for(solved())).reopened(query=query_for(solved()))
    assert designs(shelf_of(play).received) == [solved()]


def test_the_players_own_link_is_not_kept_as_a_friends():
    play = workshop(own=[solved()], query=query_for(solved()))
    assert shelf_of(play).received == [] and "full" not in play.status


@pytest.mark.parametrize("button", ["New", "Copy a Trick Shot", "Copy Design 3", "Copy Received 1"])
def test_a_full_shelf_says_so_and_starts_no_design(button):
    play = workshop(own=a_shelfful(200), received=[solved()])
    press(play, "Shelf", button)
    assert FULL in play.status and FULL in play.texts
    assert designs(shelf_of(play).own) == a_shelfful(200)


def test_a_link_to_a_full_shelf_plays_but_is_not_kept():
    play = workshop(own=a_shelfful(200), received=a_shelfful(240), query=query_for(solved()))
    assert "The shelf is full, so this one is not kept." in play.status
    assert "Workshop: Not kept" in play.texts
    shoot(play, STRAIGHT_UP)
    assert play.scene.round.solved
    assert designs(shelf_of(play).own + shelf_of(play).received) == a_shelfful(200) + a_shelfful(240)


def test_making_room_keeps_the_trick_shot_that_did_not_fit():
    play = workshop(received=a_shelfful(240), query=query_for(solved()))
    press(play, "Shelf", "Remove Received 1", "Remove")
    assert designs(shelf_of(play).received) == [*a_shelfful(240)[1:], solved()]
    press(play, "Close")
    assert "Workshop: Received 21" in play.texts


def test_removing_asks_first():
    play = workshop(own=[solved()])
    press(play, "Shelf", "Remove Design 1", "Cancel")
    assert designs(shelf_of(play).own) == [solved()]


@pytest.mark.parametrize("query", ["mode=workshop", query_for(solved(310))], ids=["editing it", "elsewhere"])
def test_a_removed_design_does_not_come_back(query):
    play = workshop(own=[solved(200), solved()]).reopened(query=query)
    press(play, "Shelf", "Remove Design 2", "Remove")
    play.step(Route("comball", "mode=workshop"))
    play.step()
    assert play.scene.design == solved(200)
    assert designs(shelf_of(play).own) == [solved(200)]


def test_undo_never_brings_in_another_design():
    play = workshop(own=[solved(200), solved()])
    press(play, "Higher number", "Shelf", "Edit Design 1")
    assert play.buttons["Undo"].disabled


def test_a_friends_trick_shot_can_be_watched_again():
    play = workshop(query=query_for(solved()))
    shoot(play, STRAIGHT_UP)
    press(play, "Watch replay")
    play = play.reopened()
    assert play.arcade.shell.modals and play.scene.state.viewing.deal == play.scene.round.code


@pytest.mark.parametrize(
    ("field", "value"),
    [("own", [{"number": 1, "code": "w1"}]), ("earlier", ["?"]), ("received", [{"number": 0}])],
)
def test_a_damaged_shelf_is_refused_by_the_name_of_its_field(field, value):
    data = json.loads(section([solved()]))["data"]
    data["modes"]["saved"]["workshop"]["records"][field] = value
    with pytest.raises(ValueError, match=r"code|earlier|number"):
        GAME.read(data)

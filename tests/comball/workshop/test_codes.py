"""A friend's link or code: what opens, what is refused, and that a refusal changes no save."""

import subprocess
import sys
from dataclasses import replace
from random import Random

import pytest

from games.comball.modes.puzzles.goals import Make
from games.comball.modes.workshop import WORKSHOP
from games.comball.modes.workshop.code import sealed, write_code
from games.comball.modes.workshop.design import STARTER
from games.comball.modes.workshop.things import PlacedBall
from games.comball.rules.physics.pieces import Pillar, Rail
from games.comball.rules.tape import ALPHABET
from games.engine.host.events import Received, Route
from games.engine.links import LinkError, read_link
from tests.comball.workshop.setups import (
    MISS,
    STRAIGHT_UP,
    press,
    query_for,
    section,
    shelf_of,
    solved,
    with_its_solution,
    workshop,
)
from tests.harness import Play

FINALE = with_its_solution(40)
CODE = write_code(FINALE)
BODY = CODE[:-6]


def beside_the_ball(*others):
    return write_code(replace(solved(), things=solved().things + others))


REFUSED = {
    "cut off": (CODE[:-3], "cut off or mistyped"),
    "empty": ("", "cut off or mistyped"),
    "with free text": (sealed(BODY + "hey"), "cut off or mistyped"),
    "of a later form": (sealed("w2" + BODY[2:]), "newer version"),
    "13 balls": (beside_the_ball(*[PlacedBall(1, 50, 200)] * 12), "12 balls at most"),
    "11 pieces": (beside_the_ball(*[Pillar(50, 200)] * 11), "10 pieces at most"),
    "off the felt": (beside_the_ball(PlacedBall(2, 900, 300)), "off the felt"),
    "ball 12": (beside_the_ball(PlacedBall(12, 80, 400)), "wrong size"),
    "a rail of no length": (beside_the_ball(Rail((50, 200), (50, 200))), "wrong size"),
    "crowded": (beside_the_ball(*[PlacedBall(11, 80, 400)] * 6), "would crowd"),
    "four in the hand": (write_code(replace(solved(), hand=(1, 1, 1, 1))), "beyond the limits"),
    "goal 12": (write_code(replace(solved(), goal=Make(12))), "beyond the limits"),
    "overlapping": (beside_the_ball(Pillar(180, 320)), "overlap"),
    "with no solution": (write_code(STARTER), "does not solve it"),
    "with a miss": (write_code(replace(solved(), solution=(MISS,))), "does not solve it"),
    "with a padded par": (
        write_code(replace(solved(), hand=(1, 1), solution=(STRAIGHT_UP, MISS))),
        "does not solve it",
    ),
}


def opened(text):
    return WORKSHOP.linked_round(read_link(text))


def test_a_code_stays_the_same_from_release_to_release():
    assert write_code(solved()) == "w11021110qg1j0015m9cjuj5a2"


@pytest.mark.parametrize(
    "text",
    [
        CODE,
        CODE.upper(),
        f"Can you solve it? https://arcade.example/#comball?made={CODE}. Good luck!",
        f"Comball Workshop: made={CODE[:30]}\n{CODE[30:]} see you",
        "-".join(CODE[start : start + 12] for start in range(0, len(CODE), 12)),
    ],
    ids=["bare", "in capitals", "in a message", "over two lines", "in groups"],
)
def test_a_code_is_found_however_it_comes(text):
    assert opened(text).design == FINALE


@pytest.mark.parametrize("case", REFUSED)
def test_a_bad_code_is_refused_with_its_reason(case):
    code, reason = REFUSED[case]
    with pytest.raises(LinkError, match=reason):
        opened(f"made={code}")


def test_no_refused_link_changes_the_save():
    play = workshop(own=[solved()], received=[solved(310)])
    before = dict(play.storage)
    for code, reason in REFUSED.values():
        play.step(Route("comball", f"made={code}"))
        play.step()
        assert reason in play.status
        assert play.storage == before
        play.arcade.shell.toasts.update(60)


def test_a_refused_link_writes_nothing_on_a_first_visit():
    play = Play("comball", query=f"made={CODE[:-1]}")
    assert "That link is damaged" in play.status
    assert "comball" not in play.storage


def test_enter_a_code_opens_a_bare_code_from_another_mode():
    play = workshop(query="mode=endless")
    play.arcade.shell.perform("enter_code")
    play.step(Received(CODE.encode()))
    play.wait(0.2)
    assert play.scene.round.design == FINALE
    assert [kept.code for kept in shelf_of(play).received] == [CODE]


def test_a_code_can_be_typed_key_by_key():
    play = workshop()
    press(play, "Shelf", "Enter a code")
    play.press(*write_code(solved()), "enter")
    play.wait(0.2)
    assert play.scene.round.design == solved()


def test_enter_a_code_says_why_it_refuses():
    play = workshop()
    press(play, "Shelf", "Enter a code")
    before = dict(play.storage)
    play.step(Received(REFUSED["overlapping"][0].encode()))
    assert "Two things on the table overlap." in play.texts
    assert play.storage == before


def test_with_no_address_the_shared_message_still_opens():
    play = workshop(own=[solved()])
    play.host.address = None
    press(play, "Share")
    assert play.host.shared[0].endswith(query_for(solved()))
    assert opened(play.host.shared[0]).design == solved()


def damaged(text, random, characters):
    """The text with a few characters changed, added or dropped."""
    for _edit in range(random.randint(1, 3)):
        at = random.randrange(len(text))
        added = "".join(random.choices(characters, k=random.randint(0, 2)))
        text = text[:at] + added + text[at + random.randint(0, 2) :]
    return text


def outcome_of(text):
    """The design that the text opens, or the words that refuse it. Any other error fails the test."""
    try:
        round = opened(text)
    except LinkError as error:
        return str(error)
    return round and round.design


def test_fuzzed_links_are_refused_or_open_the_same_table():
    random = Random(35)
    characters = ALPHABET + "pilo -_%&=#?\n\0é٣ｗ😀"
    outcomes = {outcome_of(damaged(f"#comball?made={CODE}", random, characters)) for _link in range(4000)}
    assert outcomes == {FINALE, None, "The code is cut off or mistyped."}


def test_fuzzed_codes_with_a_true_checksum_are_refused_or_legal():
    random = Random(35)
    outcomes = [
        outcome_of("made=" + sealed("w" + damaged(BODY[1:], random, ALPHABET))) for _link in range(1200)
    ]
    designs = [outcome for outcome in outcomes if not isinstance(outcome, str)]
    assert designs and not any(design.over_limit() or design.unplayable() for design in designs)
    assert len({outcome for outcome in outcomes if isinstance(outcome, str)}) >= 6


def test_a_shelf_is_read_without_the_physics():
    script = (
        "import json, sys; sys.modules.update(pygame=None, numpy=None, pymunk=None)\n"
        "from games.comball import GAME\n"
        "state = GAME.read(json.loads(sys.argv[1])['data'])\n"
        "print(len(state.modes.of(GAME.mode('workshop')).records.received))"
    )
    command = [sys.executable, "-c", script, section([solved()], [FINALE])]
    assert subprocess.run(command, capture_output=True, text=True, check=True).stdout.strip() == "1"

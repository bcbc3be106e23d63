"""Who the second player is: a friend, or one of the computer's three characters."""

from enum import StrEnum
from typing import NamedTuple

from games.engine.text import N_


class Opponent(StrEnum):
    EASY = "easy"
    MEDIUM = "medium"
    HARD = "hard"
    FRIEND = "friend"


class Skill(NamedTuple):
    """How the computer chooses a shot. The work is counted, not timed, so every device chooses alike."""

    powers: tuple[int, ...]  # in per cent
    tries: int = 0  # the shots that it plays through before choosing; with none, it takes a green line
    wobble: float = 0.0  # how far its hand may slip either way, in degrees
    prefers_banks: bool = False
    defends: bool = False  # whether it weighs what a shot leaves for the other player's next ball


class Character(NamedTuple):
    """A computer player. Its words are marked with `N_`."""

    name: str
    level: str
    manner: str
    skill: Skill
    aiming_seconds: float  # how long it takes to line up the shot that it has chosen
    thinking: str
    pleased: str
    vexed: str  # at a big shot of the player's, and at losing


CHARACTERS = {
    Opponent.EASY: Character(
        name=N_("Pip"),
        level=N_("Easy"),
        manner=N_("Shoots first and looks later."),
        skill=Skill(powers=(45, 65, 85), wobble=6),
        aiming_seconds=0.45,
        thinking=N_("Ooh, that one!"),
        pleased=N_("I did it!"),
        vexed=N_("Whoa!"),
    ),
    Opponent.MEDIUM: Character(
        name=N_("Rico"),
        level=N_("Medium"),
        manner=N_("Shows off with bank shots, and never defends."),
        skill=Skill(powers=(80, 100), tries=2, prefers_banks=True),
        aiming_seconds=0.7,
        thinking=N_("Watch this."),
        pleased=N_("Too easy."),
        vexed=N_("Pure luck."),
    ),
    Opponent.HARD: Character(
        name=N_("Vera"),
        level=N_("Hard"),
        manner=N_("Watches your next ball, and leaves you nothing."),
        skill=Skill(powers=(20, 60, 100), tries=10, defends=True),
        aiming_seconds=0.6,
        thinking=N_("Let me see…"),
        pleased=N_("As planned."),
        vexed=N_("Not bad."),
    ),
}

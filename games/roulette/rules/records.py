"""Classic's records and medals. They are here because every mode's Album displays them."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.save.fields import Saved
from games.engine.text import N_


@dataclass
class ClassicRecords(Saved):
    """The most that any run without tells has reached."""

    bank: int = 0
    lock: int = 0
    encounter: int = 0


class Medal(NamedTuple):
    name: str
    bank: int  # the least that wins it


MEDALS = (
    Medal(N_("Bronze"), 50),
    Medal(N_("Silver"), 100),
    Medal(N_("Gold"), 250),
    Medal(N_("Platinum"), 500),
    Medal(N_("Diamond"), 1000),
)


def medal_won(bank: int) -> Medal | None:
    """The best medal that this bank wins, if it wins any."""
    return next((medal for medal in reversed(MEDALS) if bank >= medal.bank), None)


def next_medal(bank: int) -> Medal | None:
    """The first medal that this bank has not reached, if any is left."""
    return next((medal for medal in MEDALS if bank < medal.bank), None)

"""One run of Classic, as it is saved."""

from dataclasses import dataclass, field
from random import Random
from typing import Annotated

from games.engine.save.fields import Saved, Within, require
from games.engine.text import N_
from games.roulette.rules.monsters import Monster
from games.roulette.rules.records import Medal, medal_won
from games.roulette.rules.roles import STATIONS, Role


def shuffled_roles(random: Random) -> list[Role]:
    return random.sample(list(Role), len(Role))


@dataclass
class Run(Saved):
    roles: list[Role] = field(default_factory=list)  # of the capsules, left to right; empty until dealt
    bank: int = 0
    pot: int = 0  # the Catch Streak
    encounter: Annotated[int, Within(1)] = 1
    best_lock: int = 0
    squad: list[Monster] = field(default_factory=list)
    fainted_at: Annotated[int, Within(0, STATIONS - 1)] | None = None  # the station that ended the run
    lost: int = 0  # the pot that the faint took
    used_tells: bool = False
    set_record: bool = False  # whether its bank has been the top bank

    @property
    def over(self) -> bool:
        return self.fainted_at is not None

    @property
    def under_way(self) -> bool:
        return self.encounter > 1 and not self.over

    @property
    def medal(self) -> Medal | None:
        """The run's best medal. The Album's medals follow the records, so a run with tells wins none."""
        return None if self.used_tells else medal_won(self.bank)

    @property
    def ally_payout(self) -> int:
        """What an ally would add to the pot."""
        return 10 + (self.encounter - 1) * 4

    @property
    def rare_payout(self) -> int:
        """What a rare pull would add: the pot becomes twice itself and 20."""
        return self.pot + 20

    def check(self) -> None:
        has_each_role = sorted(self.roles) == sorted(Role)
        require(has_each_role or not self.roles, N_("{field} must hold each role once"), "roles")
        if self.fainted_at is not None:
            on_trap = has_each_role and self.roles[self.fainted_at] is Role.FAINT
            require(on_trap, N_("{field} must be where the trap was"), "fainted_at")

"""Each power's name, and what it does in one sentence."""

from games.engine.text import N_, _
from games.roulette.rules.expedition import terms
from games.roulette.rules.species import SPECIES, Power
from games.roulette.view.looks import family_look

_WORDS = {
    Power.BOUNTY: (N_("Bounty"), N_("{family} capsules pay {bounty} more points.")),
    Power.CALM: (N_("Calm"), N_("{family} capsules have {calm}% less risk.")),
    Power.LURE: (N_("Lure"), N_("{family} capsules are common, and pay {lure} more points.")),
    Power.RESCUE: (N_("Rescue"), N_("A squad with {rescue} {family} monsters is banked even if it faints.")),
    Power.DARE: (N_("Dare"), N_("A {family} capsule on the right pays double.")),
    Power.CHORUS: (N_("Chorus"), N_("{singers} {family} monsters add {chorus} to their squad’s multiplier.")),
    Power.PURE: (N_("Pure"), N_("A squad of only {family} monsters has double the multiplier.")),
    Power.WILD: (N_("Wild"), N_("{family} monsters count as every family.")),
}


def name_of_power(monster: str) -> str:
    return _(_WORDS[SPECIES[monster].power][0])


def effect_of(monster: str) -> str:
    return _(
        _WORDS[SPECIES[monster].power][1],
        family=_(family_look(monster).name),
        bounty=terms.BOUNTY_POINTS,
        calm=terms.CALM_RISK,
        lure=terms.LURE_POINTS,
        rescue=terms.RESCUE_ABOARD,
        singers=terms.CHORUS_ABOARD,
        chorus=terms.CHORUS_BONUS,
    )

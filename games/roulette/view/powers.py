"""Each power's name, and what it does in one sentence."""

from games.engine.text import N_, _
from games.roulette.rules import powers
from games.roulette.rules.species import SPECIES, Power
from games.roulette.view.styles import family_style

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
    name, _effect = _WORDS[SPECIES[monster].power]
    return _(name)


def effect_of(monster: str) -> str:
    """A sentence on what this monster does as a partner."""
    _name, effect = _WORDS[SPECIES[monster].power]
    return _(
        effect,
        family=_(family_style(monster).name),
        bounty=powers.BOUNTY_POINTS,
        calm=powers.CALM_RISK,
        lure=powers.LURE_POINTS,
        rescue=powers.RESCUE_SIZE,
        singers=powers.CHORUS_SIZE,
        chorus=powers.CHORUS_BONUS,
    )

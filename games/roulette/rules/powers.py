"""How strong the partners' powers are. The Expedition applies these figures, and the Album quotes them."""

BOUNTY_POINTS = 15
CALM_RISK = 8  # in percentage points
LURE_WEIGHT = 3  # against each other family's 1
LURE_POINTS = 5
RESCUE_SIZE = 2  # how many of the partner's family a squad needs
CHORUS_SIZE = 3
CHORUS_BONUS = 4  # to the multiplier

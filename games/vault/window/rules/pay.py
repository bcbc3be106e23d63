"""What the Owner pays for a date's stars."""

from games.engine.save.fields import plus
from games.vault.rules.progress import Progress

COINS_A_STAR = 20
STAMPS_A_STAR = 1


def pay_for_stars(progress: Progress, stars: int) -> None:
    """Adds the pay to the purse. Nothing else of the Vault is changed by a window."""
    progress.coins = plus(progress.coins, stars * COINS_A_STAR)
    progress.stamps = plus(progress.stamps, stars * STAMPS_A_STAR)

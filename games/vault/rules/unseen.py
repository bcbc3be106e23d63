"""Openings that are settled but not yet shown. The save notes them, so that a reload shows them again."""

from collections import Counter
from dataclasses import replace

from games.vault.rules.catalog import PACK_PRICE, PACK_SIZE
from games.vault.rules.events import Bundle, Opening, Pack, PrizeClaimed
from games.vault.rules.progress import Progress


def note_unseen(progress: Progress, opening: Opening) -> None:
    """Notes the opening that was just made, and the sets that it completed, as still to be shown."""
    match opening:
        case Pack():
            progress.unseen_packs = 1
            progress.unseen_sets += opening.completed
        case Bundle(packs):
            progress.unseen_packs = len(packs)
            progress.unseen_sets += opening.merged.completed
        case PrizeClaimed(parcel):
            progress.unseen_prize = parcel.pulls[0].item.id
            progress.unseen_sets += parcel.completed


def note_seen(progress: Progress) -> None:
    """Notes that the opening's cards have been shown. Its sets stay unseen until their banners rise."""
    progress.unseen_packs = 0
    progress.unseen_prize = None


def unseen_opening(progress: Progress) -> Opening | None:
    """The opening that is still to be shown, with the cards that it had.

    No move can be made during an opening, so the save is exactly as the opening left it.
    """
    pulls = progress.as_pulled(_unseen_items(progress))
    if not pulls:
        return None
    if progress.unseen_prize:
        return PrizeClaimed(Pack(pulls))
    packs = tuple(Pack(pulls[start : start + PACK_SIZE]) for start in range(0, len(pulls), PACK_SIZE))
    return packs[0] if len(packs) == 1 else Bundle(packs)


def before_unseen(progress: Progress) -> Progress:
    """A copy of the save without the unseen opening's items, for a screen that must not give them away."""
    return replace(
        progress,
        coins=progress.coins + progress.unseen_packs * PACK_PRICE,
        inventory=dict(Counter(progress.inventory) - Counter(_unseen_items(progress))),
        recent=progress.recent[progress.unseen_packs :],
    )


def _unseen_items(progress: Progress) -> list[str]:
    """The ids of the unseen opening's items, in the order that they came."""
    if progress.unseen_prize:
        return [progress.unseen_prize]
    newest_first = progress.recent[: progress.unseen_packs]
    return [item_id for pack in reversed(newest_first) for item_id in pack]

"""What is said of a pack."""

from games.engine.actions import Hands
from games.engine.text import N_, _, ngettext
from games.engine.ui.theme import MINT
from games.vault.rules.catalog import COMMON, EXTREME, SECRET, SHOP_OWNER
from games.vault.rules.progress import Pull
from games.vault.view.looks import LOOKS, PALE

UNBOXED_TITLE = N_("You unboxed 3 emojis!")
KICKED_TITLE = N_("The Shop Owner kicked the laughing emoji out of the way!")
SURPRISE_TITLE = N_("Surprise — you actually pulled the Shop Owner!")
_RARE_PULLS = {
    EXTREME: N_("Extreme pull! {item}"),
    SECRET: N_("Secret pull! {item}"),
    SHOP_OWNER: N_("SHOP OWNER!!! {item}"),
}


def title_at_rest(last_pack: tuple[Pull, ...], hands: Hands, total: int) -> str:
    if last_pack:
        return _(
            SURPRISE_TITLE if any(pull.item.rarity is SHOP_OWNER for pull in last_pack) else UNBOXED_TITLE
        )
    how = hands.choose(_("Tap Unbox to start."), _("Click Unbox to start."), _("Choose Unbox to start."))
    how = _("Press {key} to unbox.", key=hands.key("unbox")) if hands.uses_shortcuts else how
    return how + " " + _("Find all {total} emojis!", total=total)


def outcome(pulls: tuple[Pull, ...]) -> tuple[str, str, str | None]:
    """The one toast for a pack: its text, colour and icon."""
    best = max(pulls, key=lambda pull: (pull.item.rarity.rank, pull.new, pull.item.prestige))
    rarity, name, finds = best.item.rarity, _(best.item.name), sum(pull.new for pull in pulls)
    if rarity is not COMMON:
        return _(_RARE_PULLS[rarity], item=name), LOOKS[rarity].text, "star"
    if not finds:
        return _("Duplicates! Sell them in the shop."), PALE, None
    several = ngettext("{count} new emoji!", "{count} new emojis!", finds)
    return _("New emoji! {item}", item=name) if finds == 1 else several, MINT, "gem"

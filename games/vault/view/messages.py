"""What is said of a move."""

from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.text import N_, _, decimal, listed, ngettext
from games.engine.ui.theme import GOLD, MINT
from games.vault.rules.catalog import COMMON, EXTREME, SECRET, SHOP_OWNER, Item
from games.vault.rules.game import BonusCoin, Delivered, Foiled, Sale, Swapped, TopUp, Trade, Worn
from games.vault.rules.progress import Pull
from games.vault.view.looks import FOIL_TEXT, LOOKS, PALE, WANTED_COLOR
from games.vault.view.standing import Standing

UNBOXED_TITLE = N_("You unboxed 3 emojis!")
KICKED_TITLE = N_("The Shop Owner kicked the laughing emoji out of the way!")
SURPRISE_TITLE = N_("Surprise — you actually pulled the Shop Owner!")
_RARE_PULLS = {
    EXTREME: N_("Extreme pull! {item}"),
    SECRET: N_("Secret pull! {item}"),
    SHOP_OWNER: N_("SHOP OWNER!!! {item}"),
}


class Notice(NamedTuple):
    text: str
    color: str
    icon: str
    sound: str
    pulse: tuple[int, ...] = ()


def notice(trade: Trade) -> Notice:
    match trade:
        case Sale(item, count, pay):
            goods = _(item.name) if item else ngettext("{count} duplicate", "{count} duplicates", count)
            return Notice(_("Sold {goods} for {pay} coins", goods=goods, pay=pay), GOLD, "coin", "sell", (8,))
        case BonusCoin():
            return Notice(_("+1 coin"), GOLD, "coin", "coin")
        case TopUp(coins):
            gift = ngettext("{count} coin, on the house!", "{count} coins, on the house!", coins)
            return Notice(gift, GOLD, "coin", "sell", (8,))
        case Worn(skin, bought):
            worn = _("Your box is now {skin}.", skin=_(skin.name))
            return Notice(worn, MINT, "gift", "fanfare" if bought else "tap")
        case Delivered(order=order):
            coins, stamps = order.pay
            paid = ngettext(
                "Paid {coins} coins and {count} stamp",
                "Paid {coins} coins and {count} stamps",
                stamps,
                coins=coins,
            )
            return Notice(paid, MINT, "check", "lock", (30, 40, 10))
        case Swapped(slot):
            return Notice(_("Order {number} is new.", number=slot + 1), PALE, "restart", "whoosh")
        case Foiled(item):
            shining = _("{item} is now a foil!", item=_(item.name))
            return Notice(shining, FOIL_TEXT, "star", "medal", LOOKS[SECRET].pulse)


def lacking(pulls: dict[Item, int]) -> str:
    names = [_("{item} ×{count}", item=_(item.name), count=count) for item, count in pulls.items()]
    return _("Still to find: {items}", items=listed(names))


def swap_note(packs: int) -> str:
    if not packs:
        return _("You can swap one order for free.")
    return ngettext("Next free swap in {count} pack.", "Next free swap in {count} packs.", packs)


def title_at_rest(last_pack: tuple[Pull, ...], hands: Hands, total: int) -> str:
    if last_pack:
        return _(
            SURPRISE_TITLE if any(pull.item.rarity is SHOP_OWNER for pull in last_pack) else UNBOXED_TITLE
        )
    how = hands.choose(_("Tap Unbox to start."), _("Click Unbox to start."), _("Choose Unbox to start."))
    if hands.uses_shortcuts or hands.device == "pad":
        key = hands.key("unbox") if hands.uses_shortcuts else hands.button("a")
        how = _("Press {key} to unbox.", key=key)
    return how + " " + _("Find all {total} emojis!", total=total)


def odds_of(share: float) -> str:
    form = N_("{percent}% · 1 in {pulls}") if share < 0.5 else N_("{percent}%")
    return _(form, percent=decimal(share * 100, ".3g"), pulls=round(1 / share))


def waiting(standing: Standing) -> str:
    """What the mark on the Orders button means."""
    orders = ngettext("{count} order is ready.", "{count} orders are ready.", standing.orders_ready)
    prize = _("Your stamps can buy a prize in Orders.")
    return " ".join([orders] * bool(standing.orders_ready) + [prize] * standing.prize_ready)


def outcome(pulls: tuple[Pull, ...], *, bought: bool = False) -> tuple[str, str, str | None]:
    """The one toast for a pack: its text, colour and icon."""
    best = max(pulls, key=lambda pull: (pull.item.rarity.rank, pull.new, pull.item.prestige))
    rarity, name, finds = best.item.rarity, _(best.item.name), sum(pull.new for pull in pulls)
    if bought and rarity is SECRET:
        return _("{item} is yours!", item=name), LOOKS[rarity].text, "stamp"
    if rarity is not COMMON:
        return _(_RARE_PULLS[rarity], item=name), LOOKS[rarity].text, "star"
    if not finds and any(pull.wanted for pull in pulls):
        return _("Duplicates, but wanted for an order!"), WANTED_COLOR, "orders"
    if not finds:
        return _("Duplicates! Sell them in the shop."), PALE, None
    several = ngettext("{count} new emoji!", "{count} new emojis!", finds)
    return _("New emoji! {item}", item=name) if finds == 1 else several, MINT, "gem"

"""What is said of a move."""

from typing import NamedTuple

from games.engine.actions import Hands
from games.engine.text import N_, _, decimal, join_sentences, listed, ngettext
from games.engine.ui.theme import GOLD, MINT
from games.engine.ui.widgets.toast import Toast
from games.vault.rules.catalog import COMMON, EXTREME, ITEMS, OWNER, SECRET, SHOP_OWNER, Item
from games.vault.rules.events import (
    BonusCoin,
    FoilMade,
    OrderDelivered,
    OrderSwapped,
    Sale,
    SkinChosen,
    TopUp,
    Trade,
)
from games.vault.rules.progress import PulledItem
from games.vault.view.hud_state import HudState
from games.vault.view.styles import CARD_STYLES, FOIL_TEXT, PALE, WANTED_COLOR

UNBOXED_TITLE = N_("You unboxed 3 emojis!")
KICKED_TITLE = N_("The Shop Owner kicked the laughing emoji out of the way!")
SURPRISE_TITLE = N_("Surprise — you actually pulled the Shop Owner!")
INVITED_TITLE = N_("Surprise — the Shop Owner came after all!")
PARCEL_TITLE = N_("Special delivery!")
_RARE_PULLS = {
    EXTREME: N_("Extreme pull! {item}"),
    SECRET: N_("Secret pull! {item}"),
    SHOP_OWNER: N_("SHOP OWNER!!! {item}"),
}


class TradeFeedback(NamedTuple):
    """What the player sees, hears and feels of a move that opens nothing."""

    toast: Toast
    sound: str
    vibration: tuple[int, ...] = ()


def feedback_for(trade: Trade) -> TradeFeedback:
    match trade:
        case Sale(item, count, pay):
            goods = _(item.name) if item else ngettext("{count} duplicate", "{count} duplicates", count)
            words = _("Sold {goods} for {pay} coins", goods=goods, pay=pay)
            return TradeFeedback(Toast(words, GOLD, "coin"), "sell", vibration=(8,))
        case BonusCoin():
            return TradeFeedback(Toast(_("+1 coin"), GOLD, "coin"), "coin")
        case TopUp(coins):
            words = ngettext("{count} coin, on the house!", "{count} coins, on the house!", coins)
            return TradeFeedback(Toast(words, GOLD, "coin"), "sell", vibration=(8,))
        case SkinChosen(skin, bought):
            words = _("Your box is now {skin}.", skin=_(skin.name))
            return TradeFeedback(Toast(words, MINT, "gift"), "fanfare" if bought else "tap")
        case OrderDelivered(order=order):
            words = ngettext(
                "Paid {coins} coins and {count} stamp",
                "Paid {coins} coins and {count} stamps",
                order.pay.stamps,
                coins=order.pay.coins,
            )
            return TradeFeedback(Toast(words, MINT, "check"), "lock", vibration=(30, 40, 10))
        case OrderSwapped(slot):
            words = _("Order {number} is new.", number=slot + 1)
            return TradeFeedback(Toast(words, PALE, "restart"), "whoosh")
        case FoilMade(item):
            words = _("{item} is now a foil!", item=_(item.name))
            return TradeFeedback(Toast(words, FOIL_TEXT, "star"), "medal", CARD_STYLES[SECRET].vibration)


def last_copy_question(item: Item, *, invited: bool) -> str:
    """What selling the only copy of a rare item means. `invited` is whether the Invitation is spent."""
    if item is OWNER and invited:
        question = N_("This is your only {item}. He sells for {price} coins, and cannot be invited again.")
    else:
        question = N_("This is your only {item}. It pays {price} coins, and leaves your collection.")
    return _(question, item=_(item.name), price=item.rarity.price)


def still_to_find(pulls: dict[Item, int]) -> str:
    names = [_("{item} ×{count}", item=_(item.name), count=count) for item, count in pulls.items()]
    return _("Still to find: {items}", items=listed(names))


def swap_note(packs_to_swap: int) -> str:
    if not packs_to_swap:
        return _("You can swap one order for free.")
    return ngettext("Next free swap in {count} pack.", "Next free swap in {count} packs.", packs_to_swap)


def title_at_rest(last_pack: tuple[PulledItem, ...], hands: Hands) -> str:
    """The title over the cards between openings. Before the first pack, it says how to start."""
    if not last_pack:
        return join_sentences(_how_to_start(hands), _("Find all {total} emojis!", total=len(ITEMS)))
    if any(pull.item is OWNER for pull in last_pack):
        return _(SURPRISE_TITLE)
    return _(UNBOXED_TITLE)


def _how_to_start(hands: Hands) -> str:
    if hands.uses_shortcuts:
        return _("Press {key} to unbox.", key=hands.key("unbox"))
    if hands.device == "pad":
        return _("Press {key} to unbox.", key=hands.button("a"))
    return hands.choose(_("Tap Unbox to start."), _("Click Unbox to start."), _("Choose Unbox to start."))


def chance_in_words(chance: float) -> str:
    """A chance as a percentage and, if it is under a half, as "1 in N" too."""
    form = N_("{percent}% · 1 in {pulls}") if chance < 0.5 else N_("{percent}%")
    return _(form, percent=decimal(chance * 100, ".3g"), pulls=round(1 / chance))


def waiting_in_orders(hud_state: HudState) -> str:
    """What the mark on the Orders button means."""
    said = []
    if hud_state.orders_ready:
        said.append(ngettext("{count} order is ready.", "{count} orders are ready.", hud_state.orders_ready))
    if hud_state.prize_ready:
        said.append(_("Your stamps can buy a prize in Orders."))
    return join_sentences(*said)


def outcome_toast(pulls: tuple[PulledItem, ...], *, bought: bool) -> Toast:
    """The one toast for an opening: Shop Owner, else Secret, Extreme, new or duplicate."""
    best = max(pulls, key=lambda pull: (pull.item.rarity.rank, pull.new, pull.item.rareness))
    rarity = best.item.rarity
    name = _(best.item.name)
    if bought and rarity is SECRET:
        words = _("{item} is yours!", item=name)
        return Toast(words, CARD_STYLES[rarity].text, "stamp", spoken=_(PARCEL_TITLE))
    if rarity is not COMMON:
        return _cheer(_RARE_PULLS[rarity], name, CARD_STYLES[rarity].text, "star")
    finds = sum(pull.new for pull in pulls)
    if finds == 1:
        return _cheer(N_("New emoji! {item}"), name, MINT, "gem")
    if finds:
        return Toast(ngettext("{count} new emoji!", "{count} new emojis!", finds), MINT, "gem")
    if any(pull.wanted for pull in pulls):
        return Toast(_("Duplicates, but wanted for an order!"), WANTED_COLOR, "orders")
    return Toast(_("Duplicates! Sell them in the shop."), PALE)


def _cheer(words: str, name: str, color: str, icon: str) -> Toast:
    """A toast whose `words` end in an item's name. That is not spoken, as the item's card has just been."""
    return Toast(_(words, item=name), color, icon, spoken=_(words, item="").strip())

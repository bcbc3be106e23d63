"""What the Shop Owner says of an order. Each line is about the item that leads it."""

from games.engine.text import N_, _
from games.vault.rules.catalog import ITEMS
from games.vault.rules.orders import Order

_LINES = {
    "sunny_grin": (
        N_("My staff won’t smile, so I’m buying it in."),
        N_("One grin for weekdays, one for best."),
    ),
    "shade_star": (
        N_("My future is so bright that I need two pairs."),
        N_("I’m hiring security. Looks are everything."),
    ),
    "party_pop": (
        N_("It’s my birthday. It was last week, too."),
        N_("Two guests is a party. I looked it up."),
    ),
    "wink_link": (
        N_("Two winks make a blink. I need the rest."),
        N_("This order is perfectly legal. Wink, wink."),
    ),
    "cool_cat": (
        N_("The stockroom has mice. Very cool mice."),
        N_("One cat ignores me. I want it in stereo."),
    ),
    "rocket_zip": (
        N_("I promised same-day delivery. To the Moon."),
        N_("One rocket to get there, one to get back."),
    ),
    "pizza_slice": (
        N_("It’s a business lunch. I am the business."),
        N_("No pineapple. I have a reputation."),
    ),
    "goal_ball": (
        N_("I kick things. You may have heard."),
        N_("The neighbours won’t throw mine back."),
    ),
    "ghost_ping": (
        N_("The night shift is short of staff."),
        N_("A haunted shop can charge admission."),
    ),
    "alien_blink": (
        N_("I’m opening a branch out of town. Far out."),
        N_("They asked for our leader. Naturally, I went."),
    ),
    "robot_buddy": (
        N_("One to do my sums, one to take the blame."),
        N_("The till has asked for some friends."),
    ),
    "octo_ink": (
        N_("Sixteen arms! Think of the gift wrapping."),
        N_("All these stamps, and I’m out of ink."),
    ),
    "rainbow_arc": (
        N_("Two rainbows, four ends, four pots of gold."),
        N_("I’m told there are colours besides purple."),
    ),
    "unicorn_dash": (
        N_("My carriage won’t pull itself."),
        N_("I need somewhere to hang two hats."),
    ),
    "crystal_drop": (
        N_("Earrings. The ears are on order."),
        N_("They say you can’t polish me. Watch this."),
    ),
    "juggle_riot": (
        N_("Somebody has to juggle my accounts."),
        N_("The queue is bored. Send entertainment."),
    ),
    "you_got_it": (
        N_("I need a finger to point at the prices."),
        N_("Who’s my best supplier? I want it pointed out."),
    ),
    "dragon_snout": (
        N_("Have you seen what heating costs?"),
        N_("Every great hoard needs a night guard."),
    ),
    "coin_goblin": (
        N_("At last, an accountant who understands me."),
        N_("He’s family. Don’t ask which side."),
    ),
}


def line_for(order: Order) -> str:
    """One of the lines about the order's first item. Its last item picks which, so no luck is used."""
    lines = _LINES[order.items[0].id]
    return _(lines[ITEMS.index(order.items[-1]) % len(lines)])

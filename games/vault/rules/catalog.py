"""The 25 emoji, their rarities and their odds."""

from typing import NamedTuple

from games.engine.text import N_

PACK_PRICE = 20
PACK_SIZE = 3
BUNDLES = (5, 10)  # packs that can be opened at once


class Rarity(NamedTuple):
    rank: int  # the rarer, the higher
    id: str
    label: str
    hint: str
    price: int  # the coins that the Shop pays


COMMON = Rarity(0, "common", N_("Common"), N_("Most common"), 5)
EXTREME = Rarity(1, "extreme", N_("Extreme"), N_("Rare"), 30)
SECRET = Rarity(2, "secret", N_("Secret"), N_("2nd rarest"), 200)
SHOP_OWNER = Rarity(3, "shop_owner", N_("Shop Owner"), N_("Rarest of all"), 10_000)
RARITIES = (COMMON, EXTREME, SECRET, SHOP_OWNER)

# An item's foil costs either of these.
FOIL_STAMPS = {COMMON: 5, EXTREME: 10, SECRET: 20, SHOP_OWNER: 50}
FOIL_SPARES = {COMMON: 10, EXTREME: 3, SECRET: 3, SHOP_OWNER: 3}


class Item(NamedTuple):
    id: str  # its name in a save, and its picture in assets/emoji/
    name: str
    rarity: Rarity
    weight: float

    @property
    def rareness(self) -> tuple[int, float]:
        """A key that sorts items from the commonest to the rarest: by rarity, and then by weight."""
        return self.rarity.rank, -self.weight


ITEMS = (
    Item("sunny_grin", N_("Sunny Grin"), COMMON, 24),
    Item("shade_star", N_("Shade Star"), COMMON, 22),
    Item("party_pop", N_("Party Pop"), COMMON, 22),
    Item("wink_link", N_("Wink Link"), COMMON, 22),
    Item("cool_cat", N_("Cool Cat"), COMMON, 21),
    Item("rocket_zip", N_("Rocket Zip"), COMMON, 21),
    Item("pizza_slice", N_("Pizza Slice"), COMMON, 21),
    Item("goal_ball", N_("Goal Ball"), COMMON, 20),
    Item("ghost_ping", N_("Ghost Ping"), COMMON, 19),
    Item("alien_blink", N_("Alien Blink"), COMMON, 19),
    Item("robot_buddy", N_("Robot Buddy"), COMMON, 18),
    Item("octo_ink", N_("Octo Ink"), COMMON, 18),
    Item("rainbow_arc", N_("Rainbow Arc"), COMMON, 18),
    Item("unicorn_dash", N_("Unicorn Dash"), COMMON, 17),
    Item("crystal_drop", N_("Crystal Drop"), COMMON, 17),
    Item("juggle_riot", N_("Juggle Riot"), EXTREME, 5),
    Item("you_got_it", N_("You Got It"), EXTREME, 5),
    Item("dragon_snout", N_("Dragon Snout"), EXTREME, 4),
    Item("coin_goblin", N_("Coin Goblin"), EXTREME, 4),
    Item("sky_tram", N_("Sky Tram"), SECRET, 2),
    Item("hidden_golfer", N_("Hidden Golfer"), SECRET, 2),
    Item("melty_smile", N_("Melty Smile"), SECRET, 1),
    Item("fade_away", N_("Fade Away"), SECRET, 1),
    Item("orbit_hero", N_("Orbit Hero"), SECRET, 1),
    Item("purple_poop", N_("Purple Poop"), SHOP_OWNER, 0.05),
)
BY_ID = {item.id: item for item in ITEMS}
SECTIONS = {rarity: tuple(item for item in ITEMS if item.rarity is rarity) for rarity in RARITIES}
[OWNER] = SECTIONS[SHOP_OWNER]
TOTAL_WEIGHT = sum(item.weight for item in ITEMS)


def chance(rarity: Rarity) -> float:
    """The chance that one pull is of this rarity."""
    return sum(item.weight for item in SECTIONS[rarity]) / TOTAL_WEIGHT


def average_pack_value() -> float:
    """The coins that a pack's three items sell for, on average."""
    return PACK_SIZE * sum(chance(rarity) * rarity.price for rarity in RARITIES)

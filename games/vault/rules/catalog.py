"""The 25 emoji, their rarities and their odds."""

from typing import NamedTuple

PACK_PRICE = 20
PACK_SIZE = 3


class Rarity(NamedTuple):
    rank: int
    id: str
    label: str
    hint: str
    price: int


COMMON = Rarity(0, "common", "Common", "Most common", 5)
EXTREME = Rarity(1, "extreme", "Extreme", "Rare", 30)
SECRET = Rarity(2, "secret", "Secret", "2nd rarest", 200)
SHOP_OWNER = Rarity(3, "shop_owner", "Shop Owner", "Rarest of all", 10_000)
RARITIES = (COMMON, EXTREME, SECRET, SHOP_OWNER)


class Item(NamedTuple):
    id: str  # its name in a save, and its picture in assets/emoji/
    name: str
    rarity: Rarity
    weight: float

    @property
    def prestige(self) -> tuple[int, float]:
        """Orders pulls: by rarity, and then the less likely the better."""
        return self.rarity.rank, -self.weight


ITEMS = (
    Item("sunny_grin", "Sunny Grin", COMMON, 24),
    Item("shade_star", "Shade Star", COMMON, 22),
    Item("party_pop", "Party Pop", COMMON, 22),
    Item("wink_link", "Wink Link", COMMON, 22),
    Item("cool_cat", "Cool Cat", COMMON, 21),
    Item("rocket_zip", "Rocket Zip", COMMON, 21),
    Item("pizza_slice", "Pizza Slice", COMMON, 21),
    Item("goal_ball", "Goal Ball", COMMON, 20),
    Item("ghost_ping", "Ghost Ping", COMMON, 19),
    Item("alien_blink", "Alien Blink", COMMON, 19),
    Item("robot_buddy", "Robot Buddy", COMMON, 18),
    Item("octo_ink", "Octo Ink", COMMON, 18),
    Item("rainbow_arc", "Rainbow Arc", COMMON, 18),
    Item("unicorn_dash", "Unicorn Dash", COMMON, 17),
    Item("crystal_drop", "Crystal Drop", COMMON, 17),
    Item("juggle_riot", "Juggle Riot", EXTREME, 5),
    Item("you_got_it", "You Got It", EXTREME, 5),
    Item("dragon_snout", "Dragon Snout", EXTREME, 4),
    Item("coin_goblin", "Coin Goblin", EXTREME, 4),
    Item("sky_tram", "Sky Tram", SECRET, 2),
    Item("hidden_golfer", "Hidden Golfer", SECRET, 2),
    Item("melty_smile", "Melty Smile", SECRET, 1),
    Item("fade_away", "Fade Away", SECRET, 1),
    Item("orbit_hero", "Orbit Hero", SECRET, 1),
    Item("purple_poop", "Purple Poop", SHOP_OWNER, 0.05),
)
BY_ID = {item.id: item for item in ITEMS}
SECTIONS = {rarity: tuple(item for item in ITEMS if item.rarity is rarity) for rarity in RARITIES}


def chance(rarity: Rarity) -> float:
    """That one pull is of this rarity."""
    return sum(item.weight for item in SECTIONS[rarity]) / sum(item.weight for item in ITEMS)


def average_pack_value() -> float:
    return PACK_SIZE * sum(chance(rarity) * rarity.price for rarity in RARITIES)

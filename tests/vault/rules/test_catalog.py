import random
from collections import Counter

import pytest

from games.engine.paths import ASSETS
from games.vault.rules.catalog import ITEMS, RARITIES, average_pack_value, chance
from games.vault.rules.progress import Progress
from tests.vault.setups import rules_for

SPECIFIED = {
    ("Common", "Most common", 5): (
        (
            "Sunny Grin, Shade Star, Party Pop, Wink Link, Cool Cat, Rocket Zip, Pizza Slice, Goal Ball, "
            "Ghost Ping, Alien Blink, Robot Buddy, Octo Ink, Rainbow Arc, Unicorn Dash, Crystal Drop"
        ),
        (24, 22, 22, 22, 21, 21, 21, 20, 19, 19, 18, 18, 18, 17, 17),
    ),
    ("Extreme", "Rare", 30): ("Juggle Riot, You Got It, Dragon Snout, Coin Goblin", (5, 5, 4, 4)),
    ("Secret", "2nd rarest", 200): (
        "Sky Tram, Hidden Golfer, Melty Smile, Fade Away, Orbit Hero",
        (2, 2, 1, 1, 1),
    ),
    ("Shop Owner", "Rarest of all", 10_000): ("Purple Poop", (0.05,)),
}


def test_every_item_is_as_specified():
    assert [
        ((item.rarity.label, item.rarity.hint, item.rarity.price), item.name, item.weight) for item in ITEMS
    ] == [
        (rarity, name, weight)
        for rarity, (names, weights) in SPECIFIED.items()
        for name, weight in zip(names.split(", "), weights, strict=True)
    ]


def test_every_item_is_saved_under_its_name():
    for item in ITEMS:
        assert item.id == item.name.lower().replace(" ", "_")


def test_every_item_has_a_picture():
    for item in ITEMS:
        assert (ASSETS / "emoji" / f"{item.id}.png").is_file()


def test_the_published_odds():
    assert [chance(rarity) for rarity in RARITIES] == pytest.approx(
        [0.9227, 0.05555, 0.0216, 0.000154], rel=2e-3
    )
    assert round(average_pack_value(), 2) == 36.43


def test_pulls_are_independent_draws_by_weight():
    packs = 30_000
    vault = rules_for(Progress(coins=20 * packs), random.Random(2161))
    opened = [[pull.item for pull in vault.unbox().pulls] for _ in range(packs)]
    counts = Counter(item for pack in opened for item in pack)
    expected = {item: 3 * packs * item.weight / 324.05 for item in ITEMS}
    # Chance exceeds these once in a thousand runs, with 24 degrees of freedom and with one.
    assert sum((counts[item] - mean) ** 2 / mean for item, mean in expected.items()) < 51.18
    repeat = sum((item.weight / 324.05) ** 2 for item in ITEMS)
    repeats = sum(first is second for first, second, _ in opened)
    assert (repeats - packs * repeat) ** 2 / (packs * repeat * (1 - repeat)) < 10.83
    assert len(counts) == 25

"""Games with known luck."""

import random
from datetime import date

from games.engine.host.events import Focus
from games.vault.rules.catalog import BY_ID, ITEMS
from games.vault.rules.game import Vault
from games.vault.rules.progress import Progress
from tests.harness import Play, saved

DAY = date(2027, 3, 14)
UNBOX = "Unbox Pack — 20"
COMMONS = ("sunny_grin", "cool_cat", "octo_ink")
ONE_OF_EACH = {item.id: 1 for item in ITEMS}
ALL_BUT_THE_OWNER = {item.id: 1 for item in ITEMS[:-1]}
EVERY_SET = ["common", "extreme", "secret", "shop_owner", "all"]
ORDERS = [
    ["pizza_slice", "pizza_slice", "goal_ball"],
    ["coin_goblin", "ghost_ping", "alien_blink"],
    ["robot_buddy", "robot_buddy", "rainbow_arc"],
]


class Rigged(random.Random):
    """A random source that pulls the named items, in order."""

    def __new__(cls, *names):
        return super().__new__(cls)

    def __init__(self, *names):
        super().__init__()
        self.items = [BY_ID[name] for name in names]

    def random(self):
        item = self.items.pop(0)
        before = sum(other.weight for other in ITEMS[: ITEMS.index(item)])
        return (before + item.weight / 2) / sum(other.weight for other in ITEMS)


def rules_for(progress, rng):
    return Vault(progress, rng)


def vault(*luck, **progress):
    """The rules alone, on a save with these fields. `luck` names the items that will be pulled."""
    return rules_for(Progress.from_data({"orders": ORDERS} | progress), Rigged(*luck))


def play(*luck, size=(390, 664), switches=None, **progress):
    """As `vault`, but the whole game, on its main screen."""
    progress = {"orders": ORDERS} | progress
    game = Play("vault", size, storage=saved(vault=progress, settings={"switches": switches or {}}))
    game.scene.random.random = Rigged(*luck).random
    return game


def visit(page, *luck, **options):
    """As `play`, with a page open and at rest."""
    game = play(*luck, **options)
    game.activate(page)
    game.wait(0.8, frame=0.1)
    return game


def scroll_to(game, name):
    game.step(Focus(game.key(name)))
    game.wait(0.15)


def tap_steadily(game, place, taps, gap=0.65):
    """Taps one spot without looking, too slowly for a double tap."""
    for _ in range(taps):
        game.touch(*place)
        game.wait(gap)


def assert_owner_is_not_given_away(game):
    told = repr(game.host.nodes) + game.status + " ".join(game.sounds)
    assert not any(clue in told.lower() for clue in ("owner", "poop"))


def figures(game):
    return [game.stat(label) for label in ("Coins", "Collection", "Opened")]


def cards(game):
    return [node.label for node in game.host.nodes if node.role == "text"][:3]


def title(game):
    return [node.label for node in game.host.nodes if node.role == "heading"][-1]

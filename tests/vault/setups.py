"""Games with known luck."""

import random

from games.vault.rules.catalog import BY_ID, ITEMS
from games.vault.rules.game import Vault
from games.vault.rules.progress import Progress
from tests.harness import Play, saved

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
    """Its numbers fall in the middle of the named items' shares, in order."""

    def __new__(cls, *names):
        return super().__new__(cls)

    def __init__(self, *names):
        super().__init__()
        self.items = [BY_ID[name] for name in names]

    def random(self):
        item = self.items.pop(0)
        before = sum(other.weight for other in ITEMS[: ITEMS.index(item)])
        return (before + item.weight / 2) / sum(other.weight for other in ITEMS)


def vault(*luck, **progress):
    return Vault(Progress.from_data({"orders": ORDERS} | progress), Rigged(*luck))


def play(*luck, size=(390, 664), switches=None, **progress):
    progress = {"orders": ORDERS} | progress
    game = Play("vault", size, storage=saved(vault=progress, settings={"switches": switches or {}}))
    game.scene.random.random = Rigged(*luck).random
    return game


def cards(game):
    return [node.label for node in game.host.nodes if node.role == "text"][:3]


def title(game):
    return [node.label for node in game.host.nodes if node.role == "heading"][-1]

"""Windows with known deals."""

from datetime import date
from functools import cache
from random import Random

from games.engine.host.events import Activate
from games.vault.rules.catalog import BY_ID, COMMON, SECTIONS
from games.vault.window.rules.deal import code_of, deal
from games.vault.window.rules.owner import OwnerSearch
from games.vault.window.rules.places import PLACES
from games.vault.window.rules.round import WindowRound
from games.vault.window.view.words import name_of
from tests.harness import Play, saved
from tools.balance.window.bots import biggest_gain

DAY = date(2027, 3, 14)


@cache
def owners_window(code):
    return OwnerSearch(code).finish()


def round_on(day, moves=()):
    """That date's round, with its par found and these moves made."""
    round = WindowRound.on(day)
    round.owners_window = list(owners_window(round.code))
    for move in moves:
        round.place(*move)
    return round


def moves_to(window, code):
    """The moves that make this window from that deal, or None if no moves do."""

    def rest(packs, free):
        if not packs:
            return []
        for place in free:
            if window[place] in packs[0] and (later := rest(packs[1:], free - {place})) is not None:
                return [(window[place], place), *later]
        return None

    return rest(deal(code), set(PLACES))


def owners_moves(day):
    return moves_to(owners_window(code_of(day)), code_of(day))


def first_cards(day):
    """The moves of a player who keeps each first card, and fills the places in order."""
    return [(pack[0], place) for place, pack in enumerate(deal(code_of(day)))]


@cache
def _before_a_star(day):
    """A round of that date and the move that earns it exactly one star, against a par that is made to fit."""
    random = Random(1)
    while True:
        round = WindowRound.on(day)
        round.owners_window = random.choices([item.id for item in SECTIONS[COMMON]], k=len(PLACES))
        while not (round.stars or round.over):
            before = WindowRound.from_data(round.to_data())
            move = biggest_gain(round, random)
            round.place(*move)
        if round.stars == 1 and round.under_way:
            return before, move


def near_a_star(day, **vault):
    """The Vault's save, in which the `star_buttons` earn that date's first star."""
    return section(_before_a_star(day)[0], **vault)


def star_buttons(day):
    emoji, place = _before_a_star(day)[1]
    return f"Keep {BY_ID[emoji].name}", f"Place {place + 1}"


def earn_a_star(game):
    """Makes the move that a save from `near_a_star` is waiting for, in any language."""
    emoji, place = _before_a_star(game.host.date)[1]
    game.step(Activate(f"keep:{game.scene.round.pack.index(emoji)}"))
    game.step(Activate(f"place:{place}"))


def section(round, *, taught=True, **vault):
    """The Vault's save, with that round in play."""
    window = {"rounds": [round.to_data()], "records": {"has_filled_one": taught}}
    if round.day:
        window["played_on"] = round.day.isoformat()
    return {**vault, "modes": {"in_play": "window", "saved": {"window": window}}}


def play(moves=(), *, size=(390, 664), taught=True, switches=None, **vault):
    """The game on `DAY`'s window, after these moves."""
    progress = section(round_on(DAY, moves), taught=taught, **vault)
    storage = saved(vault=progress, settings={"switches": switches or {}})
    return Play("vault", size, storage=storage, today=DAY)


def make(game, moves):
    for emoji, place in moves:
        game.activate(f"Keep {name_of(emoji)}")
        game.activate(f"Place {place + 1}")


def finish(game, moves):
    """Makes the moves, and waits for the result."""
    make(game, moves)
    while "Play again" not in game.buttons:
        game.wait(0.4, frame=0.1)


def purse(game):
    data = game.storage.data("vault")
    return data.get("coins", 100), data.get("stamps", 0)

"""Windows with known deals."""

from datetime import date
from functools import cache

from games.vault.window.rules.deal import code_of, deal
from games.vault.window.rules.owner import OwnerSearch
from games.vault.window.rules.places import PLACES
from games.vault.window.rules.round import WindowRound
from games.vault.window.view.words import name_of
from tests.harness import Play, saved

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

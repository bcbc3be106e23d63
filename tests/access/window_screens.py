"""The tour's part for the Vault's Shop Window."""

from datetime import date

from games.vault.window.rules.scoring import RULES
from games.vault.window.view.words import name_of
from tests.access.screens import choose, enter, settle
from tests.vault.window.setups import first_cards, owners_moves, round_on, section

PAST = date(2025, 3, 14)  # a fixed deal, so that the tour meets the same emoji on any day


def _enter(play, moves, **options):
    enter(play, "vault", f"date={PAST}", vault=section(round_on(PAST, moves), **options))


def shop_window(play):
    _enter(play, (), taught=False)
    settle(play, 0.9)
    yield "shop window, teaching"
    choose(play, f"Keep {name_of(play.scene.round.pack[0])}")
    yield "shop window, teaching where to place"
    _enter(play, first_cards(PAST)[:5])
    choose(play, f"Keep {name_of(play.scene.round.pack[1])}")
    yield "shop window, with an emoji chosen"
    for emoji in sorted(RULES, key=lambda emoji: len(RULES[emoji].words))[-2:]:
        play.scene._read(emoji)
        play.step()
        yield f"shop window, with the long rule of {emoji}"
    for name in ("Modes", "How to play"):
        choose(play, name)
        yield f"shop window: {name}"
        play.press("escape")
    moves = owners_moves(PAST)
    _enter(play, moves[:8])
    choose(play, f"Keep {name_of(moves[8][0])}", 0)
    choose(play, f"Place {moves[8][1] + 1}")
    while play.scene.timeline.busy:
        settle(play)
    yield "shop window, full"
    for name in ("The Owner’s window", "Share result"):
        choose(play, name)
        yield f"shop window: {name}"
        play.press("escape")

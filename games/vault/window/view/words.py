"""The Shop Window in words: the sign under it, its result, and what a screen reader hears."""

from collections.abc import Mapping
from datetime import date
from typing import NamedTuple

from games.engine.save.days import MOST_STARS
from games.engine.text import N_, _, as_sentence, join_sentences, ngettext, number, short_date
from games.shell.result import against_best
from games.vault.rules.catalog import BY_ID
from games.vault.window import RANDOM_WINDOW, SHOP_WINDOW, WindowSave
from games.vault.window.rules.pay import COINS_A_STAR, STAMPS_A_STAR
from games.vault.window.rules.round import Placed, WindowRound, star_scores
from games.vault.window.rules.scoring import RULES
from games.vault.window.view.patter import PATTER

# What the Owner says before each of a new player's first moves.
_TEACHING = (
    N_("Dress my window! Choose an emoji from the pack to read its rule."),
    N_("Beside means up, down, left or right. Choose a placed emoji to read its rule again."),
    N_("The next pack is in view. Leave a good place for what is coming."),
    N_("Par is my own score with these packs. Match it for three stars."),
)
_TITLES = (N_("A quiet window"), N_("Not bad!"), N_("A fine window!"), N_("Showstopper!"))  # by stars


class Sign(NamedTuple):
    """What the sign shows: an emoji's rule, or else a remark of the Owner's."""

    emoji: str = ""
    remark: str = ""


def name_of(emoji: str) -> str:
    return _(BY_ID[emoji].name)


def name_and_kind(emoji: str) -> str:
    return f"{name_of(emoji)}, {_(RULES[emoji].kind.name)}"


def rule_of(emoji: str) -> str:
    """The emoji's name, kind and rule."""
    return join_sentences(as_sentence(name_and_kind(emoji)), _(RULES[emoji].words))


def signed(points: int) -> str:
    return f"−{number(-points)}" if points < 0 else f"+{number(points)}"


def gain_in_words(place: int, gain: int) -> str:
    return _("Place {number}: {gain}", number=place + 1, gain=signed(gain))


def choice_in_words(emoji: str, gains: Mapping[int, int]) -> str:
    places = "; ".join(gain_in_words(place, gain) for place, gain in gains.items())
    return join_sentences(rule_of(emoji), places)


def placed_in_words(placed: Placed, round: WindowRound) -> str:
    """A move for a screen reader: each score that it changed, the total, and the pack that is now open."""
    said = [
        _("{item} scores {points}.", item=name_of(round.window[place]), points=placed.scores_after[place])
        for place in (placed.place, *placed.affected)
    ]
    said.append(as_sentence(_("Score {score}", score=round.score)))
    return join_sentences(*said, pack_in_words(round))


def pack_in_words(round: WindowRound) -> str:
    """The open pack for a screen reader. Empty once the window is full."""
    if not round.pack:
        return ""
    return _("In the pack: {items}.", items="; ".join(map(name_and_kind, round.pack)))


def deal_name(round: WindowRound, today: date) -> str:
    return short_date(round.day, today) if round.day else _(RANDOM_WINDOW)


def remark(save: WindowSave, today: date) -> str:
    """What the Owner says while no emoji is chosen."""
    round = save.round
    moves = len(round.kept)
    if not save.records.has_filled_one and moves < len(_TEACHING):
        return _(_TEACHING[moves])
    if moves:
        return _(PATTER[round.kept[-1]])
    if round.day is None:
        return _("These packs are just for practice. Set a best score.")
    if not SHOP_WINDOW.counts(save, round.day, today):
        return _("This window earns no stars until {date}.", date=short_date(round.day, today))
    if save.history.was_played(round.day):
        return _("The same nine packs. Your best try counts.")
    return _("Each star pays {coins} coins and a stamp. Dazzle me.", coins=COINS_A_STAR)


def result_title(round: WindowRound) -> str:
    return _(_TITLES[round.stars])


def result_reason(round: WindowRound, par: int) -> str:
    if round.score > par:
        return _("You beat the Owner by {points}!", points=round.score - par)
    if round.stars == MOST_STARS:
        return _("You made par!")
    return _("{points} more for the next star.", points=star_scores(par)[round.stars] - round.score)


def result_note(save: WindowSave, today: date) -> str:
    """What the try was paid or, if nothing, how it compares with the best."""
    round = save.round
    if round.stars_paid:
        return ngettext(
            "Paid {coins} coins and {count} stamp",
            "Paid {coins} coins and {count} stamps",
            round.stars_paid * STAMPS_A_STAR,
            coins=round.stars_paid * COINS_A_STAR,
        )
    if round.day is None:
        return against_best(round.score, save.records.best_random)
    if not save.history.was_played(round.day):
        return _("{date} · not counted", date=short_date(round.day, today))
    return against_best(round.score, save.history.score_on(round.day))

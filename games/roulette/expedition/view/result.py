"""What the shell's card says of an Expedition that has ended."""

from games.engine.render.color import alpha
from games.engine.text import N_, _, brief
from games.engine.ui.box import Box
from games.engine.ui.theme import CORAL, GOLD, NAVY, WARNING, TextStyle
from games.roulette.expedition.rules.course import rank_name
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.records import ExpeditionRecords
from games.shell.frame import Extra
from games.shell.result import Result, ResultStyle

_RANKS = Extra("mode_page:ranks", N_("Ranks"), "medal")  # on the card while Climb on has its place


def plain_card(expedition: Expedition, area: Box) -> Result:
    """A card that says only how the Expedition ended. Each kind of Expedition adds to it."""
    if expedition.won:
        title = _("Expedition won!")
        reason = _("Won at {rank} rank.", rank=rank_name(expedition.rank))
        if expedition.route >= expedition.routes:
            reason = _("You climbed on to route {number}.", number=expedition.route + 1)
    elif expedition.capsules:
        title = _("Out of reach")
        reason = _("No capsule could add {need}.", need=expedition.need)
    else:
        title = _("Out of capsules")
        reason = _("You fell {need} short.", need=expedition.need)
    plate = NAVY.solid(20)._replace(edge=alpha(GOLD if expedition.won else CORAL, 0.7))
    look = ResultStyle(plate, TextStyle(24, GOLD if expedition.won else WARNING), muted=NAVY.muted)
    return Result(title, reason, area=area, down=1, look=look)


def card_with_code(expedition: Expedition, area: Box) -> Result:
    """The card of a shared Expedition, with its score, its code and Share."""
    note = _("Code {code}", code=expedition.code)
    card = plain_card(expedition, area)._replace(
        score=expedition.score, caption=_("Score"), note=note, shares=True
    )
    return card._replace(extras=(_RANKS,)) if expedition.can_pass_summit else card


def card_with_records(expedition: Expedition, records: ExpeditionRecords, area: Box) -> Result:
    """The card of the player's own Expedition, which also tells of their best score and the next rank."""
    card = card_with_code(expedition, area)
    record = records.ranks[expedition.rank]
    if expedition.score:
        if record.score > expedition.score:
            best = _("Best score {score}", score=brief(record.score))
        else:
            best = _("{rank} record!", rank=rank_name(expedition.rank))
        card = card._replace(note=f"{best} · {card.note}")
    if expedition.won and records.top_rank > expedition.rank:
        card = card._replace(onward=("restart", _("Next rank")))
        if record.wins == 1 and expedition.can_pass_summit:
            card = card._replace(
                reason=_("The {rank} rank is now open.", rank=rank_name(expedition.rank + 1))
            )
    return card

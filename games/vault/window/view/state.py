"""What the screen shows of a round. It is worked out once for each move, and not in each frame."""

from datetime import date
from typing import NamedTuple

from games.vault.rules.catalog import BY_ID, COMMON, Rarity
from games.vault.window import WindowSave
from games.vault.window.rules.places import Window
from games.vault.window.rules.scoring import scores
from games.vault.window.view import words


class WindowState(NamedTuple):
    window: Window
    scores: tuple[int, ...]
    score: int
    par: int | None
    stars: int
    packs_left: int
    pack: tuple[str, ...]
    next_pack: tuple[str, ...]
    next_rarity: Rarity  # the next pack's best, which colours the box's light
    teaches_placing: bool  # on the first two moves of a player who has never filled a window
    deal_name: str
    remark: str
    result_title: str
    result_reason: str
    result_note: str

    @classmethod
    def of(cls, save: WindowSave, today: date) -> "WindowState":
        round = save.round
        par = round.par
        return cls(
            window=round.window,
            scores=tuple(scores(round.window)),
            score=round.score,
            par=par,
            stars=round.stars,
            packs_left=round.packs_left,
            pack=round.pack,
            next_pack=round.next_pack,
            next_rarity=max((BY_ID[name].rarity for name in round.next_pack), default=COMMON),
            teaches_placing=len(round.kept) < 2 and not save.records.has_filled_one,
            deal_name=words.deal_name(round, today),
            remark=words.remark(save, today),
            result_title=words.result_title(round),
            result_reason="" if par is None else words.result_reason(round, par),
            result_note=words.result_note(save, today),
        )

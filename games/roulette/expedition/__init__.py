"""The Expedition: six routes, on which every capsule shows its family, its points and its risk."""

from datetime import date
from random import Random

from games.engine.links import Link
from games.engine.text import N_, _, brief, ngettext
from games.engine.ui.theme import GOLD_BUTTON
from games.roulette.expedition.rules.codes import read_code
from games.roulette.expedition.rules.course import ROUTES, rank_name
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.luck import SEEDS
from games.roulette.expedition.rules.records import ExpeditionRecords
from games.shell.calendar.dates import Today
from games.shell.modes import Headline, Listing, Mode, ModePage, ModeSave, Scale, Share

_OWN_SLOT = ""
_WON = N_("I won a Pocket Roulette Expedition at {rank} rank, with a score of {score}. Code {code}")
_LOST = N_(
    "I cleared {cleared} of {routes} routes of a Pocket Roulette Expedition at {rank} rank, "
    "with a score of {score}. Code {code}"
)

ExpeditionSave = ModeSave[Expedition, ExpeditionRecords]


class ExpeditionMode(Mode[Expedition, ExpeditionRecords]):
    """The player's own Expedition is in the main slot. A shared one is in a slot named by its code."""

    key = "expedition"
    title = N_("Expedition")
    icon = "flag"
    scale = Scale(N_("Routes cleared"), tuple(range(len(ROUTES) + 1)))
    button = GOLD_BUTTON
    scene_module = f"{__name__}.scene"
    parameters = ("seed",)
    pages = (
        ModePage("ranks", N_("Ranks"), f"{__name__}.dialogs.ranks"),
        ModePage("code", N_("Enter a code"), f"{__name__}.dialogs.code_entry", pinned=True),
    )
    round_type = Expedition
    records_type = ExpeditionRecords

    def own_round(self, rank: int, random: Random) -> Expedition:
        """Deals an Expedition of the player's own at this rank."""
        return Expedition(random.randrange(SEEDS), rank)

    def new_round(self, save: ExpeditionSave, slot: str, random: Random) -> Expedition:
        if slot == _OWN_SLOT:
            return self.own_round(save.records.top_rank, random)
        code = read_code(slot)
        return Expedition(code.seed, code.rank, shared=True)

    def next_round(self, save: ExpeditionSave, random: Random) -> Expedition:
        """The same shared code again, or a new Expedition, which after a win is a rank higher."""
        last = save.round
        if last.shared:
            return super().next_round(save, random)
        rank = last.rank + 1 if last.won else last.rank
        return self.own_round(min(rank, save.records.top_rank), random)

    def slot_of(self, round: Expedition) -> str:
        return round.code if round.shared else _OWN_SLOT

    def linked_slot(self, link: Link) -> str:
        return read_code(link.parameters["seed"]).text

    def record(self, save: ExpeditionSave, today: date) -> None:
        if save.round.shared:
            return
        save.records.keep_bests(save.round)
        if save.round.over:
            save.records.count_as_ended(save.round)

    def abandon(self, save: ExpeditionSave, round: Expedition) -> None:
        if not round.shared:
            save.records.count_as_ended(round)

    def result_of(self, round: Expedition) -> int | None:
        """The routes that were cleared. One that ends past the summit was counted there."""
        return round.cleared if round.route < round.routes else None

    def headline(self, save: ExpeditionSave, today: date) -> Headline:
        own = save.round_in(_OWN_SLOT)
        if own and own.under_way and not own.won:
            return Headline(_("Route"), f"{own.route + 1} / {own.routes}", own.cleared / own.routes)
        return Headline(_("Best score"), brief(max(record.score for record in save.records.ranks)))

    def listing(self, save: ExpeditionSave, today: Today) -> Listing:
        """The row names the rank of the Expedition that its button opens."""
        own = save.round_in(_OWN_SLOT)
        if own and own.under_way:
            record = place_in_words(own)
        else:
            rank = rank_name(own.rank if own else save.records.top_rank)
            record = ngettext(
                "{rank} rank · {count} win", "{rank} rank · {count} wins", save.records.wins, rank=rank
            )
        pitch = _("Six routes. See the odds, match families and gather partners.")
        return Listing(_(self.title), pitch, record)

    def listing_of(self, save: ExpeditionSave, round: Expedition, today: Today) -> Listing:
        # Several codes can be under way at once, so the title has to tell them apart.
        title = _("Code {code}", code=round.code)
        return Listing(title, _("A shared Expedition sets no records."), place_in_words(round))

    def share(self, round: Expedition, today: Today) -> Share:
        text = _(
            _WON if round.won else _LOST,
            rank=rank_name(round.rank),
            cleared=round.cleared,
            routes=round.routes,
            score=round.score,
            code=round.code,
        )
        return Share(text, {"mode": self.key, "seed": round.code})

    def question(self, ending: Expedition) -> str:
        if ending.shared:
            return _("This ends the shared Expedition {code}, which you have under way.", code=ending.code)
        return _("This ends the Expedition that you have under way.")


def place_in_words(expedition: Expedition) -> str:
    """An Expedition's rank and how far it has got, for the picker."""
    if expedition.route >= expedition.routes:
        return _("{rank} rank · Route {number}", rank=rank_name(expedition.rank), number=expedition.route + 1)
    return _(
        "{rank} rank · Route {number} of {routes}",
        rank=rank_name(expedition.rank),
        number=expedition.route + 1,
        routes=expedition.routes,
    )


EXPEDITION = ExpeditionMode()

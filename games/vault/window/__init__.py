"""The Shop Window: keep one emoji from each of nine packs, and place it where it scores."""

import re
from dataclasses import dataclass
from datetime import date
from random import Random

from games.engine.links import Link, LinkError
from games.engine.save.days import MOST_STARS
from games.engine.save.fields import Saved
from games.engine.text import N_, _, ngettext, short_date
from games.engine.ui.theme import GOLD_BUTTON
from games.shell.calendar.dates import Today
from games.shell.manifest import Briefing
from games.shell.modes import DatedMode, Listing, ModePage, ModeSave, Share
from games.vault.rules.progress import Progress
from games.vault.window.rules.pay import pay_for_stars
from games.vault.window.rules.round import RANDOM_CODES, WindowRound
from games.vault.window.sharing import as_message

RANDOM_WINDOW = N_("Random window")


@dataclass
class WindowRecords(Saved):
    best_random: int = 0  # the best score of a random deal
    has_filled_one: bool = False  # until then, the window teaches itself


WindowSave = ModeSave[WindowRound, WindowRecords]


class ShopWindow(DatedMode[WindowRound, WindowRecords]):
    """A slot is a date or, for a random deal, its code. Random deals earn no stars for Today, and no pay."""

    key = "window"
    title = N_("Shop Window")
    icon = "grid"
    button = GOLD_BUTTON
    parameters = ("date", "code")
    pages = (ModePage("random_window", RANDOM_WINDOW, f"{__name__}.random_deal"),)
    round_type = WindowRound
    records_type = WindowRecords
    scene_module = f"{__name__}.scene"

    def round_on(self, day: date) -> WindowRound:
        return WindowRound.on(day)

    def day_of(self, round: WindowRound) -> date:
        if round.day is None:
            raise ValueError("a random deal has no date")
        return round.day

    def task_day(self, round: WindowRound) -> date | None:
        return round.day

    def replay_of(self, round: WindowRound) -> str:
        return round.replay

    def stars_of(self, round: WindowRound) -> int | None:
        return round.stars if round.kept else None

    def score_of(self, round: WindowRound) -> int:
        return round.score

    def slot_of(self, round: WindowRound) -> str:
        return round.day.isoformat() if round.day else str(round.code)

    def linked_slot(self, link: Link) -> str | None:
        code = link.word("code")
        if code is None:
            return super().linked_slot(link)
        if not re.fullmatch("[1-9][0-9]{8}", code):
            raise LinkError(_("A window’s code has nine digits."))
        return code

    def new_round(self, save: WindowSave, slot: str, random: Random) -> WindowRound:
        fresh = WindowRound(int(slot)) if slot.isdigit() else super().new_round(save, slot, random)
        if earlier := save.round_in(slot) or save.result_in(slot):
            fresh.owners_window = list(earlier.owners_window)
        return fresh

    def next_round(self, save: WindowSave, random: Random) -> WindowRound:
        """Another try at the same date, or after a random deal, another random one."""
        if save.round.day:
            return super().next_round(save, random)
        return WindowRound(random.choice(RANDOM_CODES))

    def random_slot(self, save: WindowSave, random: Random) -> str:
        """The slot of the random deal that is under way, or else of a new one."""
        codes = [round.code for round in save.rounds if round.under_way and not round.day]
        return str(codes[-1] if codes else random.choice(RANDOM_CODES))

    def record(self, save: WindowSave, today: date) -> None:
        round = save.round
        if round.over:
            save.records.has_filled_one = True
        if round.day:
            super().record(save, today)
        elif round.over:
            save.records.best_random = max(save.records.best_random, round.score)

    def record_and_pay(self, save: WindowSave, progress: Progress, today: date) -> None:
        """Records the round in play, and pays for any stars that its date did not have.

        The pay and the stars are in one save, so that no reload, retry or second tab can part them.
        """
        day = save.round.day
        if day is None:
            return
        stars_before = save.history.stars_on(day)
        self.record(save, today)
        new_stars = save.history.stars_on(day) - stars_before
        pay_for_stars(progress, new_stars)
        save.round.stars_paid = min(MOST_STARS, save.round.stars_paid + new_stars)

    def shows_owners_window(self, save: WindowSave, today: date) -> bool:
        """Whether the Owner's answer may be shown: after three stars, or once its day is past."""
        day = save.round.day
        return day is None or day < today or MOST_STARS in (save.round.stars, save.history.stars_on(day))

    def is_out_of_date(self, save: WindowSave, today: date) -> bool:
        if save.round.day:
            return super().is_out_of_date(save, today)
        return save.played_on != today and not save.round.under_way

    def share(self, round: WindowRound, today: Today) -> Share:
        """The message for a player who was not asked, which does not spoil a date that is still in play."""
        return as_message(round, shows_emoji=round.day is None or round.day < today.day)

    def question(self, ending: WindowRound) -> str:
        return _("This empties the window. Any stars that it has earned are kept.")

    def listing(self, save: WindowSave, today: Today) -> Listing:
        pitch = _("Keep one emoji from each of nine packs, and place it where it scores.")
        best = _("Today’s best {score}", score=self.best_score(save, today.day))
        streak = ngettext("Streak {count} day", "Streak {count} days", today.streak)
        return Listing(_(self.title), pitch, f"{best} · {streak}")

    def listing_of(self, save: WindowSave, round: WindowRound, today: Today) -> Listing:
        title = _("{date} window", date=short_date(round.day, today.day)) if round.day else _(RANDOM_WINDOW)
        left = ngettext("{count} pack is left.", "{count} packs are left.", round.packs_left)
        return Listing(title, left, _("Score {score}", score=round.score))

    def briefing(self, save: WindowSave, day: date) -> Briefing:
        """Where that date's window stands, for Today."""
        held = save.round_in(day.isoformat())
        if save.history.stars_on(day) == MOST_STARS:
            words = _("You made par!")
        elif best := self.best_score(save, day):
            words = _("Your best is {score}. Your best try counts.", score=best)
        elif held and held.under_way:
            words = ngettext("{count} pack is left.", "{count} packs are left.", held.packs_left)
        else:
            words = _("Place nine emojis to match the Owner’s score.")
        return Briefing(words, under_way=held is not None and held.under_way)


SHOP_WINDOW = ShopWindow()

"""The screen of Today's Expedition, or of another date's."""

from games.engine.save.days import MOST_STARS
from games.engine.text import _, short_date
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, SUBDUED_BUTTON
from games.roulette.expedition.base_scene import ExpeditionScene
from games.roulette.expedition.view import result
from games.roulette.today import TODAY
from games.roulette.today.rules import DatedExpedition
from games.shell.modes import NoRecords
from games.shell.result import Result


class Scene(ExpeditionScene[DatedExpedition, NoRecords]):
    def start(self) -> None:
        super().start()
        self._tagged_on = self.shell.today()
        if self._counts and not self.saved.history.was_played(self.round.day):
            self.shell.toast(_("Each route earns a star."), GOLD, "star")

    def update(self, seconds: float) -> None:
        super().update(seconds)
        if self._tagged_on != self.shell.today():  # the Expedition's date may have come
            self._tagged_on = self.shell.today()
            self.heading_tags = self.tags()

    def tags(self) -> tuple[str, ...]:
        return (self._date_in_words,) if self._counts else (self._date_in_words, _("Shared"))

    def picker_buttons(self) -> tuple[tuple[str, str], ...]:
        return (("start_afresh", _("Restart")),) if self.round.under_way else ()

    def do_start_afresh(self) -> None:
        self.start_round(TODAY, TODAY.round_on(self.round.day), title=_("Restart?"), yes=_("Restart"))

    def result_card(self, area: Box) -> Result:
        """A card with stars in place of a score."""
        expedition = self.round
        history = self.saved.history
        card = result.plain_card(expedition, area)
        if expedition.won:
            card = card._replace(reason=_("All three routes cleared."))
        best = history.stars_on(expedition.day)
        if not history.was_played(expedition.day) or best < expedition.cleared:
            return card._replace(
                note=_("Played too early for the stars of {date}.", date=self._date_in_words)
            )
        if best > expedition.cleared:
            note = _(
                "{date} keeps its {stars} of {all} stars.",
                date=self._date_in_words,
                stars=best,
                all=MOST_STARS,
            )
        else:
            note = _("Your Expedition of {date}", date=self._date_in_words)
        return card._replace(stars=expedition.cleared, note=note)

    def draw_end_button(self, ui: Ui, box: Box) -> None:
        button(ui, "today", _("Today’s tasks"), box, SUBDUED_BUTTON, icon="calendar")

    @property
    def _counts(self) -> bool:
        """Whether a move made now would be entered in the calendar."""
        return TODAY.counts(self.saved, self.round.day, self.shell.today())

    @property
    def _date_in_words(self) -> str:
        return short_date(self.round.day, self.shell.today())

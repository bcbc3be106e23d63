"""The screen of a whole Expedition: the player's own, or one from a shared code."""

from games.engine.text import _
from games.engine.ui.box import Box
from games.engine.ui.buttons import button
from games.engine.ui.frame import Ui
from games.engine.ui.theme import CYAN_BUTTON, SUBDUED_BUTTON
from games.roulette.expedition.base_scene import ExpeditionScene
from games.roulette.expedition.rules.course import rank_name
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.expedition.rules.records import ExpeditionRecords
from games.roulette.expedition.view import result
from games.shell.result import Result


class Scene(ExpeditionScene[Expedition, ExpeditionRecords]):
    def tags(self) -> tuple[str, ...]:
        rank = rank_name(self.round.rank)
        if self.round.shared:
            return _("Shared"), rank
        # Until there is a second rank to play at, naming the first would only puzzle a new player.
        return (rank,) if self.saved.records.top_rank else ()

    def result_card(self, area: Box) -> Result:
        if self.round.shared:
            return result.card_with_code(self.round, area)
        return result.card_with_records(self.round, self.saved.records, area)

    def draw_end_button(self, ui: Ui, box: Box) -> None:
        if self.round.can_pass_summit:
            button(ui, "pass_summit", _("Climb on"), box, CYAN_BUTTON, icon="flag", sound=None)
        else:
            button(ui, "mode_page:ranks", _("Ranks"), box, SUBDUED_BUTTON, icon="medal")

    def do_pass_summit(self) -> None:
        if self.shows_result and self.round.can_pass_summit:
            self.make_move(self.round.pass_summit())

"""`OpenReplay`: opens replays, and keeps the open one in the save, so that a reload returns to it."""

from collections.abc import Callable, Sequence
from typing import Any

from games.comball.dialogs.offer import ReplayOffer
from games.comball.dialogs.replay_viewer import ReplayViewer
from games.comball.progress import Progress, Viewing
from games.comball.rules.playback import Playback
from games.comball.rules.replay import Replay
from games.comball.rules.round import TableRound
from games.comball.table_mode import AnyTableMode, LinkedTable, table_for_code, table_in
from games.comball.view.dashboard import Dashboard
from games.engine.links import Link, LinkError
from games.engine.text import _
from games.shell.mode_scene import ModeScene


class OpenReplay:
    def __init__(
        self,
        scene: ModeScene[Progress, Any, Any],
        modes: Sequence[AnyTableMode],
        dashboard_type_of: Callable[[AnyTableMode], type[Dashboard]],
    ) -> None:
        self._scene = scene
        self._shell = scene.shell
        self._modes = modes
        self._dashboard_type_of = dashboard_type_of

    def follow(self, link: Link) -> None:
        """Offers the link's replay, or returns to the one that was open unless the link leads elsewhere."""
        if "replay" in link.parameters:
            self._offer_linked(link)
        elif self._scene.manifest.is_asked_for_a_mode(link):
            self._remember(None)
        elif viewing := self._scene.state.viewing:
            try:
                self._resume(viewing)
            except ValueError:  # the physics have changed since it was saved
                self._shell.close(down_to=0)
                self._remember(None)

    def watch_own(self, mode: AnyTableMode, finished: TableRound) -> None:
        if replay := Replay.of(finished):
            self._watch(LinkedTable(mode, replay.deal), Playback(replay), offered=False)

    def _offer_linked(self, link: Link) -> None:
        try:
            table = table_in(link, self._modes)
        except LinkError as error:
            self._shell.toasts.notify(_("That link is damaged. {reason}", reason=error))
            return
        try:
            replay = Replay.from_words(table.round, link.parameters["replay"])
        except LinkError as error:
            self._offer(table, None, fault=str(error))
            return
        if "watch" in link.parameters:  # the player's own, from Today
            self._watch(table, Playback(replay), offered=False)
            return
        self._remember(Viewing(table.round.code, replay.text, offered=True))
        self._offer(table, replay)

    def _resume(self, viewing: Viewing) -> None:
        table = table_for_code(viewing.deal, self._modes)
        replay = Replay.from_text(table.round, viewing.replay)
        if viewing.offered:
            self._offer(table, replay)
        if viewing.reached and viewing.reached.get("deal") == viewing.deal:
            reached = table.mode.round_type.from_data(viewing.reached)
            self._watch(table, Playback(replay, reached), offered=viewing.offered)

    def _offer(self, table: LinkedTable, replay: Replay | None, fault: str = "") -> None:
        check = Playback(replay) if replay else None
        offer = ReplayOffer(
            self._shell,
            table.mode,
            table.mode.title_of(table.round, self._scene.today),
            check=check,
            fault=fault,
            on_watch=lambda replay: self._watch(table, Playback(replay), offered=True),
            on_accept=lambda: self._accept(table, check),
            on_closed=lambda: self._closed(None),
        )
        self._shell.open(offer)

    def _watch(self, table: LinkedTable, playback: Playback, *, offered: bool) -> None:
        code = table.round.code
        text = playback.replay.text

        def keep_place(reached: TableRound) -> None:
            self._remember(Viewing(code, text, offered=offered, reached=reached.to_data()))

        keep_place(playback.game.state)
        # Closing a friend's replay leaves its offer open.
        beneath = Viewing(code, text, offered=True) if offered else None
        viewer = ReplayViewer(
            self._shell,
            playback,
            table.mode,
            dashboard_type=self._dashboard_type_of(table.mode),
            today=self._scene.today,
            on_rest=keep_place,
            on_accept=(lambda watched: self._accept(table, watched)) if offered else None,
            on_closed=lambda: self._closed(beneath),
        )
        self._shell.open(viewer)

    def _accept(self, table: LinkedTable, check: Playback | None) -> None:
        """Plays the deal against the replay's score. If that is not known yet, the scene goes on checking."""
        scene = self._scene
        self._shell.close(down_to=0)
        scene.finish_move()
        save = scene.state.modes.of(table.mode)
        slot = table.mode.slot_of(table.round)
        round = save.round_in(slot)
        if round is None or round.over:
            round = table.mode.new_round(save, slot, scene.random)
        if check and not check.ended:
            round.take_challenge(unchecked_replay=check.replay.text)
        elif check and not check.drifted:
            round.take_challenge(score=check.score_to_beat)
        scene.start_round(table.mode, round, title=_("Open the link?"), yes=_("Open"))

    def _closed(self, still_open: Viewing | None) -> None:
        # A scene that is about to load its state again must not save the old one.
        if self._shell.destination != self._shell.scene_name:
            self._remember(still_open)

    def _remember(self, viewing: Viewing | None) -> None:
        # Two windows that each saved on opening would keep reopening each other.
        if viewing != self._scene.state.viewing:
            self._scene.state.viewing = viewing
            self._scene.save()

"""The show on the main screen: the box, its cards, and whatever they call for."""

import math
from collections.abc import Callable

from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.frame import Ui
from games.shell.services import Shell
from games.vault.controls import QUICK_REVEAL
from games.vault.rules.catalog import COMMON, PACK_SIZE
from games.vault.rules.events import Pack
from games.vault.rules.skins import Skin
from games.vault.view import cards, messages
from games.vault.view.hud_state import HudState
from games.vault.view.layout import VaultLayout
from games.vault.view.motion import BoxMotion, idle_motion, opening_motion
from games.vault.view.reveal import MYSTERY, PARCEL_SCRIPT, CardFace, CardReveal, Cue, CueKind, Script
from games.vault.view.stage import stage_for
from games.vault.view.styles import CARD_STYLES


class OpeningShow:
    """Plays an opening's script on the main screen, and holds back whatever would give it away.

    `deal_bundle` is called when several packs have burst from the box, and must open the page that deals
    their cards. `on_seen` is called once an opening's cards have all been shown, here or on that page.
    """

    def __init__(
        self,
        shell: Shell,
        timeline: Timeline,
        hud_state: HudState,
        *,
        deal_bundle: Callable[[Pack], None],
        on_seen: Callable[[], None],
    ) -> None:
        self._shell = shell
        self._timeline = timeline
        self._deal_bundle = deal_bundle
        self._on_seen = on_seen
        self.reveal: CardReveal | None = None
        self._parcel: CardReveal | None = None  # its card stays until the next move
        self._awaiting_bundle_page = Animation()
        self._ring = timeline.play(Wait(math.inf))  # its age is the clock of the ring on the floor
        self._resting_since = 0.0
        self._hud_state = hud_state
        # The screen as it was when the last opening was asked for.
        self._hud_state_before = hud_state
        self._faces_before = self.faces
        self._pose_before = self._motion(calm=False).pose

    @property
    def locked(self) -> bool:
        """Whether the game's input must wait for an opening."""
        return self.reveal is not None and (self.reveal.locked or self._awaiting_bundle_page.playing)

    @property
    def hud_state(self) -> HudState:
        """The state to show, which is held still during an opening so that it gives nothing away."""
        return self._hud_state_before if self.locked else self._hud_state

    @property
    def found(self) -> int:
        """The Collection's count, which moves on as soon as the cards on this screen tell the truth."""
        if self.reveal and self.reveal.outcome_known and not self.reveal.script.flying_packs:
            return self._hud_state.found
        return self.hud_state.found

    @property
    def faces(self) -> tuple[CardFace, ...]:
        if self._parcel:
            return (self._parcel.face(0),)
        if self.reveal and self.locked:
            return tuple(map(self.reveal.face, range(PACK_SIZE)))
        return tuple(map(CardFace.of, self._hud_state.last_pack)) or (MYSTERY,) * PACK_SIZE

    def title(self, ui: Ui) -> str:
        reveal = self._parcel or self.reveal
        if reveal and (self.locked or not reveal.script.flying_packs):
            return reveal.title
        return messages.title_at_rest(self._hud_state.last_pack, ui.hands)

    def follow_trade(self, hud_state: HudState) -> None:
        """Brings the screen up to date after a move that opens nothing."""
        self._hud_state = hud_state
        if not self.reveal:
            self._parcel = None

    def open(self, pack: Pack, script: Script, hud_state: HudState) -> None:
        """Starts an opening. `hud_state` is what the screen will say once it is over."""
        is_parcel = script is PARCEL_SCRIPT
        self._pose_before = self._motion(calm=False).pose
        self._faces_before = (script.back,) * PACK_SIZE if self._parcel or is_parcel else self.faces
        self._hud_state_before = self._hud_state
        self._hud_state = hud_state
        self.shut_box()
        self._ring.speed = 0.0  # the ring flashes for a pack instead of turning
        quick = self._shell.is_on(QUICK_REVEAL) and not is_parcel
        self.reveal = CardReveal(pack, script, self._timeline, self._on_cue, quick=quick)
        self._parcel = self.reveal if is_parcel else None
        self._shell.toasts.show(None)
        self._shell.audio.play("unbox")

    def shut_box(self) -> None:
        """Ends the opening at once, and puts the box at rest."""
        if self.reveal:
            self.reveal.animation.stop()
            self.reveal = None
            self._resting_since = self._timeline.now

    def draw_stage(self, ui: Ui, skin: Skin, *, upstaged: bool) -> None:
        """Draws the box. While a spotlight has `upstaged` it, it has no light and no emoji of its own."""
        motion = self._motion(calm=ui.calm)
        if upstaged:
            motion = BoxMotion(motion.drift, motion.pose)
        stage_for(ui).draw(ui, skin, motion, self._ring.age)

    def draw_cards(self, ui: Ui, layout: VaultLayout) -> None:
        reveal = self.reveal
        faces = self.faces
        places = layout.card_places(len(faces))
        if reveal and reveal.locked:
            cards.draw_turning(ui, places, reveal, self._faces_before)
        else:
            cards.draw_still(ui, places, faces)
        if reveal:
            for words in reveal.announcements:
                ui.announce(words)
            if not self.locked and self._hud_state.waiting > self._hud_state_before.waiting:
                ui.announce(messages.waiting_in_orders(self._hud_state))

    def _motion(self, *, calm: bool) -> BoxMotion:
        if reveal := self.reveal:
            motion = opening_motion(
                self._timeline.now, reveal.time, reveal.closes_at, self._pose_before, calm=calm
            )
            return motion._replace(rarity=reveal.best_rarity, reveal=reveal)
        return idle_motion(self._timeline.now, self._resting_since, calm=calm)

    def _on_cue(self, reveal: CardReveal, cue: Cue) -> None:
        if cue.kind is CueKind.UNLOCK:
            self._ring.speed = 1.0
            self._ring.advance(reveal.time - cue.time)
            self._finish(reveal)
        elif cue.kind is CueKind.POP:
            if sound := CARD_STYLES[reveal.best_rarity].pop_sound:
                self._shell.audio.play(sound)
        elif cue.kind is CueKind.SHUT:
            self.shut_box()
        else:
            play_cue(self._shell, reveal, cue)

    def _finish(self, reveal: CardReveal) -> None:
        if reveal.script.flying_packs:
            self._deal_bundle(reveal.pack)
            # This timeline stands still under a page, so its next step is taken when that closes.
            self._awaiting_bundle_page = self._timeline.play(self._on_seen)
        else:
            self._on_seen()


def play_cue(shell: Shell, reveal: CardReveal, cue: Cue) -> None:
    """Gives the sound, pulse or toast that goes with a card's turn, a kick or the outcome."""
    if cue.kind is CueKind.KICK:
        shell.audio.play("kick")
    if cue.kind in (CueKind.CARD, CueKind.KICK):
        rarity = reveal.front(cue.slot).rarity or COMMON
        among_the_best = cue.slot >= len(reveal.script.turns) - PACK_SIZE
        if among_the_best or cue.kind is CueKind.KICK:
            shell.audio.play(rarity.id)
            shell.vibrate(CARD_STYLES[rarity].vibration)
        elif cue.slot % PACK_SIZE == 0:
            shell.audio.play(rarity.id, 0.5)
    elif cue.kind is CueKind.OUTCOME:
        toast = messages.outcome_toast(reveal.pack.pulls, bought=reveal.script is PARCEL_SCRIPT)
        shell.toasts.show(toast)

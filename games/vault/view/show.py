"""The show on the main screen: the box, its cards, and whatever they call for."""

import math
from collections.abc import Callable
from functools import partial

from games.engine.timeline import Animation, Timeline, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.layer import Layer
from games.shell.services import Shell
from games.vault import QUICK_REVEAL
from games.vault.rules.catalog import COMMON, ITEMS, PACK_SIZE
from games.vault.rules.game import Pack
from games.vault.rules.skins import Skin
from games.vault.view import cards, messages
from games.vault.view.celebration import Celebrations
from games.vault.view.layout import Layout, arrange
from games.vault.view.looks import LOOKS
from games.vault.view.motion import Motion
from games.vault.view.reveal import MYSTERY, PARCEL, Beat, Cue, Face, Reveal, Script
from games.vault.view.stage import stage_for
from games.vault.view.standing import Standing


class Show:
    def __init__(
        self, shell: Shell, timeline: Timeline, standing: Standing, haul_page: Callable[[Shell, Pack], Layer]
    ) -> None:
        self._shell, self._timeline, self._haul_page = shell, timeline, haul_page
        self.reveal: Reveal | None = None
        self._parcel: Reveal | None = None  # its card stays until the next move
        self._handed_over = Animation()  # to the page of a haul, until that closes
        self._resting_since, self._ring = 0.0, timeline.play(Wait(math.inf))
        self._stance_before = self._motion(calm=False).stance  # the box, as the last pack was asked for
        self._standing = self._standing_before = standing
        self._faces_before = self.faces
        self._celebrations = Celebrations(shell, timeline)

    @property
    def locked(self) -> bool:
        return self.reveal is not None and (self.reveal.locked or self._handed_over.playing)

    @property
    def standing(self) -> Standing:
        """It is held still during an opening, so that it gives nothing away."""
        return self._standing_before if self.locked else self._standing

    @property
    def found(self) -> int:
        told = self.reveal and self.reveal.told and not self.reveal.script.gifts
        return (self._standing if told else self.standing).found

    @property
    def faces(self) -> tuple[Face, ...]:
        if self._parcel:
            return (self._parcel.face(0),)
        if self.reveal and self.locked:
            return tuple(map(self.reveal.face, range(PACK_SIZE)))
        return tuple(map(Face.of, self._standing.last_pack)) or (MYSTERY,) * PACK_SIZE

    def title(self, ui: Ui) -> str:
        reveal = self._parcel or self.reveal
        if reveal and (self.locked or not reveal.script.gifts):
            return reveal.title
        return messages.title_at_rest(self._standing.last_pack, ui.hands, len(ITEMS))

    def restate(self, standing: Standing) -> None:
        """After a move that opens nothing."""
        self._standing = standing
        if not self.reveal:
            self._parcel = None

    def open(self, pack: Pack, script: Script, standing: Standing) -> None:
        self._stance_before = self._motion(calm=False).stance
        self._faces_before = (script.back,) * PACK_SIZE if self._parcel or script is PARCEL else self.faces
        self._standing_before, self._standing = self._standing, standing
        self._rest()
        self._ring.speed = 0.0  # it flashes for a pack instead of turning
        quick = self._shell.is_on(QUICK_REVEAL) and script is not PARCEL
        self.reveal = Reveal(pack, script, self._timeline, self._on_cue, quick=quick)
        self._parcel = self.reveal if script is PARCEL else None
        self._shell.toasts.show(None)
        self._shell.audio.play("unbox")

    def cut_short(self) -> None:
        """For a page that opens over it: the show must not carry on when that closes."""
        self._rest()
        self._celebrations.cut_short()

    def draw_stage(self, ui: Ui, skin: Skin) -> None:
        stage_for(ui).draw(ui, skin, self._motion(ui.calm), self._ring.age)
        # Behind the buttons, so that their words stay clear.
        self._celebrations.draw_confetti(ui, arrange(ui.safe).stage)

    def draw_cards(self, ui: Ui, layout: Layout) -> None:
        reveal, faces = self.reveal, self.faces
        if reveal and reveal.locked:
            cards.draw_turning(ui, layout.places(len(faces)), reveal, self._faces_before)
        else:
            cards.draw(ui, layout.places(len(faces)), faces)
        for words in reveal.spoken if reveal else ():
            ui.announce(words)
        if reveal and not self.locked and self._standing.waiting > self._standing_before.waiting:
            ui.announce(messages.waiting(self._standing))
        self._celebrations.draw_banner(ui, layout.stage)

    def _motion(self, calm: bool) -> Motion:
        opening = (self.reveal, self._stance_before) if self.reveal else None
        return Motion.at(self._timeline.now, self._resting_since, opening, calm=calm)

    def _rest(self) -> None:
        if self.reveal:
            self.reveal.animation.stop()
            self.reveal, self._resting_since = None, self._timeline.now

    def _on_cue(self, reveal: Reveal, cue: Cue) -> None:
        if cue.beat is Beat.OPEN:
            self._ring.speed = 1.0
            self._ring.advance(reveal.time - cue.time)
            celebrate = partial(self._celebrations.add, reveal.pack.completed)
            if reveal.script.gifts:
                self._shell.open(self._haul_page(self._shell, reveal.pack))
                self._handed_over = self._timeline.play(celebrate)  # the timeline waits under a page
            else:
                celebrate()
        elif cue.beat is Beat.SHUT:
            self._rest()
        else:
            sound_cue(self._shell, reveal, cue)


def sound_cue(shell: Shell, reveal: Reveal, cue: Cue) -> None:
    """The sound, pulse or toast that goes with a card's turn, a kick or the outcome."""
    if cue.beat is Beat.KICK:
        shell.audio.play("kick")
    if cue.beat in (Beat.CARD, Beat.KICK):
        rarity = reveal.front(cue.slot).rarity or COMMON
        among_the_best = cue.slot >= len(reveal.script.turns) - PACK_SIZE
        if among_the_best or cue.beat is Beat.KICK:
            shell.audio.play(rarity.id)
            shell.vibrate(LOOKS[rarity].pulse)
        elif cue.slot % PACK_SIZE == 0:
            shell.audio.play(rarity.id, 0.5)
    elif cue.beat is Beat.OUTCOME:
        shell.toast(*messages.outcome(reveal.pack.pulls, bought=reveal.script is PARCEL))

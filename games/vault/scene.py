"""Emoji Vault's screen: turns input into moves, and a pack into a show."""

from functools import partial

from games.engine.render.scheduler import Oven
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, MINT
from games.engine.ui.view import Replay
from games.shell.how_to_play import HowToPlay
from games.shell.services import Scene, Shell
from games.vault.card import CARD, NAME, QUICK_REVEAL
from games.vault.dialogs.collection import CollectionPage
from games.vault.dialogs.odds import OddsPage
from games.vault.dialogs.page import Page
from games.vault.dialogs.shop import ShopPage
from games.vault.dialogs.skins import SkinsPage
from games.vault.rules.catalog import COMMON, EXTREME, ITEMS, PACK_PRICE, PACK_SIZE, SECRET, SHOP_OWNER
from games.vault.rules.game import Vault
from games.vault.rules.progress import Progress, Pull
from games.vault.rules.skins import SKINS
from games.vault.view.cards import draw_cards, draw_turning_cards, prepare_cards
from games.vault.view.celebration import Celebration
from games.vault.view.hud import BONUS, Actions, Hud
from games.vault.view.layout import Layout, arrange
from games.vault.view.looks import LOOKS, PALE
from games.vault.view.motion import Motion
from games.vault.view.reveal import MYSTERY, Beat, Cue, Face, Reveal, title_for
from games.vault.view.stage import Stage

_UNBOX_KEYS = ("space", "u", "enter")
_PAGE_KEYS: dict[str, type[Page]] = {"3": ShopPage, "c": CollectionPage}
_BONUS_KEY = "4"
_PULSES = {
    COMMON: (10,),
    EXTREME: (20, 40, 30),
    SECRET: (30, 40, 40, 40, 70),
    SHOP_OWNER: (90, 50, 60, 50, 60, 50, 180),
}


class VaultScene(Scene):
    sounds = ("unbox", *(rarity.id for rarity in _PULSES), "kick", "sell", "coin", "fanfare", "deny")

    def __init__(self, shell: Shell) -> None:
        super().__init__(shell)
        progress = shell.saves.load(NAME, Progress.from_data)
        self.vault = Vault(progress, shell.rng, lambda moved: shell.saves.store(NAME, moved.to_data()))
        self._motion = Motion()
        pages = (partial(self._open, page) for page in (CollectionPage, ShopPage, OddsPage, SkinsPage))
        self._hud = Hud(shell, Actions(self._unbox, self._take_bonus_coin, self._explain, *pages))
        self._replay, self._stats = Replay(), Replay(counting=True)
        self._oven = Oven()
        self._staged: Stage | None = None
        self._previous_faces = self._faces()
        self._celebrations: list[Celebration] = []

    @property
    def reveal(self) -> Reveal | None:
        return self._motion.reveal

    @property
    def locked(self) -> bool:
        return self.reveal is not None and self.reveal.locked

    @property
    def mid_move(self) -> bool:
        return self.locked

    def update(self, seconds: float) -> None:
        if reveal := self.reveal:
            for cue in reveal.advance(seconds):
                self._play(reveal, cue)
        else:  # a pack's own frames have no time to spare
            self._oven.step()
        self._motion.update(seconds)
        if self._celebrations:
            self._celebrate(self._celebrations[0], seconds)

    def draw(self, ui: Ui) -> None:
        layout, progress, reveal = arrange(ui.safe), self.vault.progress, self.reveal
        stage = self._stage(ui, layout)
        stage.draw(ui, SKINS[progress.skin], self._motion)
        found = reveal.found_before if reveal and not reveal.told else progress.found()
        faces, title, broke = self._faces(), self._title(), not self.vault.can_unbox
        draw_hud = partial(self._hud.draw, ui, layout, stage.backdrop, title, faces, self.locked, broke)
        self._replay.draw(ui, draw_hud.args, draw_hud)
        draw_stats = partial(self._hud.draw_stats, ui, layout.header, progress.coins, found, progress.opened)
        self._stats.draw(ui, draw_stats.args, draw_stats)
        if reveal and reveal.locked:
            draw_turning_cards(ui, layout.cards, reveal, self._previous_faces)
        else:
            draw_cards(ui, layout.cards, faces)
        if reveal and reveal.told:
            self._announce(ui, reveal)
        if self._celebrations:
            self._celebrations[0].draw(ui, layout.stage)

    def toast_area(self, ui: Ui) -> Box:
        return arrange(ui.safe).toasts

    def on_resize(self) -> None:
        self._oven, self._staged, self._replay = Oven(), None, Replay()

    def on_key(self, name: str) -> bool:
        if name in _UNBOX_KEYS:
            self._unbox()
            return True
        return self._shortcut(name)

    def on_tap(self, x: float, y: float) -> None:
        if self.is_tappable(x, y):
            self._unbox()

    def is_tappable(self, x: float, y: float) -> bool:
        return self._staged is not None and not self.locked and self._staged.covers_box(x, y)

    def _stage(self, ui: Ui, layout: Layout) -> Stage:
        if not self._staged:
            card = layout.cards[0]
            self._oven.add(prepare_cards((round(card.width), round(card.height)), ui.scale))
            self._staged = Stage(ui, layout.stage, self._oven)
        return self._staged

    def _faces(self) -> list[Face]:
        if self.reveal and self.reveal.locked:
            return [self.reveal.face(slot) for slot in range(PACK_SIZE)]
        return [Face.of(pull) for pull in self.vault.progress.last_pack] or [MYSTERY] * PACK_SIZE

    def _title(self) -> str:
        if self.reveal:
            return self.reveal.title
        if self.vault.progress.recent:
            return title_for(self.vault.progress.last_pack)
        hands = self.shell.hands
        how = (
            "Press Space to unbox"
            if hands.shortcuts and hands.device == "keys"
            else f"{hands.verb} Unbox to start"
        )
        return f"{how}. Find all {len(ITEMS)} emojis!"

    def _announce(self, ui: Ui, reveal: Reveal) -> None:
        """A screen reader is told the cards once, when no disguise is left, and each twist as it comes."""
        if reveal.kicks:
            ui.announce(reveal.title)
        if not (reveal.kicks and reveal.locked):
            ui.announce("; ".join(Face.of(pull).spoken for pull in reveal.pack.pulls))

    def _shortcut(self, name: str) -> bool:
        """The keys that also work over a page."""
        if name == _BONUS_KEY:
            self._take_bonus_coin()
        elif page := _PAGE_KEYS.get(name):
            toggled_off = any(isinstance(modal, page) for modal in self.shell.modals)
            self.shell.close()
            if not toggled_off:
                self._open(page)
        return name == _BONUS_KEY or name in _PAGE_KEYS

    def _open(self, page: type[Page]) -> None:
        if not self.locked:
            # A show that was cut short must not carry on when the page closes.
            self._motion.reveal = None
            self._celebrations = [waiting for waiting in self._celebrations if not waiting.age]
            self.shell.open(page(self.shell, self.vault, self._shortcut, self._replay))

    def _explain(self) -> None:
        self.shell.open(HowToPlay(self.shell, [CARD], self.palette))

    def _take_bonus_coin(self) -> None:
        if not self.locked:
            self.vault.take_bonus_coin()
            self.shell.audio.play("coin")
            self.shell.toast(BONUS, GOLD, "coin")

    def _unbox(self) -> None:
        if self.locked:
            return
        if not self.vault.can_unbox:
            self.shell.audio.play("deny")
            self.shell.toast(f"You need {PACK_PRICE} coins. Sell emojis in the shop.", GOLD, "coin")
            return
        self._previous_faces, found = self._faces(), self.vault.progress.found()
        self._motion.begin(Reveal(self.vault.unbox(), found, self.shell.is_on(QUICK_REVEAL)))
        self.shell.toasts.show(None)
        self.shell.audio.play("unbox")

    def _play(self, reveal: Reveal, cue: Cue) -> None:
        if cue.beat is Beat.KICK:
            self.shell.audio.play("kick")
        if cue.beat in (Beat.CARD, Beat.KICK):
            rarity = reveal.front(cue.slot).rarity or COMMON
            self.shell.audio.play(rarity.id)
            self.shell.vibrate(_PULSES[rarity])
        elif cue.beat is Beat.OUTCOME:
            self.shell.toast(*_outcome(reveal.pack.pulls))
        else:
            self._celebrations += map(Celebration.of, reveal.pack.completed)

    def _celebrate(self, celebration: Celebration, seconds: float) -> None:
        if seconds and not celebration.age:
            self.shell.audio.play("fanfare")
            self.shell.vibrate(_PULSES[SECRET])
        celebration.age += seconds
        if celebration.age > celebration.lifetime:
            self._celebrations.pop(0)


def _outcome(pulls: tuple[Pull, ...]) -> tuple[str, str, str | None]:
    """The one toast for a pack: its text, colour and icon."""
    item, _, new = max(pulls, key=lambda pull: (pull.item.rarity.rank, pull.new, pull.item.prestige))
    color = LOOKS[item.rarity].text
    if item.rarity is SHOP_OWNER:
        return f"SHOP OWNER!!! {item.name}", color, "star"
    if item.rarity is not COMMON:
        return f"{item.rarity.label} pull! {item.name}", color, "star"
    if not new:
        return "Duplicates! Sell them in the shop.", PALE, None
    finds = sum(pull.new for pull in pulls)
    return (f"New emoji! {item.name}" if finds == 1 else f"{finds} new emojis!"), MINT, "gem"

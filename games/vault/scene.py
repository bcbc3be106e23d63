"""Emoji Vault's screen: it turns actions into moves, and a pack into a show."""

import math
from collections.abc import Iterator

from games.engine.render.sprite import Sprite
from games.engine.text import _, ngettext
from games.engine.timeline import Animation, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, MINT, TextStyle
from games.shell.frame import Extra, Frame
from games.shell.modal import Confirm
from games.shell.scene import GameScene
from games.vault import QUICK_REVEAL
from games.vault.dialogs.collection import CollectionPage
from games.vault.dialogs.odds import OddsPage
from games.vault.dialogs.page import Page
from games.vault.dialogs.shop import ShopPage
from games.vault.dialogs.skins import SkinsPage
from games.vault.rules.catalog import BY_ID, COMMON, ITEMS, PACK_PRICE, PACK_SIZE, SECRET
from games.vault.rules.game import BonusCoin, Event, Pack, Sale, Vault, Worn
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS
from games.vault.view import cards, hud, messages
from games.vault.view.celebration import Celebration
from games.vault.view.layout import DOCK, arrange
from games.vault.view.looks import LOOKS
from games.vault.view.motion import Motion
from games.vault.view.reveal import MYSTERY, Beat, Cue, Face, Reveal
from games.vault.view.stage import stage_for

_PAGES: dict[str, type[Page]] = {
    "collection": CollectionPage,
    "shop": ShopPage,
    "odds": OddsPage,
    "skins": SkinsPage,
}


class Scene(GameScene[Progress]):
    theme = hud.THEME

    def start(self) -> None:
        self.vault = Vault(self.state, self.random)
        self.reveal: Reveal | None = None
        self._resting_since, self._ring = 0.0, self.timeline.play(Wait(math.inf))
        self._before = self._motion(calm=False).stance  # the box, as the last pack was asked for
        self._previous_faces = self._faces()
        self._celebrations: list[Celebration] = []
        self._celebrating = Animation()

    @property
    def locked(self) -> bool:
        return self.reveal is not None and self.reveal.locked

    @property
    def mid_move(self) -> bool:
        return self.reveal is not None

    def do_unbox(self) -> None:
        if self.locked:
            return
        if self.vault.can_unbox:
            self._previous_faces = self._faces()
            self.play(self.vault.unbox())
        else:
            self._refuse(_("You need {price} coins. Sell emojis in the shop.", price=PACK_PRICE))

    def do_bonus(self) -> None:
        if not self.locked:
            self.play(self.vault.take_bonus_coin())

    def do_page(self, name: str) -> None:
        """One page is open at a time, and its own key closes it."""
        was_open = any(isinstance(modal, _PAGES[name]) for modal in self.shell.modals)
        self.shell.close()
        if not (was_open or self.locked):
            # A show that was cut short must not carry on when the page closes.
            self._rest()
            if self._celebrating.playing and self._celebrating.age:
                self._celebrate_next()
            self.shell.open(_PAGES[name](self.shell, self.state))

    def do_offer(self, name: str) -> None:
        if self.vault.is_last_treasure(item := BY_ID[name]):
            terms = {"item": _(item.name), "price": item.rarity.price}
            question = _(
                "This is your only {item}. It pays {price} coins, and leaves your collection.", **terms
            )
            self.shell.open(
                Confirm(self.shell, _("Sell the last one?"), question, _("Sell it"), f"sell:{name}")
            )
        else:
            self.do_sell(name)

    def do_sell(self, name: str) -> None:
        self.play(self.vault.sell(BY_ID[name]))

    def do_sell_duplicates(self) -> None:
        self.play(self.vault.sell_duplicates())

    def do_choose_skin(self, name: str) -> None:
        skin = SKINS[name]
        terms = {"skin": _(skin.name), "price": skin.price, "left": abs(self.state.coins - skin.price)}
        if self.vault.has_skin(skin):
            self.do_wear(name)
        elif self.vault.can_wear(skin):
            question = _("It costs {price} coins and leaves you {left}. A skin changes no odds.", **terms)
            self.shell.open(
                Confirm(self.shell, _("Buy {skin}?", **terms), question, _("Buy"), f"wear:{name}")
            )
        else:
            self._refuse(_("{skin} needs {left} more.", **terms))

    def do_wear(self, name: str) -> None:
        self.play(self.vault.wear(SKINS[name]))

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self.is_tappable(ui, x, y):
            self.do_unbox()

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return not self.locked and stage_for(ui).covers_box(x, y)

    def on_event(self, event: Event) -> None:
        shell = self.shell
        match event:
            case Pack():
                self._before = self._motion(calm=False).stance
                self._rest()
                self._ring.speed = 0.0  # it flashes for a pack instead of turning
                self.reveal = Reveal(event, self.timeline, self._on_cue, quick=shell.is_on(QUICK_REVEAL))
                shell.toasts.show(None)
                shell.audio.play("unbox")
            case Sale(item, count, pay):
                shell.audio.play("sell")
                shell.vibrate((8,))
                spares = ngettext("{count} duplicate", "{count} duplicates", count)
                goods = _(item.name) if item else spares
                shell.toast(_("Sold {goods} for {pay} coins", goods=goods, pay=pay), GOLD, "coin")
            case BonusCoin():
                shell.audio.play("coin")
                shell.toast(_("+1 coin"), GOLD, "coin")
            case Worn(skin, bought):
                shell.audio.play("fanfare" if bought else "tap")
                shell.toast(_("Your box is now {skin}.", skin=_(skin.name)), MINT, "gift")

    def frame(self, ui: Ui) -> Frame:
        return arrange(ui.safe).frame

    def extras(self) -> tuple[Extra, ...]:
        return DOCK

    def hint(self, ui: Ui) -> tuple[str, TextStyle]:
        return hud.hint(broke=not (self.vault.can_unbox or self.locked))

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        yield from cards.pictures_ahead(ui, arrange(ui.safe).cards[0])
        yield from stage_for(ui).pictures_ahead(SKINS[self.state.skin])

    def draw_backdrop(self, ui: Ui) -> None:
        stage_for(ui).draw(ui, SKINS[self.state.skin], self._motion(ui.calm), self._ring.age)
        if self._celebrating.playing:  # behind the buttons, so that their words stay clear
            self._celebrations[0].draw_confetti(ui, arrange(ui.safe).stage, self._celebrating.age)

    def draw_game(self, ui: Ui) -> None:
        layout, progress, reveal, faces = arrange(ui.safe), self.state, self.reveal, self._faces()
        title = reveal.title if reveal else messages.title_at_rest(progress.last_pack, ui.hands, len(ITEMS))
        hud.draw(ui, layout, stage_for(ui).backdrop, title, faces, self.locked, not self.vault.can_unbox)
        found = reveal.pack.found_before if reveal and not reveal.told else progress.found()
        hud.draw_stats(ui, layout, progress.coins, found, progress.opened)
        if reveal and reveal.locked:
            cards.draw_turning(ui, layout.cards, reveal, self._previous_faces)
        else:
            cards.draw(ui, layout.cards, faces)
        for words in reveal.spoken if reveal else ():
            ui.announce(words)
        if self._celebrating.playing:
            self._celebrations[0].draw_banner(ui, layout.stage, self._celebrating.age)

    def _motion(self, calm: bool) -> Motion:
        opening = (self.reveal, self._before) if self.reveal else None
        return Motion.at(self.timeline.now, self._resting_since, opening, calm=calm)

    def _faces(self) -> tuple[Face, ...]:
        if self.reveal and self.reveal.locked:
            return tuple(map(self.reveal.face, range(PACK_SIZE)))
        return tuple(map(Face.of, self.state.last_pack)) or (MYSTERY,) * PACK_SIZE

    def _refuse(self, reason: str) -> None:
        self.shell.audio.play("deny")
        self.shell.toast(reason, GOLD, "coin")

    def _rest(self) -> None:
        if self.reveal:
            self.reveal.animation.stop()
            self.reveal, self._resting_since = None, self.timeline.now

    def _on_cue(self, reveal: Reveal, cue: Cue) -> None:
        if cue.beat is Beat.KICK:
            self.shell.audio.play("kick")
        if cue.beat in (Beat.CARD, Beat.KICK):
            rarity = reveal.front(cue.slot).rarity or COMMON
            self.shell.audio.play(rarity.id)
            self.shell.vibrate(LOOKS[rarity].pulse)
        elif cue.beat is Beat.OUTCOME:
            self.shell.toast(*messages.outcome(reveal.pack.pulls))
        elif cue.beat is Beat.OPEN:
            self._ring.speed = 1.0
            self._ring.advance(reveal.time - cue.time)
            self._celebrations += map(Celebration.of, reveal.pack.completed)
            if not self._celebrating.playing:
                self._celebrate()
        else:
            self._rest()

    def _celebrate(self) -> None:
        if self._celebrations:
            lifetime = self._celebrations[0].lifetime
            self._celebrating = self.timeline.play(self._sound_fanfare, Wait(lifetime), self._celebrate_next)

    def _celebrate_next(self) -> None:
        self._celebrating.stop()
        del self._celebrations[0]
        self._celebrate()

    def _sound_fanfare(self) -> None:
        self.shell.audio.play("fanfare")
        self.shell.vibrate(LOOKS[SECRET].pulse)

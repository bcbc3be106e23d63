"""Emoji Vault's screen: it turns actions into moves, and their events into a show."""

from collections.abc import Iterator

from games.engine.links import parameter
from games.engine.render.sprite import Sprite
from games.engine.text import _
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, TextStyle
from games.shell.frame import Extra, Frame
from games.shell.modal import Confirm
from games.shell.scene import GameScene
from games.vault.dialogs.collection import CollectionPage
from games.vault.dialogs.detail import DetailPage
from games.vault.dialogs.haul import HaulPage
from games.vault.dialogs.odds import OddsPage
from games.vault.dialogs.orders import OrdersPage
from games.vault.dialogs.page import Page
from games.vault.dialogs.prizes import PrizesPage
from games.vault.dialogs.shop import ShopPage
from games.vault.dialogs.skins import SkinsPage
from games.vault.rules.catalog import BY_ID, PACK_PRICE
from games.vault.rules.game import Claimed, Event, Foiled, Haul, Pack, Vault
from games.vault.rules.prizes import next_prize
from games.vault.rules.progress import Progress
from games.vault.rules.skins import SKINS
from games.vault.view import cards, hud, messages
from games.vault.view.layout import arrange, dock
from games.vault.view.reveal import PACK, PARCEL, burst_of
from games.vault.view.show import Show
from games.vault.view.stage import stage_for
from games.vault.view.standing import Standing

_PAGES: dict[str, type[Page]] = {
    "collection": CollectionPage,
    "shop": ShopPage,
    "orders": OrdersPage,
    "odds": OddsPage,
    "skins": SkinsPage,
}


class Scene(GameScene[Progress]):
    theme = hud.THEME

    def start(self) -> None:
        self.vault = Vault(self.state, self.random, self.shell.today)
        self._show = Show(self.shell, self.timeline, Standing.of(self.state), HaulPage)
        if (parameter(self.shell.query, "page") or "").startswith("orders"):
            self.do_page("orders")

    @property
    def locked(self) -> bool:
        return self._show.locked

    @property
    def mid_move(self) -> bool:
        return self._show.reveal is not None

    @property
    def next_move(self) -> str:
        return "top_up" if self._show.standing.stranded and not self.locked else "unbox"

    def do_unbox(self) -> None:
        if self._may_open(1):
            self.play(self.vault.unbox())

    def do_unbox_many(self, packs: str) -> None:
        if self._may_open(int(packs)):
            self.play(self.vault.unbox_many(int(packs)))

    def do_bonus(self) -> None:
        if not self.locked:
            self.play(self.vault.take_bonus_coin())

    def do_top_up(self) -> None:
        if self.locked:
            return
        if self.state.is_stranded:
            self.play(self.vault.top_up())
        else:
            self._refuse(_("The house pays when you have nothing left to spend or spare."))

    def do_page(self, name: str) -> None:
        """One page is open at a time, and its own key closes it."""
        was_open = any(isinstance(modal, _PAGES[name]) for modal in self.shell.modals)
        self.shell.close()
        if not (was_open or self.locked):
            self._show.cut_short()
            self.shell.open(_PAGES[name](self.shell, self.state))

    def do_detail(self, name: str) -> None:
        self.shell.open(DetailPage(self.shell, self.state, BY_ID[name]))

    def do_deliver(self, slot: str) -> None:
        if lacking := self.state.lacking(int(slot)):
            self._refuse(messages.lacking(lacking), "orders")
        else:
            self.play(self.vault.deliver(int(slot)))

    def do_swap(self, slot: str) -> None:
        if packs := self.state.packs_to_swap:
            self._refuse(messages.swap_note(packs), "restart")
        else:
            self.play(self.vault.swap(int(slot)))

    def do_prizes(self) -> None:
        if prize := next_prize(self.state):
            self.shell.open(PrizesPage(self.shell, prize, self.state.stamps))

    def do_claim(self, name: str) -> None:
        self.play(self.vault.claim(BY_ID[name]))

    def do_press_foil(self, name: str) -> None:
        self.play(self.vault.press_foil(BY_ID[name]))

    def do_buy_foil(self, name: str) -> None:
        self.play(self.vault.buy_foil(BY_ID[name]))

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
        shell, standing = self.shell, Standing.of(self.state)
        match event:
            case Pack():
                self._show.open(event, PACK, standing)
            case Haul(packs):
                self._show.open(event.whole, burst_of(len(packs)), standing)
            case Claimed(parcel):
                shell.close(down_to=0)
                self._show.open(parcel, PARCEL, standing)
            case _:
                self._show.restate(standing)
                if isinstance(event, Foiled) and isinstance(shell.modals[-1], PrizesPage):
                    shell.close()
                    self.do_detail(event.item.id)
                for page in shell.modals:
                    if isinstance(page, Page | DetailPage):
                        page.on_event(event)
                notice = messages.notice(event)
                shell.audio.play(notice.sound)
                if notice.pulse:
                    shell.vibrate(notice.pulse)
                shell.toast(notice.text, notice.color, notice.icon)

    def frame(self, ui: Ui) -> Frame:
        return arrange(ui.safe).frame

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return dock(self._show.standing.waiting)

    def hint(self, ui: Ui) -> tuple[str, TextStyle]:
        return hud.hint(self._show.standing, self.locked)

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        yield from cards.pictures_ahead(ui, arrange(ui.safe).cards[0])
        yield from stage_for(ui).pictures_ahead(SKINS[self.state.skin])

    def draw_backdrop(self, ui: Ui) -> None:
        self._show.draw_stage(ui, SKINS[self.state.skin])

    def draw_game(self, ui: Ui) -> None:
        layout, progress, show = arrange(ui.safe), self.state, self._show
        hud.draw(ui, layout, stage_for(ui).backdrop, show.title(ui), show.faces, self.locked, show.standing)
        hud.draw_stats(ui, layout, progress.coins, show.found, progress.opened)
        show.draw_cards(ui, layout)

    def _may_open(self, packs: int) -> bool:
        """Tells a player who cannot afford them."""
        if not (self.locked or self.vault.can_unbox_many(packs)):
            self._refuse(_("You need {price} coins. Sell emojis in the shop.", price=packs * PACK_PRICE))
            return False
        return not self.locked

    def _refuse(self, reason: str, icon: str = "coin") -> None:
        self.shell.audio.play("deny")
        self.shell.toast(reason, GOLD, icon)

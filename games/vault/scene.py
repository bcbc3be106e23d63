"""The screen of Packs, the default mode: it turns actions into moves, and their events into a show."""

from collections.abc import Callable, Iterator

from games.engine.render.sprite import Sprite
from games.engine.text import _, as_sentence
from games.engine.timeline import Animation, Wait
from games.engine.ui.frame import Ui
from games.engine.ui.theme import GOLD, TextStyle
from games.shell.dialogs.confirm import Confirm
from games.shell.frame import Extra, Frame, draw_dock
from games.shell.modes import NoRecords
from games.vault.base_scene import VaultScene
from games.vault.dialogs.bundle import BundlePage
from games.vault.dialogs.collection import CollectionPage
from games.vault.dialogs.detail import DetailPage, foil_price, press_label
from games.vault.dialogs.odds import OddsPage
from games.vault.dialogs.orders import OrdersPage
from games.vault.dialogs.page import VaultPage
from games.vault.dialogs.prizes import PrizesPage
from games.vault.dialogs.purchase import foil_offer, secret_offer
from games.vault.dialogs.shop import ShopPage
from games.vault.dialogs.skins import SkinsPage
from games.vault.packs import Unboxing
from games.vault.rules import unseen
from games.vault.rules.catalog import BY_ID, PACK_PRICE, Item
from games.vault.rules.events import (
    Bundle,
    FoilMade,
    Opening,
    OrderDelivered,
    Pack,
    PrizeClaimed,
    Trade,
    VaultEvent,
)
from games.vault.rules.game import Vault
from games.vault.rules.prizes import next_prize
from games.vault.rules.skins import SKINS
from games.vault.view import card_pictures, hud, messages, spotlight
from games.vault.view.celebration import CelebrationQueue, spotlight_area
from games.vault.view.hud_state import HudState
from games.vault.view.layout import TOP_BUTTONS, arrange, dock_buttons
from games.vault.view.reveal import PACK_SCRIPT, PARCEL_SCRIPT, burst_script
from games.vault.view.show import OpeningShow
from games.vault.view.stage import stage_for

_PAGES: dict[str, type[VaultPage]] = {
    "collection": CollectionPage,
    "shop": ShopPage,
    "orders": OrdersPage,
    "odds": OddsPage,
    "skins": SkinsPage,
}
# When a link to Orders has had to wait for an opening, its cards stay in view this long.
_SECONDS_BEFORE_ORDERS = 1.5


class Scene(VaultScene[Unboxing, NoRecords]):
    theme = hud.THEME

    def start(self) -> None:
        super().start()
        self._rare_finds: list[Item] = []  # of the last opening, each of which gets a spotlight
        self.vault = Vault(self.state, self.random)
        self._celebrations = CelebrationQueue(self.shell, self.timeline, self._note_set_seen)
        self._show = OpeningShow(
            self.shell,
            self.timeline,
            HudState.of(unseen.before_unseen(self.state)),
            deal_bundle=self._deal_bundle,
            on_seen=self._note_opening_seen,
        )
        self._orders_are_linked = self.shell.link.word("page") == "orders"
        self._orders_countdown = Animation()

    def on_open(self) -> None:
        """Shows whatever a reload cut short, and only then the page that the link names."""
        if opening := unseen.unseen_opening(self.state):
            self.on_event(opening)
            return
        self._celebrations.add(self.state.unseen_sets)
        if self._orders_are_linked:
            self.do_page("orders")

    @property
    def locked(self) -> bool:
        return self._show.locked

    @property
    def mid_move(self) -> bool:
        return self._show.reveal is not None

    @property
    def next_move(self) -> str:
        hud_state = self._show.hud_state
        if self.locked or hud_state.affordable_packs:
            return "unbox"
        return "top_up" if hud_state.stranded else "sell_spares"

    def do_unbox(self) -> None:
        if self._may_open(1):
            self._play_opening(self.vault.unbox())

    def do_unbox_many(self, packs: str) -> None:
        if self._may_open(int(packs)):
            self._play_opening(self.vault.unbox_many(int(packs)))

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

    def do_sell_spares(self) -> None:
        if self.locked:
            return
        if self.state.duplicates:
            self.do_sell_duplicates()
        else:
            self._refuse(_("You have no spares to sell."))

    def do_page(self, name: str) -> None:
        """Opens a page in place of any other, or closes it if it is the one that is open."""
        was_open = any(isinstance(modal, _PAGES[name]) for modal in self.shell.modals)
        self.shell.close()
        if was_open or self.locked:
            return
        # The show must not carry on when the page closes.
        self._show.shut_box()
        self._celebrations.skip_current()
        self._celebrations.drop_finds()
        self._forget_link()
        self.shell.open(_PAGES[name](self.shell, self.state))

    def do_detail(self, item_id: str) -> None:
        self.shell.open(DetailPage(self.shell, self.state, BY_ID[item_id]))

    def do_deliver(self, slot: str) -> None:
        if lacking := self.state.lacking(int(slot)):
            self._refuse(messages.still_to_find(lacking), "orders")
        else:
            self.play(self.vault.deliver(int(slot)))

    def do_swap(self, slot: str) -> None:
        if self.state.packs_to_swap:
            self._refuse(messages.swap_note(self.state.packs_to_swap), "restart")
        else:
            self.play(self.vault.swap(int(slot)))

    def do_prizes(self) -> None:
        if prize := next_prize(self.state):
            self.shell.open(PrizesPage(self.shell, prize, self.state.stamps))

    def do_claim(self, item_id: str) -> None:
        self._play_opening(self.vault.claim(BY_ID[item_id]))

    def do_press_foil(self, item_id: str) -> None:
        self.play(self.vault.press_foil(BY_ID[item_id]))

    def do_buy_foil(self, item_id: str) -> None:
        self.play(self.vault.buy_foil(BY_ID[item_id]))

    def do_ask_to_claim(self, item_id: str) -> None:
        item = BY_ID[item_id]
        self._ask(_(item.name), as_sentence(secret_offer(item)), _("Buy"), lambda: self.do_claim(item_id))

    def do_ask_to_press_foil(self, item_id: str) -> None:
        item = BY_ID[item_id]
        self._ask(_(item.name), foil_price(item), press_label(item), lambda: self.do_press_foil(item_id))

    def do_ask_to_buy_foil(self, item_id: str) -> None:
        item = BY_ID[item_id]
        self._ask(_(item.name), as_sentence(foil_offer(item)), _("Buy"), lambda: self.do_buy_foil(item_id))

    def do_sell(self, item_id: str) -> None:
        """Sells one copy, but asks first if it is the last of something very rare."""
        item = BY_ID[item_id]
        if self.vault.is_last_rare_copy(item):
            question = messages.last_copy_question(item, invited=self.state.invited)
            self._ask(
                _("Sell the last one?"), question, _("Sell it"), lambda: self.play(self.vault.sell(item))
            )
        else:
            self.play(self.vault.sell(item))

    def do_sell_duplicates(self) -> None:
        self.play(self.vault.sell_duplicates())

    def do_choose_skin(self, skin_id: str) -> None:
        """Puts a skin on the box, but asks first if it has to be bought."""
        skin = SKINS[skin_id]
        if self.state.has_skin(skin):
            self.play(self.vault.wear(skin))
        elif self.vault.can_wear(skin):
            title = _("Buy {skin}?", skin=_(skin.name))
            question = _(
                "It costs {price} coins and leaves you {left}. A look changes no odds.",
                price=skin.price,
                left=self.state.coins - skin.price,
            )
            self._ask(title, question, _("Buy"), lambda: self.play(self.vault.wear(skin)))
        else:
            missing = skin.price - self.state.coins
            self._refuse(_("{skin} needs {left} more.", skin=_(skin.name), left=missing))

    def on_tap(self, ui: Ui, x: float, y: float) -> None:
        if self._celebrations.shows_find:
            self._celebrations.skip_current()
        elif self.is_tappable(ui, x, y):
            self.do_unbox()

    def is_tappable(self, ui: Ui, x: float, y: float) -> bool:
        return not self.locked and stage_for(ui).covers_box(x, y)

    def on_event(self, event: VaultEvent) -> None:
        hud_state = HudState.of(self.state)
        self._celebrations.drop_finds()
        match event:
            case Pack():
                self._rare_finds = _rare_finds_in(event)
                self._show.open(event, PACK_SCRIPT, hud_state)
            case Bundle(packs):
                self._rare_finds = _rare_finds_in(event.merged)
                self._show.open(event.merged, burst_script(len(packs)), hud_state)
            case PrizeClaimed(parcel):
                self._rare_finds = []  # a parcel's one emoji already rises alone
                self.shell.close(down_to=0)
                self._show.open(parcel, PARCEL_SCRIPT, hud_state)
            case _:
                self._show.follow_trade(hud_state)
                self._show_trade(event)

    def frame(self, ui: Ui) -> Frame:
        return arrange(ui.safe).frame

    def extras(self, ui: Ui) -> tuple[Extra, ...]:
        return dock_buttons(self._show.hud_state.waiting)

    def hint(self, ui: Ui) -> tuple[str, TextStyle]:
        return hud.hint(self._show.hud_state, locked=self.locked)

    def pictures_ahead(self, ui: Ui) -> Iterator[Sprite | None]:
        yield from card_pictures.pictures_ahead(ui, arrange(ui.safe).cards[0])
        yield from stage_for(ui).pictures_ahead(SKINS[self.state.skin])
        yield from spotlight.pictures_ahead(ui, spotlight_area(arrange(ui.safe).stage))

    def draw_backdrop(self, ui: Ui) -> None:
        self._show.draw_stage(ui, SKINS[self.state.skin], upstaged=self._celebrations.shows_find)
        # Confetti falls behind the buttons, so that their words stay clear.
        self._celebrations.draw_effects(ui, arrange(ui.safe).stage)

    def draw_game(self, ui: Ui) -> None:
        layout = arrange(ui.safe)
        show = self._show
        hud.draw_panel(ui, layout, stage_for(ui).backdrop, show.title(ui), show.faces)
        hud.draw_buttons(ui, layout, show.hud_state, locked=self.locked)
        hud.draw_stats(ui, layout, coins=self.state.coins, found=show.found, opened=self.state.opened)
        draw_dock(ui, layout.top_buttons, TOP_BUTTONS, hud.TOP_BUTTONS_THEME, not self.locked)
        show.draw_cards(ui, layout)
        self._celebrations.draw_banner(ui, layout.stage)

    def _may_open(self, packs: int) -> bool:
        """Returns whether so many packs can be opened now, and tells a player who cannot afford them."""
        if self.locked:
            return False
        if not self.vault.can_unbox_many(packs):
            self._refuse(_("You need {price} coins. Sell emojis in the shop.", price=packs * PACK_PRICE))
            return False
        return True

    def _play_opening(self, opening: Opening) -> None:
        """Saves an opening as unseen, so that it is shown even if a reload interrupts it."""
        self._forget_link()
        unseen.note_unseen(self.state, opening)
        self.play(opening)

    def _deal_bundle(self, merged_packs: Pack) -> None:
        self.shell.open(BundlePage(self.shell, merged_packs))

    def _note_opening_seen(self) -> None:
        unseen.note_seen(self.state)
        self.save()
        self._celebrations.add(self.state.unseen_sets, self._rare_finds)
        if self._orders_are_linked:
            self._orders_countdown = self.timeline.play(
                Wait(_SECONDS_BEFORE_ORDERS), lambda: self.do_page("orders")
            )

    def _note_set_seen(self, set_name: str) -> None:
        self.state.unseen_sets.remove(set_name)
        self.save()

    def _forget_link(self) -> None:
        """Stops a link from opening Orders, as it has done so or the player has moved on."""
        self._orders_are_linked = False
        self._orders_countdown.stop()

    def _show_trade(self, trade: Trade) -> None:
        shell = self.shell
        if isinstance(trade, FoilMade) and isinstance(shell.modals[-1], PrizesPage):
            shell.close()
            self.do_detail(trade.item.id)
        for dialog in shell.modals:
            if isinstance(trade, FoilMade) and isinstance(dialog, DetailPage):
                dialog.show_new_foil()
            elif isinstance(trade, OrderDelivered) and isinstance(dialog, OrdersPage):
                dialog.show_delivery(trade)
        feedback = messages.feedback_for(trade)
        shell.audio.play(feedback.sound)
        if feedback.vibration:
            shell.vibrate(feedback.vibration)
        shell.toasts.show(feedback.toast)

    def _ask(self, title: str, question: str, yes: str, on_yes: Callable[[], None]) -> None:
        self.shell.open(Confirm(self.shell, title, question, yes, on_yes))

    def _refuse(self, reason: str, icon: str = "coin") -> None:
        self.shell.audio.play("deny")
        self.shell.toast(reason, GOLD, icon)


def _rare_finds_in(pack: Pack) -> list[Item]:
    """The new Extremes and Secrets, the rarest last."""
    finds = [pull.item for pull in pack.pulls if pull.new and pull.item.rarity in spotlight.RARITIES]
    return sorted(finds, key=lambda item: item.rareness)

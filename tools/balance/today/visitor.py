"""One player's saves, with a clock, and the moves that bots make on them through the games' own rules."""

from datetime import date, datetime, time, timedelta
from random import Random
from typing import Any

from games.comball.modes.endless import ENDLESS
from games.comball.progress import Progress as Tables
from games.comball.rules.physics.events import Rest
from games.roulette.classic import CLASSIC
from games.roulette.classic.rules.game import ClassicGame
from games.roulette.expedition.rules.collecting import collect
from games.roulette.expedition.rules.expedition import Expedition
from games.roulette.progress import Progress as RouletteProgress
from games.shell import lineup
from games.shell.modes.mode import Mode, ModeSave, RecordsT, RoundT
from games.shell.rewards.standing import Standing
from games.vault.rules.game import Vault
from games.vault.rules.orders import OPEN_ORDERS
from games.vault.state import VaultState
from games.vault.window import SHOP_WINDOW
from games.vault.window.rules.owner import OwnerSearch
from tools.balance.comball.bots import Bot as Cue
from tools.balance.comball.player import Player
from tools.balance.expedition.bots import Bot as Guide
from tools.balance.expedition.bots import take_turn
from tools.balance.window.bots import Bot as WindowBot

# What a move is taken to cost a person, with its animation. A shot also takes the time that its balls roll.
PULL_SECONDS = 4
PACK_SECONDS = 4
TRADE_SECONDS = 5
AIM_SECONDS = 4
PLACING_SECONDS = 15


class Visitor:
    def __init__(self, seed: str, day: date) -> None:
        self.random = Random(seed)
        self.arrive(day)
        self.roulette = RouletteProgress()
        self.vault_state = VaultState()
        self.vault = Vault(self.vault_state, self.random)
        self.comball = Player(Tables(), self.random, self.today)
        self.comball.open(ENDLESS)
        self.saves = {
            "roulette": self.roulette,
            "vault": self.vault_state,
            "comball": self.comball.progress,
        }

    def arrive(self, day: date) -> None:
        self.now = self._arrived = datetime.combine(day, time(6))

    def today(self) -> date:
        return self.now.date()

    @property
    def minutes(self) -> float:
        """Since it arrived."""
        return (self.now - self._arrived) / timedelta(minutes=1)

    def standing(self) -> Standing:
        games = [game for game in lineup.games() if game.name in self.saves]
        return Standing(games, [self.saves[game.name] for game in games])

    def trophies(self) -> set[str]:
        return {trophy.title for game, state in self.standing().saves for trophy in game.trophies_held(state)}

    def spend(self, seconds: float) -> None:
        self.now += timedelta(seconds=seconds)

    def open_roulette(self, mode: Mode[RoundT, RecordsT]) -> ModeSave[RoundT, RecordsT]:
        """Goes to that mode's main round, and deals a new one if that is over."""
        save = self.roulette.modes.enter(mode)
        slot = mode.main_slot(save, self.today())
        held = save.round_in(slot)
        if held is None or held.over:
            held = mode.new_round(save, slot, self.random)
        save.take_up(held, self.today())
        return save

    def pick(self, lock_at: int) -> None:
        """Makes a move of Classic, whose capsules cannot be told apart. New Run is a move too."""
        self.spend(PULL_SECONDS)
        last_run = self.roulette.modes.of(CLASSIC).round_in("")
        save = self.open_roulette(CLASSIC)
        if last_run and last_run.over:
            return
        game = ClassicGame(save.round, save.records, self.roulette, self.random)
        if game.run.pot >= lock_at:
            game.lock()
        else:
            game.pick_at_random()
        save.note_move(self.today())

    def explore(self, mode: Mode[Any, Any], guide: Guide) -> None:
        """Plays that mode's Expedition to its end."""
        save = self.open_roulette(mode)
        expedition: Expedition = save.round
        while not expedition.over:
            self.spend(PULL_SECONDS)
            collect(take_turn(expedition, guide, self.random), self.roulette)
            save.note_move(self.today())

    def unbox(self) -> None:
        """Opens a pack, first selling duplicates or taking one on the house if it has to."""
        vault = self.vault
        if not vault.can_unbox:
            self.spend(TRADE_SECONDS)
            vault.sell_duplicates()
        if vault.progress.is_stranded:
            vault.top_up()
        self.spend(PACK_SECONDS)
        vault.unbox()

    def fill_window(self, bot: WindowBot) -> None:
        """Makes one try at today's Shop Window."""
        save = self.vault_state.modes.enter(SHOP_WINDOW)
        round = SHOP_WINDOW.round_on(self.today())
        round.owners_window = list(OwnerSearch(round.code).finish())
        save.take_up(round, self.today())
        while not round.over:
            self.spend(PLACING_SECONDS)
            round.place(*bot(round, self.random))
            SHOP_WINDOW.record_and_pay(save, self.vault_state, self.today())
            save.note_move(self.today())

    def deliver(self) -> None:
        """Whatever is ready."""
        for slot in range(OPEN_ORDERS):
            while self.vault.progress.can_deliver(slot):
                self.spend(TRADE_SECONDS)
                self.vault.deliver(slot)

    def shoot(self, cue: Cue) -> None:
        player = self.comball
        events = player.shoot(cue(player.game, self.random))
        self.spend(AIM_SECONDS + sum(event.seconds for event in events if isinstance(event, Rest)))

    def finish_table(self, cue: Cue) -> None:
        while not self.comball.game.over:
            self.shoot(cue)

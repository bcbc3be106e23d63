"""One player's saves, with a clock, and the moves that bots make on them through the games' own rules."""

from datetime import date, datetime, time, timedelta
from random import Random

from games.comball.rules.physics.events import Rest
from games.comball.rules.player import Player
from games.comball.rules.progress import Progress as Tables
from games.roulette.rules.expedition.trek import Phase
from games.roulette.rules.explorer import Explorer
from games.roulette.rules.game import Roulette
from games.roulette.rules.progress import Progress as Capsules
from games.shell import lineup
from games.shell.rewards.standing import Standing
from games.vault.rules.game import Vault
from games.vault.rules.orders import OPEN_ORDERS
from games.vault.rules.progress import Progress as Emoji
from tools.bots import Bot as Cue
from tools.expedition.bots import Bot as Guide

# What a move is taken to cost a person, with its animation. A shot also takes the time that its balls roll.
PULL_SECONDS, PACK_SECONDS, TRADE_SECONDS, AIM_SECONDS = 4, 4, 5, 4


class Visitor:
    def __init__(self, seed: str, day: date) -> None:
        self.random = Random(seed)
        self.arrive(day)
        self.roulette = Roulette(Capsules(), self.random)
        self.explorer = Explorer(self.roulette.progress, self.random, self.today)
        self.vault = Vault(Emoji(), self.random, self.today)
        self.comball = Player(Tables(), self.random, lambda: self.now)
        self.saves = {
            "roulette": self.roulette.progress,
            "vault": self.vault.progress,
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

    def pick(self, lock_at: int) -> None:
        """A move of the classic game, whose capsules cannot be told apart."""
        game = self.roulette
        self.spend(PULL_SECONDS)
        if game.run.over:
            game.new_run()
        elif game.run.pot >= lock_at:
            game.lock()
        else:
            game.pick_at_random()

    def explore(self, guide: Guide) -> None:
        """To the end of the Expedition in play."""
        explorer, trek = self.explorer, self.explorer.trek
        while not trek.over:
            self.spend(PULL_SECONDS)
            if trek.phase is Phase.DRAFT:
                explorer.draft(guide.draft(trek, self.random))
            elif trek.phase is Phase.MAP:
                trek.set_out()
            elif (station := guide.move(trek, self.random)) is None:
                explorer.lock()
            else:
                explorer.pull(station)

    def unbox(self) -> None:
        """It sells duplicates, or takes a pack on the house, when it has to."""
        vault = self.vault
        if not vault.can_unbox:
            self.spend(TRADE_SECONDS)
            vault.sell_duplicates()
        if vault.progress.is_stranded:
            vault.top_up()
        self.spend(PACK_SECONDS)
        vault.unbox()

    def deliver(self) -> None:
        """Whatever is ready."""
        for slot in range(OPEN_ORDERS):
            while self.vault.progress.can_deliver(slot):
                self.spend(TRADE_SECONDS)
                self.vault.deliver(slot)

    def shoot(self, cue: Cue) -> None:
        player = self.comball
        player.shoot(cue(player.game, self.random))
        self.spend(AIM_SECONDS)
        while player.game.rolling:
            self.spend(sum(event.seconds for event in player.advance(1) if isinstance(event, Rest)))

    def finish_table(self, cue: Cue) -> None:
        while not self.comball.game.over:
            self.shoot(cue)

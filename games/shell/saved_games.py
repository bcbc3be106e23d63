"""`SavedGames`: each game's state as it was last read, and the `Standing` that they add up to."""

from typing import Any

from games.engine.save.store import Saves
from games.shell import lineup
from games.shell.manifest import Game, State
from games.shell.rewards.standing import Standing


class SavedGames:
    """The open game's scene shares its state with this class, so the standing follows its moves."""

    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self._states: dict[str, Any] = {}
        self._standing: Standing | None = None

    def state_of(self, game: Game[State]) -> State:
        if game.name not in self._states:
            self._states[game.name] = self._saves.load(game.name, game.read)
        state: State = self._states[game.name]
        return state

    def standing(self) -> Standing:
        """The same object until a save changes, so that it is cheap to ask in every frame."""
        if self._standing is None:
            games = lineup.games()
            self._standing = Standing(games, [self.state_of(game) for game in games])
        return self._standing

    def note_move(self) -> None:
        self._standing = None

    def catch_up(self, in_play: str) -> None:
        """Drops the states that another tab has changed. The game in play is its scene's to reload."""
        for name in list(self._states):
            if name != in_play and self._saves.changed_elsewhere(name):
                del self._states[name]
                self._standing = None

    def forget(self) -> None:
        """Has every state read from storage again."""
        self._states.clear()
        self._standing = None

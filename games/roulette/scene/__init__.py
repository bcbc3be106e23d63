"""Pocket Roulette has a scene for each mode. The save says which is in play, unless a link does."""

from games.engine.links import parameter
from games.engine.text import _
from games.roulette.rules.expedition.seeds import SeedError, read_seed
from games.roulette.rules.explorer import Explorer
from games.roulette.rules.progress import Mode, Progress
from games.roulette.scene.base import RouletteScene, ask_to_follow
from games.roulette.scene.classic import Classic
from games.roulette.scene.expedition import Expedition
from games.shell.manifest import Game
from games.shell.services import Shell

_LINKED = (Mode.CLASSIC, Mode.EXPEDITION, Mode.TODAY)


def _open(shell: Shell, game: Game[Progress]) -> RouletteScene:
    progress = shell.saves.load(game.name, Progress.from_data)
    before = progress.to_data()
    explorer = Explorer(progress, shell.random_for(game.name), shell.today)
    explorer.follow_calendar()
    _follow_link(shell, explorer)
    if progress.to_data() != before:
        shell.saves.store(game.name, progress.to_data())
    return (Classic if progress.mode is Mode.CLASSIC else Expedition)(shell, game)


def _follow_link(shell: Shell, explorer: Explorer) -> None:
    mode, code = parameter(shell.query, "mode"), parameter(shell.query, "seed")
    if code is not None:
        try:
            seed = read_seed(code)
        except SeedError as error:
            shell.toasts.notify(_("That link is damaged, so your own game is in play.") + f" {error}")
        else:
            if not ask_to_follow(shell, explorer, seed):
                explorer.follow(seed)
    elif mode is not None:
        if named := next((each for each in _LINKED if mode.startswith(each)), None):
            explorer.switch(named)
        else:
            shell.toasts.notify(_("That link names no mode of this game."))


Scene = _open

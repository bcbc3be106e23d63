"""Makes the scene of a game that is being opened, in the mode and round that a link or the save names."""

from importlib import import_module
from typing import Any

from games.engine.links import Link, LinkError
from games.engine.text import _
from games.shell.manifest import Game
from games.shell.mode_scene import ModeScene
from games.shell.modes import Mode, ModeSaves
from games.shell.services import Scene, Shell


def open_game(shell: Shell, game: Game[Any]) -> Scene:
    if game.modes:
        return _open_mode(shell, game)
    scene: Scene = import_module(f"{game.package}.scene").Scene(shell, game)
    return scene


def _open_mode(shell: Shell, game: Game[Any]) -> Scene:
    saves: ModeSaves = shell.saved_games.state_of(game).modes
    today = shell.today()
    random = shell.random_for(game.name)
    before = saves.to_data()
    linked = _linked_round(shell, game, saves)
    must_ask = linked is not None and saves.of(linked[0]).ended_by(linked[1], today) is not None
    if linked and not must_ask:
        mode, round = linked
        saves.enter(mode).take_up(round, today)
    # Only a link's change is saved: two windows that each saved on opening would keep reopening each other.
    link_changed_it = saves.to_data() != before

    mode = game.mode(saves.in_play)
    save = saves.enter(mode)
    if not save.rounds or mode.is_out_of_date(save, today):
        save.take_up(save.round_for(mode.main_slot(save, today), random), today)

    module = mode.scene_module_for(save.round) or game.scene_module(mode)
    scene: ModeScene[Any, Any, Any] = import_module(module).Scene(shell, game)
    if link_changed_it:
        scene.save()
    if linked and must_ask:
        scene.start_round(*linked, title=_("Open the link?"), yes=_("Open"))
    return scene


def _linked_round(shell: Shell, game: Game[Any], saves: ModeSaves) -> tuple[Mode[Any, Any], Any] | None:
    """The mode and round that the link asks for, if any. A damaged link gets a notice."""
    try:
        place = _linked_place(shell.link, game)
    except LinkError as error:
        shell.toasts.notify(_("That link is damaged. {reason}", reason=error))
        return None
    if place is None:
        if game.is_asked_for_a_mode(shell.link):
            shell.toasts.notify(_("That link names no mode of this game."))
        return None
    mode, slot = place
    save = saves.of(mode)
    if slot is None:
        slot = mode.main_slot(save, shell.today())
    return mode, save.round_for(slot, shell.random_for(game.name))


def _linked_place(link: Link, game: Game[Any]) -> tuple[Mode[Any, Any], str | None] | None:
    """A mode and its slot, which is None for the main one. A mode's own parameter outranks `mode`."""
    for mode in game.modes:
        if mode.reads(link):
            slot = mode.linked_slot(link)
            if slot is not None:
                return mode, slot
    for mode in game.modes:
        if mode.key == link.word("mode"):
            return mode, None
    return None

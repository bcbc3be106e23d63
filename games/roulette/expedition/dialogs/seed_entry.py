"""The page on which a friend's seed is typed or pasted."""

from typing import Any

from games.engine.text import N_
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.seeds import read_seed
from games.shell.dialogs.code_entry import CodeEntry
from games.shell.mode_scene import ModeScene


def open_page(scene: ModeScene[Any, Any, Any]) -> None:
    entry = CodeEntry(
        scene.shell,
        title=N_("Enter a seed"),
        words=N_(
            "Type the seed that a friend shared, or paste their whole message, to play their Expedition."
        ),
        field=N_("Seed"),
        submit=N_("Play seed"),
        on_code=lambda text: scene.open_slot(EXPEDITION, read_seed(text).code),
    )
    scene.shell.open(entry)

"""The page on which a friend's code is typed or pasted."""

from typing import Any

from games.engine.text import N_
from games.roulette.expedition import EXPEDITION
from games.roulette.expedition.rules.codes import read_code
from games.shell.dialogs.code_entry import CodeEntry
from games.shell.mode_scene import ModeScene


def open_page(scene: ModeScene[Any, Any, Any]) -> None:
    entry = CodeEntry(
        scene.shell,
        title=N_("Enter a code"),
        words=N_(
            "Type the code that a friend shared, or paste their whole message, to play their Expedition."
        ),
        field=N_("Code"),
        submit=N_("Play code"),
        on_code=lambda text: scene.open_slot(EXPEDITION, read_code(text).text),
    )
    scene.shell.open(entry)

"""The Settings modal, the same from every screen."""

from collections.abc import Iterator
from functools import partial

from games import __version__
from games.engine.ui.box import Box
from games.engine.ui.frame import Ui
from games.engine.ui.theme import Palette
from games.shell.modal import Modal
from games.shell.services import REDUCED_MOTION, SHORTCUTS, VIBRATION, Option, Shell
from games.shell.settings.progress import AllProgress
from games.shell.settings.progress_rows import earlier_progress, present_progress
from games.shell.settings.rows import GAP, Heading, Note, PictureQuality, Row, Switch, Volume

_CREDITS = (
    f"Pocket Arcade {__version__}\nMade with pygame-ce, pymunk and NumPy. "
    "Nunito and Noto Color Emoji are used under the SIL Open Font License."
)


class SettingsPage(Modal):
    def __init__(self, progress: AllProgress, palette: Palette) -> None:
        super().__init__(progress.shell, "Settings", palette)
        self._progress = progress
        self._list_rows()

    def _list_rows(self) -> None:
        present, choices = present_progress(self._progress, self.palette), _choices(self._progress)
        earlier = earlier_progress(self._progress, self.palette, self._list_rows)
        saves = [present, earlier] if earlier else [present]
        # Progress that is about to be lost comes first, where no one has to scroll to find it.
        rows: list[Row] = [*saves, *choices] if present.urgent else [*choices, Heading("Saves"), *saves]
        self._rows: list[Row] = [*rows, Heading("About"), Note(_CREDITS)]

    def body_height(self, width: float) -> float:
        return sum(row.height(width) + GAP for row in self._rows)

    def draw_body(self, ui: Ui, body: Box) -> None:
        for row in self._rows:
            box, body = body.cut_top(row.height(body.width), GAP)
            row.draw(ui, box, self.palette)


def _choices(progress: AllProgress) -> Iterator[Row]:
    shell, host = progress.shell, progress.shell.host
    yield Heading("Sound")
    yield Volume(shell, "music", "Music")
    yield Volume(shell, "effects", "Effects")
    if host.is_ios:
        yield Note("No sound? Silent mode mutes the arcade: check the switch or button on the side.")
    if host.can_vibrate:
        yield _switch(shell, VIBRATION)
    yield Heading("Picture")
    yield _switch(shell, REDUCED_MOTION)._replace(is_on=lambda: shell.calm)
    if host.can_fullscreen:
        yield Switch(
            "Fullscreen", "Fill the screen until you leave.", lambda: host.fullscreen, host.set_fullscreen
        )
    yield PictureQuality(shell)
    yield Heading("Keyboard")
    yield _switch(shell, SHORTCUTS)
    for game in progress.games:
        if game.options:
            yield Heading(game.title)
            yield from (_switch(shell, option) for option in game.options)


def _switch(shell: Shell, option: Option) -> Switch:
    return Switch(option.label, option.detail, partial(shell.is_on, option), partial(shell.turn, option))

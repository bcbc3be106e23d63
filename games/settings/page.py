"""The Settings modal, the same from every screen."""

from functools import partial

from games import __version__
from games.save.settings import FULL_VOLUME
from games.settings.export_page import ExportPage
from games.settings.import_page import ImportPage
from games.settings.progress import AllProgress
from games.ui.box import Box
from games.ui.buttons import button, switch
from games.ui.frame import LEFT, Ui
from games.ui.modal import Confirm, Modal
from games.ui.shell import VIBRATION, Option
from games.ui.stats import progress_bar
from games.ui.text import TextStyle, paragraph_height
from games.ui.theme import CYAN, GHOST_BUTTON, GOLD, GOLD_BUTTON, TOUCH_TARGET, Palette

_GAP = 6
_VOLUME_HEIGHT = 58
_SWITCH_ROOM = 88
_SMALL = TextStyle(12, weight=700)
_VOLUMES = (("music", "Music"), ("effects", "Effects"))
_SAVED = "Saved on this device after every move. Export a copy to keep it safe or take it with you."
_AT_RISK = "It can’t be saved here, and will be gone when you leave. Export it to keep it."
_RESET = "This erases your records, your collection and your settings on this device. It can’t be undone."
_CREDITS = (
    f"Pocket Arcade {__version__}\nNunito and Noto Color Emoji are used under the SIL Open Font License."
)


class SettingsPage(Modal):
    def __init__(self, progress: AllProgress, palette: Palette) -> None:
        shell = progress.shell
        super().__init__(shell, "Settings", palette)
        self._progress = progress
        self._at_risk = shell.saves.at_risk
        self._options = [
            *([VIBRATION] if shell.host.can_vibrate else []),
            shell.reduced_motion,
            *(option for game in progress.games for option in game.options),
        ]

    def body_height(self, width: float) -> float:
        switches = sum(_switch_height(option, width) + _GAP for option in self._options)
        return (
            len(_VOLUMES) * (_VOLUME_HEIGHT + _GAP)
            + switches
            + self._progress_height(width)
            + _GAP
            + paragraph_height(_CREDITS, _SMALL, width)
            + 10
        )

    def draw_body(self, ui: Ui, body: Box) -> None:
        # Progress that is about to be lost comes first, where no one has to scroll to find it.
        if self._at_risk:
            body = self._draw_progress(ui, body)
        for field, label in _VOLUMES:
            row, body = body.cut_top(_VOLUME_HEIGHT, _GAP)
            self._draw_volume(ui, row, field, label)
        for option in self._options:
            row, body = body.cut_top(_switch_height(option, body.width), _GAP)
            self._draw_switch(ui, row, option)
        if not self._at_risk:
            body = self._draw_progress(ui, body)
        ui.paragraph(_CREDITS, body, _SMALL.colored(self.palette.muted))

    def _progress_height(self, width: float) -> float:
        words = paragraph_height(_AT_RISK if self._at_risk else _SAVED, _SMALL, width - 28)
        return round(46 + words + TOUCH_TARGET)

    def _draw_progress(self, ui: Ui, body: Box) -> Box:
        """Draws at the top of `body`, and returns what is left of it."""
        row, rest = body.cut_top(self._progress_height(body.width), _GAP)
        card = self.palette.card(16)
        ui.plate(card._replace(edge=GOLD) if self._at_risk else card, row)
        ui.label("Your progress", row.x + 14, row.y + 19, TextStyle(15), LEFT)
        words, color = (_AT_RISK, GOLD) if self._at_risk else (_SAVED, self.palette.muted)
        detail = Box(row.x + 14, row.y + 30, row.width - 28, row.height - 46 - TOUCH_TARGET)
        ui.paragraph(words, detail, _SMALL.colored(color), LEFT)
        boxes = row.inset(7).cut_bottom(TOUCH_TARGET)[0].grid(3, gap=_GAP)
        actions = (
            ("Export", self._export, GOLD_BUTTON if self._at_risk else GHOST_BUTTON),
            ("Import", self._import, GHOST_BUTTON),
            ("Reset", self._ask_to_reset, GHOST_BUTTON._replace(text="#ffa9b6")),
        )
        for box, (label, action, style) in zip(boxes, actions, strict=True):
            button(ui, label, box, action, style, size=15, sound=None)
        return rest

    def _export(self) -> None:
        self.shell.open(ExportPage(self._progress, self.palette))

    def _import(self) -> None:
        self.shell.open(ImportPage(self._progress, self.palette))

    def _ask_to_reset(self) -> None:
        self.shell.open(
            Confirm(self.shell, "Reset everything?", _RESET, "Erase", self._progress.erase, self.palette)
        )

    def _draw_volume(self, ui: Ui, row: Box, field: str, label: str) -> None:
        level: int = getattr(self.shell.settings, field)
        ui.plate(self.palette.card(16), row)
        steppers, info = row.inset(7).cut_right(2 * TOUCH_TARGET + _GAP, 14)
        width = ui.label(label, info.x + 7, info.cy - 9, TextStyle(15), LEFT)
        amount = f"{level * 100 // FULL_VOLUME}%" if level else "Off"
        ui.label(amount, info.x + width + 15, info.cy - 8, TextStyle(13, self.palette.muted, 800), LEFT)
        ui.figure(f"{label} volume", amount, info)
        progress_bar(
            ui, Box(info.x + 7, info.cy + 7, info.width - 7, 7), level / FULL_VOLUME, CYAN, "#ffffff24"
        )
        for box, icon, word, step in zip(
            steppers.grid(2, gap=_GAP), ("minus", "plus"), ("down", "up"), (-1, 1), strict=True
        ):
            turn = partial(self._set_volume, field, level + step)
            allowed = 0 <= level + step <= FULL_VOLUME
            button(ui, "", box, turn, GHOST_BUTTON, icon=icon, name=f"{label} {word}", enabled=allowed)

    def _draw_switch(self, ui: Ui, row: Box, option: Option) -> None:
        on = self.shell.is_on(option)
        state = ui.control(option.label, row, partial(self._set_switch, option, not on), switched_on=on)
        card = self.palette.card(16)
        ui.plate(card if state == "idle" else card._replace(edge=self.palette.muted), row)
        ui.label(option.label, row.x + 14, row.y + 19, TextStyle(15), LEFT)
        detail = Box(row.x + 14, row.y + 30, row.width - _SWITCH_ROOM, row.height - 40)
        ui.paragraph(option.detail, detail, _SMALL.colored(self.palette.muted), LEFT)
        switch(ui, Box(row.right - 62, row.cy - 15, 52, 30), on)

    def _set_volume(self, field: str, level: int) -> None:
        setattr(self.shell.settings, field, level)
        self.shell.save_settings()

    def _set_switch(self, option: Option, on: bool) -> None:
        self.shell.settings.switches[option.key] = on
        self.shell.save_settings()


def _switch_height(option: Option, width: float) -> float:
    return round(40 + paragraph_height(option.detail, _SMALL, width - _SWITCH_ROOM))

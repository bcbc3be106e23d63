"""The parts that Classic's HUD and the Expedition's have in common."""

from enum import Enum, auto
from typing import NamedTuple

from games.engine.text import N_
from games.engine.ui.box import Box
from games.shell.frame import Extra

DOCK = (Extra("album", N_("Album"), "album"), Extra("modes", N_("Modes"), "grid"))
OPEN_LABELS = (N_("Open Left"), N_("Open Middle"), N_("Open Right"))
LOCK_VIBRATION = (20, 40, 40)


class Message(NamedTuple):
    """The words beneath the stage."""

    text: str
    color: str | None = None


class ScreenShape(Enum):
    """Each mode has a layout for each of these."""

    UPRIGHT = auto()
    WIDE = auto()
    LOW = auto()  # a phone on its side


def shape_of(safe: Box) -> ScreenShape:
    if safe.width < safe.height * 1.2:
        return ScreenShape.UPRIGHT
    return ScreenShape.WIDE if safe.height >= 540 else ScreenShape.LOW

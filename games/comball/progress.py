"""Comball's section of the save: what its modes share. The hub reads it, so nothing here imports pymunk."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from games.comball.rules.feats import Feat
from games.engine.save.fields import SPARSE, Saved
from games.shell.modes import StateWithModes


@dataclass
class Viewing(Saved):
    """A replay that is open, so that a reload returns to it."""

    deal: str = ""
    replay: str = ""
    offered: bool = False  # it came from a link, so its deal is on offer
    reached: dict[str, Any] | None = None  # the saved round at its last rest, while it is being watched


@dataclass
class Progress(StateWithModes):
    has_shot: bool = field(default=False, metadata=SPARSE)  # ever; until then the table shows how
    viewing: Viewing | None = field(default=None, metadata=SPARSE)
    feats: dict[Feat, int] = field(default_factory=dict, metadata=SPARSE)  # the most that any shot reached

    def keep_feats(self, feats: Mapping[Feat, int]) -> None:
        for feat, reached in feats.items():
            if reached > self.feats.get(feat, 0):
                self.feats[feat] = reached

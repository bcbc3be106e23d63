"""Endless plays by the plain rules."""

from dataclasses import dataclass

from games.comball.rules.round import TableRound


@dataclass
class EndlessRound(TableRound):
    letter = "e"

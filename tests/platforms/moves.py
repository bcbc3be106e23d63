"""A first move in every mode, by the addresses and accessible names of docs/page.md."""

from typing import NamedTuple

A_SHOT = "No merge|Made ball"


class FirstMove(NamedTuple):
    address: str
    title: str
    buttons: tuple[str, ...]  # how the name of each starts
    outcome: str  # a pattern for what is then announced

    @property
    def game(self):
        return self.address.partition("?")[0]


FIRST_MOVES = (
    FirstMove("roulette?mode=classic", "Pocket Roulette", ("Open Left",), "joined|Rare pull|squad fainted"),
    FirstMove("roulette?mode=expedition", "Pocket Roulette", ("Open Left",), "joined|Fainted"),
    FirstMove("roulette?mode=today", "Pocket Roulette", ("Open Left",), "joined|Fainted"),
    FirstMove("vault?mode=packs", "Emoji Vault", ("Unbox Pack",), "New find"),
    FirstMove("vault?mode=window", "Emoji Vault", ("Keep", "Place 1"), r"scores -?\d+\. Score"),
    FirstMove("comball?mode=endless", "Comball", ("Shoot",), A_SHOT),
    FirstMove("comball?mode=daily", "Comball", ("Shoot",), A_SHOT),
    FirstMove("comball?mode=puzzles", "Comball", ("Shoot",), A_SHOT),
    FirstMove("comball?mode=duel", "Comball", ("Shoot",), "Pip’s turn"),
    FirstMove("comball?mode=workshop", "Comball", ("Add", "Bumper"), r"Bumper: \d+ across"),
)

"""A lineup of a test's own making."""

from games.shell import lineup


def line_up(monkeypatch, games):
    by_name = {game.name: game for game in games}
    monkeypatch.setattr(lineup, "NAMES", tuple(by_name))
    monkeypatch.setattr(lineup, "game", by_name.get)

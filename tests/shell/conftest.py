import pytest

from games.shell import lineup

FIRST_THREE = ("roulette", "vault", "comball")


@pytest.fixture
def first_three_games(monkeypatch):
    """For a test that counts the arcade's stars or trophies, which a newly added game would change."""
    games = tuple(game for game in lineup.games() if game.name in FIRST_THREE)
    monkeypatch.setattr(lineup, "games", lambda: games)
    monkeypatch.setattr(lineup, "NAMES", FIRST_THREE)

"""The front page, where a game is chosen."""

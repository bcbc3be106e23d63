"""What opens over the game."""

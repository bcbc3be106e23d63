"""Bots that play each game, and check its targets."""

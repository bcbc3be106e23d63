"""Pocket Roulette: push your luck over three capsules."""

"""Bots that play Pocket Roulette’s Expedition, and the balance that they measure."""

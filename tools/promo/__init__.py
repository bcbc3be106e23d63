"""The pictures that present the arcade, all taken from the real game."""

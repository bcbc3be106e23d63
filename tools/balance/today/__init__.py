"""Bots that play the whole arcade, for Today's stars and the trophies."""

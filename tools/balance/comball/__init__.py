"""Comball's bots, and the solver of its Trick Shots."""

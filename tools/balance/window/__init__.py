"""Bots that fill the Shop Window, to measure its balance."""

"""Comball: merge numbered pool balls on a top-down table."""

"""Pocket Arcade: three games in one page."""

__version__ = "0.1.0"

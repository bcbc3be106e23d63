"""Dialogs, and the blocks that describe their bodies."""

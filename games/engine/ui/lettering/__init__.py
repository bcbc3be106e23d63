"""Fonts, line breaks, and text fitted to its place."""

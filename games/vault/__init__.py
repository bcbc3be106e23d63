"""Emoji Vault: unbox, collect and sell emoji."""

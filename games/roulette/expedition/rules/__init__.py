"""The Expedition’s state, its moves and their events, in plain Python."""

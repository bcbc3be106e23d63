"""Classic’s state, its moves and their events, in plain Python."""

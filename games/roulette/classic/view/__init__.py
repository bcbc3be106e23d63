"""Classic’s layout, HUD, messages and result."""

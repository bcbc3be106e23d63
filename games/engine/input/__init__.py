"""Fingers, keys and gamepads: from a host's events to a layer's controls."""

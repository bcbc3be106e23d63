"""The widget kit. Layout is in CSS pixels; a screen describes itself anew each frame."""

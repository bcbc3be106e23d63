"""The frame and start-up benchmark: `python dev.py bench`."""

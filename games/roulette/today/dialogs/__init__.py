"""What opens over Today's Expedition."""

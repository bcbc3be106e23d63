"""What opens over the Shop Window."""

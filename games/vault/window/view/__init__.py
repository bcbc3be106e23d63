"""What the Shop Window looks like, and says."""

"""Pictures baked ahead of time by the games’ own renderer."""

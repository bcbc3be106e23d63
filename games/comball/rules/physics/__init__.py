"""One shot, from the launcher to rest."""

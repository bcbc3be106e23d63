"""The Shop Window's rules, in plain Python."""

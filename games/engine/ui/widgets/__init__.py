"""Small things that several screens draw."""

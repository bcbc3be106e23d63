"""What carries between the games. All of it is worked out from their saves, and none is stored."""

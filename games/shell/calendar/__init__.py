"""The one calendar. Its rule: a result belongs to its game's date, whenever it is played."""

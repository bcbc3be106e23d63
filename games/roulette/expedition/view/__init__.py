"""The Expedition’s screens: the route, the draft, the map and the end."""

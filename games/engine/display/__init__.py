"""The picture on the screen: its size, its stack of layers and its accessible mirror."""

"""Scripts that make the assets and measure the games. None of this ships."""

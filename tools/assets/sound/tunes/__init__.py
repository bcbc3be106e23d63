"""The music: for each tune, its score and its performance."""

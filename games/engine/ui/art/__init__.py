"""The pictures of icons and plates."""

"""The pictures that the views are made of."""

"""Trick Shots. Each room is a file of data; `rooms.py` lists them."""

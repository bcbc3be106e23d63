"""Pocket Roulette's monsters, modelled from parts and baked by the arcade's own renderer.

A model faces +z, and its head has a radius of about 1. Angles are in degrees.
"""

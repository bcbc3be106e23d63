"""Pocket Roulette's monsters, modelled from parts and baked by the arcade's own renderer.

A model faces +z, and its head has a radius of about 1. Angles are in degrees.
In the models, a row of three numbers is a point's x, y and z, and a fourth number is a radius there.
"""

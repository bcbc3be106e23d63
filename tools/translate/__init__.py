"""Keeps the catalogues in po/, and what is compiled from them, in step with the code."""

"""Entering a sheet step by step, with no terminal in it."""

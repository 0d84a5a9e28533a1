"""Frames, grids and errors as pictures, words and HTML that need no running game."""

"""Turns frames, grids and errors into pictures, words and HTML that need no running game."""

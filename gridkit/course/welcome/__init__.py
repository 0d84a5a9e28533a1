"""Lesson 0: notebooks, canvases, hooks, and a first game."""

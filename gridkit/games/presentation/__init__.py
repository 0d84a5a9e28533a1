"""How the finished games look and sound, and their best scores. No rule of a game is here.

A painter sends each run of shapes with one kind and color as one command, so these draw in layers:
every shadow, then every body, then every shine. A cell's middle keeps the color of its lesson.
"""

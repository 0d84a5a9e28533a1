"""Lesson 4: Minesweeper."""

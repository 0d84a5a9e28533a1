"""Lesson 6: Tetris, the rules."""

"""Lesson 7: Tetris, dressed for the arcade."""

"""Lesson 5: Tetris, from one piece to a pile."""

"""Lesson 3: Gomoku."""

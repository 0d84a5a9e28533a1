"""Lesson 8: a game of your own, and 2048 from a brief as practice."""

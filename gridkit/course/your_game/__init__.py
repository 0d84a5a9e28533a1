"""Lesson 8: 2048 from a brief, tests, and a game of your own."""

"""Chores for contributors. Run from the repository's top, as in: python -m scripts.lesson_notes"""

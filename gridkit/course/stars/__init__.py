"""Lesson 2: Stars."""

"""Copies of lessons that have been handed out, and how they come to be the current ones."""

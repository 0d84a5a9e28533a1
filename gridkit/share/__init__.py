"""Shares a game as a page of its own: gathers its files, verifies it, and plays it on Pyodide."""

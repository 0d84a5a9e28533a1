"""A game in a page of its own: finding its code, proving it, and playing it on Pyodide."""

"""One period on files that python runs, and on a game with no kit."""

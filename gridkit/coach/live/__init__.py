"""A lesson in a running notebook: its cards, hints, loans and progress."""

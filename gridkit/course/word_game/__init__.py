"""A word game and a typing race: strings, `elif`, `assert` and files."""

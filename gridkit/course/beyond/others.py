"""Right answers written another way. Each must pass its step's check."""


def clue(guess, secret):
    if guess == secret:
        return "Found it"
    if secret > guess:
        return "Go right"
    return "Go left"


def play(secret, ask):
    digs = 0
    while True:
        digs += 1
        guess = int(ask("Where? "))
        print(f"Dig {digs}: {clue(guess, secret)}!")
        if guess == secret:
            return digs


def is_column(text):
    return text in list("0123456789")

"""The worked answers and the given code, as the notebook shows them."""


def clue(guess, secret):
    if guess < secret:
        return "Go right"
    elif guess > secret:
        return "Go left"
    else:
        return "Found it"


def play(secret, ask):
    digs = 0
    answer = ""
    while answer != "Found it":
        guess = int(ask("Dig where, from 0 to 9? "))
        answer = clue(guess, secret)
        print(answer)
        digs = digs + 1
    return digs


def is_column(text):
    return len(text) == 1 and text in "0123456789"

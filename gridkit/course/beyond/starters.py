"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson


def play(secret, ask):
    digs = 0
    answer = ""
    while answer != "Found it":
        guess = int(ask("Dig where, from 0 to 9? "))
        # Replace the next line: get the answer, print it, and count the dig.
        lesson.todo("play")
    return digs


def is_column(text):
    return text in "0123456789"

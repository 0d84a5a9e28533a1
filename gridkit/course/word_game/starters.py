"""What a step's cell begins with, where that is more than its def line."""

from gridkit.course.tools import lesson
from gridkit.course.word_game.answers import spare_letters


def draw_word(screen, word, y):
    for x in range(len(word)):
        # Replace the next line: write one letter of the word, in black.
        lesson.todo("draw_word")


def add_letter(typed, letter):
    # Replace the next line: if it is a letter and it fits, return the longer string.
    lesson.todo("add_letter")
    return typed


def opens_door(typed, password):
    typed.upper()
    return typed == password


def mark_guess(guess, secret):
    marks = []
    # Replace the next line: a loop that appends each letter's mark.
    lesson.todo("mark_guess")
    return marks


def test_letter(mark):
    assert mark("T", 0, "TIGER") == "hit"
    # Replace the next line: one assert for "near", and one for "miss".
    lesson.todo("test_letter")


def fair_marks(guess, secret):
    spare = spare_letters(guess, secret)
    marks = []
    for place in range(len(guess)):
        letter = guess[place]
        if letter == secret[place]:
            marks.append("hit")
        elif letter in spare:
            marks.append("near")
        else:
            marks.append("miss")
    return marks


def good_words(text):
    words = []
    # Replace the next line: loop over the text's words, and keep the good ones.
    lesson.todo("good_words")
    return words


def add_word(name, word):
    with open(name, "w", encoding="utf-8") as file:
        file.write(word + "\n")

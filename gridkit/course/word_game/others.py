"""Right answers written another way. Each must pass its step's check."""


def draw_word(screen, word, y):
    for x, letter in enumerate(word):
        screen.text(x, y, letter, "navy", size=0.8)


def add_letter(typed, letter):
    if len(typed) == 5 or not letter.isalpha():
        return typed
    return (typed + letter).upper()


def erase(typed):
    if typed == "":
        return ""
    return typed[0 : len(typed) - 1]


def clue(word):
    return word[0] + "..." + word[len(word) - 1]


def submit(world):
    if len(world.typed) < 5:
        return
    world.guesses = [*world.guesses, world.typed]
    world.typed = ""


def opens_door(typed, password):
    return typed.upper() == password


def opens_door__lower(typed, password):
    return typed.lower() == password.lower()


def mark_letter(letter, place, secret):
    if letter not in secret:
        return "miss"
    if secret[place] != letter:
        return "near"
    return "hit"


def mark_guess(guess, secret):
    return [mark_letter(letter, place, secret) for place, letter in enumerate(guess)]


def test_letter(mark):
    assert mark("X", 4, "HORSE") == "miss"
    assert mark("H", 2, "HORSE") == "near"
    assert mark("E", 4, "HORSE") == "hit", "E is the last letter"


def spare_letters(guess, secret):
    return [wanted for got, wanted in zip(guess, secret) if got != wanted]


def fair_marks(guess, secret):
    spare = spare_letters(guess, secret)
    marks = ["miss"] * len(guess)
    for place, letter in enumerate(guess):
        if letter == secret[place]:
            marks[place] = "hit"
        elif letter in spare:
            marks[place] = "near"
            spare.pop(spare.index(letter))
    return marks


def good_words(text):
    return [word for word in text.upper().split() if word.isalpha() and len(word) == 5]


def load_words(name):
    words = []
    with open(name, encoding="utf-8") as file:
        for line in file:
            words = words + good_words(line)
    return words


def add_word(name, word):
    with open(name, "a", encoding="utf-8") as file:
        print(word, file=file)


def top_five(scores, score):
    scores.append(score)
    scores.sort()
    scores.reverse()
    return scores[0:5]


def score_table(scores):
    return "\n".join(f"{place}. {score}" for place, score in enumerate(scores, 1))

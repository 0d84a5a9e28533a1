"""The worked answers and the given code, as the notebook shows them."""


def set_up(world, words):
    world.secret = world.random.choice(words)
    world.typed = ""
    world.guesses = []


def draw_paper(screen):
    for x in range(5):
        for y in range(6):
            screen.cell(x, y, "white", outline="gray")


def draw_word(screen, word, y):
    for x in range(len(word)):
        screen.text(x, y, word[x], "black")


def add_letter(typed, letter):
    if letter.isalpha() and len(typed) < 5:
        return typed + letter.upper()
    return typed


def erase(typed):
    return typed[:-1]


def clue(word):
    return f"{word[0]}...{word[-1]}"


def draw_words(world, screen):
    for y in range(len(world.guesses)):
        draw_word(screen, world.guesses[y], y)
    draw_word(screen, world.typed, len(world.guesses))  # In the next free row.


def check_end(world):
    if world.secret in world.guesses:
        world.sound("win")
        world.end(f"Yes! You got it on try {len(world.guesses)}.")
    if world.secret not in world.guesses and len(world.guesses) == 6:
        world.sound("lose")
        world.end(f"It was {world.secret}.")


def submit(world):
    if len(world.typed) == 5:
        world.guesses.append(world.typed)
        world.typed = ""


def opens_door(typed, password):
    typed = typed.upper()
    return typed == password


def draw_marks(screen, marks, y):
    for x in range(len(marks)):
        if marks[x] == "hit":
            screen.cell(x, y, "mediumseagreen", outline="gray")
        elif marks[x] == "near":
            screen.circle(x, y, 0.46, "gold")
        else:
            screen.cell(x, y, "lightgray", outline="gray")


def mark_letter(letter, place, secret):
    if letter == secret[place]:
        return "hit"
    elif letter in secret:
        return "near"
    else:
        return "miss"


def mark_guess(guess, secret):
    marks = []
    for place in range(len(guess)):
        marks.append(mark_letter(guess[place], place, secret))
    return marks


def test_letter(mark):
    assert mark("T", 0, "TIGER") == "hit"
    assert mark("R", 0, "TIGER") == "near"
    assert mark("Z", 0, "TIGER") == "miss"


def tiger_start(world):
    set_up(world, ["TIGER"])


def tiger_text(world, text):
    for letter in text:
        world.typed = add_letter(world.typed, letter)


def spare_letters(guess, secret):
    spare = []
    for place in range(len(secret)):
        if guess[place] != secret[place]:
            spare.append(secret[place])
    return spare


def fair_marks(guess, secret):
    spare = spare_letters(guess, secret)
    marks = []
    for place in range(len(guess)):
        letter = guess[place]
        if letter == secret[place]:
            marks.append("hit")
        elif letter in spare:
            marks.append("near")
            spare.remove(letter)
        else:
            marks.append("miss")
    return marks


def good_words(text):
    words = []
    for word in text.split():
        if len(word) == 5 and word.isalpha():
            words.append(word.upper())
    return words


def load_words(name):
    with open(name, "r", encoding="utf-8") as file:
        text = file.read()
    return good_words(text)


def add_word(name, word):
    with open(name, "a", encoding="utf-8") as file:
        file.write(word + "\n")


def count_down(world):
    world.clock = world.clock - 1
    if world.clock == 0:
        world.end(f"Time! Your score is {world.score}.")


def draw_race(world, screen):
    screen.rect(0, 0, 5, 4, "white")
    screen.rect(0, 1, 5, 1, "lightskyblue")
    draw_word(screen, world.secret, 1)
    draw_word(screen, world.typed, 2)
    screen.text(2, 0, f"Time: {world.clock}", "black", size=0.45)
    screen.text(2, 3, f"Score: {world.score}", "black", size=0.45)


def top_five(scores, score):
    best_first = sorted(scores + [score], reverse=True)
    return best_first[:5]


def score_table(scores):
    lines = []
    for index in range(len(scores)):
        lines.append(f"{index + 1}. {scores[index]}")
    return "\n".join(lines)

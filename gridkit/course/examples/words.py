from gridkit import Game

SECRET_WORDS = """
    apple beach bread brick chair cloud crown dance dream earth field flame
    fruit ghost grape heart horse house juice lemon light magic money mouse
    music night ocean paint party piano pizza plant queen river robot shark
    smile snake space storm sugar table tiger train voice water whale zebra
""".split()
ALPHABET = "abcdefghijklmnopqrstuvwxyz"
GUESSES = 6
words = Game(9, GUESSES + 2, cell=52, title="Five letters",
             keys=list(ALPHABET) + ["backspace", "enter"])

@words.on_start
def words_start(world):
    world.secret = world.random.choice(SECRET_WORDS)
    world.guesses = []
    world.typed = ""

def clues_for(guess, secret):
    clues = ["no"] * 5
    spare = list(secret)  # Each letter of the secret gives only one clue.
    for place in range(5):
        if guess[place] == secret[place]:
            clues[place] = "here"
            spare.remove(guess[place])
    for place in range(5):
        if clues[place] == "no" and guess[place] in spare:
            clues[place] = "elsewhere"
            spare.remove(guess[place])
    return clues

@words.on_key
def words_key(world, key):
    if key in list(ALPHABET) and len(world.typed) < 5:
        world.typed += key
        world.sound("click")
    elif key == "backspace":
        world.typed = world.typed[:-1]
    elif key == "enter" and len(world.typed) == 5:
        world.guesses.append(world.typed)
        count = len(world.guesses)
        if world.typed == world.secret:
            world.kept["best"] = min(count, world.kept.get("best", count))
            world.sound("win")
            world.end(f"Yes! Guesses: {count}")
        elif count == GUESSES:
            world.sound("lose")
            world.end(f"It was {world.secret.upper()}.")
        world.typed = ""

@words.on_draw
def words_draw(world, screen):
    screen.background("#1d2333")
    for y in range(GUESSES):
        for x in range(5):
            screen.rect(x + 2.05, y + 0.25, 0.9, 0.9, "#39415a")
    for y, guess in enumerate(world.guesses):
        for x, clue in enumerate(clues_for(guess, world.secret)):
            if clue == "here":
                screen.rect(x + 2.05, y + 0.25, 0.9, 0.9, "#23884a")
            elif clue == "elsewhere":
                screen.circle(x + 2, y + 0.2, 0.42, "#c4690c")
    for y, word in enumerate(world.guesses + [world.typed]):
        for x, letter in enumerate(word):
            screen.text(x + 2, y + 0.2, letter.upper(), "white", size=0.6)
    for place, letter in enumerate(ALPHABET):  # Letters that are ruled out go.
        if letter in world.secret or letter not in "".join(world.guesses):
            across, down = place % 13 * 0.6, place // 13 * 0.6 + GUESSES
            screen.text(across + 0.4, down + 0.3, letter.upper(), "silver", size=0.4)
    screen.status(f"Type a word, then Enter | Best: {world.kept.get('best', '-')}")

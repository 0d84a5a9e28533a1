"""The word game and the typing race play as the lesson's text says."""

import itertools
import re
from collections import Counter
from pathlib import Path

import nbformat
import pytest
from IPython import get_ipython

from gridkit.core.engine import engine_of
from gridkit.course import folder
from gridkit.course.word_game import answers

PATH = Path(__file__).parents[2] / "lessons" / "solutions" / "01c_word_game.ipynb"


@pytest.fixture
def names(notebook, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    for cell in nbformat.read(PATH, 4).cells:
        if cell.cell_type == "code" and "hand_in" not in cell.source:
            code = re.sub(r"(?m)^(lesson\..*|\w+\.show\(\))", "pass", cell.source)
            assert notebook(code, cell.id).result.success
    return get_ipython().user_ns


def type_in(game, text, *keys):
    for key in [*text, *keys]:
        game.press(key)


def written(game):
    batches = engine_of(game).frame().batches
    return [item[2] for batch in batches if batch.kind == "texts" for item in batch.items]


def test_the_sixth_guess_wins_or_loses(names):
    game = names["game"]
    for last, message in [("tiger", "Yes! You got it on try 6."), ("horse", "It was TIGER.")]:
        game.restart()
        game.world.secret = "TIGER"
        for _ in range(5):
            type_in(game, "ca7", "enter", "backspace", *"louds", "enter")
        assert game.world.guesses == ["CLOUD"] * 5 and not game.world.ended
        type_in(game, last, "enter")
        assert game.world.message == message


def test_each_race_lasts_thirty_seconds_and_joins_the_table(names):
    race = names["race"]
    for words in (1, 3):
        race.restart()
        for _ in range(words):
            type_in(race, race.world.secret.lower())
        race.step(30)
        assert (race.world.message, race.world.time) == (f"Time! Your score is {words}.", 30)
    assert written(race)[-3:] == ["Top five", "1. 3", "2. 1"]


def test_the_eighty_words_travel_with_both_games(names, capsys):
    assert len(set(names["load_words"]("my_words.txt"))) == 80
    for name in ("game", "race"):
        names[name].share(f"{name}.html")
        said = capsys.readouterr().out
        assert Path(f"{name}.html").exists()
        assert "my_words.txt" in said and "hunt_words.txt" not in said


def test_each_hunt_shows_the_bug_that_its_player_reports(names):
    def before_and_after(step, game, keys):
        mended, seen = names[step], []
        exec(folder.starter("word_game", step), names)
        for function in (names[step], mended):
            names[step] = function
            names[game].restart()
            type_in(names[game], keys)
            seen.append(written(names[game]))
        return seen

    assert before_and_after("opens_door", "hunt1", "open") == [
        ["open", "Locked"],
        ["open", "Come in!"],
    ]
    assert before_and_after("add_word", "hunt3", "") == [["MANGO"], ["APPLE", "LEMON", "MANGO"]]
    exec(folder.starter("word_game", "fair_marks"), names)
    assert names["fair_marks"]("GREEN", "TIGER") == answers.fair_marks("GREEN", "TIGER")
    assert names["fair_marks"]("EAGLE", "TIGER") == ["near", "miss", "hit", "miss", "near"]


def test_fair_marks_use_each_letter_of_the_secret_once():
    words = ["".join(letters) for letters in itertools.product("ABC", repeat=4)]
    for guess, secret in itertools.product(words, repeat=2):
        marks = answers.fair_marks(guess, secret)
        found = Counter(letter for letter, mark in zip(guess, marks) if mark != "miss")
        assert found == Counter(guess) & Counter(secret)
        assert [mark == "hit" for mark in marks] == [a == b for a, b in zip(guess, secret)]

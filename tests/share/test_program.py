"""A shared game holds what it needs and no more, or says what cannot come along."""

import json
import re
import sys
import textwrap
import wave
from pathlib import Path

import pytest
from PIL import Image

from gridkit import games

START = "from gridkit import *\ngame = Game(8, 6, title='Mine')"
DRAW = "@game.on_draw\ndef draw(world, screen):\n    "


def data_of(path):
    text = Path(path).read_text("utf-8")
    return json.loads(re.search(r'<script id="data" [^>]*>(.*?)</script>', text)[1])


@pytest.fixture
def share(notebook, here, monkeypatch):
    """Run cells, share their game, and give its program, or the refusal."""
    monkeypatch.syspath_prepend(here)

    def share(*cells):
        for cell in (START, *cells):
            notebook(textwrap.dedent(cell))
        error = notebook("game.share('mine.html')").result.error_in_exec
        assert Path("mine.html").exists() != bool(error)
        return f"Refused: {error}" if error else data_of("mine.html")["program"]

    yield share
    sys.modules.pop("helper", None)


def test_only_the_latest_of_what_the_game_uses_comes_along(share):
    program = share(
        "lesson = Lesson('snake', learner='Secret Name')",
        "COLOR = 'red'\nunrelated = 7\ndef spot():\n    return 'abandoned'",
        "COLOR = 'teal'\ndef spot():\n    return 2  # a comment stays\nprint(spot())",
        "def move(snake, direction)\n    oops",
        "lesson.borrow('move')",
        f"{DRAW}screen.cell(*move([(spot(), 0)], (1, 0))[0], COLOR)\n    lesson.hint('move')\ngame",
    )
    assert 'COLOR = "teal"' in program and "# a comment stays" in program and "[head]" in program
    page = Path("mine.html").read_text("utf-8")
    for word in ("unrelated", "abandoned", "Secret Name", "oops", str(Path.cwd())):
        assert word not in page
    assert "lesson" not in program and "@game" not in program


@pytest.mark.parametrize(
    ("cell", "value"),
    [
        (
            "import math as m\nfrom random import randint\nfrom math import tau",
            "m.floor(tau) + randint(0, 1)",
        ),
        ("import numpy as np\nP = {'a': np.array([[1, 2]], 'uint8')}", "P['a'][0, 1]"),
        ("import numpy\nP = numpy.zeros((0, 2))", "len(P) + P.shape[1]"),
        (
            "def one(): return len(TABLE)\nTABLE = {'a': one, 'b': lambda: 2}",
            "TABLE['a']() + TABLE['b']()",
        ),
        ("N = 2\ndef twice(n=N): return 2 * n", "twice()"),
        ("class A:\n    n = 1\nclass B(A):\n    def get(self): return self.n\nb = B()", "b.get()"),
        ("from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int = 3", "P().x"),
        ("import enum\nclass Way(enum.Enum):\n    UP = 1\nGO = Way.UP", "GO.value"),
        ("UP = object()\nWAYS = {'up': UP}", "int(WAYS['up'] is UP)"),
        ("from functools import cache\n@cache\ndef f(n): return n if n < 2 else f(n - 1)", "f(3)"),
        ("a = b = [1]\ndef grow():\n    a.append(1)\n    return len(b) % 8", "grow()"),
        ("n = 0\ndef count():\n    global n\n    n += 1\n    return n % 8", "count()"),
        (
            "def make(n):\n    def get():\n        nonlocal n\n        n = (n + 1) % 8\n"
            "        return n\n    return get\nf, g = make(1), make(5)",
            "f() + g()",
        ),
        ("def f(): return 1\nold = f\ndef f(): return 2", "old() + 2 * f()"),
        ("LEVEL = Grid.from_text('''\n  #é\n  ..\n''', letters=True)", "len(LEVEL[1, 0])"),
        ("import helper\nfrom helper import far\nSIZE = 1", "helper.near() + far() + SIZE"),
        ("import time", "time.time() % 1"),
    ],
)
def test_what_learners_write_travels_and_plays_the_same(share, cell, value):
    Path("helper.py").write_text(
        "SIZE = 3\ndef near(): return SIZE\ndef far(): return near() + 1\ndef unused(): pass"
    )
    program = share(cell, f"{DRAW}screen.cell({value}, 0, 'red')")
    assert not program.startswith("Refused") and "unused" not in program


def test_sharing_leaves_the_game_and_the_notebook_as_they_were(share, notebook):
    share(
        "import random\nrandom.seed(5)\nseen, n = [], 0",
        "@game.on_tick\ndef tick(world):\n    global n\n    n += 1\n    seen.append(n)\n"
        "    world.kept['n'] = n",
        f"{DRAW}screen.cell(n % 8, 0, 'red')\ngame.step(2)",
    )
    check = "print(n, seen, game.world.ticks, game.world.kept, random.random())"
    assert notebook(check).printed.startswith("2 [1, 2] 2 {'n': 2} 0.6229")


@pytest.mark.parametrize(
    ("cell", "line", "words"),
    [
        ("scores = open('s.txt', 'w')", "scores.write('x')", "scores is an open file"),
        ("", "open('best.txt')", "world.kept"),
        ("import jinja2", "jinja2.Template('')", "uses jinja2"),
        ("from PIL import Image", "Image.new('RGB', (1, 1))", "uses PIL"),
        ("", "import turtle", "uses turtle"),
        (
            "lesson = Lesson('snake')",
            "world.ticks > 10**6 and lesson.todo('eat')",
            '"eat" is not written',
        ),
        ("import ipywidgets\nslider = ipywidgets.IntSlider()", "slider.value", "game.control"),
        ("other = Game(2, 2)", "other.world", "another game"),
        ("", "world.oops", "There is no world.oops"),
    ],
)
def test_what_cannot_travel_is_named_with_its_line(share, cell, line, words):
    refusal = share(cell, DRAW + line)
    assert words in refusal and re.search(rf"Line 3.*:\n    {re.escape(line)}", refusal)


def test_a_program_that_plays_differently_is_not_written(share):
    cells = "class Ball:\n    x = 1\nball = Ball()", "ball.x = 5"
    assert "plays differently" in share(*cells, f"{DRAW}screen.cell(ball.x, 0, 'red')")


def test_pictures_and_sounds_are_packed_with_no_word_of_their_folder(share):
    for name in ("walk1", "walk2", "far", "private"):
        Image.new("RGB", (4, 4), "red").save(f"{name}.png")
    with wave.open("pop.wav", "wb") as sound:
        sound.setparams((1, 1, 8000, 0, "NONE", ""))
    program = share(
        "from PIL import Image\nmade = Image.new('RGB', (2, 2), 'blue')",
        "game.on_key(lambda world, key: key == 'z' and world.sound('pop.wav'))",
        f"{DRAW}for one in [made, 'ship', f'walk{{1}}' + '.png', 'fa' + 'r.png']:\n"
        "        screen.image(one)\n    screen.status('private')",
    )
    data = data_of("mine.html")
    assert {*data["pictures"]} == {"made.png", "ship", "walk1.png", "far.png"}
    assert [*data["sounds"]] == ["pop.wav"] and str(Path.cwd()) not in program


def test_a_plain_script_shares_too(here):
    import runpy

    Path("mine.py").write_text(
        f"{START}\nclass Dot:\n    x = 2\n{DRAW}screen.cell(Dot.x, 0, 'red')\ngame.share('a.html')"
    )
    runpy.run_path("mine.py", run_name="__main__")
    assert "class Dot" in data_of("a.html")["program"]


@pytest.mark.parametrize("name", games.__all__)
def test_each_finished_game_shares_in_a_small_file(here, name):
    getattr(games, name)().share("game.html")
    assert Path("game.html").stat().st_size < 300_000
    assert name != "snake" or data_of("game.html")["packages"] == []


def test_only_a_shared_game_is_ever_replaced(here):
    Path("mine.html").write_text("<h1>My homework</h1>")
    with pytest.raises(FileExistsError, match="not a shared game"):
        games.snake().share("mine.html")
    with pytest.raises(ValueError, match=r"End the name with \.html"):
        games.snake().share("01_snake.ipynb")
    assert Path("mine.html").read_text() == "<h1>My homework</h1>"
    for columns in (10, 12):
        games.snake(columns).share("snake.html", runtime="https://school.example/pyodide")
    assert data_of("snake.html")["frame"]["columns"] == 12
    assert data_of("snake.html")["runtime"] == "https://school.example/pyodide/"

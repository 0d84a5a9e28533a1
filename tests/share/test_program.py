"""A game's program is what was written, and no more. Otherwise Share names the line."""

import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from gridkit import games
from gridkit.program import recorder
from rig.shared_pages import data_of, status_after

DRAW = "@game.on_draw\ndef draw(world, screen):\n    "
LATE = DRAW + "screen.status({} if world.ticks > 3000 else 'early')"
TICK = "@game.on_tick\ndef tick(world):\n    "


def test_only_the_latest_of_what_the_game_uses_comes_along(share):
    program = share(
        "lesson = Lesson('snake', learner='Secret Name')",
        "COLOR = 'red'\nunrelated = 7\ndef spot():\n    return 'abandoned'",
        "# Calm\nCOLOR = 'teal'\ndef spot():\n    return 2  # a comment stays\nprint(spot())",
        "def move(snake, direction)\n    unreadable_leftover",
        "lesson.borrow('move')",
        f"{DRAW}screen.cell(*move([(spot(), 0)], (1, 0))[0], COLOR)\n    lesson.hint('move')\ngame",
    )
    assert "# Calm\nCOLOR = 'teal'" in program and "# a comment stays" in program
    assert "[head]" in program and "lesson" not in program and program.endswith("game.show()\n")
    page = Path("mine.html").read_text("utf-8")
    for word in ("unrelated", "abandoned", "Secret Name", "unreadable_leftover", str(Path.cwd())):
        assert word not in page


@pytest.mark.parametrize(
    ("cell", "value", "expected"),
    [
        ("import math as m\nfrom math import tau, pi", "m.floor(tau)", 6),
        (
            "import numpy as np\nP = {'a': np.array([[1, 2]], 'uint8')}\nP['a'] += 3",
            "P['a'][0, 1]",
            5,
        ),
        ("def one(): return len(T)\nT = {'a': one, 'b': lambda: 2}", "T['a']() + T['b']()", 4),
        ("N = 2\ndef twice(n=N): return 2 * n\nN = 7", "twice() + N", 11),
        (
            "class A:\n    n = 1\nclass B(A):\n    def get(self): return self.n\nb = B()",
            "b.get()",
            1,
        ),
        ("from dataclasses import dataclass\n@dataclass\nclass P:\n    x: int = 3", "P().x", 3),
        ("import enum\nclass Way(enum.Enum):\n    UP = 1\nGO = Way.UP", "GO.value", 1),
        ("UP = object()\nWAYS = {'up': UP}", "WAYS['up'] is UP", True),
        (
            "from functools import cache\n@cache\ndef f(n): return n and f(n - 1) + 1\nf(2)",
            "f(3)",
            3,
        ),
        ("a = b = [1]\nalias = b\nalias.append(2)\ndel alias", "len(a)", 2),
        ("def f(): return 1\nold = f\ndef f(): return 2", "old() + 2 * f()", 5),
        ("WALLS = Grid(8, 8)\nfor x in range(8):\n    WALLS[x, 0] = x", "WALLS[3, 0]", 3),
        ("class Boss:\n    hp = 1\nboss = Boss()\nboss.hp = 50", "boss.hp", 50),
        ("BATS = []\ndef add(): BATS.append(1)\nadd()\nadd()", "len(BATS)", 2),
        ("def twice(f): return lambda: 2 * f()\n@twice\ndef points(): return 5", "points()", 10),
        ("class B:\n    n = 0\n    def __init__(self): B.n += 1\nB()\nb = B()", "B.n", 2),
        ("µ = 3; ﬁ = 4", "µ + ﬁ", 7),
        ("%time N = 4", "N", 4),
        ("import helper\nfrom helper import far\nhelper.SIZE = 5", "helper.near() + far()", 11),
        ("import time\nBEGAN = time.time()\nN = [1]\nN.append(2)", "(BEGAN > 0) + len(N)", 3),
        ("import random\nrandom.seed(5)\nN = random.randrange(100)", "N", 79),
        ("import jinja2\nN = int(jinja2.Template('{{ 2 + 2 }}').render())", "N", 4),
        (
            "import ipywidgets as w\nsize = w.IntSlider(30, 1, 9)\ngame.control('size', size)",
            "world.size + size.value",
            18,
        ),
    ],
)
def test_what_learners_write_travels_and_has_the_same_value(share, cell, value, expected):
    Path("helper.py").write_text(
        "SIZE = 3\ndef near(): return SIZE\ndef far(): return near() + 1\ndef unused(): pass"
    )
    program = share(cell, TICK + "pass", LATE.format(value))
    assert not program.startswith("Refused") and "unused" not in program, program
    assert status_after("mine.html", 3001) == str(expected)


def test_a_friend_starts_as_the_code_says_and_the_notebook_stays_as_it_was(share, notebook):
    share(
        "import random\nrandom.seed(5)\nseen, n = [], 0",
        TICK + "global n\n    n += 1\n    seen.append(n)\n    world.kept['n'] = n",
        f"{DRAW}screen.status((n, len(seen)))\ngame.step(2)",
    )
    assert status_after("mine.html", 0) == "(0, 0)"
    check = "print(n, seen, game.world.ticks, game.world.kept, random.random())"
    assert notebook(check).printed.startswith("2 [1, 2] 2 {'n': 2} 0.6229")


@pytest.mark.parametrize(
    ("cell", "line", "words", "named"),
    [
        ("import jinja2", "jinja2.Template('')", "uses jinja2", "import jinja2"),
        ("", "from PIL import Image", "uses PIL", ""),
        (
            "lesson = Lesson('snake')",
            "world.ticks > 10**6 and lesson.todo('eat')",
            "not written",
            "",
        ),
        (
            "import ipywidgets\nknob = ipywidgets.IntSlider()",
            "knob.value",
            "game.control",
            "knob =",
        ),
        ("", "world.oops", "There is no world.oops", ""),
        ("", "globals()['x'] = 1", "globals()", ""),
        ("", "world.kept['grid'] = Grid(1, 1)", "world.kept can keep", ""),
        ("N = []\nfor x in 1, 0:\n    N.append(1 / x)", "len(N)", "with an error", "for x in 1, 0"),
        ("import sys\nN = [hasattr(sys, 'ps1') and 'In' in dir()]", "N", "N comes out", "N = ["),
    ],
)
def test_what_cannot_travel_is_named_with_its_line(share, cell, line, words, named):
    refusal = share(cell, DRAW + line)
    assert words in refusal, refusal
    assert re.search(rf"Line \d of cell.*:\n    {re.escape(named or line)}", refusal), refusal


def test_a_value_is_compared_even_if_the_game_reads_the_time(share):
    cell = "import time\nBEGAN = time.time()\nN = ['In' in dir()]"
    assert "N comes out differently" in share(cell, LATE.format("(time.time() - BEGAN, N)"))


def test_frames_are_compared_too(share):
    refusal = share(DRAW + "screen.status('In' in draw.__globals__)")
    assert "plays differently" in refusal


@pytest.mark.parametrize(
    "cell",
    [TICK + "1 / (900 - world.ticks)", "game.on_key(lambda world, key: key == 'q' and 1 / 0)"],
)
def test_a_game_that_crashes_later_is_not_shared(share, cell):
    refusal = share(cell, DRAW + "pass")
    assert "stopped with an error" in refusal and "ZeroDivisionError" in refusal


def test_the_py_file_is_the_same_text_and_never_replaces_work(share, notebook):
    program = share(DRAW + "screen.status('one')")
    assert "python mine.py" in notebook("game.share('mine.py')").printed
    assert Path("mine.py").read_text("utf-8") == program
    notebook(DRAW + "screen.status('two')\ngame.share('mine.py')")
    Path("mine.py").write_text(edited := Path("mine.py").read_text("utf-8") + "# By hand")
    assert "two" in edited and "stays" in str(
        notebook("game.share('mine.py')").result.error_in_exec
    )
    assert Path("mine.py").read_text("utf-8") == edited
    assert "hide the library" in str(notebook("game.share('random.py')").result.error_in_exec)


@pytest.mark.parametrize(
    "form", ["{}", "def main():\n{}\nif __name__ == '__main__':\n    main()"], ids=["flat", "main"]
)
def test_a_plain_script_shares_too(here, form):
    lines = f"game = Game(8, 6)\nN = [2]\nN.append(3)\n{DRAW}screen.status(N)\ngame.share('a.html')"
    body = lines if form == "{}" else "    " + lines.replace("\n", "\n    ")
    Path("mine.py").write_text("from gridkit import Game\nunused = 1\n" + form.format(body))
    subprocess.run([sys.executable, "mine.py"], check=True)
    assert status_after("a.html", 0) == "[2, 3]" and "unused" not in data_of("a.html")["code"][0][1]


def test_a_script_that_has_ended_can_share_its_game(here):
    Path("mine.py").write_text(f"from gridkit import *\ngame = Game(8, 6)\n{DRAW}screen.status(7)")
    runpy.run_path("mine.py")["game"].share("a.html")
    assert status_after("a.html", 0) == "7"


@pytest.mark.parametrize("name", games.__all__)
def test_each_finished_game_shares_in_a_small_file_that_plays(here, name):
    game = getattr(games, name)(seed=1)
    game.share("game.html")
    game.step(3)
    assert status_after("game.html", 3) == game._engine.frame().status
    assert Path("game.html").stat().st_size < 300_000
    assert name != "snake" or data_of("game.html")["packages"] == []


def test_a_finished_game_with_a_hook_of_the_learners(share):
    program = share("game = games.snake(12)", DRAW + "screen.status(len(world.snake))")
    assert "games.snake(12)" in program and status_after("mine.html", 0).isdigit()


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


def test_old_games_that_only_out_holds_are_not_watched(notebook, share):
    made = "game = Game(4, 4)\ngame.on_draw(lambda world, screen: screen.cell(0, 0, 'red'))\ngame"
    notebook(made.replace("game", "other"), "first")
    notebook("pass\nGame(2, 2)", "first")  # `other` has no board now, but it has a name
    watched = []
    for _ in range(6):
        notebook(f"{made}  # {len(watched)}", "second")
        watched.append(len(recorder.watch().log.as_written))
    assert watched[-1] == watched[2]
    assert "screen.cell" in share()
    assert "other.on_draw" in share(line="other.share('mine.html')")

"""Every game of the course can be shared at every stage, also with borrowed steps."""

import re
from pathlib import Path

import nbformat
import pytest
from IPython import get_ipython

from gridkit.core.engine import engine_of
from gridkit.share import autoplay, package

SOLUTIONS = Path(__file__).parents[2] / "lessons" / "solutions"
NOTEBOOKS = sorted(SOLUTIONS.glob("*.ipynb"))
SHOWS = re.compile(r"(?m)^(\w+)\.show\(.*\)")


@pytest.mark.parametrize(
    ("path", "borrows"),
    [*((path, False) for path in NOTEBOOKS), (SOLUTIONS / "01_snake.ipynb", True)],
    ids=lambda one: getattr(one, "stem", None),
)
def test_each_stage_is_shared_as_the_same_game(notebook, monkeypatch, path, borrows):
    monkeypatch.chdir(SOLUTIONS)
    # There are over a hundred stages, so each is played briefly. Values are compared in full.
    monkeypatch.setattr(autoplay, "_ALL", 40)
    shared = 0
    for cell in nbformat.read(path, 4).cells:
        code = cell.source if cell.cell_type == "code" else ""
        if step := re.search(r'lesson\.check\(("\w+")\)', code):
            code = f"lesson.borrow({step[1]})" if borrows else code.replace(step[0], "")
        if not re.search(r"new_canvas|\.share\(|save_gif|hand_in", code):
            assert notebook(SHOWS.sub("pass", code), cell.id).result.success, code
            for name in SHOWS.findall(code):
                game = package.for_a_page(package.verify(engine_of(get_ipython().user_ns[name])))
                # Minesweeper shows on purpose that a recursion can go too deep.
                assert isinstance(game.trial.play.error, RecursionError | None)
                assert "lesson" not in game.program.needed
                shared += 1
    assert shared

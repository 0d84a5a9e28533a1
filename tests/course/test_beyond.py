"""The lesson on scripts waits for nobody, and both of its files are what it says they are."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat

from gridkit.course import catalog

PATH = Path(__file__).parents[2] / "lessons" / "solutions" / "08b_beyond.ipynb"
CELLS = [cell for cell in nbformat.read(PATH, 4).cells if cell.cell_type == "code"]
SAVE, ASK = (cell.source[2:] for cell in CELLS if re.fullmatch("# .*", cell.source))


def test_the_saved_script_reads_as_the_lesson_says(notebook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for cell in CELLS:
        assert notebook(re.sub(r"(?m)^\w+\.show\(\)", "pass", cell.source), cell.id).result.success
    assert notebook(SAVE).result.success
    text = Path("treasure.py").read_text("utf-8")
    lines = [line for line in text.splitlines() if line and not line.startswith("#")]
    assert (lines[0].split()[:3], lines[-1]) == (["from", "gridkit", "import"], "game.show()")
    assert "def clue(" in text and "lesson.check" not in text


def test_the_text_game_plays_with_python_alone(tmp_path):
    clue, play, _ = (step.answer for step in catalog.find("beyond").steps)
    (tmp_path / "dig.py").write_text("\n".join(["import random", clue, play, ASK]), "utf-8")
    command, typed = [sys.executable, "-S", "dig.py"], "\n".join("0123456789")
    done = subprocess.run(command, cwd=tmp_path, input=typed, capture_output=True, text=True)
    assert done.stdout.endswith(f"Found it\nDigs: {done.stdout.count('Go right') + 1}\n")

"""A built solution keeps its text results, and nbval compares them with those of a new run."""

import re
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from gridkit import cli
from gridkit.teacher import results, start

CHECKS, TEXT = Path("lessons/ball_checks.py"), Path("lessons/source/ball.md")
SOLUTION = Path("lessons/solutions/ball.ipynb")
MORE = """
```python
open("../number.txt").read()
```

```python
print(open("../number.txt").read())
```

```python
assert open("../number.txt").read() == "1"
```

```python varies
import random
print(random.random())
```
"""


@pytest.fixture(autouse=True)
def lesson(here):
    assert cli.main(["new", "ball"]) == 0
    TEXT.write_text(TEXT.read_text("utf-8") + MORE, "utf-8")
    Path("lessons/number.txt").write_text("1")
    assert cli.main(["build"]) == 0


def edit(path, old, new):
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


def kept():
    outputs = [o for cell in nbformat.read(SOLUTION, 4).cells for o in cell.get("outputs", [])]
    return [output.get("text") or output.data for output in outputs]


def failing_cells():
    command = [sys.executable, "-m", "pytest", "--nbval", SOLUTION]
    done = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert re.search(r"\d+ passed", done.stdout), done.stdout + done.stderr
    return [int(number) for number in re.findall(r"^FAILED .*::Cell (\d+)", done.stdout, re.M)]


def test_nbval_fails_on_a_changed_verdict_value_or_print_and_on_an_error():
    assert kept() == ["11\n", {"text/plain": "✓ Passed: Bounce"}, {"text/plain": "'1'"}, "1\n"]
    assert failing_cells() == []
    edit(CHECKS, '"Bounce"', '"Rebound"')
    Path("lessons/number.txt").write_text("2")
    assert failing_cells() == [3, 6, 7, 8]


def test_results_are_saved_anew_only_when_code_changes_or_on_request(monkeypatch):
    built = SOLUTION.read_bytes()
    assert cli.main(["build", "--results"]) == 0
    assert SOLUTION.read_bytes() == built
    edit(CHECKS, '"Bounce"', '"Rebound"')
    edit(TEXT, "A ball crosses", "A ball flies over")
    with monkeypatch.context() as patch:
        patch.setattr(results, "from_a_run", lambda *_: pytest.fail("No code has changed."))
        assert cli.main(["build"]) == 0
    assert "flies over" in SOLUTION.read_text("utf-8") and "Passed: Bounce" in str(kept())
    assert cli.main(["build", "--results"]) == 0
    assert "Passed: Rebound" in str(kept())
    edit(TEXT, "Game(12, 3)", "Game(20, 3)")
    assert cli.main(["build"]) == 0
    assert kept()[0] == "19\n"


def test_saved_results_are_not_work_but_a_run_is(monkeypatch, capsys):
    monkeypatch.setattr(start, "launch", lambda *_: None)
    copy = Path("my-lessons/solutions/ball.ipynb")
    for command, words in [(["start", "--solutions"], "a"), (["start"], "b"), (["update"], "c")]:
        edit(TEXT, "# Ball", f"# Ball {words}")
        assert cli.main(["build"]) == cli.main(command) == 0
        assert copy.read_bytes() == SOLUTION.read_bytes()
        assert f"# Ball {words}" in copy.read_text("utf-8")
    assert "worked in" not in capsys.readouterr().out
    edit(SOLUTION, '"execution_count": null', '"execution_count": 1')
    assert cli.main(["build", "--results"]) == 1
    assert "has been worked in" in capsys.readouterr().err

"""Random things are done to Snake, through the workbench's own runner and history in Node."""

import json
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from IPython import get_ipython

from gridkit import workbench
from gridkit.core import capture
from gridkit.course import catalog
from gridkit.notebooks import reader, schema
from gridkit.share import autoplay, trial
from gridkit.view.game_loop import the_game_loop

ROOT = Path(__file__).parents[2]
STEPS = {f"step-{step.name}": step for step in catalog.find("snake").steps[:7]}
SCRATCH = [
    "def move(snake, direction):\n    return snake[:] + [(N, N)][:0]",
    "@game.on_draw\ndef mine(world, screen):\n    screen.status(N)",
    "@game.on_tick\ndef slow(world):\n    world.snake[0] = (N, world.ticks % 9)",
    "ARROWS = {'up': (0, -N)}",
    "print(N)",
]


class Page:
    def __init__(self, notebook):
        self.notebook, self.ran = notebook, []
        command = [shutil.which("node"), ROOT / "tests/js/lesson_page.js"]
        self.node = subprocess.Popen(command, stdin=-1, stdout=-1, text=True, encoding="utf-8")
        self.node.stdout.readline()
        cells = reader.read(ROOT / "lessons/01_snake.ipynb").code_cells[1:]
        self.send(cells[: [cell["id"] for cell in cells].index([*STEPS][-1]) + 2])

    def do(self, *act):
        self.ran = []
        self.send(act)

    def send(self, message):
        while True:
            print(json.dumps(message), file=self.node.stdin, flush=True)
            self.state = said = json.loads(self.node.stdout.readline())
            if "run" in said:
                code, cell, marks = said["run"]
                self.ran.append(cell)
                ran = self.notebook(code, cell, **marks)
                self.shown = ran.shown
                message = {"count": ran.result.execution_count, "shown": ran.shown}
            elif "ask" in said:
                message = workbench.QUESTIONS[said["ask"][0]](*said["ask"][1:])
            else:
                return

    def program(self):
        return "".join(part["text"] for part in workbench.QUESTIONS["program"]())

    def texts(self):
        for cell in self.state["cells"] + self.state["deleted"]:
            yield cell["source"]
            yield from (one["code"] for one in cell["metadata"]["gridkit"].get("versions", []))


def plays_as_the_board(program):
    with capture.shown_games() as shown:
        exec(program, {"lesson": get_ipython().user_ns["lesson"]})
    like = autoplay.Playback([0] * 40, None, None)
    board = trial._spare(the_game_loop().active.run.engine)
    return autoplay.play(shown[-1], like).is_like(autoplay.play(board, like))


@pytest.mark.parametrize("seed", range(4))
def test_what_ran_last_plays_and_nothing_is_lost(notebook, seed):
    chance, page, saved = random.Random(seed), Page(notebook), set()
    for cell, step in STEPS.items():
        page.do("edit", cell, f'{step.answer}\n\nlesson.check("{step.name}")')
        page.do("run", cell)
    for number in range(30):
        cells = page.state["cells"]
        cell, step = chance.choice(cells), chance.choice([c for c in cells if c["id"] in STEPS])
        act = chance.choice(["run"] * 3 + ["add", "edit", "delete", "borrow", "back", "tomorrow"])
        asked = {cell["id"]}
        if act == "add":
            code = chance.choice(SCRATCH).replace("N", str(number))
            page.do("add", own := f"own-{number}", chance.randint(2, len(cells)), code)
            page.do("run", own)
            asked = {own}
        elif act == "edit":
            page.do("edit", cell["id"], cell["source"].replace('"yellow"', f'"#00ff{number:02}"'))
        elif act == "delete":
            page.do("delete", cell["id"])
            assert saved <= set(page.texts())
            page.do("bringBack")
        elif act == "borrow":
            page.do("edit", step["id"], STEPS[step["id"]].starter)
            page.do("borrow", step["id"])
        elif act == "back":
            page.do("toLatest")
            assert not page.state["isEarlier"]
        elif act == "tomorrow":
            yesterday = sorted(page.program().splitlines())
            notebook.restart()
            page.do("restart")
            page.do("resume")
            assert set(page.program().splitlines()) == set(yesterday), number
        else:
            page.do("run", cell["id"])
        if act not in ("back", "tomorrow"):
            assert {one for one in page.ran if one.startswith("own-")} <= asked
        assert plays_as_the_board(page.program()), number
        saved |= {one["source"] for one in page.state["cells"]}
        assert saved <= set(page.texts()), number
    page.node.communicate()


def test_a_hand_in_says_when_the_learners_rule_is_left_out(notebook):
    page = Page(notebook)
    for cell, step in STEPS.items():
        page.do("edit", cell, f'{step.answer}\n\nlesson.check("{step.name}")')
        page.do("run", cell)
    cells = page.state["cells"]
    stage = next(cell["id"] for cell in cells if "@game.on_draw" in cell["source"])
    page.do("add", "rule", len(cells), SCRATCH[1].replace("N", "7"))
    page.do("add", "in", len(cells) + 1, 'lesson.hand_in(game, about="Eat.")')

    def is_left_out():
        page.do("run", "in")
        [card] = page.shown
        is_said = "Some of your work is not in this game" in card["text/plain"]
        assert is_said == ("def mine" not in card[schema.HAND_IN_TYPE]["code"])
        return is_said

    page.do("run", "rule")
    assert not is_left_out()
    page.do("run", stage)
    assert is_left_out()
    page.do("toLatest")
    assert not is_left_out()
    notebook.restart()
    page.do("restart")
    assert is_left_out()
    page.do("resume")
    assert not is_left_out()
    page.node.communicate()

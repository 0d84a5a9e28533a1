"""A static site starts with no Pillow. This file is also the script that runs without it."""

import json
import re
import subprocess
import sys
import zipfile
from pathlib import Path
from urllib.parse import unquote
from xml.etree import ElementTree

GAME = """
game = Game(4, 4)

@game.on_draw
def draw(world, screen):
    screen.image("cat", 1, 1, 2, 2)
"""


def test_lessons_cards_boards_and_share_need_no_pillow(tmp_path):
    from gridkit.teacher import wheels

    [canvas] = (name for name in wheels.pack_all(tmp_path / "wheels") if "ipycanvas" in name)
    zipfile.ZipFile(tmp_path / "wheels" / canvas).extractall(tmp_path / "site")
    done = subprocess.run([sys.executable, __file__], cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr[-3000:]
    pictures = json.loads((tmp_path / "pictures.json").read_text())
    assert len(pictures) > 60
    assert [name for name, html in pictures.items() if "<img" not in html] == []
    for name, html in pictures.items():
        for address in re.findall(r'<img src="([^"]*)"', html):
            assert len(address) < 150_000, name
            ElementTree.fromstring(unquote(address.removeprefix("data:image/svg+xml,")))
    assert "data:image/png" in (tmp_path / "mine.html").read_text("utf-8")


def failing_cards():
    from gridkit.coach import source
    from gridkit.coach.judge import judge_behavior
    from gridkit.coach.live import scene
    from gridkit.course import catalog

    for lesson in catalog.COURSE:
        plan = catalog.find(lesson)
        for step in plan.steps:
            space = plan.namespace(step)
            source.run(source.tidy(step.answer), space)
            assert judge_behavior(plan, step, space, advice=False).result == "passed", step.name
            if step.board:
                source.run(source.tidy(step.mistakes[0].code(step.answer)), space)
                found = judge_behavior(plan, step, space, advice=False)
                step.board(found.expected.outcome, *found.expected.args)  # a card hides its errors
                html, _ = scene.of(step, found.case, found.expected, found.got)
                yield f"{lesson}: {step.name}", html


def shown_games():
    from IPython.core.interactiveshell import InteractiveShell
    from IPython.utils.capture import capture_output

    from gridkit import games
    from gridkit.view import slots
    from gridkit.view.game_loop import the_game_loop

    def run(code):
        with capture_output() as captured:
            result = InteractiveShell.instance().run_cell(code, store_history=True)
        result.raise_error()
        return "".join(output.data.get("text/html", "") for output in captured.outputs)

    run("from gridkit import Game, Grid, Lesson, games")
    for name in games.__all__:
        run(f"games.{name}().show()")
        yield name, slots.picture_of(the_game_loop().active.slot.run)
    run("lesson = Lesson('snake')" + GAME)
    run("game.share('mine.html')")
    yield "hand-in", run("lesson.hand_in(game, about='Look at the cat.')")
    yield "grid", run("display(Grid.from_text('12.\\n..3'))")


if __name__ == "__main__":
    sys.modules["PIL"] = None
    sys.path.insert(0, "site")
    Path("pictures.json").write_text(json.dumps(dict([*failing_cards(), *shown_games()])))

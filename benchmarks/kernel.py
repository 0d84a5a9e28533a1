"""What is measured with no browser. Each function makes one round, as in page.py."""

import random
import re
import statistics
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from functools import cache, partial
from itertools import cycle
from pathlib import Path

import nbformat

from gridkit import games
from gridkit.coach import judge, source
from gridkit.coach.checking import answer_key as key
from gridkit.coach.live import cards
from gridkit.coach.live.step_status import StepStatus
from gridkit.course import catalog
from gridkit.view.game_loop import GameLoop
from gridkit.view.notebook_run import NotebookRun
from rig.classroom import mistake_of, work_through


def _ms(action, *args):
    began = time.perf_counter()
    action(*args)
    return 1000 * (time.perf_counter() - began)


def clicks(_bench):
    """All that the kernel does for a click: rules, history, drawing, and the message."""
    player = GameLoop()
    for columns, rows, mines in [(30, 16, 99), (96, 50, 990)]:
        game, chance = games.minesweeper(columns, rows, mines, seed=1), random.Random(1)
        run = NotebookRun(game._engine)
        player.open(run)
        times, x, y = [], columns // 2, rows // 2
        while len(times) < 40:
            run.painter.flow.reset()
            player._inbox.append(("click", x, y, "left"))
            times.append(_ms(player._work))
            world = game.world
            safe = [at for at in world.status if not (world.status[at] or world.mines[at])]
            x, y = chance.choice(safe)
        assert not run.problem
        yield f"Minesweeper click, {columns} × {rows}, ms", "gridkit", statistics.median(times)


def opponent(_bench):
    game, chance, times = games.gomoku("smart", seed=1), random.Random(1), []
    while len(times) < 100:
        board = game.world.board
        times.append(_ms(game.click, *chance.choice([at for at in board if not board[at]])))
        if game.world.ended:
            game.restart()
    yield "Gomoku's smart opponent, slowest of 100 moves, ms", "gridkit", max(times)


def checks(_bench):
    """A first check, with nothing cached, and its card: right answers, and two kinds of wrong."""

    def check(plan, step, code):
        namespace = plan.namespace(step)
        source.run(code, namespace)
        key.key_of.cache_clear()
        standing = StepStatus()

        def whole():
            standing.verdict = judge.judge(plan, step, namespace)
            cards.verdict(step, standing)

        took = _ms(whole)
        return 0 if standing.verdict.ran_away else took, step.name

    times = defaultdict(list)
    for plan in map(catalog.find, catalog.COURSE):
        for step in plan.steps:
            times["a right answer"].append(check(plan, step, step.answer))
            for mistake in (one for one in step.mistakes if not one.endless):
                times["a known mistake"].append(check(plan, step, mistake.code(step.answer)))
            # Every repair is tried on it in vain.
            hopeless = step.answer.replace(
                step.def_line, f"{step.def_line}\n    assert [][0], 1\n    assert [][1], 2"
            )
            times["an answer past repair"].append(check(plan, step, hopeless))
    for kind, found in times.items():
        print(f"The slowest of {kind}: {max(found)[1]}", file=sys.stderr)
        yield f"Slowest check of {kind}, ms", "gridkit", max(found)[0]


@cache
def _one_learner():
    """All the lessons, really run, with a mix of answers."""
    ways = ["right"] * 3 + ["wrong", "borrowed"]
    names = [f"{stem}.ipynb" for stem in catalog.COURSE.values()]
    plans = [catalog.find(lesson) for lesson in catalog.COURSE]
    return {
        name: nbformat.writes(
            work_through(
                name,
                "LEARNER",
                [
                    way if mistake_of(step) else "right"
                    for step, way in zip(plan.steps, cycle(ways))
                ],
            )
        )
        for name, plan in zip(names, plans)
    }


def _a_class(folder, learners):
    for number in range(learners):
        (own := Path(folder, "in", f"learner {number}")).mkdir(parents=True)
        for name, text in _one_learner().items():
            text = text.replace("LEARNER", own.name)
            text = re.sub(r'("def \w+\(.*\):)', rf"\1  # {number}", text)
            (own / name).write_text(text, "utf-8")


def _watching(folder):
    """From all 30 saving at once until the file that the open page follows has them all."""
    command = [sys.executable, "-m", "gridkit", "report", "in", "--watch"]
    with subprocess.Popen(command, cwd=folder, stdout=subprocess.PIPE) as watcher:
        try:
            watcher.stdout.readline()  # the first report is written, and it begins its pause
            start = time.perf_counter()
            for path in Path(folder).glob("in/*/01_snake.ipynb"):
                text = path.read_text("utf-8")
                path.write_text(text.replace("):  #", f"):  # again {path.parent.name}."), "utf-8")
            news = Path(folder, "report.page.js")
            while len(set(re.findall(r"again learner \d+", news.read_text()))) < 30:
                assert watcher.poll() is None
                time.sleep(0.05)
            return time.perf_counter() - start
        finally:
            watcher.terminate()


def report(_bench):
    """The whole command. Every function is edited, each learner's differently: the slowest case."""
    for learners in (30, 300):
        with tempfile.TemporaryDirectory() as folder:
            _a_class(folder, learners)
            command = [sys.executable, "-m", "gridkit", "report", "in"]
            took = _ms(
                partial(subprocess.check_output, command, cwd=folder, stderr=subprocess.STDOUT)
            )
            size = f"{learners} learners × {len(catalog.COURSE)} notebooks"
            yield f"Report on {size}, s", "gridkit", took / 1000
            if learners == 30:
                yield "From 30 saves to the watched report, s", "gridkit", _watching(folder)

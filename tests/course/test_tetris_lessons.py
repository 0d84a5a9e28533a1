"""What the first two Tetris lessons tell a learner to do works as written."""

import json
import subprocess
import sys
from pathlib import Path

import nbformat
import pytest

from gridkit import Game, Grid
from gridkit.coach import source
from gridkit.coach.judge import judge
from gridkit.core.engine import engine_of
from gridkit.course import catalog, folder
from gridkit.course.tetris_falling.answers import PIECES

ROOT = Path(__file__).parents[2]
FALLING, RULES = "05_tetris_falling.ipynb", "06_tetris_rules.ipynb"


def code_cells(name, place="solutions"):
    cells = nbformat.read(ROOT / "lessons" / place / name, 4).cells
    return {cell.id: cell.source for cell in cells if cell.cell_type == "code"}


@pytest.fixture
def run(monkeypatch):
    """Run the solution as far as a step, with one piece of its code changed."""
    monkeypatch.setattr(Game, "show", lambda game: None)

    def run(name, before=None, change=("", "")):
        space = {"__name__": "notebook"}
        assert change[0] in "".join(code_cells(name).values())
        for cell, code in code_cells(name).items():
            if cell == f"step-{before}":
                break
            code = code.replace(*change).replace('title="My Tetris"', "seed=1")
            source.run(code.partition("\nlesson.check(")[0], space)
        return space

    return run


def press(game, *keys):
    for key in keys:
        game.press(key)
    return game.world


def test_the_finished_falling_game_has_no_hook_left_from_a_demo(run):
    space = run(FALLING)
    assert set(engine_of(space["game"]).hooks) == {"on_start", "on_tick", "on_key", "on_draw"}
    space["sandbox"].click(9, 17)
    assert (space["sandbox"].world.x, space["sandbox"].world.y) == (9, 17)


def each_piece(space):
    """The game, begun afresh with each piece as the only one that is dealt."""
    for piece in PIECES.values():
        space["PIECES"] = dict.fromkeys(PIECES, piece)
        space["game"].restart()
        assert (space["game"].world.piece == piece).all()
        yield space["game"]


@pytest.mark.parametrize("before", ["time_is_up", "merge", None])
def test_all_seven_pieces_come_from_the_first_fall_on(run, before):
    game, seen = run(FALLING, before)["game"], set()
    for _ in range(40):
        game.world.arena = Grid(12, 20)
        game.world.y = 16
        while game.world.y >= 16:
            game.press("down")
            game.step()
        seen.add(game.world.piece.max())
    assert seen == {1, 2, 3, 4, 5, 6, 7}


def test_a_piece_tucks_in_under_the_upper_obstacle(run):
    for game in each_piece(run(FALLING, before="land")):
        world = press(game, *["down"] * 9, *["left"] * 3)
        assert (world.x, world.y) == (1, 9)


def test_a_slide_of_six_jumps_the_tower(run):
    for game in each_piece(run(FALLING, change=("slide(world, 1)", "slide(world, 6)"))):
        while (game.world.arena.array != 0).sum() < 8:
            game.press("down")
        world = press(game, *["left"] * 3, *["down"] * 16, "right")
        assert (world.x, world.y, world.arena.array[17, 4:7].any()) == (7, 16, True)


def test_dealing_other_pieces_leaves_the_checks_passing(run):
    space = run(FALLING, change=('"TOLJISZ"', '"IIIO"'))
    plan = catalog.find("tetris_falling")
    assert [judge(plan, plan.by_name[n], space).result for n in ("land", "drop")] == ["passed"] * 2


def test_a_mistake_is_known_in_a_notebook_that_deals_at_random(run):
    space, plan = run(FALLING), catalog.find("tetris_falling")
    land = plan.by_name["land"]
    for mistake in land.mistakes:
        source.run(mistake.code(land.answer), space)
        assert judge(plan, land, space).mistake == mistake.name


def test_holding_space_dives(run):
    test = 'if time_is_up(world) or "space" in world.keys:'
    game = run(FALLING, change=("if time_is_up(world):", test))["game"]
    game.hold("space")
    game.step(10)
    assert game.world.y == 10


def test_one_rewind_and_one_step_show_the_mended_landing(run):
    space = run(FALLING)
    hunt, mended = space["hunt"], space["hunt_merge"]
    source.run(code_cells(FALLING, ".")["step-hunt_merge"].partition("\nlesson.")[0], space)
    hunt.step(7)
    assert str(hunt.world.arena).split()[-3:] == ["...1...", "...11..", "...1..."]
    hunt.rewind()
    space["hunt_merge"] = mended
    hunt.step()
    assert str(hunt.world.arena).split()[-3:] == [".......", "..111..", "...1..."]


AT_THE_WALL = ["q", *["left"] * 8, "w"]


@pytest.mark.parametrize("drop", [lambda game: game.press("down"), lambda game: game.step(20)])
def test_now_break_it_gives_the_promised_error(run, drop):
    game = run(RULES, before="try_turn")["game"]
    game.restart()
    press(game, *AT_THE_WALL)
    with pytest.raises(IndexError) as error:
        drop(game)
    assert "merge" in [entry.name for entry in error.traceback]


@pytest.mark.parametrize(("before", "x"), [("rotate", -1), ("new_piece", 0)])
def test_the_same_keys_are_refused_and_then_kick(run, before, x):
    game = run(RULES, before)["game"]
    world = press(game, *AT_THE_WALL, "down")
    assert (world.x, world.y, world.piece[1].all()) == (x, 1, x == 0)


@pytest.mark.parametrize(("rows", "left"), [([0, 1, 2], 0), ([2, 1, 0], 6)])
def test_only_one_order_keeps_the_rows_on_the_bench(run, rows, left):
    bench = run(RULES, before="close_gap")["bench"]
    for y in rows:
        bench.click(0, y)
    assert (bench.world.arena.array[:4] != 0).sum() == left


@pytest.mark.parametrize(
    ("before", "name", "score"),
    [("points", "practice", 4), ("land", "practice", 150), (None, "close_call", 150)],
)
def test_the_long_piece_scores_what_the_text_says(run, before, name, score):
    game = run(RULES, before)[name]
    game.step(160 if name == "practice" else 45)
    assert (game.world.score, game.world.ended) == (score, False)


@pytest.mark.parametrize(("before", "left"), [("sweep", 0), (None, 12)])
def test_the_learners_game_sweeps_at_every_tick_from_part_3_until_land_does(run, before, left):
    game = run(RULES, before)["game"]
    game.world.arena.array[19] = 1
    game.step()
    assert game.world.arena.array.sum() == left


def test_the_best_score_outlives_a_restart_and_spawn_still_passes(run):
    plan = catalog.find("tetris_rules")
    lines = folder.path("tetris_rules").read_text("utf-8").split("~~~")[-2].removeprefix("python")
    space = run(RULES, change=('\n        world.end(f"Game over! Score: {world.score}")', lines))
    game = space["game"]
    for score in (70, 10):
        game.restart()
        game.world.score = score
        while not game.world.ended:
            game.press("down")
    assert game.world.message == "Score: 10. Best: 70"
    assert judge(plan, plan.by_name["spawn"], space).result == "passed"


def test_running_the_game_so_far_again_keeps_the_learners_spawn_and_land():
    cells = code_cells(RULES)
    so_far = {f"again-{cell}": code for cell, code in cells.items() if "game-so-far" in cell}
    assert any("def spawn" in code and "def land" in code for code in so_far.values())
    cells |= {"mine": "mine = spawn, land", **so_far}
    cells["same"] = "assert (spawn, land) == mine\nlesson.check('spawn')\nlesson.check('land')"
    done = subprocess.run(
        [sys.executable, "-m", "rig.shell"],
        input=json.dumps({"cells": cells, "expected": []}),
        cwd=ROOT,
        capture_output=True,
        text=True,
        timeout=120,
    )
    assert done.returncode == 0, done.stderr
    report = json.loads(done.stdout)
    assert report["problems"] == []
    last = [(record["step"], record["result"]) for record in report["records"][-2:]]
    assert last == [("spawn", "passed"), ("land", "passed")]


def test_no_piece_has_to_be_typed_again():
    step = catalog.find("tetris_rules").by_name["new_piece"]
    assert source.pick(step.starter, "PIECES") == source.pick(step.answer, "PIECES")


def test_the_endless_game_wipes_a_full_arena_and_plays_on(run):
    game = run(RULES)["endless"]
    game.world.score, sizes = 70, []
    for _ in range(80):
        sizes.append(int((press(game, "down").arena.array != 0).sum()))
    assert 0 in sizes[sizes.index(4) :]
    assert (game.world.score, game.world.ended) == (0, False)

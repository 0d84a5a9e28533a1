"""The games that the arcade lesson's own cells put together."""

import re
from pathlib import Path

import nbformat
import pytest

from gridkit import Game
from gridkit.coach import source

LESSONS = Path(__file__).parents[2] / "lessons"
FURTHER = ["spawn_next", "landing_row", "hard_drop", "next_from_bag"]


@pytest.fixture
def run(monkeypatch):
    """Run the solution, but with the learner's untouched cells for the named steps."""
    monkeypatch.chdir(LESSONS / "solutions")
    monkeypatch.setattr(Game, "show", lambda game: None)
    monkeypatch.setattr("time.sleep", lambda seconds: None)

    def run(*untouched):
        name, space = "07_tetris_arcade.ipynb", {"__name__": "notebook"}
        starters = {cell.id: cell for cell in nbformat.read(LESSONS / name, 4).cells}
        for cell in nbformat.read(name, 4).cells:
            if cell.cell_type == "code":
                skipped = cell.id.removeprefix("step-") in untouched
                source.run((starters[cell.id] if skipped else cell).source, space)
        return space

    return run


def test_the_whole_game_plays_to_its_end_without_the_further_steps(run):
    game = run(*FURTHER)["game"]
    game._engine.controls["width"].widget.value = 10
    game._engine.controls["scoring"].widget.value = "five"
    game.world.arena.array[-1] = 1
    for _ in range(300):
        game.press("down")
    assert (game.world.arena.columns, game.world.score, game.world.ended) == (10, 5, True)
    assert game.picture().size == (340, 400)


def test_the_last_further_game_deals_the_shown_piece_from_a_bag(run):
    space = run()
    extra, seen = space["extra"], []
    for _ in range(7):
        seen.append(int(extra.world.piece.max()))
        shown = extra.world.next
        extra.press("space")
        assert extra.world.piece.tolist() == space["PIECES"][shown].tolist()
        assert extra.world.arena.array[-1].any()
        extra.world.arena.array[:] = 0
    assert sorted(seen) == [1, 2, 3, 4, 5, 6, 7]


def test_the_second_model_agrees_parks_and_plays(run, capsys):
    space = run()
    assert "The models agree in 4368 of 4368 tries." in capsys.readouterr().out
    for key in ["right"] * 6 + ["down"] * 4 + ["w"] + ["left"] * 6 + ["down"] * 2:
        space["parking"].press(key)
    assert space["parking"].world.ended
    space["second"].step(200)
    assert space["second"].world.ended


@pytest.mark.parametrize("mended", [False, True])
def test_each_hunt_shows_its_bug_until_it_is_mended(run, mended):
    space = run() if mended else run("hunt_gravity", "hunt_award", "hunt_spawn")
    for name, ticks in {"hunt1": 16, "hunt2": 16, "hunt3": 100}.items():
        space[name].step(ticks)
    found = space["hunt1"].world.interval, space["hunt2"].world.score, space["hunt3"].world.ended
    assert found == ((0.15, 40, True) if mended else (0.4, "010101010", False))


def test_every_cell_that_replaces_land_runs_again_with_the_first_of_them():
    """Or else going back to Game over would take the choice of scoring out of the game."""
    cells = nbformat.read(LESSONS / "07_tetris_arcade.ipynb", 4).cells
    _given, *later = [cell.source for cell in cells if "def land(" in cell.source]
    assert later and all('"end_or_spawn"' in code.splitlines()[0] for code in later)


def test_the_whole_game_takes_each_line_of_make_it_yours(run):
    space = run()
    cells = [cell.source for cell in nbformat.read("07_tetris_arcade.ipynb", 4).cells]
    ideas = next(text for text in cells if text.startswith("### Make it yours"))
    lines = re.findall(r"`(end_or_spawn|draw_scene)`[^`]*: `(.*?)`", ideas)
    assert len(lines) == 4
    for name in ("end_or_spawn", "draw_scene"):
        code = next(text for text in cells if f"def {name}(" in text).split("\n\nlesson.")[0]
        source.run(code + "".join(f"\n    {line}" for at, line in lines if at == name), space)
    game = space["game"]
    game.world.score = 30
    for _ in range(300):
        game.press("down")
    assert game.world.ended
    game.restart()
    assert game._engine.frame().status == "Best: 30"

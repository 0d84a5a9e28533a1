import subprocess
import sys

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridkit import games
from gridkit.course import catalog
from gridkit.course.minesweeper.answers import HIDDEN, MARKED, MINE, NUMBER, find_all
from gridkit.course.minesweeper.checks.scenes import scene

CLICKS = st.tuples(st.integers(0, 6), st.integers(0, 4), st.sampled_from(["left", "right"]))


def laid_out(text):
    world = scene(text)
    game = games.minesweeper(world.columns, world.rows, world.mine_count)
    vars(game.world).update(vars(world))
    return game


def mines_around(mines):
    rows, columns = mines.shape
    padded = np.pad(mines.astype(int), 1)
    return sum(padded[y : y + rows, x : x + columns] for x in range(3) for y in range(3)) - mines


@given(st.integers(0, 99), st.integers(0, 8) | st.integers(0, 34), st.lists(CLICKS, max_size=40))
def test_random_play_keeps_every_rule(seed, count, clicks):
    game = games.minesweeper(7, 5, count, seed=seed)
    world = game.world
    for x, y, button in clicks:
        before, old_mines, was_over = world.status.copy(), world.mines.copy(), world.ended
        game.click(x, y, button)
        status, mines = world.status.array, world.mines.array
        opens = button == "left" and before[x, y] == HIDDEN and not was_over
        if opens and NUMBER not in before.array:
            assert world.status[x, y] == NUMBER
            assert (mines != old_mines.array).sum() == 2 * old_mines[x, y]
        else:
            assert world.mines == old_mines
        if was_over or (button == "left" and not opens):
            assert world.status == before
        assert mines.dtype == bool and mines.sum() == count
        assert (world.numbers.array == mines_around(mines)).all()
        assert world.mines_left == count - (status == MARKED).sum()
        assert not mines[status == NUMBER].any()
        assert world.won == (status[~mines] == NUMBER).all()
        assert world.ended == (world.won or MINE in status)
        for tile in find_all(world.status, NUMBER):
            if before[tile] == HIDDEN and world.numbers[tile] == 0:
                assert all(world.status[near] != HIDDEN for near in before.neighbors(*tile))
    game.picture()


@pytest.mark.parametrize("seed", range(10))
def test_a_first_click_on_a_mine_is_safe_even_on_a_packed_board(seed):
    game = games.minesweeper(3, 2, 5, seed=seed)
    tile = find_all(game.world.mines, True)[seed % 5]
    game.click(*tile)
    assert find_all(game.world.mines, False) == [tile]
    assert game.world.won


def test_a_loss_takes_off_the_marks_and_shows_every_mine():
    game = laid_out(".#*# f##F")
    game.click(2, 0)
    assert str(game.world.status) == "1.3.\n...3"
    assert (game.world.ended, game.world.won) == (True, False)


def test_a_flood_goes_around_a_mark_which_then_holds_up_the_win():
    game = laid_out("##f## ##### ####*")
    game.click(0, 0)
    game.click(4, 0)
    assert (str(game.world.status), game.world.ended) == ("11211\n11111\n1111.", False)
    game.click(2, 0, "right")
    game.click(2, 0)
    assert game.world.won


def test_a_huge_board_opens_in_one_click_and_draws():
    game = games.minesweeper(200, 200, 10, seed=1)
    game.click(0, 0)
    assert len(find_all(game.world.status, NUMBER)) == 39_990
    assert min(game.picture().getpixel((2, 2))) > 230  # white, where a hidden tile is blue


def test_shapes_are_drawn_in_few_batches():
    game = games.minesweeper(30, 16, 99, seed=1)
    world = game.world
    world.status.array = np.where(world.mines.array, MARKED, NUMBER)
    assert len(game._engine.frame().batches) <= 15


@pytest.mark.parametrize("mines", [-1, 100, 101, 2.5, "10", None])
def test_an_impossible_number_of_mines_is_refused_at_once(mines):
    with pytest.raises(ValueError, match="from 0 to 99"):
        games.minesweeper(mines=mines)


@pytest.mark.parametrize(("size", "words"), [((0, 5), "columns must"), ((201, 200), "40,000")])
def test_an_impossible_size_is_refused_at_once(size, words):
    with pytest.raises(ValueError, match=words):
        games.minesweeper(*size)


def test_the_flood_check_is_too_deep_for_recursion_in_a_notebook():
    plan = catalog.find("minesweeper")
    step = plan.by_name["flood"]
    spread, case = plan.namespace(step)["spread"], step.cases()[-1]
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(3000)  # IPython's completer raises it to this
    try:
        with pytest.raises(RecursionError):
            spread(*case.args)
    finally:
        sys.setrecursionlimit(limit)


def test_the_game_needs_no_widgets():
    code = "import sys, gridkit; gridkit.games.minesweeper().click(0, 0); print(*sys.modules)"
    modules = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "ipywidgets" not in modules

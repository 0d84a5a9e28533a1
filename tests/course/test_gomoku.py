import random

import pytest

from gridkit import Grid, games
from gridkit.coach import Wrong
from gridkit.course import catalog
from gridkit.course.gomoku.answers import DIRECTIONS, free_points, play, random_move, smart_move
from gridkit.course.gomoku.checks.recorder import lines_drawn
from gridkit.course.gomoku.checks.scenes import world_of

OPPONENTS = [None, "random", "smart"]


def fives(board):
    """Who has five in a row, found by searching the whole board."""
    stones = {point: board[point] for point in board if board[point]}
    return {
        player
        for (x, y), player in stones.items()
        for dx, dy in DIRECTIONS
        if all(stones.get((x + n * dx, y + n * dy)) == player for n in range(5))
    }


def lay(board, text, x, y, direction):
    points = [(x + n * direction[0], y + n * direction[1]) for n in range(len(text))]
    for point, stone in zip(points, text.replace(".", "0")):
        board[point] = int(stone)
    return points


@pytest.mark.parametrize("opponent", OPPONENTS)
@pytest.mark.parametrize("seed", range(3))
def test_random_clicks_conserve_stones_and_end_at_the_first_five(opponent, seed):
    game, clicks = games.gomoku(opponent, seed=seed), random.Random(-seed - 100)
    while not game.world.ended:
        before = game.world.board.array.copy()
        x, y = clicks.randrange(15), clicks.randrange(15)
        game.click(x, y)
        world, after = game.world, game.world.board.array
        assert (after[before != 0] == before[before != 0]).all()
        answered = opponent is not None and world.winner != 1 and not after.all()
        assert (after != before).sum() == (0 if before[y, x] else 1 + answered)
        black, white = (after == 1).sum(), (after == 2).sum()
        assert (black - white, black + white) == (world.player - 1, len(world.moves))
        assert fives(world.board) == {world.winner} - {None}
        assert world.ended == (world.winner is not None or after.all())
    game.picture()


def test_a_full_board_is_a_draw():
    game = games.gomoku()
    black, white = ([p for p in Grid(15, 15) if (p[0] // 2 + p[1]) % 2 == n] for n in (0, 1))
    for index in range(225):
        game.click(*(black, white)[index % 2][index // 2])
    assert (free_points(game.world.board), game.world.winner) == ([], None)
    assert "draw" in repr(game.world)


def test_stones_do_not_join_across_opposite_edges():
    game = games.gomoku()
    for x in (13, 14, 0, 1, 2):
        game.click(x, 3)
        game.click(x, 9)
    assert (len(game.world.moves), game.world.ended) == (10, False)


@pytest.mark.parametrize("opponent", ["random", "smart"])
def test_one_rewind_undoes_the_click_and_the_answer(opponent):
    game = games.gomoku(opponent, seed=1)
    game.click(7, 7)
    board = game.world.board.copy()
    game.click(*free_points(board)[0])
    assert len(game.world.moves) == 4
    game.rewind()
    assert (game.world.board, game.world.player) == (board, 1)


@pytest.mark.parametrize("direction", DIRECTIONS)
@pytest.mark.parametrize(
    ("line", "good", "elsewhere"),
    [
        ("12222.", [5], "21111."),
        ("22.22", [2], ".1111."),
        ("21111.", [5], ".222.."),
        ("1.111", [1], ".222.."),
        (".111.", [0, 4], "1222.."),
        (".11.1.", [3], ".22..."),
    ],
    ids=["win", "win in a gap", "four", "split four", "open three", "split three"],
)
def test_smart_takes_a_win_and_blocks_threats(line, good, elsewhere, direction):
    for seed in range(5):
        world = games.gomoku(seed=seed).world
        points = lay(world.board, line, 2 + seed, 8, direction)
        lay(world.board, elsewhere, 4, 0, (1, 0))
        world.player = 2
        assert smart_move(world) in [points[index] for index in good]


def test_smart_beats_random_even_though_it_moves_second():
    wins = 0
    for seed in range(100):
        world = games.gomoku(seed=seed).world
        while not world.ended:
            play(world, *(random_move if world.player == 1 else smart_move)(world))
        wins += world.winner == 2
    assert wins >= 95


@pytest.mark.parametrize("opponent", ["clever", "Smart", "", 1, []])
def test_an_unknown_opponent_is_refused(opponent):
    with pytest.raises(ValueError, match='"random" or "smart", not'):
        games.gomoku(opponent)


def test_the_stand_in_canvas_joins_pieces_but_keeps_gaps():
    def draw(canvas):
        canvas.translate(20, 20)
        canvas.stroke_lines([(80, 0), (40, 0), (0, 0)])
        canvas.stroke_line(120, 0, 160, 0)

    assert lines_drawn(draw) == [(20, 20, 100, 20), (140, 20, 180, 20)]


def test_a_cases_world_is_one_that_taking_turns_can_give():
    world = world_of("11. .2.")
    assert (world.moves, world.player) == ([(0, 0), (1, 1), (1, 0)], 2)
    with pytest.raises(ValueError, match="Taking turns"):
        world_of("22. .1.")


def test_a_choice_that_is_not_free_is_named():
    step = catalog.find("gomoku").by_name["smart_move"]
    with pytest.raises(Wrong, match=r"chose `\(1, 50\)`, which is not a free point"):
        step.trial(lambda world: (1, 50), games.gomoku().world)

import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridkit import Grid, games

ARROWS = ["left", "right", "up", "down"]


@given(st.integers(0, 99), st.lists(st.sampled_from([*ARROWS, "a", None, None]), max_size=120))
def test_random_play_keeps_the_snake_whole_and_on_the_board(seed, events):
    game, board = games.snake(6, 4, seed=seed), Grid(6, 4)
    for key in events:
        game.press(key) if key else game.step()
        world = game.world
        assert len(set(world.snake)) == len(world.snake) == 4 + world.score
        assert all(cell in board for cell in world.snake)
        assert world.food in board and world.food not in world.snake
        for (x1, y1), (x2, y2) in zip(world.snake, world.snake[1:]):
            assert abs(x1 - x2) + abs(y1 - y2) == 1


def test_two_quick_turns_make_a_u_turn():
    game = games.snake(seed=1)
    game.press("up")
    game.press("left")
    game.step(2)
    assert (game.world.snake[0], game.world.ended) == ((9, 9), False)


def test_filling_the_board_wins():
    game = games.snake(6, 2, seed=1)
    corners = {(5, 1): "up", (5, 0): "left", (0, 0): "down", (0, 1): "right"}
    for _ in range(200):
        game.press(corners.get(game.world.snake[0], "space"))
        game.step()
    assert (len(game.world.snake), game.world.food) == (12, None)
    assert "You win" in repr(game.world)


def test_a_board_too_narrow_is_refused():
    with pytest.raises(ValueError, match="at least 6 columns"):
        games.snake(5, 20)

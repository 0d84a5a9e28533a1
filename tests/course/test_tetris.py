import random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from gridkit import Grid, games
from gridkit.course.tetris_arcade.answers import landing_row
from gridkit.course.tetris_falling.answers import blocks
from gridkit.course.tetris_rules.answers import PIECES

KEYS = ["left", "right", "down", "q", "w", "up", "space", "a"]
ROWS_FOR = {0: 0, 10: 1, 30: 2, 70: 3, 150: 4}


def holding(name, x, y, arena=None):
    """A game whose falling piece is `name`. `arena` is the text of its bottom rows."""
    pile = Grid.from_text(arena or "." * 12)
    game = games.tetris(pile.columns, 20, seed=1)
    world = game.world
    world.arena.array[-pile.rows :] = pile.array
    world.piece, world.x, world.y = PIECES[name].copy(), x, y
    return game


def cells(world):
    return {(x, y) for x, y, _ in blocks(world.piece, world.x, world.y)}


def play(game, key):
    """One key, or half a second for None. Checks the rules, and returns the rows cleared."""
    world = game.world
    before, score = world.arena.copy(), world.score
    must_land = key == "space" or (
        key in ("down", None) and landing_row(before, world.piece, world.x, world.y) == world.y
    )
    if key:
        game.press(key)
    else:
        world.wait = 0.5
        game.step()
    cleared = ROWS_FOR[world.score - score]
    gained = np.count_nonzero(world.arena.array) - np.count_nonzero(before.array)
    assert gained + cleared * world.columns == (4 if must_land else 0)
    assert must_land or world.arena == before
    assert not world.arena.array.all(axis=1).any()
    if not world.ended:
        assert len(cells(world)) == 4
        assert all(cell in world.arena and world.arena[cell] == 0 for cell in cells(world))
    return cleared


@given(
    st.integers(0, 99),
    st.sampled_from([(4, 4), (4, 12), (5, 8), (12, 20)]),
    st.lists(st.sampled_from([*KEYS, None]), min_size=30, max_size=120),
)
def test_random_play_keeps_the_piece_on_free_cells_and_loses_no_block(seed, size, events):
    game = games.tetris(*size, seed=seed)
    for key in events:
        play(game, key)
        if game.world.ended:
            break
    game.picture()


def test_blocks_are_conserved_in_whole_games_that_clear_rows():
    cleared = 0
    for seed in range(20):
        game, keys = games.tetris(4, 12, seed=seed), random.Random(seed)
        while not game.world.ended:
            cleared += play(game, keys.choice([*KEYS, None]))
    assert cleared >= 5


def test_the_same_seed_deals_the_same_pieces_in_bags_of_seven():
    def dealt(seed):
        game, values = games.tetris(12, 80, seed=seed), []
        for _ in range(14):
            values.append(game.world.piece.max())
            game.press("space")
        return values

    assert dealt(3) == dealt(3) != dealt(4)
    assert sorted(dealt(3)[:7]) == sorted(dealt(3)[7:]) == [1, 2, 3, 4, 5, 6, 7]


@pytest.mark.parametrize(("key", "arm"), [("w", (4, 6)), ("up", (4, 6)), ("q", (6, 6))])
def test_w_and_up_turn_clockwise_and_q_turns_back(key, arm):
    game = holding("T", 4, 5)
    game.press(key)
    assert (cells(game.world), game.world.x) == ({(5, 5), (5, 6), (5, 7), arm}, 4)


@pytest.mark.parametrize(
    ("name", "turns", "x", "kicked"),
    [("L", 0, -1, 0), ("J", 0, 10, 9), ("I", 2, -2, 0), ("I", 0, 10, 8)],
    ids=["+1", "-1", "+2", "-2"],
)
def test_a_turn_at_a_wall_kicks_the_piece_away(name, turns, x, kicked):
    game = holding(name, x, 5)
    game.world.piece = piece = np.rot90(PIECES[name], turns)
    game.press("w")
    assert game.world.x == kicked
    assert np.array_equal(game.world.piece, np.rot90(piece, -1))


def test_a_kick_tries_the_right_before_the_left():
    game = holding("T", 4, 5)
    game.world.arena[5, 5] = 1
    game.press("w")
    assert game.world.x == 5


def test_a_turn_with_no_room_changes_nothing():
    game = holding("I", 1, 16, "11.111\n" * 4)
    game.press("w")
    assert cells(game.world) == {(2, y) for y in range(16, 20)}


@pytest.mark.parametrize(("full", "score"), [(0, 0), (1, 10), (2, 30), (3, 70), (4, 150)])
def test_each_further_row_of_a_sweep_is_worth_double(full, score):
    game = holding("I", -1, 0, ".111.\n" * (4 - full) + ".1111\n" * full)
    game.press("space")
    assert game.world.score == score
    assert str(game.world.arena).split() == ["....."] * (16 + full) + ["5111."] * (4 - full)


def test_rows_that_are_apart_clear_together_and_the_rest_keep_their_order():
    game = holding("I", -1, 0, ".2...\n.1111\n.33..\n.1111")
    game.press("space")
    assert game.world.score == 30
    assert str(game.world.arena).split()[-3:] == [".....", "52...", "533.."]


@pytest.mark.parametrize(
    ("score", "ticks"),
    [(0, 10), (90, 10), (100, 8), (190, 8), (200, 6), (290, 6), (300, 4), (390, 4), (400, 3)],
)
def test_gravity_grows_with_the_score(score, ticks):
    game = games.tetris(seed=1)
    game.world.score = score
    for row in range(3):
        game.step(ticks - 1)
        assert game.world.y == row
        game.step()
        assert game.world.y == row + 1


def test_down_restarts_the_wait_and_a_slide_does_not():
    game = games.tetris(seed=1)
    game.step(9)
    game.press("down")
    game.step(9)
    assert game.world.y == 1
    game.press("left")
    game.step()
    assert game.world.y == 2


def test_a_block_that_settles_in_the_top_row_ends_the_game_and_nothing_spawns():
    game = holding("O", 0, 0, "1...........\n" * 18)
    game.press("down")
    assert game.world.ended and (game.world.x, game.world.y) == (0, 0)


def test_a_new_piece_with_no_room_ends_the_game():
    game = holding("O", 0, 18)
    game.world.arena.array[1, 3:9] = 1
    game.press("down")
    assert game.world.ended and not game.world.arena.array[0].any()


def test_an_ended_game_gives_the_score_stands_still_and_restarts_empty():
    game = games.tetris(seed=1)
    game.world.score = 70
    game.step(2000)
    assert "Game over! Score: 70" in repr(game.world)
    before = game.world.arena.copy()
    game.press("space")
    game.step(20)
    assert game.world.arena == before
    game.restart()
    assert (game.world.arena, game.world.score, game.world.ended) == (Grid(12, 20), 0, False)


@pytest.mark.parametrize("size", [(3, 20), (12, 3)])
def test_a_board_too_small_is_refused(size):
    with pytest.raises(ValueError, match="needs 4 columns and 4 rows"):
        games.tetris(*size)

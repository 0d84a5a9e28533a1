import numpy as np
import pytest

from gridkit import Game, Grid, games
from gridkit.core import limits
from gridkit.view.inspector import world_table


@pytest.mark.parametrize("make", [lambda: games.snake(1300, 2), games.tetris])
def test_the_courses_grid_games_can_go_back_600_ticks(make):
    game = make()
    game.step(600)
    assert game.world.ticks == 600
    game.rewind(600)
    assert game.world.ticks == 0


def test_history_stays_under_its_memory_cap():
    game = Game(3, 3)
    game.on_tick(lambda world: setattr(world, "megabyte", np.zeros(10**6, np.uint8)))
    game.step(100)
    kept = game._engine.history.past
    assert 0.9 < sum(moment.before.size for moment in kept) / limits.HISTORY_BYTES <= 1


def test_the_inspector_draws_boards_marks_changes_and_shows_text_as_text():
    game = Game(3, 3)

    @game.on_tick
    def tick(world):
        world.board[2, 1] = 5
        world.score += 1

    vars(game.world).update(board=Grid(3, 3), score=0, name="<b>")
    game.step()
    table = world_table(game._engine)
    assert table.count("<mark>") == 2
    for words in ("<img", "changed at [(2, 1)]", "was 0", "&lt;b&gt;"):
        assert words in table

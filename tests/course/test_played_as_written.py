"""What Welcome, Snake and Your own game tell a learner to try does what they say."""

from pathlib import Path

import nbformat
import pytest

from gridkit import Game, Grid
from gridkit.coach import source

LESSONS = Path(__file__).parents[2] / "lessons"


class Notebook:
    """A lesson's cells, which are named by a piece of their code."""

    def __init__(self, name):
        self.names = {"__name__": "notebook"}
        self.solved, self.blank = (
            [c.source for c in nbformat.read(folder / name, 4).cells if c.cell_type == "code"]
            for folder in (LESSONS / "solutions", LESSONS)
        )

    def index(self, piece):
        return next(index for index, code in enumerate(self.solved) if piece in code)

    def solve_up_to(self, piece, skip=None):
        for code in self.solved[: self.index(piece)]:
            if not (skip and skip in code):
                source.run(code, self.names)

    def run(self, piece, old="", new=""):
        code = self.solved[self.index(piece)]
        assert old in code
        exec(code.replace(old, new), self.names)

    def hunt(self, step, game):
        self.solve_up_to(f"def {step}(")
        index = self.index(f"def {step}(")
        for code in self.blank[index : index + 2]:
            exec(code, self.names)
        return self.names[game]


@pytest.fixture(autouse=True)
def no_page(monkeypatch):
    monkeypatch.setattr(Game, "show", Game.restart)


def play(game, *events):
    for event in events:
        game.step() if event == "Step" else game.press(event)


def test_welcomes_hunt_carries_on_once_it_is_mended():
    notebook = Notebook("00_welcome.ipynb")
    game = notebook.hunt("add_point", "hunt")
    with pytest.raises(AttributeError, match="scor"):
        game.step()
    notebook.run("def add_point(")
    game.step()
    assert game.world.score == 1


def test_the_keys_of_hunt_1_show_the_jump():
    notebook = Notebook("01_snake.ipynb")
    game = notebook.hunt("hunt_keys", "hunt1")
    events = ["Step", "up", "Step", "right", "Step", "down", "Step"]
    play(game, *events)
    assert game.world.snake[0] == (6, 3)
    notebook.run("def hunt_keys(")
    game.restart()
    play(game, *events)
    assert game.world.snake[0] == (6, 2)


def test_hunt_2_rewound_to_tick_0_makes_the_u_turn_with_the_same_keys():
    notebook = Notebook("01_snake.ipynb")
    game = notebook.hunt("plan_turn", "hunt2")
    play(game, "Step", "up", "left", "Step")
    assert game.world.ended
    notebook.run("def plan_turn(")
    game.rewind(game.world.ticks)
    play(game, "Step", "Step", "Step")
    assert (game.world.snake[:3], game.world.ended) == ([(4, 1), (5, 1), (5, 2)], False)


def test_hunt_1s_board_shows_the_bite_and_the_queue_holds_two_turns():
    notebook = Notebook("01_snake.ipynb")
    notebook.solve_up_to("def plan_turn(")
    hunt, line = notebook.names["hunt1"], notebook.names["line"]
    play(hunt, "Step", "up", "left", "Step")
    assert hunt.world.ended
    play(line, "Step", "down", "left")
    assert line.world.turns == [(0, 1), (-1, 0)]
    play(line, "Step", "Step")
    assert (line.world.snake[0], line.world.turns, line.world.ended) == ((4, 3), [], False)


def test_the_snake_grows_at_every_tick_until_it_has_to_eat():
    notebook = Notebook("01_snake.ipynb")
    notebook.solve_up_to("def eat(")
    game = notebook.names["game"]
    game.step(3)
    assert (len(game.world.snake), game.world.score) == (7, 3)


@pytest.mark.parametrize(("before", "x"), [("def advance(", 20), ("def hunt_start(", 19)])
def test_the_head_vanishes_into_the_wall_until_the_move_is_tried_first(before, x):
    notebook = Notebook("01_snake.ipynb")
    notebook.solve_up_to(before)
    game = notebook.names["game"]
    game.step(10)
    assert (game.world.snake[0], game.world.ended) == ((x, 10), True)


def test_walls_wrap_for_a_learner_who_skipped_hunt_2():
    notebook = Notebook("01_snake.ipynb")
    notebook.solve_up_to("lesson.progress()", skip='needs steps "advance" and "plan_turn"')
    assert not hasattr(notebook.names["game"].world, "turns")
    game = notebook.names["extra"]
    game.step(10)
    assert (game.world.snake[0], game.world.ended) == ((0, 10), False)


def test_the_greedy_merge_is_right_after_rewind_and_step():
    notebook = Notebook("08_your_game.ipynb")
    game = notebook.hunt("stack_up", "hunt")
    game.press("left")
    assert game.world.board.array[2].tolist() == [8, 0, 0, 0]
    notebook.run("def stack_up(")
    game.rewind()
    game.step()
    assert game.world.board.array[2].tolist() == [4, 4, 0, 0]


def test_breaking_take_turn_fails_the_test_and_undoing_it_leaves_the_game_whole():
    notebook = Notebook("08_your_game.ipynb")
    notebook.solve_up_to("Your 2048 passes")
    game, wall_works = notebook.names["puzzle"], notebook.names["wall_works"]
    notebook.run("def take_turn(", "pushed != world.board", "True")
    assert not wall_works(game)
    notebook.run("def take_turn(")
    assert wall_works(game)
    game.world.board = Grid.from_text("2424\n4242\n2424\n4242")
    game.press("left")
    assert game.world.ended


def test_the_project_writes_no_file_until_the_challenge_saves_a_gif(here):
    notebook = Notebook("08_your_game.ipynb")
    notebook.solve_up_to("lesson.progress()")
    assert list(here.iterdir()) == []
    notebook.names["mine"].save_gif("trailer.gif")
    assert (here / "trailer.gif").exists()


def test_the_project_ends_on_the_learners_game_before_2048_and_after_it():
    notebook = Notebook("08_your_game.ipynb")
    assert notebook.index("lesson.hand_in(mine") < notebook.index("puzzle = Game(")
    assert notebook.blank[-1] == "mine.show()"


def test_the_projects_predictions_and_its_sample_test_hold(capsys):
    notebook = Notebook("08_your_game.ipynb")
    notebook.solve_up_to("def up_works(")
    assert capsys.readouterr().out.endswith("True\n")
    mine, demo = notebook.names["mine"], notebook.names["hit_demo"]
    mine.step(10)
    assert mine.world.message == "You caught 0."
    for _ in range(4):
        assert not demo.world.ended
        demo.click(0, 0)
    assert demo.world.ended
    sample = 'game.world.player = (0, 9); game.press("left"); return game.world.player == (0, 9)'
    notebook.run("def rule_works(", 'return "not written yet"', sample)
    assert notebook.names["edge_works"](mine)
    notebook.run("def my_key(", " and x > 0", "")
    assert not notebook.names["edge_works"](mine)


def test_the_project_can_start_from_an_example_game():
    notebook, examples = Notebook("08_your_game.ipynb"), Notebook("09_examples.ipynb")
    first = notebook.index("mine = Game(")
    pasted = examples.solved[examples.index("flap = Game(")] + "\nmine = flap"
    notebook.solved[first : first + 3] = [pasted]
    notebook.solve_up_to("lesson.progress()")
    assert notebook.names["mine"] is notebook.names["flap"]

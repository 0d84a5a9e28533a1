import pytest

from gridkit.notebooks import schema

TODO = 'def next_row(y, key):\n    lesson.todo("next_row")'
WRONG = "def next_row(y, key):\n    return y"
RIGHT = 'def next_row(y, key):\n    return y + {"up": -1, "down": 1}.get(key, 0)'


@pytest.fixture
def run(notebook):
    """Run a cell in IPython, and return what it displayed."""

    def run(code):
        ran = notebook(code)
        ran.result.raise_error()
        return ran.shown[0] if ran.shown else ran.printed

    run("from gridkit import *\nlesson = Lesson('welcome')")
    return run


def result(run, step="next_row"):
    return run(f"lesson.check({step!r})")[schema.CHECK_TYPE]["result"]


def test_not_tried_differs_from_not_right(run):
    assert result(run) == "not_tried"
    for code, expected in [(TODO, "not_tried"), (WRONG, "not_right"), (RIGHT, "passed")]:
        run(code)
        assert result(run) == expected


def test_the_record_names_the_mistake(run):
    run('def next_row(y, key):\n    return y + (key in ("up", "down"))')
    saved = run("lesson.check('next_row')")[schema.CHECK_TYPE]
    named = {"version": 2, "lesson": "welcome", "step": "next_row", "mistake": "up_adds"}
    assert named.items() <= saved.items()


def test_hints_are_counted(run):
    titles = [run("lesson.hint('next_row')")["text/plain"][:11] for _ in range(4)]
    assert titles == ["Hint 1 of 3", "Hint 2 of 3", "Hint 3 of 3", "Hint 3 of 3"]


def test_solution_shows_the_answer_and_changes_nothing(run):
    run(WRONG)
    assert "return y - 1" in run("lesson.solution('next_row')")["text/plain"]
    assert result(run) == "not_right"


@pytest.mark.parametrize("mine", [TODO, WRONG])
def test_a_borrowed_answer_holds_through_run_all_until_the_learner_writes_another(run, mine):
    run(mine)
    assert "return y - 1" in run("lesson.borrow('next_row')")["text/plain"]
    run("lesson = Lesson('welcome')")
    run(mine)
    assert result(run) == "borrowed"
    run(RIGHT)
    assert result(run) == "passed"
    run("lesson.borrow('next_row')")
    assert result(run) == "passed"


def test_borrowing_a_hook_reaches_the_game(run):
    run("game = Game(3, 3)\ngame.world.score = 0")
    run("@game.on_tick\ndef add_point(world):\n    lesson.todo('add_point')")
    run("lesson.borrow('add_point')")
    assert run("game.step(2); print(game.world.score)") == "2\n"


def test_progress_counts_passed_steps(run):
    run(RIGHT + "\nlesson.check('next_row')\nlesson.borrow('keep_inside')")
    text = run("lesson.progress()")["text/plain"]
    assert "1 of 3 steps passed" in text
    assert "Borrowed: Stay on the board" in text


def test_a_failing_helper_is_blamed_first(run):
    run("lesson = Lesson('snake')\ndef place_food(world):\n    return (0, 0)")
    run("def eat(world, tail):\n    world.food = place_food(world)")
    assert 'mend the step "place_food" first' in run("lesson.check('eat')")["text/plain"]


@pytest.mark.parametrize(
    "code",
    [
        "next_row = 5",
        "def next_row(): pass",
        "def next_row(y, key): raise SystemExit",
        "def next_row(y, key): return next_row(y, key)",
        "def next_row(y, key): return __import__('numpy').zeros((2, 2, 2))",
        "def next_row(y, key):\n    a = []\n    a.append(a)\n    return a",
    ],
)
def test_a_check_never_raises(run, code):
    run(code)
    assert result(run) == "not_right"


def test_a_learners_text_stays_text(run):
    run("def next_row(y, key): raise ValueError('<script>')")
    assert "<script>" not in run("lesson.check('next_row')")["text/html"]
    run("def next_row(y, key): return '<script>'")
    assert "&lt;script&gt;" in run("lesson.check('next_row')")["text/html"]


def test_a_cell_that_did_not_run_is_not_mistaken_for_its_older_version(run):
    run(RIGHT)
    with pytest.raises(SyntaxError):
        run("def next_row(y, key)\n    return y")
    assert "could not read the cell" in run("lesson.check('next_row')")["text/plain"]
    run(RIGHT)
    assert result(run) == "passed"


def test_a_variable_left_over_from_an_example_is_named(run):
    run("row = 3")
    run("def next_row(y, key):\n    return row + 1")
    assert "uses `row` without giving it a value" in run("lesson.check('next_row')")["text/plain"]

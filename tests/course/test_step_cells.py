"""A step's cell checks itself, and every card stays true, whatever is run and in whatever order."""

import pytest

from gridkit.core import limits
from gridkit.course import catalog
from gridkit.notebooks import schema

SNAKE = catalog.find("snake").by_name
MOVE = SNAKE["move"].answer
WRONG = MOVE.replace("[:-1]", "")
BROKEN = MOVE.replace("def ", "deff ")


@pytest.fixture
def step(notebook):
    """Run a step's own cell with this code in it."""
    notebook("from gridkit import *\nlesson = Lesson('snake')\ngame = Game(8, 8)")

    def step(code, name="move", checks=True, **marks):
        code += f'\n\nlesson.check("{name}")' * checks
        return notebook(code, f"step-{name}", step=name, **marks)

    return step


def card(ran):
    [shown] = ran.shown
    return shown[schema.CHECK_TYPE] | {"text": shown["text/plain"]}


def redrawn(ran):
    return {
        d[schema.CHECK_TYPE]["step"]: d[schema.CHECK_TYPE]["result"]
        for d in ran.redrawn
        if schema.CHECK_TYPE in d
    }


@pytest.mark.parametrize("checks", [True, False], ids=["as handed out", "with no check line"])
def test_one_run_gives_one_verdict(step, checks):
    assert card(step(MOVE, checks=checks))["result"] == "passed"
    assert card(step(WRONG, checks=checks))["mistake"] == "keeps_tail"


@pytest.mark.parametrize(
    ("old", "new", "line", "advice"),
    [
        ("def ", "deff ", 1, "Did you mean `def`?"),
        ("return [head] +", "retrun", 5, "Did you mean `return`?"),
        ("direction):", "direction)", 1, "ends with `:`"),
        ("    dx, dy", "     dx, dy", 3, "Line them up"),
        ("    return", "return", 5, "outside the function"),
        ("y + dy)", "y + dy", 4, "never closes"),
        ("    head =", "    if x = 1: head =", 4, "write `==`"),
    ],
)
def test_a_cell_that_does_not_parse_never_passes(step, notebook, old, new, line, advice):
    step(MOVE)
    got = card(step(MOVE.replace(old, new)))
    assert (got["result"], got["mistake"]) == ("not_right", "syntax")
    assert f"Line {line}" in got["text"] and advice in got["text"]
    assert card(notebook('lesson.check("move")'))["result"] == "not_right"


def test_a_renamed_function_does_not_pass_on_its_old_merits(step):
    step(MOVE)
    got = card(step(MOVE.replace("def move", "def moove")))
    assert got["result"] == "not_tried" and "`moove`" in got["text"]


def test_a_line_that_fails_outside_the_function_is_on_the_card(step):
    assert "ZeroDivisionError" in card(step(f"{MOVE}\n1 / 0"))["text"]


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("lesson = Lesson('snake', learner=Lucía)", "as text, put it in quotes"),
        ("lesson = Lesson('snake', learner=Ana María)", "put the text in quotes"),
        ("game = Game(8, 8, interval=0,1)", "takes a point"),
        ("game = Game(8, 8", "None of it has run"),
        ("row = [1]\nrow[3]", "`row` is `[1]`"),
        ("eval('1 +')", "An error stopped this cell"),
    ],
)
def test_an_error_in_any_other_cell_is_explained_once(step, notebook, code, words):
    notebook("other = Lesson('welcome')")
    [shown] = notebook(code).shown
    assert words in shown["text/plain"]


def test_a_cell_that_ran_in_part_is_not_said_to_have_changed_nothing(step, notebook):
    [shown] = notebook("x = 1\nreturn x").shown
    assert "None of it" not in shown["text/plain"]


@pytest.mark.parametrize("code", ["lesson.chek", "lesson.todo('move')", "raise KeyboardInterrupt"])
def test_the_kits_own_errors_and_an_interrupt_get_no_card(step, notebook, code):
    assert notebook(code).shown == []


def test_the_buttons_marks_bring_back_hints_and_the_answer(step):
    got = card(step(WRONG, hints=2, answer=True))
    assert (got["hints"], got["answer"]) == (2, True)
    assert "Hint 2 of 3" in got["text"] and "Hint 3" not in got["text"] and MOVE in got["text"]
    passed = card(step(f'{MOVE}\nlesson.hint("move")', hints=2, answer=True))
    assert passed["text"] == "✓ Passed: Move" and passed["hints"] == 2


@pytest.mark.parametrize("mine", [SNAKE["move"].starter, WRONG, BROKEN])
def test_a_loan_holds_while_the_cell_is_the_same_and_says_when_it_ends(step, notebook, mine):
    lent_over = f'{mine}\n\nlesson.check("move")'
    assert card(step(mine, borrowed=lent_over))["result"] == "borrowed"
    assert card(step(f"# A comment\n{mine}", borrowed=lent_over))["result"] == "borrowed"
    assert notebook("print(move([(1, 1)], (1, 0)))").printed == "[(2, 1)]\n"
    got = card(step(MOVE.replace("y + dy", "y"), borrowed=lent_over))
    assert got["result"] == "not_right" and "The loan has ended" in got["text"]


@pytest.mark.parametrize(
    "place",
    [
        lambda line: f"{line}\n{WRONG}",
        lambda line: f"{WRONG}\n{line}",
        lambda line: WRONG.replace("    head =", f"    {line}\n    head ="),
        lambda line: f"{WRONG}\n    {line}",
        lambda line: f"{BROKEN}\n{line}",
    ],
    ids=["above", "below", "in the body", "after the return", "in a broken cell"],
)
@pytest.mark.parametrize("cell", ["step-move", None])
def test_a_method_works_once_wherever_its_line_is(step, notebook, place, cell):
    assert card(notebook(place('lesson.hint("move")'), cell))["hints"] == 1
    assert card(notebook(place('lesson.borrow("move")'), cell))["result"] == "borrowed"
    assert notebook("print(move([(1, 1)], (1, 0)))").printed == "[(2, 1)]\n"


def test_cards_and_progress_follow_the_code_as_it_is_now(step, notebook):
    step(WRONG)
    notebook("lesson.progress()")
    ran = notebook(MOVE)
    assert redrawn(ran) == {"move": "passed"}
    assert any("1 of 15 steps passed" in data["text/plain"] for data in ran.redrawn)
    assert redrawn(notebook(WRONG)) == {"move": "not_right"}


def test_a_step_that_waited_for_another_is_judged_again(step):
    step(SNAKE["place_food"].starter, "place_food")
    assert card(step(SNAKE["eat"].answer, "eat"))["result"] == "not_tried"
    assert redrawn(step(SNAKE["place_food"].answer, "place_food")) == {"eat": "passed"}


def test_a_cell_waits_for_its_step_and_for_those_that_its_game_skipped(step, notebook):
    def wiring(name):
        first = f'# This cell runs after step "{name}".'
        return notebook(f"{first}\ngame.on_tick(lambda world: None)\nprint('ran')")

    step(SNAKE["move"].starter)
    step(SNAKE["crashed"].answer, "crashed")
    for name in ("move", "crashed"):
        ran = wiring(name)
        assert not ran.printed and 'the step "move"' in ran.shown[0]["text/plain"]
    step(WRONG)
    assert wiring("move").printed == wiring("crashed").printed == "ran\n"


def test_a_given_function_stands_in_until_the_learner_has_one_and_never_replaces_it(notebook):
    land = catalog.find("tetris_rules").by_name["land"]
    given = (
        "def land(world):\n    merge(world.arena, world.piece, world.x, world.y)\n    spawn(world)"
    )
    uses_sweep = "print('sweep' in land.__code__.co_names, 'merge' in land.__code__.co_names)"
    notebook("from gridkit import *\nlesson = Lesson('tetris_rules')")
    notebook(given)
    assert card(notebook(land.starter, "step-land", step="land"))["result"] == "not_tried"
    assert notebook(uses_sweep).printed == "False True\n"
    assert card(notebook('lesson.check("land")'))["result"] == "not_tried"
    notebook(land.answer, "step-land", step="land")
    assert "keeps your own" in notebook(given).shown[0]["text/plain"]
    assert notebook(uses_sweep).printed == "True True\n"


def test_exit_in_a_step_leaves_python_running(step):
    assert "world.end" in card(step("def move(snake, direction):\n    exit()"))["text"]


def test_a_flood_of_printing_is_cut_short_with_a_way_to_stop_it(step, notebook):
    printed = notebook("for n in range(50_000): print(n)").printed
    assert printed.count("\n") < 1010 and printed.endswith("click ■ in the toolbar.\n")
    assert notebook("print('next')").printed == "next\n"


def test_a_cell_that_fills_the_memory_is_stopped(step, notebook, monkeypatch):
    monkeypatch.setattr(limits, "CELL_BYTES", 20_000_000)
    ran = notebook("all = []\nfor n in range(30_000_000): all.append(str(n))")
    notebook("all.clear()")  # or every later test would have it to look after
    assert isinstance(ran.result.error_in_exec, KeyboardInterrupt) and "memory" in ran.printed


def test_a_cell_waits_for_the_step_of_a_cell_whose_names_it_needs(step, notebook):
    notebook('# This cell runs after step "move".\ndef tick(world): pass')
    step(SNAKE["wrap"].answer, "wrap")
    ran = notebook('# This cell runs after step "wrap".\nprint(tick)')
    assert ran.result.success and 'the step "move"' in ran.shown[0]["text/plain"]


def test_a_later_cells_names_hold_nothing_back_but_an_endless_loop_does(step, notebook):
    wiring = '# This cell runs after step "move".\nprint([after for after in "a"])'
    notebook('# This cell needs step "crashed".\nafter = 1')
    step(MOVE)
    assert notebook(wiring).printed == "['a']\n"
    step("def move(snake, direction):\n    while True: pass")
    assert not notebook(wiring).printed


def test_the_steps_of_an_optional_part_are_not_counted_as_missing(notebook):
    plan = catalog.find("tetris_rules")
    hunts = [step for step in plan.steps if step.kind == "bug hunt"]
    notebook("from gridkit import Lesson\nlesson = Lesson('tetris_rules')")
    [card] = notebook("lesson.progress()").shown
    needed = [step for step in plan.steps if step.kind == "step"]
    assert hunts and f"0 of {len(needed)} steps" in card["text/plain"]


def test_progress_leaves_out_a_step_whose_cell_says_that_it_is_optional(notebook):
    notebook("from gridkit import Lesson\nlesson = Lesson('snake')")
    notebook(SNAKE["move"].starter, "step-move", step="move", optional=True)
    [card] = notebook("lesson.progress()").shown
    assert "0 of 14 steps" in card["text/plain"]

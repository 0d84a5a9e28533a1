"""A check changes nothing real, gives one verdict, and takes a teacher's own kinds of task."""

import random
from pathlib import Path

import pytest

from gridkit import Game
from gridkit.coach import Case, source
from gridkit.coach.live import watch

IN_ORDER = "def in_order(items):\n    items.sort()\n    return items"
TAKES_OUT = """def in_order(items):
    return [items.pop(items.index(min(items))) for _ in range(len(items))]"""
LISTS = [[4]], [[3, 1, 2]]
COUNTER = """class Counter:
    def __init__(self, start):
        self.count = start

    def add(self, n):
        self.count += n"""


def test_a_check_and_its_search_change_no_file_game_variable_or_random_number(task):
    game, seen = Game(2, 2), []
    game.world.kept["best"] = 9
    Path("best.txt").write_text("900")
    code = """
        def total(items):
            global calls
            calls += 1
            seen.append(random.random())
            assert open("best.txt").read() == "900" and calls == len(seen) == 1
            open("best.txt", "w").write("0")
            game.world.kept["best"] = world.kept["best"] = world.x = 0
            game.resize(3, 3)
            return sum(items) + 1
    """
    check, state = task(), random.getstate()
    verdict = check(code, game=game, world=game.world, seen=seen, calls=0, random=random)
    assert verdict.code == "return sum(items) + 1" and random.getstate() == state
    assert (Path("best.txt").read_text(), seen, check.names["calls"]) == ("900", [], 0)
    assert (game.world.kept, game.world.columns, vars(game.world)) == ({"best": 9}, 2, {})
    assert check.names["game"] is game and "_gridkit_turn" not in check.names


def test_a_rare_random_bonus_always_fails(task):
    code = "def total(items):\n    return sum(items) + (random.random() < 0.05)"
    verdicts = {task()(code, random=random).message for _ in range(3)}
    assert len(verdicts) == 1 and "random numbers" in verdicts.pop()


@pytest.mark.parametrize(
    ("answer", "rule", "result"),
    [
        (IN_ORDER, None, "passed"),
        ("def in_order(items):\n    return sorted(items)", None, "not_right"),
        ("def in_order(items):\n    return sorted(items)", True, "passed"),
    ],
)
def test_whether_arguments_may_change_is_the_steps_rule(task, answer, rule, result):
    assert task(answer, LISTS, changes_arguments=rule)(TAKES_OUT).result == result


def test_a_forbidden_name_is_found_in_a_helper_but_is_free_for_a_variable(task):
    check = task(forbid=["sum"])
    assert check("def add(a):\n    return sum(a)\ndef total(a):\n    return add(a)").line == 2
    assert check(task.total.replace("result", "sum")).result == "passed"


def test_a_stated_result_must_be_the_answers_too(task):
    assert task(cases=[Case("", [1, 2], expect=3)])(task.total).result == "passed"
    with pytest.raises(AssertionError, match="the answer does not pass"):
        task(cases=[Case("", [1, 2], expect=4)])


def test_a_step_of_several_functions(task):
    answer = "def double(n):\n    return 2 * n\ndef half(n):\n    return n // 2"
    check = task(
        answer,
        [Case("", 6), Case("", 9), Case("", 3, function="double"), Case("", 5, function="double")],
    )
    assert check.step.starter.count("lesson.todo") == 2
    assert check(check.step.starter).result == check(answer[32:]).result == "not_tried"
    assert check(answer.replace("2 * n", "2 + n")).code == "return 2 + n"


def test_a_step_that_is_a_class(task):
    def trial(kind, start, n):
        (counter := kind(start)).add(n)
        return counter.count

    check = task(COUNTER, [[0, 1], [5, 2], [3, 4]], trial=trial)
    assert check(check.step.starter).result == "not_tried"
    assert check(COUNTER.replace("+=", "=")).code == "self.count = n"
    made = task(COUNTER, [[0], [5]])
    assert made(COUNTER.replace("= start", "= start; self.mine = 1")).result == "passed"
    assert made(COUNTER.replace("= start", "= 0")).line == 3
    assert source.of(made.names["Counter"]).startswith("class Counter")


def watched(check, code):
    verdict = check(code)
    return watch.run(check.plan, check.step, check.names, verdict)


def test_a_watched_run_follows_helpers_and_recursion_to_its_result(task):
    code = "def rest(a):\n    return a[1:]\ndef total(a):\n    return a and total(rest(a)) or 0"
    run = watched(task(), code)
    assert {("total", "rest"), ("total", "total")} <= {one["calls"] for one in run["moments"]}
    assert run["ending"] == {"got": "0", "wanted": "4"} and run["moments"][-1]["event"] == "return"


def test_a_watched_run_ends_on_the_error_or_after_a_few_rounds(task):
    run = watched(task(), "def total(a):\n    n = 7\n    return a[n]")
    assert run["moments"][-1]["event"] == "exception" and "IndexError" in run["ending"]["words"]
    assert "n = 7\nLine 3: return a[n]" in watch.as_text(run)
    run = watched(task(), "def total(a):\n    while True:\n        n = 1")
    assert len(run["moments"]) < 20 and "repeat" in run["ending"]["words"]
